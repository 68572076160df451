"""Pages of experiences, as the lists show them."""

import asyncio
from collections.abc import Callable, Collection, Hashable
from copy import replace
from datetime import UTC, datetime
from itertools import product

from ...commands.learner.lists import ListRow
from ...commands.learner.standing import Standing
from ...commands.serialize import opinion_view, plan_view
from ...errors import invalid
from ...eve import Eve
from ...home.view import HomeView
from ...language.text import read
from ...model.experience import Experience
from ...model.plan import Plan, effect_of
from ...model.rights import Rights
from ...store.codec import utc
from ..base import PAGE, Json, Request

type Cursor = tuple[datetime, str]
"""The time and id of the last row that was looked at."""
type Status = Callable[[ListRow, Standing], str | None]
"""Says what a row is listed as, or None to leave it out."""

NEWEST: Cursor = (datetime(9999, 1, 1, tzinfo=UTC), "")
# A page rather ends short than reads on, so that it never gets slower with history.
_MOST_PAGES_READ = 4


def cursor_of(data: Json) -> Cursor:
    """Read a request's cursor."""
    if "cursor" not in data:
        return NEWEST
    time, _, id_ = data["cursor"].partition(" ")
    try:
        at = datetime.fromisoformat(time).astimezone(UTC)
    except ValueError, OverflowError:
        raise invalid("bad_cursor") from None
    if not (id_ and data["cursor"].isprintable()):
        raise invalid("bad_cursor")
    return at, id_


async def async_readable(request: Request, id_: str) -> Experience:
    """Return an experience. Another user's does not exist."""
    record = await request.eve.store.async_find(id_) if id_.isprintable() else None
    if not (isinstance(record, Experience) and record.user_id in request.rights.owners):
        raise invalid("nothing_to_judge")
    return record


async def async_rows(
    eve: Eve, rights: Rights, names: Collection[str], limit: int, before: Cursor = NEWEST
) -> list[ListRow]:
    """Return the rows of some lists that a reader may see, newest first."""
    at, id_ = before
    rows: list[ListRow] = []
    for learner, name, owner in product(await eve.commands.async_learners(), names, rights.owners):
        rows += learner.lists.latest(name, owner, (at.timestamp(), id_), limit)
    rows.sort(key=lambda row: row.position, reverse=True)
    return rows[:limit]


async def async_stored_ids(eve: Eve, rows: list[ListRow]) -> set[str]:
    """Return the rows that may be shown. The learner also knows corrected turns with a secret."""
    return await eve.store.async_stored([row.experience.id for row in rows])


def present_plan(experience: Experience, view: HomeView) -> Plan:
    """Return an experience's plan with the entities that it reaches now, if it reaches any."""
    return tuple(
        replace(step, members=view.members(step, experience.room) or step.members)
        for step in experience.plan
    )


def row_view(row: ListRow, status: str, view: HomeView) -> Json:
    """Describe an experience."""
    experience = row.experience
    return {
        "id": experience.id,
        "text": experience.text,
        "language": experience.language,
        "at": utc(row.at),
        "area_id": experience.room,
        "private": experience.user_id is not None,
        "source": experience.source.value,
        "status": status,
        "plan": plan_view(present_plan(experience, view), view),
        "opinion": opinion_view(experience.opinion, view),
    }


async def async_status(eve: Eve, row: ListRow, status: Status) -> str | None:
    """Ask the learner about a row, and let other work run in between."""
    await asyncio.sleep(0)
    learner = await eve.commands.async_learner(row.experience.language)
    await eve.commands.primers.async_wait(learner, None)
    return status(row, Standing(row.experience, learner, eve.home))


async def async_page(eve: Eve, rows: list[ListRow], status: Status, size: int = PAGE) -> Json:
    """Return the first rows that have a status. Rows without a verdict show a plan only once."""
    stored = await async_stored_ids(eve, rows)
    items: dict[Hashable, Json] = {}
    cursor = None
    for row in rows:
        if len(items) == size:
            return {"items": list(items.values()), "next": cursor}
        experience = row.experience
        cursor = f"{utc(row.at)} {experience.id}"
        same = read(experience.text).key, experience.language, effect_of(experience.plan)
        key = experience.id if row.verdict else same
        if key in items or experience.id not in stored:
            continue
        if found := await async_status(eve, row, status):
            items[key] = row_view(row, found, eve.home)
    return {"items": list(items.values()), "next": cursor if len(rows) == read_for(size) else None}


def read_for(size: int) -> int:
    """Return how many rows are read to fill a page."""
    return _MOST_PAGES_READ * (size + 1)
