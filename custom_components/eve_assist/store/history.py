"""Reads what the learners are derived from, a page at a time."""

from collections.abc import Callable, Collection
from datetime import datetime
import json
import sqlite3

from ..model.experience import Experience, Feedback, Lesson, Verdict
from .codec import RANKED, ExperienceReader, decode_experience, decode_lesson
from .store import Record

type Pager[T] = Callable[[sqlite3.Connection, int], list[tuple[int, T]]]
"""Reads the rows that follow a position."""


def experiences(
    connection: sqlite3.Connection, after: int, size: int, read: ExperienceReader
) -> list[tuple[int, Experience]]:
    """Return the next experiences, each after its position."""
    rows = connection.execute(
        "SELECT rowid, body FROM experiences WHERE rowid > ? ORDER BY rowid LIMIT ?", (after, size)
    )
    return [(position, read(body)) for position, body in rows]


def latest_of(
    connection: sqlite3.Connection, phrases: Collection[str], most: int
) -> list[tuple[str, Experience]]:
    """Return some sentences' latest answers and latest replays, each after its key."""
    rows = connection.execute(
        "SELECT phrase, body FROM experiences WHERE rowid IN (SELECT position FROM ("  # noqa: S608
        " SELECT position,"
        " row_number() OVER (PARTITION BY phrase, counts_as ORDER BY rank DESC, id DESC) AS place"
        f" FROM {RANKED} WHERE phrase IN (SELECT value FROM json_each(?))"
        " AND counts_as IS NOT 'taught'"
        ") WHERE place <= ?)",
        (json.dumps(list(phrases)), most),
    )
    return [(phrase, decode_experience(body)) for phrase, body in rows]


def lessons(connection: sqlite3.Connection) -> list[Lesson]:
    """Return every lesson, oldest first."""
    rows = connection.execute("SELECT body FROM lessons ORDER BY rowid")
    return [decode_lesson(body) for (body,) in rows]


def verdicts(
    connection: sqlite3.Connection, after: int, size: int, read: ExperienceReader
) -> list[tuple[int, tuple[Record, Feedback]]]:
    """Return the next verdicts with their subjects, each after its position."""
    # A file that a full disk keeps from being migrated has no column for the sequence.
    rows = connection.execute(
        "SELECT f.rowid, e.body, l.body, f.*, NULL FROM feedback AS f"
        " LEFT JOIN experiences AS e ON e.id = subject LEFT JOIN lessons AS l ON l.id = subject"
        " WHERE f.rowid > ? AND coalesce(e.id, l.id) IS NOT NULL ORDER BY f.rowid LIMIT ?",
        (after, size),
    )
    return [
        (
            position,
            (
                read(body) if body else decode_lesson(lesson),
                Feedback(id_, Verdict(verdict), datetime.fromisoformat(at), by, sequence or 0),
            ),
        )
        for position, body, lesson, id_, verdict, at, by, sequence, *_ in rows
    ]
