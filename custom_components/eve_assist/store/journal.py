"""The journal of the LLM's turns, and the checkpoints of its tasks."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
import json
import sqlite3
from typing import Any, Protocol

from ..model.expiry import Expiry
from .clock import is_old
from .codec import utc

# A turn with no speaker, such as an automation's, belongs to its conversation.
_OWNED = "user_id IS :user_id AND speaker IS :speaker AND (speaker IS NOT NULL OR root = :root)"
_CHECKPOINT = "checkpoints VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"


def storable(text: str) -> str:
    """Replace lone surrogates, which SQLite does not take."""
    return text.encode(errors="replace").decode()


@dataclass(frozen=True, slots=True)
class Owner:
    """Who speaks in a turn, and in which conversation."""

    root: str
    user_id: str | None
    speaker: str | None

    def as_values(self) -> dict[str, str | None]:
        """Return it as the parameters of a query."""
        return {"root": storable(self.root), "user_id": self.user_id, "speaker": self.speaker}


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """How far the LLM has come with a task."""

    owner: Owner
    turn_id: str
    at: datetime
    roots: Sequence[str]
    """Every conversation that the task went through."""
    request: str
    quote: str
    notes: str


class Written(Protocol):
    """An entry that is ready to be stored."""

    @property
    def text(self) -> str:
        """The user's message."""

    @property
    def body(self) -> str:
        """The whole entry as JSON."""


def add[T: Written](
    connection: sqlite3.Connection, owner: Owner, turn_id: str, at: datetime, write: Callable[[], T]
) -> T:
    """Store an entry. It is written out here, so that no later deletion can overtake it."""
    entry = write()
    body = storable(entry.body)
    connection.execute(
        "INSERT INTO journal VALUES"
        " (NULL, :id, :root, :user_id, :at, :speaker, :size, :text, :body)",
        {"id": turn_id, "at": utc(at), "size": len(body.encode()), "body": body}
        | {"text": storable(entry.text), **owner.as_values()},
    )
    return entry


def read(connection: sqlite3.Connection, owner: Owner, turn_id: str) -> dict[str, Any] | None:
    """Return an entry to its owner, with the id of the one before it in its conversation."""
    row = connection.execute(
        "SELECT body, (SELECT turn_id FROM journal"  # noqa: S608
        f" WHERE root = entry.root AND id < entry.id AND {_OWNED} ORDER BY id DESC)"
        f" FROM journal AS entry WHERE turn_id = :id AND {_OWNED}",
        {"id": storable(turn_id), **owner.as_values()},
    ).fetchone()
    return {"previous_reference": row[1], **json.loads(row[0])} if row else None


def messages(
    connection: sqlite3.Connection, owner: Owner, roots: Sequence[str]
) -> list[tuple[str, str]]:
    """Return the id and the user's message of an owner's turns in some conversations, in order."""
    return connection.execute(
        "SELECT turn_id, text FROM journal"  # noqa: S608
        f" WHERE root IN (SELECT value FROM json_each(:roots)) AND {_OWNED} ORDER BY id",
        {"roots": _json(roots), **owner.as_values()},
    ).fetchall()


def turn_ids(connection: sqlite3.Connection) -> set[str]:
    """Return the ids of all turns that have an entry."""
    return {turn_id for (turn_id,) in connection.execute("SELECT turn_id FROM journal")}


def expire(
    connection: sqlite3.Connection, expiry: Expiry, most_bytes: int, cited: Collection[str]
) -> None:
    """Of the entries that no claim cites, delete the old ones and those beyond the size bound."""
    due, total = [], 0
    rows = connection.execute(
        f"SELECT turn_id, size, {is_old(expiry)} FROM journal ORDER BY id DESC"  # noqa: S608
    )
    for turn_id, size, is_due in rows.fetchall():
        if turn_id not in cited:
            total += size
            if is_due or total > most_bytes:
                due.append((turn_id,))
    with checkpoints_kept(connection):
        connection.executemany("DELETE FROM journal WHERE turn_id = ?", due)


def _json(roots: Sequence[str]) -> str:
    return storable(json.dumps(roots, ensure_ascii=False))


def save_checkpoint(connection: sqlite3.Connection, checkpoint: Checkpoint) -> None:
    """Store a checkpoint in place of its speaker's last one."""
    owner = checkpoint.owner
    connection.execute(
        f"REPLACE INTO {_CHECKPOINT}",
        (
            *(owner.speaker, checkpoint.turn_id, storable(owner.root), owner.user_id),
            *(utc(checkpoint.at), _json(checkpoint.roots)),
            *map(storable, (checkpoint.request, checkpoint.quote, checkpoint.notes)),
        ),
    )


def clear_checkpoint(connection: sqlite3.Connection, owner: Owner) -> None:
    """Delete a speaker's checkpoint."""
    connection.execute(
        "DELETE FROM checkpoints WHERE speaker = :speaker AND user_id IS :user_id",
        owner.as_values(),
    )


def checkpoints(connection: sqlite3.Connection) -> list[Checkpoint]:
    """Return every checkpoint."""
    rows = connection.execute("SELECT * FROM checkpoints")
    return [
        Checkpoint(
            Owner(root, user_id, speaker),
            turn_id,
            datetime.fromisoformat(at),
            json.loads(roots),
            *words,
        )
        for speaker, turn_id, root, user_id, at, roots, *words in rows
    ]


def expire_checkpoints(connection: sqlite3.Connection, expiry: Expiry) -> None:
    """Delete the checkpoints that were not renewed."""
    connection.execute(f"DELETE FROM checkpoints WHERE {is_old(expiry)}")  # noqa: S608


@contextmanager
def checkpoints_kept(connection: sqlite3.Connection) -> Iterator[None]:
    """Undo what triggers do to checkpoints: a turn that merely expires was not forgotten."""
    rows = connection.execute("SELECT * FROM checkpoints").fetchall()
    yield
    connection.executemany(f"INSERT OR IGNORE INTO {_CHECKPOINT}", rows)
