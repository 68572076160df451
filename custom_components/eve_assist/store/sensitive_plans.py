"""What the plans that wait for approval, and those that have it, are about."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
import json
import sqlite3
from typing import Any

from ..model.order import rank_of
from .codec import decode_experience

MOST_WAITING = 200

_WAITING = "FROM sensitive_plans WHERE id NOT IN (SELECT id FROM approvals) ORDER BY at DESC"


@dataclass(frozen=True, slots=True)
class SensitivePlan:
    """A sentence's key and its plan. Both are empty once the sentence has been forgotten."""

    id: str
    at: str
    phrase: str
    room: str | None
    """What "here" stood for."""
    steps: list[Any]


def _plan(id_: str, at: str, phrase: str | None, room: str | None, steps: str) -> SensitivePlan:
    return SensitivePlan(id_, at, phrase or "", room, json.loads(steps or "[]"))


def keep(connection: sqlite3.Connection, plan: SensitivePlan) -> None:
    """Store a plan, if its sentence is stored anyway. The oldest that wait make room."""
    connection.execute(
        "INSERT OR IGNORE INTO sensitive_plans SELECT ?, ?, ?, ?, ?"
        " WHERE EXISTS (SELECT 1 FROM experiences WHERE phrase = ? AND has_plan)",
        (plan.id, plan.at, plan.phrase, plan.room, json.dumps(plan.steps), plan.phrase),
    )
    connection.execute(
        f"DELETE FROM sensitive_plans WHERE id IN (SELECT id {_WAITING} LIMIT -1 OFFSET ?)",  # noqa: S608
        (MOST_WAITING,),
    )


def waiting(connection: sqlite3.Connection) -> list[SensitivePlan]:
    """Return the plans that have no approval, newest first."""
    return [_plan(*row) for row in connection.execute(f"SELECT * {_WAITING}")]


def approved(
    connection: sqlite3.Connection, before: tuple[str, str], limit: int
) -> list[SensitivePlan]:
    """Return the plans that were approved before a time and id, newest first."""
    rows = connection.execute(
        "SELECT id, a.at, phrase, room, plan FROM approvals AS a"
        " LEFT JOIN sensitive_plans USING (id)"
        " WHERE (a.at, a.id) < (?, ?) ORDER BY a.at DESC, a.id DESC LIMIT ?",
        (*before, limit),
    )
    return [_plan(*row) for row in rows]


def phrases(connection: sqlite3.Connection) -> dict[str, str]:
    """Return the sentence's key for each plan's id."""
    return dict(connection.execute("SELECT id, phrase FROM sensitive_plans"))


def approval_ranks(connection: sqlite3.Connection) -> dict[str, int]:
    """Return each approval's place in the order."""
    rows = connection.execute("SELECT *, NULL FROM approvals")
    return {id_: rank_of(seq, datetime.fromisoformat(at)) for id_, at, _, seq, *_ in rows}


def _has_changed(connection: sqlite3.Connection, phrase: str, since: int) -> bool:
    rows = connection.execute(
        "SELECT body FROM weighed WHERE phrase = ? AND counts_as = 'taught'", (phrase,)
    )
    taught = sorted((decode_experience(body) for (body,) in rows), key=lambda each: each.rank)
    approved_version = [each for each in taught if each.rank <= since][-1:]
    versions = approved_version + [each for each in taught if each.rank > since]
    if not approved_version:
        return bool(versions)
    if any(each.plan != versions[0].plan for each in versions):
        return True
    removals = connection.execute(
        "SELECT body, f.*, NULL FROM experiences JOIN feedback AS f ON subject = id"
        " WHERE phrase = ? AND verdict IN ('reject', 'refute', 'remove')",
        (phrase,),
    )
    return any(
        rank_of(sequence, datetime.fromisoformat(at)) > since
        and any(each.is_behind(decode_experience(body)) for each in versions)
        for body, _, _, at, _, sequence, *_ in removals.fetchall()
    )


def outdated(connection: sqlite3.Connection, ranks: Mapping[str, int]) -> set[str]:
    """Return the approvals after which their phrase was taught another plan, or removed."""
    return {
        id_
        for id_, phrase in phrases(connection).items()
        if id_ in ranks and _has_changed(connection, phrase, ranks[id_])
    }


def void(connection: sqlite3.Connection, ids: Collection[str]) -> None:
    """Delete some plans and their approvals."""
    rows = [(id_,) for id_ in ids]
    connection.executemany("DELETE FROM approvals WHERE id = ?", rows)
    connection.executemany("DELETE FROM sensitive_plans WHERE id = ?", rows)
