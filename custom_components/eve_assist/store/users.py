"""Takes a deleted user out of every table."""

from collections.abc import Callable, Collection
import sqlite3

from ..model.forgetting import Stretch
from . import tombstones, word_index
from .forgetting import WORD_TABLES, turns_in

_PRIVATE = (*WORD_TABLES, "batches", "events", "experiences")


def known(connection: sqlite3.Connection) -> set[str]:
    """Return the ids of the users who have anything but claims stored."""
    tables = (*_PRIVATE, "lessons", "feedback")
    query = " UNION ".join(f"SELECT DISTINCT user_id FROM {table}" for table in tables)  # noqa: S608
    return {user_id for (user_id,) in connection.execute(query) if user_id}


def _hand_over_corrections(connection: sqlite3.Connection, user_id: str) -> None:
    """Move each correction to someone else's use of the sentence, or the plan would run again."""
    corrections = connection.execute(
        "SELECT feedback.rowid, phrase FROM feedback JOIN experiences AS own ON own.id = subject"
        " WHERE own.user_id = ? AND (verdict IN ('suspend', 'refute')"
        " OR verdict IN ('remove', 'remove_wording', 'restore')"
        " OR (verdict = 'reject' AND body ->> 'source' = 'eve'))",
        (user_id,),
    )
    for position, phrase in corrections.fetchall():
        heir = connection.execute(
            "SELECT id FROM experiences WHERE phrase = ? AND has_plan AND user_id IS NOT ?"
            " ORDER BY rowid DESC",
            (phrase, user_id),
        ).fetchone()
        if heir:
            connection.execute(
                "UPDATE feedback SET subject = ?, verdict = CASE"
                " WHEN verdict IN ('refute', 'reject') THEN 'suspend' ELSE verdict END"
                " WHERE rowid = ?",
                (heir[0], position),
            )


def purge(
    connection: sqlite3.Connection,
    *,
    user_id: str,
    claim_ids: Collection[str],
    tell: Callable[[set[str]], None],
) -> None:
    """Delete what is a user's, and tell the ids of their turns.

    What they taught has always held for everyone, and stays without their name.
    """
    nameless = "SET user_id = NULL, body = json_set(body, '$.user_id', NULL) WHERE user_id = ?"
    for statement in (
        f"UPDATE experiences {nameless} AND body ->> 'source' = 'taught'",
        f"UPDATE lessons {nameless}",
        "UPDATE feedback SET user_id = NULL WHERE user_id = ?",
        "UPDATE batches SET noted_by = NULL WHERE noted_by = ?",
    ):
        connection.execute(statement, (user_id,))
    _hand_over_corrections(connection, user_id)
    turn_ids = turns_in(connection, [user_id], Stretch())
    for table in _PRIVATE:
        connection.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))  # noqa: S608
    word_index.erase_deleted(connection)
    tombstones.add(connection, whole=[*turn_ids, *claim_ids], replies=())
    tell(turn_ids)
