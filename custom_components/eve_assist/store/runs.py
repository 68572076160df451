"""Dreams and backfills, each with what a rollback needs."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from datetime import datetime
import json
import sqlite3
from typing import Any

from msgspec import to_builtins

from ..model.claim import Flag, Link, Relation, Review
from ..model.dream import (
    CommandFindings,
    Findings,
    Lack,
    Merge,
    Pattern,
    Score,
    StalePlan,
    Theme,
    Unsettled,
)
from ..model.run import Delta, Run, RunKind
from .codec import utc

_RUNS = "SELECT id, kind, at, rolled_back_at, body FROM runs"


def _each[T](kind: type[T], raws: Iterable[dict[str, Any]]) -> list[T]:
    return [
        kind(**{k: tuple(v) if isinstance(v, list) else v for k, v in raw.items()}) for raw in raws
    ]


def decode_run(row: Sequence[Any]) -> Run:
    """Read a run back."""
    id_, kind, at, rolled_back_at, body = row
    raw = json.loads(body)
    found, commands = raw["findings"], raw["commands"]
    for score in found["scores"]:
        score["lacks"] = list(map(Lack, score["lacks"]))
    for name, type_ in (
        ("merges", Merge),
        ("themes", Theme),
        ("patterns", Pattern),
        ("scores", Score),
    ):
        found[name] = _each(type_, found[name])
    commands.update(
        stale=_each(StalePlan, commands["stale"]), unsettled=_each(Unsettled, commands["unsettled"])
    )
    return Run(
        *(id_, RunKind(kind), datetime.fromisoformat(at)),
        findings=Findings(**found),
        commands=CommandFindings(**commands),
        added=raw["added"],
        rolled_back_at=rolled_back_at and datetime.fromisoformat(rolled_back_at),
    )


def add(connection: sqlite3.Connection, run: Run, deltas: Iterable[Delta]) -> None:
    """Store a run."""
    body = {"findings": asdict(run.findings), "commands": asdict(run.commands), "added": run.added}
    connection.execute(
        "INSERT INTO runs VALUES (?, ?, ?, NULL, ?)",
        (run.id, run.kind, utc(run.at), json.dumps(body)),
    )
    connection.executemany(
        "INSERT INTO run_deltas VALUES (?, ?, ?)",
        ((run.id, delta.claim_id, json.dumps(to_builtins(delta))) for delta in deltas),
    )


def page(connection: sqlite3.Connection, limit: int, offset: int = 0) -> tuple[list[Run], int]:
    """Return some runs, newest first, and how many there are."""
    rows = connection.execute(
        f"{_RUNS} ORDER BY at DESC, rowid DESC LIMIT ? OFFSET ?", (limit, offset)
    )
    return list(map(decode_run, rows)), connection.execute("SELECT count(*) FROM runs").fetchone()[
        0
    ]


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


def decode_delta(body: str) -> Delta:
    """Read a delta back."""
    raw = json.loads(body)
    raw.update(
        evidence=list(map(tuple, raw["evidence"])),
        relations=[Relation(Link(r["link"]), r["claim_id"]) for r in raw["relations"]],
        former_flag=raw["former_flag"] and Flag(raw["former_flag"]),
        former_review=Review(raw["former_review"]),
    )
    return Delta(**raw)


def deltas(connection: sqlite3.Connection, run_id: str) -> list[Delta]:
    """Return what a run added to the claims that still exist."""
    query = "SELECT body FROM run_deltas WHERE run_id = ? ORDER BY rowid"
    return [decode_delta(body) for (body,) in connection.execute(query, (run_id,))]


def mark_rolled_back(connection: sqlite3.Connection, run_id: str, at: datetime) -> None:
    """Note that a run was undone."""
    connection.execute("UPDATE runs SET rolled_back_at = ? WHERE id = ?", (utc(at), run_id))
    connection.execute("DELETE FROM run_deltas WHERE run_id = ?", (run_id,))


def expire(connection: sqlite3.Connection, before: datetime) -> None:
    """Delete old runs."""
    connection.execute("DELETE FROM runs WHERE at < ?", (utc(before),))
