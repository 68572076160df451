"""The diary, the candidates, and running or taking back a dream."""

from itertools import islice

from homeassistant.helpers import config_validation as cv
import probatio

from ..dreams.report import DreamReport, explained
from ..memory.claims.ledger import Shelf
from ..model.claim import ORDINARY_KINDS, Lifecycle
from .base import PAGE, Command, Json, Request
from .offsets import BY_OFFSET, page

_RUNS_A_PAGE = 10


async def _next_dream(request: Request) -> Json:
    due = request.eve.dream_schedule.due
    return {"next_at": due and due.isoformat()}


async def _dreams(request: Request) -> Json:
    offset, user_id = request.data["cursor"], request.rights.user_id
    return page(*await request.eve.diary.async_page(user_id, _RUNS_A_PAGE, offset), offset)


async def _candidates(request: Request) -> Json:
    eve, offset = request.eve, request.data["cursor"]
    ledger = await eve.memory.async_ledger()

    def waits(shelf: Shelf) -> bool:
        return (
            shelf.lifecycle is Lifecycle.CANDIDATE
            and shelf.kind in ORDINARY_KINDS
            and shelf.user_id in request.rights.owners
        )

    claims = list(islice(ledger.newest(waits, None), offset, offset + PAGE + 1))
    report = DreamReport(ledger, request.rights.user_id)
    items = [
        report.score(score) | explained(score, eve.settings.gates)
        for score in await eve.dreamer.async_scores(claims[:PAGE])
        if report.sees(score.claim_id)
    ]
    return page(items, offset + len(claims), offset)


async def _dream(request: Request) -> Json:
    run = await request.eve.dreamer.async_on_request(preview=request.data["preview"])
    return await request.eve.diary.async_describe(run, request.rights.user_id)


async def _roll_back(request: Request) -> Json:
    return await request.eve.dreamer.async_roll_back(
        request.data["dream_id"], request.rights.user_id
    )


COMMANDS = {
    "next_dream": Command(_next_dream),
    "dreams": Command(_dreams, BY_OFFSET),
    "candidates": Command(_candidates, BY_OFFSET),
    "dream": Command(_dream, {probatio.Optional("preview", default=False): cv.boolean}),
    "roll_back": Command(_roll_back, {probatio.Required("dream_id"): cv.string}),
}
