"""The batches that the LLM has answered or failed."""

from collections.abc import Collection
from datetime import datetime
import json
import sqlite3
from typing import Any

from ..model.batch import Batch, BatchState, Failure, FailureCode
from ..model.expiry import Expiry
from ..model.rights import Rights
from .clock import is_old
from .codec import utc

MOST_KEPT = 100
"""Of open failures, and again of all other batches."""

_COLUMNS = (
    "id, user_id, started_at, finished_at, turn_ids, state, stored, proposal,"
    " error_code, error_message, error_detail, note, noted_by, reviewed_at"
)
_LISTED = "(SELECT value FROM json_each(?))"


class ForgottenError(Exception):
    """Something that the LLM was shown has been forgotten since."""


def finish(
    connection: sqlite3.Connection, batch: Batch, shown: Collection[str], made: Collection[str] = ()
) -> None:
    """Store a batch and take its turns out of the queue. Raises `ForgottenError`.

    `shown` holds the ids of the turns and claims in its prompt, `made` those of its own claims.
    """
    for id_ in shown:
        query = "SELECT 1 FROM queue WHERE turn_id = ?1 UNION SELECT 1 FROM claims WHERE id = ?1"
        if not connection.execute(query, (id_,)).fetchone():
            raise ForgottenError
    turn_ids, failure = json.dumps(batch.turn_ids), batch.failure
    connection.execute(f"UPDATE queue SET state = 'sent' WHERE turn_id IN {_LISTED}", (turn_ids,))  # noqa: S608
    if not failure:
        connection.execute("UPDATE batches SET since_success = 0 WHERE since_success")
    connection.execute(
        f"INSERT INTO batches ({_COLUMNS}, sources, since_success)"  # noqa: S608
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, NULL, ?, ?)",
        (
            *(batch.id, batch.user_id, utc(batch.started_at), utc(batch.finished_at), turn_ids),
            *(batch.state, batch.stored, batch.proposal),
            *((failure.code, failure.message, failure.detail) if failure else (None,) * 3),
            *(json.dumps([*shown, *made]), bool(failure)),
        ),
    )


def _decode(row: tuple[Any, ...]) -> Batch:
    id_, user_id, started, finished, turn_ids, state, stored, proposal, *rest = row
    code, message, detail, note, noted_by, reviewed_at = rest
    time = datetime.fromisoformat
    return Batch(
        *(id_, user_id, time(started), time(finished), tuple(json.loads(turn_ids))),
        *(BatchState(state), stored, proposal),
        failure=Failure(FailureCode(code), message, detail) if code else None,
        note=note,
        noted_by=noted_by,
        reviewed_at=time(reviewed_at) if reviewed_at else None,
    )


def visible(
    connection: sqlite3.Connection, viewer: Rights, states: Collection[BatchState]
) -> list[Batch]:
    """Return a viewer's batches, newest first. An admin gets the household's, and all failures."""
    rows = connection.execute(
        f"SELECT {_COLUMNS} FROM batches WHERE state IN {_LISTED}"  # noqa: S608
        " AND (user_id = ? OR (? AND (user_id IS NULL OR state != 'done'))) ORDER BY rowid DESC",
        (json.dumps(list(states)), viewer.user_id, viewer.over_household),
    )
    return [_decode(row) for row in rows]


def texts(connection: sqlite3.Connection, turn_ids: Collection[str]) -> dict[str, str]:
    """Return what was said in those of some turns that are still kept."""
    query = f"SELECT turn_id, text FROM queue WHERE turn_id IN {_LISTED}"  # noqa: S608
    return dict(connection.execute(query, (json.dumps(list(turn_ids)),)))


def review(connection: sqlite3.Connection, batch: Batch) -> None:
    """Store a verdict. A retried batch's turns wait again."""
    connection.execute(
        "UPDATE batches SET state = ?, note = ?, noted_by = ?, reviewed_at = ? WHERE id = ?",
        (
            *(batch.state, batch.note, batch.noted_by),
            *(batch.reviewed_at and utc(batch.reviewed_at), batch.id),
        ),
    )
    if batch.state is BatchState.RETRIED:
        connection.execute(
            f"UPDATE queue SET state = 'waiting', retry_of = ? WHERE turn_id IN {_LISTED}",  # noqa: S608
            (batch.id, json.dumps(batch.turn_ids)),
        )


def counts(connection: sqlite3.Connection) -> tuple[int, int, int]:
    """Count the waiting turns, the open failures, and the unreviewed ones since a success."""
    waiting, failed, in_a_row = connection.execute(
        "SELECT (SELECT count(*) FROM queue WHERE state = 'waiting'),"
        " (SELECT count(*) FROM batches WHERE state = 'failed'),"
        " (SELECT count(*) FROM batches WHERE since_success AND state != 'reviewed')"
    ).fetchone()
    return waiting, failed, in_a_row


def expire(connection: sqlite3.Connection, done: Expiry, failed: Expiry) -> None:
    """Delete old batches, and those beyond the limit."""
    connection.execute(
        "DELETE FROM batches WHERE CASE state WHEN 'done'"  # noqa: S608
        f" THEN {is_old(done, 'finished_at')} OR finished_at = ?"
        f" ELSE {is_old(failed, 'finished_at')} END",
        (utc(done.before),),
    )
    connection.executemany(
        "DELETE FROM batches WHERE rowid IN (SELECT rowid FROM batches"
        " WHERE (state = 'failed') = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        ((True, MOST_KEPT), (False, MOST_KEPT)),
    )
