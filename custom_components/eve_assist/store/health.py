"""The counts behind the sensors."""

from datetime import date, datetime
import sqlite3

from ..model.counts import Count, Counts, Success
from .codec import utc


def load(connection: sqlite3.Connection) -> Counts:
    """Return all counts."""
    counts = Counts()
    for day, name, amount in connection.execute("SELECT day, name, amount FROM health_days"):
        counts.days[date.fromisoformat(day)][Count(name)] = amount
    for name, amount in connection.execute("SELECT name, amount FROM health_totals"):
        counts.totals[Count(name)] = amount
    for name, at in connection.execute("SELECT name, last_at FROM health_successes"):
        counts.last[Success(name)] = datetime.fromisoformat(at)
    return counts


def add(connection: sqlite3.Connection, counts: Counts, keep_from: date) -> None:
    """Add to the stored counts, and delete the days that are too old."""
    adding = "ON CONFLICT DO UPDATE SET amount = amount + excluded.amount"
    connection.executemany(
        f"INSERT INTO health_days VALUES (?, ?, ?) {adding}",  # noqa: S608
        ((day.isoformat(), *row) for day, sums in counts.days.items() for row in sums.items()),
    )
    connection.executemany(
        f"INSERT INTO health_totals VALUES (?, ?) {adding}",  # noqa: S608
        counts.totals.items(),
    )
    connection.executemany(
        "REPLACE INTO health_successes VALUES (?, ?)",
        ((name, utc(at)) for name, at in counts.last.items()),
    )
    connection.execute("DELETE FROM health_days WHERE day < ?", (keep_from.isoformat(),))
