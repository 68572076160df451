"""Claims, one JSON document each."""

from collections.abc import Iterable
import sqlite3

from ..model.claim import Claim
from .codec import decode_claim, encode
from .store import Write


def load(connection: sqlite3.Connection) -> list[Claim]:
    """Return every claim, oldest first."""
    rows = connection.execute("SELECT body FROM claims ORDER BY rowid")
    return sorted((decode_claim(body) for (body,) in rows), key=lambda claim: claim.created_at)


def save(
    connection: sqlite3.Connection,
    changed: Iterable[Claim],
    removed: Iterable[str],
    also: Write | None = None,
) -> None:
    """Write and delete claims. Triggers delete what other tables hold about a deleted one."""
    if also:
        also(connection)
    connection.executemany(
        "INSERT INTO claims VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET body = excluded.body",
        ((claim.id, encode(claim)) for claim in changed),
    )
    connection.executemany("DELETE FROM claims WHERE id = ?", ((id_,) for id_ in removed))
