"""The chat archive and its full-text index."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
import json
import sqlite3
from typing import Any

from ..model.expiry import Expiry
from ..model.rights import Rights
from . import word_index
from .clock import is_old
from .codec import utc
from .journal import checkpoints_kept, storable

_COLUMNS = (
    "turn_id, root, user_id, at, area_id, language, text, reply, handled_by, automated, decision"
)
_VISIBLE = "(user_id = :user_id OR (user_id IS NULL AND :household))"


@dataclass(frozen=True, slots=True)
class ArchivedTurn:
    """What was said in one turn, and why it was handled that way."""

    turn_id: str
    root: str
    user_id: str | None
    at: datetime
    area_id: str | None
    language: str
    text: str
    reply: str
    handled_by: str
    automated: bool
    decision: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Term:
    """One word of a query. Any of its forms will do."""

    words: Collection[str] = ()
    beginnings: Collection[str] = ()
    part: str = ""
    """Looked for anywhere in the text, because the index cannot split its script into words."""


@dataclass(frozen=True, slots=True)
class TurnSelection:
    """Which turns to look at, and which page of them."""

    since: datetime | None = None
    until: datetime | None = None
    root: str | None = None
    limit: int = 20
    offset: int = 0


@dataclass(frozen=True, slots=True)
class Page:
    """Some of the turns that a search found."""

    turns: Sequence[ArchivedTurn]
    total: int


def add(connection: sqlite3.Connection, turn: ArchivedTurn) -> None:
    """Store a turn."""
    connection.execute(
        f"INSERT INTO turns ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",  # noqa: S608
        (
            *(turn.turn_id, storable(turn.root), turn.user_id, utc(turn.at), turn.area_id),
            *map(storable, (turn.language, turn.text, turn.reply)),
            *(turn.handled_by, turn.automated),
            storable(json.dumps(turn.decision, ensure_ascii=False, default=str)),
        ),
    )


def _decode(row: Sequence[Any]) -> ArchivedTurn:
    fields = dict(zip(_COLUMNS.split(", "), row, strict=True))
    fields.update(
        at=datetime.fromisoformat(fields["at"]),
        automated=bool(fields["automated"]),
        decision=json.loads(fields["decision"]),
    )
    return ArchivedTurn(**fields)


def get(connection: sqlite3.Connection, viewer: Rights, turn_id: str) -> ArchivedTurn | None:
    """Return a turn, if the viewer may see it."""
    row = connection.execute(
        f"SELECT {_COLUMNS} FROM turns WHERE turn_id = :id AND {_VISIBLE}",  # noqa: S608
        {"id": storable(turn_id), "user_id": viewer.user_id, "household": viewer.over_household},
    ).fetchone()
    return _decode(row) if row else None


def _quoted(word: str) -> str:
    """Spell a word as the view `turn_words` does, and keep FTS5 from reading it as syntax."""
    for long, short in (("ae", "a"), ("oe", "o"), ("ue", "u"), ('"', '""')):
        word = word.replace(long, short)
    return f'"{word}"'


def _condition(name: str, term: Term) -> tuple[str, str]:
    if term.part:
        return f"(instr(text || ' ' || reply, :{name}) > 0)", term.part
    forms = (*map(_quoted, term.words), *(f"{_quoted(each)}*" for each in term.beginnings))
    matches = f"(id IN (SELECT rowid FROM turns_fts WHERE words MATCH :{name}))"  # noqa: S608
    return matches, " OR ".join(forms)


def search(
    connection: sqlite3.Connection,
    viewer: Rights,
    selection: TurnSelection,
    terms: Sequence[Term],
    needed: int,
) -> Page:
    """Return the turns with at least `needed` of the terms: most terms first, then newest first."""
    values: dict[str, object] = {
        "user_id": viewer.user_id,
        "household": viewer.over_household,
        "since": selection.since and utc(selection.since),
        "until": selection.until and utc(selection.until),
        "root": selection.root and storable(selection.root),
        "needed": needed,
    }
    score = "0"
    for number, term in enumerate(terms):
        condition, values[f"term{number}"] = _condition(f"term{number}", term)
        score += f" + {condition}"
    found = connection.execute(
        f"SELECT id, {score} AS score FROM turns WHERE {_VISIBLE} AND score >= :needed"  # noqa: S608
        " AND (:since IS NULL OR at >= :since) AND (:until IS NULL OR at < :until)"
        " AND (:root IS NULL OR root = :root) ORDER BY score DESC, at DESC, id DESC",
        values,
    ).fetchall()
    one = f"SELECT {_COLUMNS} FROM turns WHERE id = ?"  # noqa: S608
    page = found[selection.offset : selection.offset + selection.limit]
    return Page([_decode(connection.execute(one, row[:1]).fetchone()) for row in page], len(found))


def expire(connection: sqlite3.Connection, expiry: Expiry, cited: Collection[str]) -> None:
    """Delete the old turns that no claim cites."""
    old = connection.execute(f"SELECT turn_id FROM turns WHERE {is_old(expiry)}")  # noqa: S608
    due = [row for row in old if row[0] not in cited]
    with checkpoints_kept(connection):
        connection.executemany("DELETE FROM turns WHERE turn_id = ?", due)
    if due:
        word_index.erase_deleted(connection)
