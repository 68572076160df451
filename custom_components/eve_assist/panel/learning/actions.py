"""Actions, each with the sentences that lead to it."""

from base64 import b64decode, b64encode
from copy import replace

from homeassistant.helpers import config_validation as cv
import probatio

from ...commands.serialize import plan_view
from ...errors import invalid
from ...eve import Eve
from ...language.text import read
from ...model.plan import Scope
from ...store import phrasings
from ...store.phrasings import Position, Row
from ..base import PAGED, Command, Json, Request
from .rows import async_page, async_status, position_of, present_plan, row_view
from .standing import Standing

_ACTIONS_A_PAGE = 15
_PHRASINGS_AT_FIRST = 6


def _form(id_: str) -> str:
    try:
        return b64decode(id_, validate=True).decode()
    except ValueError:
        raise invalid("bad_cursor") from None


def _id(form: str) -> str:
    return b64encode(form.encode()).decode()


def _status(_: Row, standing: Standing) -> str | None:
    return standing.status


async def _async_action(eve: Eve, form: str, rows: list[Row]) -> Json:
    shown: dict[str, Json] = {}
    for row in rows[:_PHRASINGS_AT_FIRST]:
        key = read(row.experience.text).key
        if key not in shown and (status := await async_status(eve, row, _status)):
            shown[key] = row_view(row, status, eve.home)
    # "Here" is one action, whichever room it was last said in.
    plan = tuple(
        replace(step, members=()) if step.target.scope is Scope.HERE else step
        for step in present_plan(rows[0].experience, eve.home)
    )
    return {
        "id": _id(form),
        "plan": plan_view(plan, eve.home),
        "phrasings": list(shown.values()),
        "has_more": len(rows) > _PHRASINGS_AT_FIRST,
    }


async def _actions(request: Request) -> Json:
    eve, after = request.eve, _form(request.data.get("cursor", ""))
    found = await eve.store.async_call(
        phrasings.actions,
        *(request.rights.owners, after, _ACTIONS_A_PAGE + 1, _PHRASINGS_AT_FIRST + 1),
    )
    actions = [await _async_action(eve, *each) for each in found[:_ACTIONS_A_PAGE]]
    return {
        "items": [action for action in actions if action["phrasings"] or action["has_more"]],
        "next": actions[-1]["id"] if len(found) > _ACTIONS_A_PAGE else None,
    }


async def _phrasings(request: Request) -> Json:
    eve, form = request.eve, _form(request.data["action_id"])

    async def fetch(start: Position, limit: int) -> list[Row]:
        return await eve.store.async_call(
            phrasings.of_form, request.rights.owners, form, start, limit
        )

    return await async_page(eve, fetch, _status, position_of(request.data))


COMMANDS = {
    "actions": Command(_actions, PAGED),
    "phrasings": Command(_phrasings, {probatio.Required("action_id"): cv.string, **PAGED}),
}
