"""A long sorted sequence, kept in short tuples.

The garbage collector skips a tuple of things that it does not track, and visits all of a list.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from typing import Any

LONGEST_RUN = 128

type Run[T] = tuple[T, ...]
type Runs[T] = Run[T] | list[Run[T]]
"""A long tuple is slow to change, and so is split."""
type SortKey[T] = Callable[[T], Any]


def _changed_run[T](run: Run[T], item: T, by: int, key: SortKey[T]) -> Run[T]:
    order = key(item)
    at = len(run)
    if run and order <= key(run[-1]):
        at = bisect_left(run, order, key=key)
    return run[:at] + (item,) + run[at:] if by > 0 else run[:at] + run[at + 1 :]  # noqa: RUF005


def _split[T](run: Run[T]) -> list[Run[T]]:
    if len(run) > LONGEST_RUN:
        return [run[: LONGEST_RUN // 2], run[LONGEST_RUN // 2 :]]
    return [run] if run else []


def _run_for[T](runs: Sequence[Run[T]], order: Any, key: SortKey[T]) -> int:
    last = len(runs) - 1
    if last == 0 or order > key(runs[last][0]):
        return last
    return bisect_left(runs, order, key=lambda run: key(run[-1]))


def changed[T](runs: Runs[T], item: T, by: int, key: SortKey[T]) -> Runs[T]:
    """Put an item in, or with -1 take it out. A list is changed in place."""
    if isinstance(runs, tuple):
        run = _changed_run(runs, item, by, key)
        return _split(run) if len(run) > LONGEST_RUN else run
    at = _run_for(runs, key(item), key)
    runs[at : at + 1] = _split(_changed_run(runs[at], item, by, key))
    return runs or ()


def each_run[T](runs: Runs[T]) -> list[Run[T]]:
    """Return the tuples, of which there is at least one."""
    return [runs] if isinstance(runs, tuple) else runs


def back_from[T](runs: Runs[T], order: Any, key: SortKey[T]) -> Iterator[T]:
    """Yield the items before a place in the order, last first."""
    runs = each_run(runs)
    at = _run_for(runs, order, key)
    yield from reversed(runs[at][: bisect_left(runs[at], order, key=key)])
    for earlier in reversed(range(at)):
        yield from reversed(runs[earlier])


def first_from[T](runs: Runs[T], order: Any, key: SortKey[T]) -> T | None:
    """Return the first item that is not before a place in the order."""
    runs = each_run(runs)
    run = runs[_run_for(runs, order, key)]
    at = bisect_left(run, order, key=key)
    return run[at] if at < len(run) else None
