"""Counts, and the jobs in which the LLM has read conversations."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

from homeassistant.helpers import config_validation as cv
import probatio

from ..extraction.manager import VERDICTS
from ..model.batch import BatchState
from ..model.claim import ORDINARY_KINDS, Claim, Kind, Lifecycle
from ..store import statistics
from .base import PAGE, Command, Json, Request
from .offsets import BY_OFFSET, page


def _in_order(counts: Counter[str], order: type[StrEnum]) -> dict[str, int]:
    return {each.value: counts[each] for each in order if counts[each]}


def _count(claims: Iterable[Claim], owners: list[str | None]) -> Json:
    own = [claim for claim in claims if claim.scope.user_id in owners]
    said = [claim for claim in own if claim.kind in ORDINARY_KINDS]
    return {
        "lifecycle": _in_order(Counter(claim.lifecycle for claim in said), Lifecycle),
        "kind": _in_order(Counter(claim.kind for claim in own), Kind),
        "scope": dict(Counter(claim.scope.name for claim in said).most_common()),
    }


async def _statistics(request: Request) -> Json:
    eve, owners = request.eve, request.rights.owners
    claims = list(await eve.memory.async_ledger())
    work = await eve.store.async_call(statistics.counts, owners)
    if request.rights.over_household and (report := eve.health.report):
        names = ("claims_delivered", "background_llm_calls", "queue_length")
        work |= {name: getattr(report, name) for name in names}
        work |= {"unindexed": eve.finder.unindexed} if eve.settings.embeddings else {}
    counted = await eve.hass.async_add_executor_job(_count, claims, owners)
    return counted | {"work": work, "extracts": bool(eve.settings.ai_task_entity)}


async def _jobs(request: Request) -> Json:
    states = [BatchState(request.data["state"])] if "state" in request.data else list(BatchState)
    offset = request.data["cursor"]
    found = await request.eve.extraction.async_list(request.rights, states, PAGE, offset)
    return page(*found, offset)


async def _review_job(request: Request) -> Json:
    data = request.data
    state = await request.eve.extraction.async_review(
        request.rights, data["job_id"], data["verdict"], data.get("note")
    )
    return {"state": state.value}


COMMANDS = {
    "statistics": Command(_statistics, for_everyone=True),
    "jobs": Command(
        _jobs,
        {**BY_OFFSET, probatio.Optional("state"): probatio.In([s.value for s in BatchState])},
        for_everyone=True,
    ),
    "review_job": Command(
        _review_job,
        {
            probatio.Required("job_id"): cv.string,
            probatio.Required("verdict"): probatio.In(list(VERDICTS)),
            probatio.Optional("note"): cv.string,
        },
        for_everyone=True,
    ),
}
