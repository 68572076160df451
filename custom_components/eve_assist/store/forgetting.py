"""Takes turns out of every table."""

from collections.abc import Collection
from dataclasses import dataclass, field
import json
import sqlite3

from ..model.forgetting import ForgetRequest, Gone, Stretch
from . import word_index
from .codec import utc

# Each has the columns turn_id, root, user_id and at.
_WORDS = ("turns", "journal", "checkpoints", "queue")
_EXPERIENCES = (
    "(SELECT id AS turn_id, body ->> 'root' AS root, user_id, at, body ->> 'text' AS text"
    " FROM experiences)"
)
_EVENTS = "(SELECT turn_id, trace_id AS root, user_id, at FROM events WHERE type = 'turn')"
_SAID = (f"(SELECT turn_id, user_id, text FROM {t})" for t in ("turns", "queue", _EXPERIENCES))  # noqa: S608
_ALL_SAID = " UNION ALL ".join(f"SELECT * FROM {said}" for said in _SAID)  # noqa: S608
_ALL_REPLIED = (
    "SELECT turn_id, user_id, reply FROM turns UNION ALL SELECT turn_id, user_id, body FROM journal"
)
_AMONG = "IN (SELECT value FROM json_each(?))"


@dataclass(slots=True)
class Purged:
    """What the store lost."""

    turn_ids: set[str] = field(default_factory=set)
    experiences: Gone = field(default_factory=dict)


def turns_in(
    connection: sqlite3.Connection, owners: Collection[str | None], stretch: Stretch
) -> set[str]:
    """Return the ids of some owners' turns in a stretch."""
    condition = (
        f"coalesce(user_id, '') {_AMONG} AND coalesce(root = ?, 1)"
        " AND coalesce(at >= ?, 1) AND coalesce(at < ?, 1)"
    )
    values = (
        json.dumps([owner or "" for owner in owners]),
        *(stretch.root, stretch.start and utc(stretch.start), stretch.end and utc(stretch.end)),
    )
    return {
        turn_id
        for table in (*_WORDS, _EXPERIENCES, _EVENTS)
        for (turn_id,) in connection.execute(
            f"SELECT turn_id FROM {table} WHERE {condition}",  # noqa: S608
            values,
        )
    }


def _turns_with(
    connection: sqlite3.Connection, query: str, words: Collection[tuple[str | None, str]]
) -> set[str]:
    """Return the turns whose text, as a query selects it, holds words of the turn's owner."""
    by_owner: dict[str | None, list[str]] = {}
    for owner, text in words:
        by_owner.setdefault(owner, []).append(text.casefold())
    return {
        turn_id
        for turn_id, owner, text in (connection.execute(query) if words else ())
        if any(map(str(text).casefold().__contains__, by_owner.get(owner, ())))
    }


def _blank_replies(
    connection: sqlite3.Connection,
    claim_ids: Collection[str],
    words: Collection[tuple[str | None, str]],
) -> None:
    """Remove what the LLM made of a claim: it will have repeated it, maybe in its own words."""
    handed = f"SELECT turn_id FROM events WHERE type = 'handed' AND claim_id {_AMONG}"  # noqa: S608
    turn_ids = {id_ for (id_,) in connection.execute(handed, (json.dumps(list(claim_ids)),))}
    ids = (json.dumps(list(turn_ids | _turns_with(connection, _ALL_REPLIED, words))),)
    connection.execute(f"UPDATE turns SET reply = '' WHERE turn_id {_AMONG}", ids)  # noqa: S608
    for table in ("journal", "checkpoints", "queue"):
        connection.execute(f"DELETE FROM {table} WHERE turn_id {_AMONG}", ids)  # noqa: S608


def purge(  # noqa: PLR0913
    connection: sqlite3.Connection,
    *,
    request: ForgetRequest,
    turn_ids: Collection[str],
    words: Collection[tuple[str | None, str]],
    told_ids: Collection[str],
    purged: Purged,
) -> None:
    """Delete a stretch, some turns, the turns that say some words, and replies that used claims."""
    purged.turn_ids = {*turn_ids, *_turns_with(connection, _ALL_SAID, words)}
    if request.stretch:
        purged.turn_ids |= turns_in(connection, request.owners, request.stretch)
    _blank_replies(connection, told_ids, words)
    ids = (json.dumps(list(purged.turn_ids)),)
    for table in (*_WORDS, "events"):
        connection.execute(f"DELETE FROM {table} WHERE turn_id {_AMONG}", ids)  # noqa: S608
    word_index.erase_deleted(connection)
    # A command that was judged or taught stays, or a corrected plan would run again.
    purged.experiences = dict(
        connection.execute(
            f"DELETE FROM experiences WHERE id {_AMONG} AND NOT (has_plan AND"  # noqa: S608
            " (id IN (SELECT subject FROM feedback) OR body ->> 'source' = 'taught'))"
            " RETURNING id, phrase",
            ids,
        )
    )
