"""Experiences that wait for a verdict or have one, and the verdict itself."""

from homeassistant.helpers import config_validation as cv
import probatio

from ...commands.judge import async_judge
from ...commands.learner.lists import MAYBE_AGREED, MAYBE_OPEN, TAUGHT, ListRow
from ...commands.learner.standing import Standing, said_again
from ...errors import invalid
from ...eve import Eve
from ...model.decision import Forward
from ...model.experience import FEEDBACK_VERDICTS, Experience, Verdict
from ...model.rights import Rights
from ..base import PAGE, PAGED, Command, Json, Request
from .approvals import async_waiting_approvals
from .disagreements import async_disagreements
from .rows import NEWEST, Cursor, async_page, async_rows, cursor_of, read_for

_LISTS: dict[str, tuple[str, ...]] = {
    "review": (MAYBE_OPEN,),
    "confirmed": (Verdict.CONFIRM, TAUGHT, MAYBE_AGREED),
    "contradicted": (Verdict.REFUTE, Verdict.SUSPEND),
    "rejected": (Verdict.REJECT,),
}
_MOST_COUNTED = 100
_VERDICTS = [verdict.value for verdict in FEEDBACK_VERDICTS]


def _if_open(_: ListRow, standing: Standing) -> str | None:
    return "open" if standing.awaits_verdict else None


def _if_judged(row: ListRow, standing: Standing) -> str | None:
    if row.verdict == TAUGHT:
        return standing.status
    if row.verdict:
        return row.verdict if standing.still_holds(row.verdict) else None
    return "automatic" if standing.status == "automatic" else None


async def _async_list(eve: Eve, rights: Rights, name: str, before: Cursor, size: int) -> Json:
    rows = await async_rows(eve, rights, _LISTS[name], read_for(size), before)
    return await async_page(eve, rows, _if_open if name == "review" else _if_judged, size)


async def async_to_review(eve: Eve, rights: Rights, most: int) -> int:
    """Count the newest rows of someone's review list, up to `most`."""
    disputed = await async_disagreements(eve, rights, NEWEST, most)
    others = await _async_list(eve, rights, "review", NEWEST, most)
    return min(len(disputed["items"]) + len(others["items"]), most)


async def _async_can_reject(request: Request, id_: str) -> bool:
    eve = request.eve
    experience = await eve.store.async_find(id_)
    if not isinstance(experience, Experience):
        return False
    learner = await eve.commands.async_learner(experience.language)
    return Standing(experience, learner, eve.home).yields_to_rejection


async def _experiences(request: Request) -> Json:
    data = request.data
    page = await _async_list(request.eve, request.rights, data["list"], cursor_of(data), PAGE)
    for item in page["items"]:
        is_unjudged = item["status"] in ("open", TAUGHT)
        item["can_reject"] = is_unjudged and await _async_can_reject(request, item["id"])
    return page


async def _waiting(request: Request) -> Json:
    return {
        "to_review": await async_to_review(request.eve, request.rights, _MOST_COUNTED),
        "approvals": await async_waiting_approvals(request.eve, request.rights),
    }


async def _judge(request: Request) -> Json:
    eve = request.eve
    id_ = request.data["experience_id"]
    if not id_.isprintable():
        raise invalid("nothing_to_judge")
    verdict = Verdict(request.data["verdict"])
    await async_judge(eve.commands, verdict, id_, "", request.rights.user_id)
    record = await eve.store.async_find(id_) if verdict is Verdict.CONFIRM else None
    if isinstance(record, Experience):
        # Being right is not yet being allowed.
        decision = await eve.commands.async_decide(said_again(record), None, None)
        if isinstance(decision, Forward) and decision.approval_id:
            await eve.commands.approvals.async_keep(decision.approval_id)
            return {"approval_id": decision.approval_id}
    return {"approval_id": None}


COMMANDS = {
    "experiences": Command(
        _experiences, {probatio.Required("list"): probatio.In(list(_LISTS)), **PAGED}
    ),
    "waiting": Command(_waiting),
    "judge": Command(
        _judge,
        {
            probatio.Required("experience_id"): probatio.All(cv.string, probatio.Length(min=1)),
            probatio.Required("verdict"): probatio.In(_VERDICTS),
        },
    ),
}
