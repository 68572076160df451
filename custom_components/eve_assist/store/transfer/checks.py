"""Reads an imported row as EVE will. One that fails later would look like a damaged database."""

from collections.abc import Callable, Mapping
from datetime import datetime
import json

from ...language.text import read
from ...model.counts import Count, Success
from ...model.event import EventType
from ...model.experience import Experience, Lesson, Verdict
from ..claims import decode_claim
from ..codec import decode_experience, decode_lesson
from ..runs import decode_delta, decode_run
from .rows import Row


def _zoned(*times: datetime | None) -> None:
    if any(at and at.tzinfo is None for at in times):
        raise ValueError("A time has no zone")


def _record(record: Experience | Lesson) -> None:
    read(record.text if isinstance(record, Experience) else record.words)
    _zoned(record.at)


def _claim(row: Row) -> None:
    claim = decode_claim(row["body"])
    _zoned(claim.created_at, claim.valid_from, claim.valid_until)
    _zoned(*(step.at for step in claim.transitions), *(each.at for each in claim.evidence))


_BY_TABLE: Mapping[str, Callable[[Row], object]] = {
    "experiences": lambda row: _record(decode_experience(row["body"])),
    "lessons": lambda row: _record(decode_lesson(row["body"])),
    "feedback": lambda row: Verdict(row["verdict"]),
    "claims": _claim,
    "runs": lambda row: decode_run(
        [row[n] for n in ("id", "kind", "at", "rolled_back_at", "body")]
    ),
    "run_deltas": lambda row: decode_delta(row["body"]),
    "events": lambda row: (EventType(row["type"]), dict(json.loads(row["data"]))),
    "turns": lambda row: json.loads(row["decision"]),
    "journal": lambda row: dict(json.loads(row["body"])),
    "queue": lambda row: list(json.loads(row["claim_ids"])),
    "batches": lambda row: list(json.loads(row["turn_ids"])),
    "health_days": lambda row: (
        Count(row["name"]),
        datetime.fromisoformat(row["day"]),
        +row["amount"],
    ),
    "health_totals": lambda row: (Count(row["name"]), +row["amount"]),
    "health_successes": lambda row: Success(row["name"]),
}


def check(table: str, row: Row) -> None:
    """Raise whatever reading the row would."""
    _BY_TABLE.get(table, bool)(row)
    for name, value in row.items():
        if isinstance(value, bytes):
            raise TypeError("No column that is carried holds bytes")
        if value is not None and (name == "at" or name.endswith("_at")):
            _zoned(datetime.fromisoformat(value))
