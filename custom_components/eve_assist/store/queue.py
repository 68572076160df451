"""The turns that wait for the LLM."""

from datetime import datetime
import json
import sqlite3

from ..model.batch import Question, QueuedTurn
from ..model.expiry import Expiry
from .clock import is_old
from .codec import utc

MOST_WAITING = 500


def add(connection: sqlite3.Connection, turn: QueuedTurn) -> None:
    """Let a turn wait. In a full queue, the oldest makes room."""
    if asked := turn.answers:
        # The question is kept under its own turn's id, so that it is forgotten with that turn.
        connection.execute(
            "INSERT INTO queue (turn_id, root, user_id, at, state, question)"
            " VALUES (?, ?, ?, ?, 'context', ?)"
            " ON CONFLICT (turn_id) DO UPDATE SET question = excluded.question",
            (asked.turn_id, turn.root, turn.user_id, utc(asked.at), asked.text),
        )
    connection.execute(
        "INSERT INTO queue (turn_id, root, user_id, at, state, text, language, area_id, requested,"
        " claim_ids, answers) VALUES (?, ?, ?, ?, 'waiting', ?, ?, ?, ?, ?, ?)",
        (
            *(turn.id, turn.root, turn.user_id, utc(turn.at), turn.text, turn.language),
            *(turn.area_id, turn.requested, json.dumps(turn.claim_ids), asked and asked.turn_id),
        ),
    )
    connection.execute(
        "DELETE FROM queue WHERE rowid IN"
        " (SELECT rowid FROM queue WHERE state = 'waiting' ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        (MOST_WAITING,),
    )


def oldest(connection: sqlite3.Connection, limit: int) -> list[QueuedTurn]:
    """Return the next turns of one owner. Retried turns stay apart, lest they fail new ones."""
    rows = connection.execute(
        "SELECT q.turn_id, q.root, q.user_id, q.at, q.text, q.language, q.area_id, q.requested,"
        " q.claim_ids, asked.turn_id, asked.at, asked.question"
        " FROM (SELECT * FROM queue WHERE state = 'waiting' ORDER BY rowid LIMIT 1) AS head"
        " JOIN queue AS q ON q.user_id IS head.user_id AND q.retry_of IS head.retry_of"
        " LEFT JOIN queue AS asked ON asked.turn_id = q.answers"
        " WHERE q.state = 'waiting' ORDER BY q.rowid LIMIT ?",
        (limit,),
    )
    time = datetime.fromisoformat
    return [
        QueuedTurn(
            *(id_, root, user_id, time(at), text, language, area_id, bool(requested)),
            claim_ids=tuple(json.loads(claim_ids)),
            answers=Question(asked[0], time(asked[1]), asked[2]) if asked[0] else None,
        )
        for id_, root, user_id, at, text, language, area_id, requested, claim_ids, *asked in rows
    ]


def expire(connection: sqlite3.Connection, expiry: Expiry) -> None:
    """Delete the turns that waited too long, and those that no batch or answer needs any more."""
    connection.execute(f"DELETE FROM queue WHERE state = 'waiting' AND {is_old(expiry)}")  # noqa: S608
    connection.execute(
        "DELETE FROM queue WHERE state != 'waiting'"
        " AND turn_id NOT IN (SELECT value FROM batches, json_each(sources))"
        " AND turn_id NOT IN"
        " (SELECT answers FROM queue WHERE state = 'waiting' AND answers IS NOT NULL)"
    )
