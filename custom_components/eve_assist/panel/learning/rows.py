"""Pages of experiences, as the lists show them."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from copy import replace
from datetime import datetime

from ...commands.serialize import plan_view
from ...errors import invalid
from ...eve import Eve
from ...home.view import HomeView
from ...language.text import read
from ...model.experience import Experience
from ...model.plan import Plan, effect_of
from ...store.phrasings import NEWEST, Position, Row
from ..base import PAGE, Json
from .standing import Standing

type Fetch = Callable[[Position, int], Awaitable[list[Row]]]
type Status = Callable[[Row, Standing], str | None]
"""Says what a row is listed as, or None to leave it out."""

# A page rather ends short than reads on, so that it never gets slower with history.
_MOST_BATCHES = 4


def position_of(data: Json) -> Position:
    """Read a request's cursor."""
    if "cursor" not in data:
        return NEWEST
    at, _, id_ = data["cursor"].partition(" ")
    try:
        datetime.fromisoformat(at)
    except ValueError:
        raise invalid("bad_cursor") from None
    if not (id_ and data["cursor"].isprintable()):
        raise invalid("bad_cursor")
    return at, id_


def present_plan(experience: Experience, view: HomeView) -> Plan:
    """Return an experience's plan with the entities that it reaches now, if it reaches any."""
    return tuple(
        replace(step, members=view.members(step, experience.room) or step.members)
        for step in experience.plan
    )


def row_view(row: Row, status: str, view: HomeView) -> Json:
    """Describe an experience."""
    experience = row.experience
    return {
        "id": experience.id,
        "text": experience.text,
        "language": experience.language,
        "at": row.position[0],
        "area_id": experience.room,
        "private": experience.user_id is not None,
        "source": experience.source.value,
        "status": status,
        "plan": plan_view(present_plan(experience, view), view),
    }


async def async_status(eve: Eve, row: Row, status: Status) -> str | None:
    """Ask the learner about a row, and let other work run in between."""
    await asyncio.sleep(0)
    learner = await eve.commands.async_learner(row.experience.language)
    return status(row, Standing(row, learner, eve.home))


async def async_page(
    eve: Eve, fetch: Fetch, status: Status, before: Position, size: int = PAGE
) -> Json:
    """Return the next rows that have a status. Rows without a verdict show a plan only once."""
    items: dict[Hashable, Json] = {}
    for _ in range(_MOST_BATCHES):
        rows = await fetch(before, size + 1)
        for row in rows:
            if len(items) == size:
                return {"items": list(items.values()), "next": " ".join(before)}
            before, experience = row.position, row.experience
            same = read(experience.text).key, experience.language, effect_of(experience.plan)
            key = experience.id if row.verdict else same
            if key not in items and (found := await async_status(eve, row, status)):
                items[key] = row_view(row, found, eve.home)
        if len(rows) <= size:
            return {"items": list(items.values()), "next": None}
    return {"items": list(items.values()), "next": " ".join(before)}
