"""What the plans that wait for approval, and those that have it, are about."""

from dataclasses import dataclass
import json
import sqlite3
from typing import Any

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
