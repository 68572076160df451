"""The searches that bear on the scores of some claims."""

from collections.abc import Collection, Iterable
from datetime import datetime
import json
import sqlite3
from typing import Any

from ..model.event import Event, EventType, Trace

_COLUMNS = "SELECT at, trace_id, turn_id, user_id, claim_id, data"
# The order of the join and the + keep SQLite from going through every find.
_OF_CLAIMS = f"{_COLUMNS} FROM json_each(?) CROSS JOIN events ON claim_id = value WHERE +events.type = 'found'"  # noqa: E501
_FIRST_OF_QUERY = (
    f"{_COLUMNS} FROM events INDEXED BY events_by_query"
    " WHERE data ->> 'query' = ? AND type = 'found' AND NOT data ->> 'automated' LIMIT 1"
)


def _finds(rows: Iterable[tuple[Any, ...]]) -> list[Event]:
    return [
        Event(datetime.fromisoformat(at), EventType.FOUND, Trace(*trace), claim, json.loads(data))
        for at, *trace, claim, data in rows
    ]


def finds_of(connection: sqlite3.Connection, claim_ids: Collection[str]) -> list[Event]:
    """Return all users' finds of some claims, and the first find of each of their queries."""
    finds = _finds(connection.execute(_OF_CLAIMS, (json.dumps(list(claim_ids)),)))
    for query in {find.data.get("query") for find in finds} - {None}:
        finds += _finds(connection.execute(_FIRST_OF_QUERY, (query,)))
    return finds
