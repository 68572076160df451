"""Sensitive plans that wait, and those that are approved."""

import asyncio
from copy import replace

from homeassistant.helpers import config_validation as cv
import probatio

from ...commands.learner.standing import said_again
from ...commands.serialize import plan_view
from ...errors import invalid
from ...eve import Eve
from ...model.decision import Forward
from ...model.experience import Experience
from ...model.rights import Rights
from ...store import sensitive_plans
from ...store.codec import utc
from ...store.sensitive_plans import SensitivePlan
from ..base import PAGE, PAGED, Command, Json, Request
from .rows import async_stored_ids, cursor_of

_MOST_EXPERIENCES = 12


async def _async_said(eve: Eve, plan: SensitivePlan) -> list[Experience]:
    """Return the listed experiences of a plan's sentence, whoever said it, newest first."""
    rows = []
    for learner in await eve.commands.async_learners():
        rows += learner.rows_of(plan.phrase)
    stored = await async_stored_ids(eve, rows)
    said = {row.experience.id: row.experience for row in rows if row.experience.id in stored}
    return sorted(said.values(), key=lambda each: each.at, reverse=True)[:_MOST_EXPERIENCES]


async def _async_held_back(
    eve: Eve, plan: SensitivePlan, said: list[Experience]
) -> dict[str, Forward]:
    """Decide a sentence anew, since its plan may have been refuted or its script edited."""
    held: dict[str, Forward] = {}
    for experience in {(each.language, plan.room or each.room): each for each in said}.values():
        await asyncio.sleep(0)
        utterance = replace(said_again(experience), room=plan.room or experience.room)
        decision = await eve.commands.async_decide(utterance, None, None)
        if isinstance(decision, Forward) and decision.approval_id:
            held[decision.approval_id] = decision
    return held


def _view(plan: SensitivePlan, said: list[Experience], rights: Rights) -> Json:
    text = next((each.text for each in said if each.user_id in rights.owners), None)
    return {"id": plan.id, "at": plan.at, "text": text, "forgotten": not said, "plan": plan.steps}


async def _async_waiting(eve: Eve, rights: Rights) -> list[Json]:
    found: dict[str, Json] = {}
    # Oldest first, so that a plan keeps the time at which it began to wait.
    for plan in reversed(await eve.commands.approvals.async_asked()):
        said = await _async_said(eve, plan)
        for id_, decision in (await _async_held_back(eve, plan, said)).items():
            now = replace(plan, id=id_, steps=plan_view(decision.plan, eve.home))
            found.setdefault(id_, _view(now, said, rights))
    return sorted(found.values(), key=lambda item: (item["at"], item["id"]), reverse=True)


async def async_waiting_approvals(eve: Eve, rights: Rights) -> int:
    """Count the plans that someone could approve."""
    return len(await _async_waiting(eve, rights)) if rights.over_household else 0


def _page(items: list[Json]) -> Json:
    last = items[PAGE - 1] if len(items) > PAGE else None
    return {"items": items[:PAGE], "next": last and f"{last['at']} {last['id']}"}


async def _approvals(request: Request) -> Json:
    eve = request.eve
    rights = request.rights
    at, id_ = cursor_of(request.data)
    before = utc(at), id_
    if request.data["list"] == "waiting":
        waiting = await _async_waiting(eve, rights)
        return _page([item for item in waiting if (item["at"], item["id"]) < before])
    plans = await eve.store.async_call(sensitive_plans.approved, before, PAGE + 1)
    return _page([_view(plan, await _async_said(eve, plan), rights) for plan in plans])


async def _approve(request: Request) -> Json:
    approvals = request.eve.commands.approvals
    id_ = request.data["approval_id"]
    await request.eve.commands.async_learners()
    if not approvals.knows(id_):
        # The list may have been open since before a restart.
        await _async_waiting(request.eve, request.rights)
    if not approvals.knows(id_) or not request.rights.user_id:
        raise invalid("unknown_approval", id=ascii(id_)[1:-1])
    if request.data["revoke"]:
        await approvals.async_revoke(id_)
    else:
        await approvals.async_approve(id_, request.rights.user_id)
    return {"approved": not request.data["revoke"]}


COMMANDS = {
    "approvals": Command(
        _approvals, {probatio.Required("list"): probatio.In(["waiting", "approved"]), **PAGED}
    ),
    "approve": Command(
        _approve,
        {
            probatio.Required("approval_id"): cv.string,
            probatio.Optional("revoke", default=False): cv.boolean,
        },
    ),
}
