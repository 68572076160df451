"""Reads an imported row as EVE will. One that fails later would look like a damaged database."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any

from msgspec import Meta

from ...model.counts import Count, Success
from ...model.event import EventType
from ...model.experience import Experience, Lesson, Verdict
from ...model.moment import Moment
from ...model.run import Delta
from ..codec import decode, typed
from ..runs import RUN_COLUMNS, decode_run
from .rows import Row

# Numbers must be left for all that follows.
_Sequence = Annotated[int, Meta(ge=0, lt=1 << 62)]
_JSON_COLUMNS: Mapping[tuple[str, str], Any] = {
    ("experiences", "body"): Experience,
    ("lessons", "body"): Lesson,
    ("run_deltas", "body"): Delta,
    ("events", "data"): dict,
    ("turns", "decision"): dict,
    ("journal", "body"): dict,
    ("queue", "claim_ids"): list[str],
    ("batches", "turn_ids"): list[str],
    ("batches", "sources"): list[str],
}
_PLAIN_COLUMNS: Mapping[tuple[str, str], Any] = {
    ("feedback", "verdict"): Verdict,
    ("feedback", "sequence"): _Sequence | None,
    ("retired_experiences", "sequence"): _Sequence | None,
    ("events", "type"): EventType,
    ("health_days", "name"): Count,
    ("health_days", "amount"): float,
    ("health_totals", "name"): Count,
    ("health_totals", "amount"): float,
    ("health_successes", "name"): Success,
}


def check(table: str, row: Row) -> None:
    """Raise whatever reading the row would. A claim is read when it is admitted."""
    if table == "runs":
        decode_run([row[name] for name in RUN_COLUMNS])
    if table == "health_days":
        date.fromisoformat(row["day"])
    for name, value in row.items():
        if (table, name) in _JSON_COLUMNS:
            record = decode(value, _JSON_COLUMNS[table, name])
            typed(getattr(record, "sequence", 0), _Sequence)
        is_time = name == "at" or name.endswith("_at")
        usual: Any = Moment | None if is_time else str | float | None
        typed(value, _PLAIN_COLUMNS.get((table, name), usual))
