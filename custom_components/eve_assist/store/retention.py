"""Finds and deletes the experiences that are no longer needed, a portion at a time."""

from collections.abc import Collection
from datetime import datetime
import json
import sqlite3

from ..model.forgetting import Gone
from .codec import utc

_AMONG = "IN (SELECT value FROM json_each(?))"
_JUDGED = "id IN (SELECT subject FROM feedback)"


def count(connection: sqlite3.Connection) -> int:
    """Return how many experiences there are."""
    return int(connection.execute("SELECT count(*) FROM experiences").fetchone()[0])


def spent(
    connection: sqlite3.Connection, after: str | None, size: int, before: datetime, window: int
) -> tuple[list[str], str | None]:
    """Return the next sentences' old experiences that no decision reads, and the last sentence.

    The latest row of a sentence with evidence stays, because it tells when that was last used.
    """
    start = "phrase >= ''" if after is None else "phrase > :after"
    values = {"after": after, "size": size, "before": utc(before), "window": window}
    (last,) = connection.execute(
        "SELECT max(phrase) FROM"  # noqa: S608
        f" (SELECT phrase FROM experiences WHERE {start} ORDER BY phrase LIMIT :size)",
        values,
    ).fetchone()
    rows = connection.execute(
        "SELECT id FROM (SELECT id, at, counts_as,"  # noqa: S608
        " row_number() OVER (PARTITION BY phrase, counts_as ORDER BY at DESC, id DESC) AS place,"
        " at = max(at) OVER sentence AND count(counts_as) OVER sentence AS marks_use"
        f" FROM weighed WHERE {start} AND phrase <= :last WINDOW sentence AS (PARTITION BY phrase))"
        f" WHERE at < :before AND NOT {_JUDGED} AND CASE WHEN counts_as IS NULL THEN NOT marks_use"
        " ELSE counts_as <> 'taught' AND place > :window END ORDER BY at",
        values | {"last": last},
    )
    return [id_ for (id_,) in rows], last


def least_used(connection: sqlite3.Connection, excess: int) -> list[tuple[str, str]]:
    """Return enough sentences to make room, unused for longest first, each with its last use."""
    rows = connection.execute(
        "SELECT phrase, max(at), count(*) FROM weighed GROUP BY phrase"  # noqa: S608
        f" HAVING NOT max(counts_as IS 'taught' OR {_JUDGED})"
        " AND phrase NOT IN (SELECT phrase FROM sensitive_plans JOIN approvals USING (id))"
        " ORDER BY 2 LIMIT ?",
        (max(excess, 0),),
    )
    found = []
    for phrase, used, size in rows:
        if excess > 0:
            found.append((phrase, used))
        excess -= size
    return found


def delete(connection: sqlite3.Connection, ids: Collection[str]) -> Gone:
    """Delete spent experiences, unless they have been judged since they were found."""
    query = f"DELETE FROM experiences WHERE id {_AMONG} AND NOT {_JUDGED} RETURNING id, phrase"  # noqa: S608
    return dict(connection.execute(query, (json.dumps(list(ids)),)))


def delete_sentences(
    connection: sqlite3.Connection, sentences: Collection[tuple[str, str]]
) -> Gone:
    """Delete sentences whole, unless they have been used or judged since they were found."""
    gone: dict[str, str] = {}
    for phrase, used in sentences:
        if connection.execute(
            f"SELECT 1 FROM experiences WHERE phrase = ? AND (at > ? OR {_JUDGED})",  # noqa: S608
            (phrase, used),
        ).fetchone():
            continue
        query = "DELETE FROM experiences WHERE phrase = ? RETURNING id, phrase"
        gone.update(connection.execute(query, (phrase,)))
    return gone


def expire_verdicts(connection: sqlite3.Connection, before: datetime) -> None:
    """Delete old verdicts whose subject was forgotten, or never stored."""
    connection.execute(
        "DELETE FROM feedback WHERE at < ?"
        " AND NOT EXISTS (SELECT 1 FROM experiences WHERE id = subject)"
        " AND NOT EXISTS (SELECT 1 FROM lessons WHERE id = subject)",
        (utc(before),),
    )
