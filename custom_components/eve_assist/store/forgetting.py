"""Finds what forgetting reaches in every table, and takes just that out."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
import json
import sqlite3
from typing import NamedTuple, Protocol

from ..model.forgetting import ForgetRequest, Gone, Stretch
from . import tombstones, word_index
from .codec import utc

WORD_TABLES = ("turns", "journal", "checkpoints", "queue")
"""Each has the columns turn_id, root, user_id and at."""
_EXPERIENCES = (
    "(SELECT id AS turn_id, body ->> 'root' AS root, user_id, at, body ->> 'text' AS text"
    " FROM experiences)"
)
_EVENTS = "(SELECT turn_id, trace_id AS root, user_id, at FROM events WHERE type = 'turn')"
_ALL_SAID = " UNION ALL ".join(
    f"SELECT turn_id, user_id, text FROM {table}"  # noqa: S608
    for table in ("turns", "queue", "journal", _EXPERIENCES)
)
# In JSON, the letter of an escaped line break would join the next word.
_ALL_REPLIED = (
    "SELECT turn_id, user_id, reply FROM turns"
    " UNION ALL SELECT turn_id, user_id, question FROM queue"
    " UNION ALL SELECT turn_id, user_id, notes FROM checkpoints"
    r" UNION ALL SELECT turn_id, user_id, replace(replace(body, '\n', ' '), '\t', ' ') FROM journal"
)
_AMONG = "IN (SELECT value FROM json_each(?))"
_REPLIES = ("turns WHERE reply != '' AND", "queue WHERE question != '' AND", "journal WHERE")
_NO_PROPOSAL = "proposal = NULL, error_detail = NULL, note = NULL"
# A command that was judged or taught stays, or a corrected plan would run again.
_MUST_STAY = "has_plan AND (id IN (SELECT subject FROM feedback) OR body ->> 'source' = 'taught')"


class Words(Protocol):
    """What is looked for in turns."""

    def stand_in(self, text: str) -> bool:
        """Return whether a text holds them."""


@dataclass(frozen=True, slots=True)
class Leads:
    """What leads from forgotten claims to turns."""

    claim_ids: Collection[str]
    told_ids: Collection[str]
    """Of the claims that a reply will have repeated if the LLM was handed them."""
    turn_ids: Collection[str]
    words: Mapping[str | None, Words]
    spared_turn_ids: Collection[str]


class CommandSentence(NamedTuple):
    """A sentence that led to an action."""

    user_id: str | None
    text: str


@dataclass(slots=True)
class ForgetReach:
    """What the store loses, or would lose."""

    turn_ids: set[str] = field(default_factory=set)
    """Some of them may not be written yet, or no longer."""
    turns: int = 0
    reply_ids: set[str] = field(default_factory=set)
    """Of the turns that stay, and lose what the LLM said in them."""
    experiences: Gone = field(default_factory=dict)
    commands: list[CommandSentence] = field(default_factory=list)
    kept_commands: list[CommandSentence] = field(default_factory=list)
    checkpoints: list[str] = field(default_factory=list)
    """Their speakers."""
    proposals: list[str] = field(default_factory=list)
    """The ids of the batches that lose the LLM's answer and their note."""


def _listed(ids: Iterable[str]) -> tuple[str]:
    return (json.dumps(list(ids)),)


def _among(connection: sqlite3.Connection, rows: str, ids: Iterable[str]) -> set[str]:
    query = f"SELECT turn_id FROM {rows} turn_id {_AMONG}"  # noqa: S608
    return {turn_id for (turn_id,) in connection.execute(query, _listed(ids))}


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
        for table in (*WORD_TABLES, _EXPERIENCES, _EVENTS)
        for (turn_id,) in connection.execute(
            f"SELECT turn_id FROM {table} WHERE {condition}",  # noqa: S608
            values,
        )
    }


def _turns_with(connection: sqlite3.Connection, query: str, leads: Leads) -> set[str]:
    """Return the turns whose text, as a query selects it, holds words of the turn's owner."""
    found = set()
    for turn_id, owner, text in connection.execute(query) if leads.words else ():
        if owner in leads.words and leads.words[owner].stand_in(str(text)):
            found.add(turn_id)
    return found.difference(leads.spared_turn_ids)


