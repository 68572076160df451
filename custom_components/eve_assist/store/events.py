"""Writes events and lets them expire."""

from collections.abc import Iterable, Sequence
from datetime import datetime
import json
import sqlite3
from typing import Any

from ..model.event import Event, EventType, Trace
from ..model.expiry import Expiry
from .clock import is_old
from .codec import utc

COLUMNS = "at, type, trace_id, turn_id, user_id, claim_id, data, derived"


def add(connection: sqlite3.Connection, events: Iterable[Event]) -> None:
    """Append events, but none about a claim that has been forgotten since."""
    connection.executemany(
        f"INSERT INTO events ({COLUMNS}) SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8"  # noqa: S608
        " WHERE ?6 IS NULL OR EXISTS (SELECT 1 FROM claims WHERE id = ?6)",
        (
            (
                *(utc(event.at), event.type, event.trace.id, event.trace.turn_id),
                *(event.trace.user_id, event.claim_id, json.dumps(event.data), event.derived),
            )
            for event in events
        ),
    )


def decode(row: Sequence[Any]) -> Event:
    """Read a row of `COLUMNS`."""
    at, type_, trace_id, turn_id, user_id, claim_id, data, derived = row
    return Event(
        *(datetime.fromisoformat(at), EventType(type_), Trace(trace_id, turn_id, user_id)),
        *(claim_id, json.loads(data), bool(derived)),
    )


def of_type(connection: sqlite3.Connection, type_: EventType) -> list[Event]:
    """Return all users' events of one type, oldest first."""
    query = f"SELECT {COLUMNS} FROM events WHERE type = ? ORDER BY id"  # noqa: S608
    return [decode(row) for row in connection.execute(query, (type_,))]


def expire(connection: sqlite3.Connection, expiry: Expiry) -> None:
    """Delete old events. Ids rise with time, so this reads no further than the first that stays."""
    connection.execute(
        "DELETE FROM events WHERE id < coalesce("  # noqa: S608
        f"(SELECT id FROM events WHERE NOT {is_old(expiry)} ORDER BY id LIMIT 1), 1 << 62)"
    )
