"""Actions, each with the sentences that lead to it."""

from base64 import b64decode, b64encode
from copy import replace
from itertools import product

from homeassistant.helpers import config_validation as cv
import probatio

from ...commands.learner.lists import ListRow
from ...commands.learner.standing import Standing
from ...commands.serialize import plan_view
from ...errors import invalid
from ...language.text import read
from ...model.plan import Scope
from ..base import PAGE, PAGED, Command, Json, Request
from .rows import (
    async_page,
    async_rows,
    async_status,
    async_stored_ids,
    cursor_of,
    present_plan,
    read_for,
    row_view,
)

_ACTIONS_A_PAGE = 15
_PHRASINGS_AT_FIRST = 6


def _name(id_: str) -> str:
    try:
        return b64decode(id_, validate=True).decode(errors="surrogatepass")
    except ValueError:
        raise invalid("bad_cursor") from None


def _id(name: str) -> str:
    return b64encode(name.encode(errors="surrogatepass")).decode()


def _status(_: ListRow, standing: Standing) -> str | None:
    return standing.status


async def _async_action(request: Request, name: str) -> Json | None:
    eve = request.eve
    rows = await async_rows(eve, request.rights, [name], _PHRASINGS_AT_FIRST + 1)
    stored = await async_stored_ids(eve, rows)
    shown: dict[str, Json] = {}
    for row in rows[:_PHRASINGS_AT_FIRST]:
        key = read(row.experience.text).key
        if key in shown or row.experience.id not in stored:
            continue
        if status := await async_status(eve, row, _status):
            shown[key] = row_view(row, status, eve.home)
    has_more = len(rows) > _PHRASINGS_AT_FIRST
    if not (shown or (has_more and stored)):
        return None
    # "Here" is one action, whichever room it was last said in.
    plan = tuple(
        replace(step, members=()) if step.target.scope is Scope.HERE else step
        for step in present_plan(rows[0].experience, eve.home)
    )
    return {
        "id": _id(name),
        "plan": plan_view(plan, eve.home),
        "phrasings": list(shown.values()),
        "has_more": has_more,
    }


async def _async_names(request: Request, after: str, limit: int) -> list[str]:
    """Return the reader's next actions in alphabetical order."""
    learners = await request.eve.commands.async_learners()
    sources = list(product(learners, request.rights.owners))
    names: list[str] = []
    while len(names) < limit:
        following = [learner.lists.next_action(owner, after) for learner, owner in sources]
        after = min(filter(None, following), default="")
        if not after:
            break
        names.append(after)
    return names


async def _actions(request: Request) -> Json:
    after = _name(request.data.get("cursor", ""))
    names = await _async_names(request, after, _ACTIONS_A_PAGE + 1)
    actions = [await _async_action(request, name) for name in names[:_ACTIONS_A_PAGE]]
    return {
        "items": list(filter(None, actions)),
        "next": _id(names[_ACTIONS_A_PAGE - 1]) if len(names) > _ACTIONS_A_PAGE else None,
    }


async def _phrasings(request: Request) -> Json:
    name = _name(request.data["action_id"])
    before = cursor_of(request.data)
    rows = await async_rows(request.eve, request.rights, [name], read_for(PAGE), before)
    return await async_page(request.eve, rows, _status)


COMMANDS = {
    "actions": Command(_actions, PAGED),
    "phrasings": Command(_phrasings, {probatio.Required("action_id"): cv.string, **PAGED}),
}
