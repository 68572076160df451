"""Finds and deletes the experiences that are no longer needed, a portion at a time."""

from collections.abc import Collection
import json
import sqlite3

from ..model.expiry import Expiry
from ..model.forgetting import Gone
from .clock import is_old
from .codec import RANK, RANKED

_AMONG = "IN (SELECT value FROM json_each(?))"
_JUDGED = "id IN (SELECT subject FROM feedback)"


def count(connection: sqlite3.Connection) -> int:
    """Return how many experiences there are."""
    return int(connection.execute("SELECT count(*) FROM experiences").fetchone()[0])


def spent(
    connection: sqlite3.Connection, after: str | None, size: int, expiry: Expiry, window: int
) -> tuple[list[str], str | None]:
    """Return the next sentences' old experiences that no decision reads, and the last sentence.

    The latest row of a sentence with evidence stays, because it tells when that was last used.
    """
    start = "phrase >= ''" if after is None else "phrase > :after"
    values = {"after": after, "size": size, "window": window}
    (last,) = connection.execute(
        "SELECT max(phrase) FROM"  # noqa: S608
        f" (SELECT phrase FROM experiences WHERE {start} ORDER BY phrase LIMIT :size)",
        values,
    ).fetchone()
    rows = connection.execute(
        "SELECT id FROM (SELECT id, at, counts_as, rank,"  # noqa: S608
        " row_number() OVER (PARTITION BY phrase, counts_as ORDER BY rank DESC, id DESC) AS place,"
        " rank = max(rank) OVER sentence AND count(counts_as) OVER sentence AS marks_use"
        f" FROM {RANKED} WHERE {start} AND phrase <= :last"
        " WINDOW sentence AS (PARTITION BY phrase))"
        f" WHERE {is_old(expiry)} AND NOT {_JUDGED}"
        " AND CASE WHEN counts_as IS NULL THEN NOT marks_use"
        " ELSE counts_as <> 'taught' AND place > :window END ORDER BY rank",
        values | {"last": last},
    )
    return [id_ for (id_,) in rows], last


def least_used(connection: sqlite3.Connection, excess: int) -> list[tuple[str, int]]:
    """Return enough sentences to make room, unused for longest first, each with its last use."""
    rows = connection.execute(
        f"SELECT phrase, max({RANK}), count(*) FROM weighed GROUP BY phrase"  # noqa: S608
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
    connection: sqlite3.Connection, sentences: Collection[tuple[str, int]]
) -> Gone:
    """Delete sentences whole, unless they have been used or judged since they were found."""
    gone: dict[str, str] = {}
    for phrase, used in sentences:
        if connection.execute(
            f"SELECT 1 FROM experiences WHERE phrase = ? AND ({RANK} > ? OR {_JUDGED})",  # noqa: S608
            (phrase, used),
        ).fetchone():
            continue
        query = "DELETE FROM experiences WHERE phrase = ? RETURNING id, phrase"
        gone.update(connection.execute(query, (phrase,)))
    return gone


def expire_verdicts(connection: sqlite3.Connection, expiry: Expiry) -> None:
    """Delete old verdicts whose subject was forgotten, or never stored."""
    connection.execute(
        f"DELETE FROM feedback WHERE {is_old(expiry)}"  # noqa: S608
        " AND NOT EXISTS (SELECT 1 FROM experiences WHERE id = subject)"
        " AND NOT EXISTS (SELECT 1 FROM lessons WHERE id = subject)",
    )
