"""Lists of sentences with their plans and verdicts, read a stretch of an index at a time."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
import sqlite3
from typing import Literal

from ..model.experience import Experience
from .codec import decode_experience

type Owners = Collection[str | None]
type Position = tuple[str, str]
"""A row's time and id."""
type Source = Literal[
    "all", "maybe_open", "maybe_agreed", "taught", "confirm", "refute", "suspend", "reject"
]
"""Phrasings, or the experiences that have one verdict."""

NEWEST: Position = ("~", "")

_VERDICT = "(SELECT verdict FROM verdicts WHERE id = listed.id)"


@dataclass(frozen=True, slots=True)
class Row:
    """An experience in a list, and the verdict that holds for it."""

    position: Position
    verdict: str | None
    experience: Experience


def _newest(
    connection: sqlite3.Connection,
    ranges: Iterable[tuple[str, Sequence[str]]],
    before: Position,
    limit: int,
) -> list[Row]:
    """Merge ranges of an index, each read no further than one page."""
    found = [
        row
        for table, values in ranges
        for row in connection.execute(
            f"SELECT at, id, {_VERDICT}, (SELECT body FROM experiences WHERE id = listed.id)"  # noqa: S608
            f" FROM {table} AND (at, id) < (?, ?) ORDER BY at DESC, id DESC LIMIT ?",
            (*values, *before, limit),
        )
    ]
    found.sort(key=lambda row: row[:2], reverse=True)
    return [
        Row((at, id_), verdict, decode_experience(body)) for at, id_, verdict, body in found[:limit]
    ]


def _range(source: Source, owner: str) -> tuple[str, Sequence[str]]:
    if source == "all":
        return "phrasings AS listed WHERE owner = ?", (owner,)
    if source in ("maybe_open", "maybe_agreed"):
        return f"phrasings AS listed WHERE owner = ? AND {source}", (owner,)
    return "verdicts AS listed WHERE owner = ? AND verdict = ?", (owner, source)


def latest(
    connection: sqlite3.Connection,
    owners: Owners,
    sources: Collection[Source],
    before: Position,
    limit: int,
) -> list[Row]:
    """Return some owners' rows, newest first."""
    ranges = (_range(source, owner or "") for source in sources for owner in owners)
    return _newest(connection, ranges, before, limit)


def of_form(
    connection: sqlite3.Connection, owners: Owners, form: str, before: Position, limit: int
) -> list[Row]:
    """Return the phrasings of one action, newest first."""
    table = "phrasings AS listed WHERE owner = ? AND form = ?"
    return _newest(connection, ((table, (owner or "", form)) for owner in owners), before, limit)


def actions(
    connection: sqlite3.Connection, owners: Owners, after: str, limit: int, each: int
) -> list[tuple[str, list[Row]]]:
    """Return the next forms in alphabetical order, each with its latest phrasings."""
    query = "SELECT min(form) FROM phrasings WHERE owner = ? AND form > ?"
    found: list[tuple[str, list[Row]]] = []
    while len(found) < limit:
        forms = (connection.execute(query, (owner or "", after)).fetchone()[0] for owner in owners)
        if not (after := min(filter(None, forms), default="")):
            break
        found.append((after, of_form(connection, owners, after, NEWEST, each)))
    return found


def of_phrase(connection: sqlite3.Connection, phrase: str, limit: int) -> list[Experience]:
    """Return one experience for each plan and owner that a sentence has, newest first."""
    rows = connection.execute(
        "SELECT body FROM phrasings AS p JOIN experiences USING (id) WHERE p.phrase = ?"
        " ORDER BY p.at DESC LIMIT ?",
        (phrase, limit),
    )
    return [decode_experience(body) for (body,) in rows]


def last_with_plan(
    connection: sqlite3.Connection, phrase: str, user_id: str | None
) -> list[Experience]:
    """Return the last experience, the household's or a user's, in which a sentence had a plan."""
    rows = connection.execute(
        "SELECT body FROM experiences WHERE phrase = ? AND has_plan"
        " AND (user_id IS NULL OR user_id = ?) ORDER BY at DESC, rowid DESC LIMIT 1",
        (phrase, user_id),
    )
    return [decode_experience(body) for (body,) in rows]
