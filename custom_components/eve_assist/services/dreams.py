"""The actions that run, explain and take back dreams."""

from homeassistant.core import ServiceCall
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
import probatio

from ..dreams.backfill import async_backfill
from ..dreams.report import DreamReport, explained
from ..errors import invalid
from ..eve import Eve
from ..memory.claims.selection import Selection
from ..model.claim import Lifecycle
from .base import Response, ServiceAction, count, reader_of, schema

_RECENT = 5


async def _report(eve: Eve, call: ServiceCall) -> DreamReport:
    return DreamReport(await eve.memory.async_ledger(), reader_of(eve, call))


async def _status(eve: Eve, call: ServiceCall) -> Response:
    user_id, due = reader_of(eve, call), eve.dream_schedule.due
    recent, _ = await eve.diary.async_page(user_id, _RECENT)
    waiting = Selection(user_id, dt_util.utcnow(), lifecycle=Lifecycle.CANDIDATE)
    return {
        "enabled": eve.settings.dreaming,
        "running": eve.dreamer.lock.locked(),
        "next_at": due and due.isoformat(),
        "candidates": len(waiting.newest_first(await eve.memory.async_ledger())),
        "recent": recent,
    }


async def _dream(eve: Eve, call: ServiceCall) -> Response:
    preview, limit = call.data["preview"], call.data.get("limit")
    run = await eve.dreamer.async_on_request(preview=preview, limit=limit)
    return await eve.diary.async_describe(run, reader_of(eve, call)) | {"id": run.id or None}


async def _preview_rem(eve: Eve, call: ServiceCall) -> Response:
    findings, _ = await eve.dreamer.async_findings()
    return (await _report(eve, call)).rem(findings)


async def _explain(eve: Eve, call: ServiceCall) -> Response:
    claim_id = call.data["id"]
    findings, _ = await eve.dreamer.async_findings()
    report = await _report(eve, call)
    if not report.sees(claim_id):
        raise invalid("unknown_claim", id=claim_id)
    kept = next((merge.kept for merge in findings.merges if claim_id in merge.merged), None)
    for score in findings.scores:
        if score.claim_id in (claim_id, kept):
            return report.score(score) | explained(score, eve.settings.gates)
    raise invalid("duplicate_candidate", id=kept) if kept else invalid("no_candidate", id=claim_id)


async def _backfill(eve: Eve, call: ServiceCall) -> Response:
    path, preview = call.data.get("path"), call.data["preview"]
    return await async_backfill(eve.memory, eve.notebook, eve.dreamer, path, preview=preview)


async def _roll_back(eve: Eve, call: ServiceCall) -> Response:
    return await eve.dreamer.async_roll_back(call.data.get("id"), reader_of(eve, call))


_PREVIEW = {probatio.Optional("preview", default=False): cv.boolean}

ACTIONS = {
    "dream_status": ServiceAction(_status, schema({}), only_reads=True),
    "dream": ServiceAction(_dream, schema({**_PREVIEW, probatio.Optional("limit"): count(500)})),
    "preview_rem": ServiceAction(_preview_rem, schema({}), only_reads=True),
    "explain_candidate": ServiceAction(
        _explain, schema({probatio.Required("id"): cv.string}), only_reads=True
    ),
    "backfill": ServiceAction(
        _backfill, schema({**_PREVIEW, probatio.Optional("path"): cv.string})
    ),
    "roll_back": ServiceAction(_roll_back, schema({probatio.Optional("id"): cv.string})),
}
