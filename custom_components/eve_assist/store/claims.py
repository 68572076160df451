"""Claims, one JSON document each."""

from collections.abc import Iterable
from datetime import datetime
import json
import sqlite3
from typing import Any

from ..model.claim import (
    Basis,
    Claim,
    ClaimChange,
    ClaimScope,
    Evidence,
    Flag,
    Kind,
    Lifecycle,
    Link,
    Relation,
    Review,
    Subject,
    Transition,
    Writer,
)
from .codec import encode
from .store import Write


def _time(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text) if text else None


def _transition(raw: dict[str, Any]) -> Transition:
    raw.update(
        at=_time(raw["at"]),
        change=ClaimChange(raw["change"]),
        lifecycle=Lifecycle(raw["lifecycle"]),
    )
    return Transition(**raw)


def _evidence(raw: dict[str, Any]) -> Evidence:
    raw.update(at=_time(raw["at"]), basis=Basis(raw["basis"]))
    return Evidence(**raw)


def decode_claim(body: str) -> Claim:
    """Read a claim back."""
    raw = json.loads(body)
    raw.update(
        kind=Kind(raw["kind"]),
        scope=ClaimScope(**raw["scope"]),
        writer=Writer(raw["writer"]),
        review=Review(raw["review"]),
        transitions=tuple(map(_transition, raw["transitions"])),
        evidence=tuple(map(_evidence, raw["evidence"])),
        relations=tuple(Relation(Link(r["link"]), r["claim_id"]) for r in raw["relations"]),
        subjects=tuple(Subject(**subject) for subject in raw["subjects"]),
        valid_from=_time(raw["valid_from"]),
        valid_until=_time(raw["valid_until"]),
        flag=raw["flag"] and Flag(raw["flag"]),
    )
    return Claim(**raw)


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
