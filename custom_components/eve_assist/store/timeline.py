"""Reads pages of events. A page costs the same however many events there are."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import product
import sqlite3

from ..model.event import Event, EventType
from .events import COLUMNS, decode
from .journal import storable

type Owners = Collection[str | None]

NEWEST = 1 << 62


@dataclass(frozen=True, slots=True)
class Filter:
    """Which events to read."""

    owners: Owners
    types: Collection[EventType]
    claim_id: str | None = None
    turn_id: str | None = None
    trace_id: str | None = None
    inventory: bool = False
    """The inventory's changes instead of all else. With one of the ids, both are read."""


@dataclass(frozen=True, slots=True)
class TimelineEntry:
    """An event as one reader may see it."""

    id: int
    event: Event
    traceable: bool
    """If not, it came about in someone else's turn or batch, whose ids must not be shown."""
    said: str | None
    """Its turn's sentence."""


def _ids(connection: sqlite3.Connection, wanted: Filter, before: int, most: int) -> list[int]:
    """Merge one run of an index for each type and owner. Each is in the order of ids already."""
    given = {"turn": wanted.turn_id, "claim": wanted.claim_id, "trace": wanted.trace_id}
    fixed: dict[str, object] = {f"{name}_id": storable(id_) for name, id_ in given.items() if id_}
    index = next((name for name, id_ in given.items() if id_), "type")
    if wanted.inventory or not fixed:
        fixed["inventory"] = wanted.inventory
    run = (
        f"SELECT id FROM events INDEXED BY events_by_{index}"  # noqa: S608
        f" WHERE type = ? AND user_id IS ? AND id < ?{''.join(f' AND {c} = ?' for c in fixed)}"
    )
    runs = [(*pair, before, *fixed.values()) for pair in product(wanted.types, wanted.owners)]
    if not runs:
        return []
    query = f"{' UNION ALL '.join([run] * len(runs))} ORDER BY id DESC LIMIT ?"
    values = [value for each in runs for value in each]
    return [id_ for (id_,) in connection.execute(query, (*values, most))]


def _is_traceable(connection: sqlite3.Connection, event: Event, owners: Owners) -> bool:
    """Check the cause: a change is the claim's owner's, whoever's words led to it."""
    if event.type is not EventType.CHANGED:
        return True
    if turn_id := event.trace.turn_id:
        query = (
            "SELECT user_id FROM events INDEXED BY events_by_turn WHERE turn_id = ? AND type = ?"
        )
        turn = connection.execute(query, (turn_id, EventType.TURN)).fetchone()
        return turn is not None and turn[0] in owners
    query = "SELECT user_id FROM events WHERE trace_id = ? AND type IN (?, ?)"
    values = (event.trace.id, EventType.BATCH_DONE, EventType.BATCH_FAILED)
    return all(owner in owners for (owner,) in connection.execute(query, values))


def _said(connection: sqlite3.Connection, turn_id: str | None, owners: Owners) -> str | None:
    rows = connection.execute(
        "SELECT user_id, text FROM turns WHERE turn_id = :id"
        " UNION ALL SELECT user_id, body ->> 'text' FROM experiences WHERE id = :id",
        {"id": turn_id},
    )
    return next((text for owner, text in rows if owner in owners), None)


def page(
    connection: sqlite3.Connection, wanted: Filter, before: int, size: int
) -> tuple[Sequence[TimelineEntry], int | None]:
    """Return the newest events below an id, and the id below which there are more."""
    ids, entries = _ids(connection, wanted, before, size + 1), []
    one = f"SELECT {COLUMNS} FROM events WHERE id = ?"  # noqa: S608
    for id_ in ids[:size]:
        event = decode(connection.execute(one, (id_,)).fetchone())
        if _is_traceable(connection, event, wanted.owners):
            said = _said(connection, event.trace.turn_id, wanted.owners)
            entries.append(TimelineEntry(id_, event, traceable=True, said=said))
        elif not (wanted.turn_id or wanted.trace_id):
            entries.append(TimelineEntry(id_, event, traceable=False, said=None))
    return entries, ids[size - 1] if len(ids) > size else None


def of_turn(connection: sqlite3.Connection, turn_id: str, owners: Owners) -> list[Event]:
    """Return some owners' events of one turn, oldest first."""
    query = f"SELECT {COLUMNS} FROM events WHERE turn_id = ? ORDER BY id"  # noqa: S608
    found = map(decode, connection.execute(query, (storable(turn_id),)))
    return [event for event in found if event.trace.user_id in owners]


def has_acted(connection: sqlite3.Connection, most: int) -> bool:
    """Return whether EVE carried out a plan in one of so many turns."""
    found = connection.execute(
        "SELECT 1 FROM (SELECT data FROM events WHERE type = ? LIMIT ?)"
        " WHERE data ->> 'decision' = 'act' LIMIT 1",
        (EventType.TURN, most),
    )
    return found.fetchone() is not None
