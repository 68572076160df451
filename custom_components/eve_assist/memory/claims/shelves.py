"""Claims sorted by owner, by all that a list filters on, and by age, for pages without a scan."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import datetime
from heapq import merge
from typing import NamedTuple

from ...model.claim import Claim, Kind, Lifecycle

type Place = tuple[datetime, str]


class Shelf(NamedTuple):
    """What claims share that are listed or left out together."""

    user_id: str | None
    scope: str
    kind: Kind
    lifecycle: Lifecycle
    flagged: bool


def shelf_of(claim: Claim) -> Shelf:
    """Return the shelf that a claim stands on."""
    scope = claim.scope
    return Shelf(scope.user_id, scope.name, claim.kind, claim.lifecycle, claim.flag is not None)


def place_of(claim: Claim) -> Place:
    """Return where a claim stands in every list."""
    return claim.created_at, claim.id


def _backwards(places: list[Place], before: Place | None) -> Iterator[Place]:
    end = bisect_left(places, before) if before else len(places)
    return (places[index] for index in reversed(range(end)))


class Shelves:
    """The places of a ledger's claims."""

    def __init__(self) -> None:
        self._places: defaultdict[Shelf, list[Place]] = defaultdict(list)

    def add(self, claim: Claim) -> None:
        """Put a claim on its shelf."""
        insort(self._places[shelf_of(claim)], place_of(claim))

    def remove(self, claim: Claim) -> None:
        """Take out a claim, given as it was added."""
        places = self._places[shelf_of(claim)]
        del places[bisect_left(places, place_of(claim))]

    def newest(self, wanted: Callable[[Shelf], bool], before: Place | None) -> Iterator[Place]:
        """Go through the places of some shelves, newest first. Nothing may change meanwhile."""
        chosen = (places for shelf, places in self._places.items() if wanted(shelf))
        return merge(*(_backwards(places, before) for places in chosen), reverse=True)
