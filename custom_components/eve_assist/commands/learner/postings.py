"""Keeps the examples of one word and action in order, oldest first."""

from bisect import bisect_left

from .examples import Example, order_of

# Only so many of the latest examples are read, so that deciding does not slow down with history.
RECENT = 30
LONGEST_RUN = 128

type _Run = tuple[Example, ...]
type Postings = _Run | list[_Run]
"""The garbage collector skips such a tuple. A long one is slow to change, and so is split."""


def _changed_run(run: _Run, example: Example, by: int) -> _Run:
    order, at = order_of(example), len(run)
    if run and order <= order_of(run[-1]):
        at = bisect_left(run, order, key=order_of)
    return run[:at] + (example,) + run[at:] if by > 0 else run[:at] + run[at + 1 :]  # noqa: RUF005


def _split(run: _Run) -> list[_Run]:
    if len(run) > LONGEST_RUN:
        return [run[: LONGEST_RUN // 2], run[LONGEST_RUN // 2 :]]
    return [run] if run else []


def changed(postings: Postings, example: Example, by: int) -> Postings:
    """Put an example in, or with -1 take it out. A list is changed in place."""
    if isinstance(postings, tuple):
        run = _changed_run(postings, example, by)
        return _split(run) if len(run) > LONGEST_RUN else run
    order, at = order_of(example), len(postings) - 1
    if order < order_of(postings[at][0]):
        at = bisect_left(postings, order, key=lambda run: order_of(run[-1]))
    postings[at : at + 1] = _split(_changed_run(postings[at], example, by))
    return postings or ()


def latest(postings: Postings) -> _Run:
    """Return the examples that a decision reads."""
    if isinstance(postings, tuple):
        return postings[-RECENT:]
    found: _Run = ()
    for run in reversed(postings):
        found = run[len(found) - RECENT :] + found
        if len(found) == RECENT:
            break
    return found
