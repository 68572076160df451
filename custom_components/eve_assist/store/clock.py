"""What the clock has shown while EVE ran, and how a query asks for old rows."""

from collections.abc import Sequence
from datetime import datetime
import sqlite3

from ..model.expiry import Expiry, Span
from .codec import utc


def is_old(expiry: Expiry, column: str = "at") -> str:
    """Return `Expiry.covers` as a condition on a column."""
    condition = f"{column} < '{utc(expiry.before)}'"
    if expiry.after:
        condition = f"({condition} OR {column} >= '{utc(expiry.after)}')"
    for start, end in expiry.spared:
        condition += f" AND {column} NOT BETWEEN '{utc(start)}' AND '{utc(end)}'"
    return f"({condition})"


def spans(connection: sqlite3.Connection) -> list[Span]:
    """Return the spans, oldest first. A file that has none was last used at its last event."""
    rows = []
    # A file on a full disk may not have been migrated.
    if connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'clock_spans'").fetchone():
        rows = connection.execute("SELECT * FROM clock_spans ORDER BY rowid").fetchall()
    if not rows:
        rows = connection.execute("SELECT at, at FROM events ORDER BY id DESC LIMIT 1").fetchall()
    return [(datetime.fromisoformat(start), datetime.fromisoformat(end)) for start, end in rows]


def save(connection: sqlite3.Connection, all_spans: Sequence[Span]) -> None:
    """Store the spans in place of the former ones."""
    connection.execute("DELETE FROM clock_spans")
    rows = [(utc(start), utc(end)) for start, end in all_spans]
    connection.executemany("INSERT INTO clock_spans VALUES (?, ?)", rows)
