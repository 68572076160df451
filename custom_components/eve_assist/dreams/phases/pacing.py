"""Lets a long loop give way."""

from collections.abc import Callable, Iterable, Iterator

type Pause = Callable[[], None]

_AT_ONCE = 200


def paced[T](items: Iterable[T], pause: Pause) -> Iterator[T]:
    """Go through items, with a pause before the first and after every few."""
    for count, item in enumerate(items):
        if count % _AT_ONCE == 0:
            pause()
        yield item
