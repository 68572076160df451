"""The searches that found some claims."""

from collections.abc import Collection
from datetime import datetime
import json
import sqlite3

from ..model.event import Event, EventType, Trace


def finds_of(connection: sqlite3.Connection, claim_ids: Collection[str]) -> list[Event]:
    """Return all users' finds of some claims."""
    rows = connection.execute(
        "SELECT at, trace_id, turn_id, user_id, claim_id, data"
        # The order of the join and the + keep SQLite from going through every find.
        " FROM json_each(?) CROSS JOIN events ON claim_id = value WHERE +events.type = ?",
        (json.dumps(list(claim_ids)), EventType.FOUND),
    )
    return [
        Event(
            datetime.fromisoformat(at), EventType.FOUND, Trace(*trace), claim_id, json.loads(data)
        )
        for at, *trace, claim_id, data in rows
    ]
