"""What the timeline knows of one claim."""

from collections.abc import Collection
from datetime import datetime
import json
import sqlite3

from ..model.event import STATIONS, EventType

_AMONG = "IN (SELECT value FROM json_each(?))"
# A plus keeps SQLite from preferring an index on the type, which has far more rows.
_SEEN = f"coalesce(user_id, '') {_AMONG} AND +type {_AMONG}"


def _seen(owners: Collection[str | None], *types: EventType) -> tuple[str, str]:
    return json.dumps([owner or "" for owner in owners]), json.dumps(types)


def stations(
    connection: sqlite3.Connection, claim_id: str, owners: Collection[str | None]
) -> dict[EventType, tuple[int, datetime]]:
    """Return how often and when last a claim reached each station, in some owners' events."""
    rows = connection.execute(
        f"SELECT type, count(*), max(at) FROM events WHERE claim_id = ? AND {_SEEN} GROUP BY +type",  # noqa: S608
        (claim_id, *_seen(owners, *STATIONS)),
    )
    return {EventType(type_): (count, datetime.fromisoformat(at)) for type_, count, at in rows}


def known_turns(
    connection: sqlite3.Connection, turn_ids: Collection[str], owners: Collection[str | None]
) -> set[str]:
    """Return those of some turns that the owners' timeline still has."""
    rows = connection.execute(
        f"SELECT turn_id FROM events WHERE turn_id {_AMONG} AND {_SEEN}",  # noqa: S608
        (json.dumps(list(turn_ids)), *_seen(owners, EventType.TURN)),
    )
    return {turn_id for (turn_id,) in rows}
