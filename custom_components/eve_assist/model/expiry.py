"""Tells which stored times are old, although the clock may have been wrong."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

LEEWAY = timedelta(days=1)
"""The clock may be off by this much without having jumped."""
WRONG_YEAR = timedelta(days=200)
"""A gap of this length is rather a wrong clock than time that has passed."""

type Span = tuple[datetime, datetime]
"""The first and the last reading of the clock between two jumps."""


@dataclass(frozen=True, slots=True)
class Expiry:
    """The times that have outlived a retention."""

    before: datetime
    after: datetime | None = None
    """Where the times of a clock begin that was ahead, long ago."""
    spared: tuple[Span, ...] = ()
    """Times that look old, but that the clock showed lately."""

    def covers(self, at: datetime) -> bool:
        """Return whether what bears a time is old."""
        looks_old = at < self.before or (self.after is not None and at >= self.after)
        return looks_old and not any(start <= at <= end for start, end in self.spared)


def expiry_of(spans: Sequence[Span], retention: timedelta) -> Expiry:
    """Go back through the spans, the last of which ends now, until a retention has passed."""
    older = list(spans)
    start, end = older.pop()
    by_the_clock = end - retention
    recent: list[Span] = []
    while older and end - start < retention:
        retention -= end - start
        recent.append((start - LEEWAY, end + LEEWAY))
        start, end = older.pop()
    before = min(end - retention, by_the_clock)
    latest = max([end + LEEWAY, *(last for _, last in recent)])
    after = min((first for first, _ in older if first > latest), default=None)
    return Expiry(before, after, tuple(span for span in recent if span[0] < before))
