"""Lets equal values be one object. A long history repeats itself nearly all the time."""

from collections.abc import Hashable
from typing import Protocol, cast


class Share(Protocol):
    """Returns a value, or an equal one that is in memory already."""

    def __call__[T: Hashable](self, value: T, /) -> T:
        """Return the one to keep."""


def unshared[T: Hashable](value: T, /) -> T:
    """Share nothing."""
    return value


class Pool:
    """Holds on to all that it was given, so it must not outlive one rebuild."""

    def __init__(self) -> None:
        self._values: dict[Hashable, Hashable] = {}

    def clear(self) -> None:
        """Start afresh."""
        self._values.clear()

    def __call__[T: Hashable](self, value: T, /) -> T:
        """Return the first value that was equal to this one."""
        return cast("T", self._values.setdefault(value, value))