def _replies(connection: sqlite3.Connection, leads: Leads) -> set[str]:
    """Return the turns whose reply will have repeated a claim, maybe in other words."""
    handed = (
        f"SELECT turn_id FROM events WHERE claim_id {_AMONG}"  # noqa: S608
        " AND (type = 'handed' OR data ->> 'read_out')"
    )
    ids = {id_ for (id_,) in connection.execute(handed, _listed(leads.told_ids))}
    ids |= _turns_with(connection, _ALL_REPLIED, leads)
    return set().union(*(_among(connection, rows, ids) for rows in _REPLIES))


def _find_experiences(connection: sqlite3.Connection, reach: ForgetReach) -> None:
    gone = {}
    for id_, phrase, user_id, text, has_plan, stays in connection.execute(
        f"SELECT id, phrase, user_id, body ->> 'text', has_plan, {_MUST_STAY}"  # noqa: S608
        f" FROM experiences WHERE id {_AMONG} ORDER BY rowid",
        _listed(reach.turn_ids),
    ):
        if not stays:
            gone[id_] = phrase
        if has_plan:
            sentences = reach.kept_commands if stays else reach.commands
            sentences.append(CommandSentence(user_id, text))
    reach.experiences = gone


def _checkpoints(connection: sqlite3.Connection, turn_ids: set[str]) -> list[str]:
    """Return those that went through a conversation of these turns, as the triggers do."""
    rows = connection.execute(
        "WITH ids AS (SELECT value FROM json_each(?)), touched AS ("
        " SELECT root FROM turns WHERE turn_id IN ids"
        " UNION SELECT root FROM journal WHERE turn_id IN ids)"
        " SELECT speaker FROM checkpoints WHERE turn_id IN ids"
        " OR EXISTS (SELECT 1 FROM touched WHERE instr(roots, json_quote(touched.root)))",
        _listed(turn_ids),
    )
    return [speaker for (speaker,) in rows]


def _proposals(connection: sqlite3.Connection, source_ids: set[str]) -> list[str]:
    rows = connection.execute(
        "SELECT id, sources FROM batches WHERE coalesce(proposal, error_detail, note) IS NOT NULL"
    )
    return [id_ for id_, sources in rows if not source_ids.isdisjoint(json.loads(sources))]


def find(connection: sqlite3.Connection, request: ForgetRequest, leads: Leads) -> ForgetReach:
    """Return a stretch, the turns that say some claims, and what was made of those."""
    ids = {*leads.turn_ids, *_turns_with(connection, _ALL_SAID, leads)}
    if request.stretch:
        ids |= turns_in(connection, request.owners, request.stretch)
    reach = ForgetReach(turn_ids=ids, reply_ids=_replies(connection, leads) - ids)
    _find_experiences(connection, reach)
    stored = set(reach.experiences)
    for table in (*WORD_TABLES, "events"):
        stored |= _among(connection, f"{table} WHERE", ids)
    reach.turns = len(stored)
    reach.checkpoints = _checkpoints(connection, ids | reach.reply_ids)
    questions = _among(connection, "queue WHERE question != '' AND", reach.reply_ids)
    reach.proposals = _proposals(connection, {*ids, *questions, *leads.claim_ids})
    return reach


def purge(
    connection: sqlite3.Connection,
    *,
    request: ForgetRequest,
    leads: Leads,
    tell: Callable[[ForgetReach], None],
) -> None:
    """Delete what `find` returns, and note the ids, so that no import brings it back."""
    reach = find(connection, request, leads)
    turns = reach.turn_ids
    replies = reach.reply_ids
    for statement, ids in (
        ("UPDATE turns SET reply = '' WHERE turn_id", replies),
        ("UPDATE queue SET question = '' WHERE turn_id", replies),
        ("DELETE FROM journal WHERE turn_id", replies),
        ("DELETE FROM checkpoints WHERE speaker", reach.checkpoints),
        (f"UPDATE batches SET {_NO_PROPOSAL} WHERE id", reach.proposals),  # noqa: S608
        *((f"DELETE FROM {table} WHERE turn_id", turns) for table in (*WORD_TABLES, "events")),  # noqa: S608
        ("DELETE FROM experiences WHERE id", reach.experiences),
    ):
        connection.execute(f"{statement} {_AMONG}", _listed(ids))
    word_index.erase_deleted(connection)
    tombstones.add(connection, whole=[*turns, *leads.claim_ids], replies=replies)
    tell(reach)
