"""The order of what is learned, which a wrong clock cannot change."""

from datetime import UTC, datetime, timedelta

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


def rank_of(sequence: int | None, at: datetime) -> int:
    """Return a record's place in the order. One that has no sequence number goes by its time."""
    return sequence or (at - _EPOCH) // _MICROSECOND


class Sequencer:
    """Hands out rising numbers. They keep up with the clock, so that two histories can merge."""

    def __init__(self) -> None:
        self._last = 0

    def saw(self, rank: int) -> None:
        """Put all that follows after a stored record."""
        self._last = max(self._last, rank)

    def next(self, now: datetime) -> int:
        """Return a number above all before it."""
        self._last = max(self._last + 1, rank_of(None, now))
        return self._last
