"""Dreams and backfills, each with what a rollback needs."""

from collections.abc import Iterable, Sequence
from datetime import datetime
import json
import sqlite3
from typing import Any

from ..model.expiry import Expiry
from ..model.run import Delta, Run, RunKind
from .clock import is_old
from .codec import decode, encode, typed, utc

RUN_COLUMNS = ("id", "kind", "at", "rolled_back_at", "body")
_RUNS = f"SELECT {', '.join(RUN_COLUMNS)} FROM runs"  # noqa: S608


def decode_run(row: Sequence[Any]) -> Run:
    """Read a row of `RUN_COLUMNS`."""
    columns = dict(zip(RUN_COLUMNS, row, strict=True))
    body = json.loads(columns.pop("body"))
    return typed(body | columns, Run)


def add(connection: sqlite3.Connection, run: Run, deltas: Iterable[Delta]) -> None:
    """Store a run."""
    body = {"findings": run.findings, "commands": run.commands, "added": run.added}
    connection.execute(
        "INSERT INTO runs VALUES (?, ?, ?, NULL, ?)", (run.id, run.kind, utc(run.at), encode(body))
    )
    connection.executemany(
        "INSERT INTO run_deltas VALUES (?, ?, ?)",
        ((run.id, delta.claim_id, encode(delta)) for delta in deltas),
    )


def page(connection: sqlite3.Connection, limit: int, offset: int = 0) -> tuple[list[Run], int]:
    """Return some runs, newest first, and how many there are."""
    rows = connection.execute(
        f"{_RUNS} ORDER BY at DESC, rowid DESC LIMIT ? OFFSET ?", (limit, offset)
    )
    (total,) = connection.execute("SELECT count(*) FROM runs").fetchone()
    return list(map(decode_run, rows)), total


def find(connection: sqlite3.Connection, run_id: str | None) -> Run | None:
    """Return the run with an id, or without one the latest that still stands."""
    where = "id = ?1" if run_id else "?1 IS NULL AND rolled_back_at IS NULL"
    row = connection.execute(
        f"{_RUNS} WHERE {where} ORDER BY at DESC, rowid DESC", (run_id,)
    ).fetchone()
    return decode_run(row) if row else None


def last_scheduled(connection: sqlite3.Connection) -> datetime | None:
    """Return when the schedule last had its dream."""
    query = "SELECT at FROM runs WHERE kind = ? ORDER BY at DESC, rowid DESC"
    row = connection.execute(query, (RunKind.SCHEDULED,)).fetchone()
    return datetime.fromisoformat(row[0]) if row else None


def deltas(connection: sqlite3.Connection, run_id: str) -> list[Delta]:
    """Return what a run added to the claims that still exist."""
    query = "SELECT body FROM run_deltas WHERE run_id = ? ORDER BY rowid"
    return [decode(body, Delta) for (body,) in connection.execute(query, (run_id,))]


def mark_rolled_back(connection: sqlite3.Connection, run_id: str, at: datetime) -> None:
    """Note that a run was undone."""
    connection.execute("UPDATE runs SET rolled_back_at = ? WHERE id = ?", (utc(at), run_id))
    connection.execute("DELETE FROM run_deltas WHERE run_id = ?", (run_id,))


def expire(connection: sqlite3.Connection, expiry: Expiry) -> None:
    """Delete old runs."""
    connection.execute(f"DELETE FROM runs WHERE {is_old(expiry)}")  # noqa: S608
