"""All claims, and the drafts in which they are changed."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from copy import replace
from datetime import datetime
from heapq import merge
from typing import Any, NamedTuple

from ...language.text import read
from ...model.claim import Claim, ClaimChange, ClaimScope, Kind, Lifecycle, Statement, Transition

type Place = tuple[datetime, str]

type Identity = tuple[ClaimScope, int]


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
    flagged = claim.flag is not None or claim.secret
    return Shelf(scope.user_id, scope.name, claim.kind, claim.lifecycle, flagged)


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


def identity(said: Claim | Statement) -> Identity:
    """Return what is equal for all spellings of one statement in one scope."""
    return said.scope, hash(said.key or read(said.text).key or said.text)


class Ledger:
    """The claims as the store has them."""

    def __init__(self, claims: Iterable[Claim] = ()) -> None:
        self._claims: dict[str, Claim] = {}
        self._kinds: defaultdict[Kind, dict[str, Claim]] = defaultdict(dict)
        self._groups: dict[object, tuple[str, ...]] = {}
        """These are many and small, and the garbage collector skips a tuple of ids."""
        self._room_claims = 0
        self._shelves = Shelves()
        for claim in claims:
            self.put(claim)

    def __len__(self) -> int:
        return len(self._claims)

    def __iter__(self) -> Iterator[Claim]:
        """Go through the claims, oldest first."""
        return iter(self._claims.values())

    def get(self, claim_id: str) -> Claim | None:
        """Return the claim with an id."""
        return self._claims.get(claim_id)

    def of_kind(self, kind: Kind) -> list[Claim]:
        """Return the claims of a kind."""
        return list(self._kinds[kind].values())

    def saying(self, said: Identity) -> list[Claim]:
        """Return the claims that make the same statement."""
        return self._group(said)

    def pointing_at(self, claim_id: str) -> list[Claim]:
        """Return the claims that have a relation to this one."""
        return self._group(("to", claim_id))

    def about(self, subject_id: str) -> list[Claim]:
        """Return the claims that speak of a registry entry."""
        return self._group(("about", subject_id))

    @property
    def has_room_claims(self) -> bool:
        """Whether any claim holds for one room alone."""
        return self._room_claims > 0

    def newest(self, wanted: Callable[[Shelf], bool], before: Place | None) -> Iterator[Claim]:
        """Go through the claims of some shelves, newest first, and touch no other."""
        return (self._claims[claim_id] for _, claim_id in self._shelves.newest(wanted, before))

    def _group(self, name: object) -> list[Claim]:
        return [self._claims[claim_id] for claim_id in self._groups.get(name, ())]

    @staticmethod
    def _groups_of(claim: Claim) -> set[object]:
        return {
            identity(claim),
            *(("to", relation.claim_id) for relation in claim.relations),
            *(("about", subject.id) for subject in claim.subjects),
        }

    def _ungroup(self, claim: Claim) -> None:
        self._shelves.remove(claim)
        del self._kinds[claim.kind][claim.id]
        self._room_claims -= bool(claim.scope.area_id)
        for name in self._groups_of(claim):
            ids = self._groups.pop(name)
            at = ids.index(claim.id)
            if left := ids[:at] + ids[at + 1 :]:
                self._groups[name] = left

    def put(self, claim: Claim) -> None:
        """Add a claim, or replace its former version."""
        if former := self._claims.get(claim.id):
            self._ungroup(former)
        self._claims[claim.id] = claim
        self._shelves.add(claim)
        self._kinds[claim.kind][claim.id] = claim
        self._room_claims += bool(claim.scope.area_id)
        for name in self._groups_of(claim):
            self._groups[name] = (*self._groups.get(name, ()), claim.id)

    def remove(self, claim_id: str) -> None:
        """Take a claim out."""
        if claim := self._claims.pop(claim_id, None):
            self._ungroup(claim)


class Draft:
    """Changes to a ledger, which stays as it is until they have been stored."""

    def __init__(self, ledger: Ledger, now: datetime, *, holds: bool = False) -> None:
        self.ledger = ledger
        self.now = now
        self.holds = holds
        """Nothing may become active without a person's approval."""
        self.changed = Ledger()
        self.removed: set[str] = set()

    def get(self, claim_id: str) -> Claim | None:
        """Return a claim as it will be."""
        if claim_id in self.removed:
            return None
        return self.changed.get(claim_id) or self.ledger.get(claim_id)

    def _merged(self, stored: Collection[Claim], changed: list[Claim]) -> list[Claim]:
        kept = (c for c in stored if c.id not in self.removed and not self.changed.get(c.id))
        return [*kept, *changed]

    def saying(self, said: Identity) -> list[Claim]:
        """Return the claims that will make the same statement."""
        return self._merged(self.ledger.saying(said), self.changed.saying(said))

    def pointing_at(self, claim_id: str) -> list[Claim]:
        """Return the claims that will have a relation to this one."""
        return self._merged(self.ledger.pointing_at(claim_id), self.changed.pointing_at(claim_id))

    def put(self, claim: Claim) -> Claim:
        """Add or replace a claim."""
        self.changed.put(claim)
        return claim

    def remove(self, claim_id: str) -> None:
        """Take a claim out for good."""
        self.changed.remove(claim_id)
        self.removed.add(claim_id)

    def move(
        self,
        claim: Claim,
        change: ClaimChange,
        to: Lifecycle | None = None,
        cause: str | None = None,
        **fields: Any,
    ) -> Claim:
        """Record a transition, together with new values for any fields."""
        former_text = claim.text if fields.get("text", claim.text) != claim.text else None
        step = Transition(self.now, change, to or claim.lifecycle, cause, former_text)
        return self.put(replace(claim, transitions=(*claim.transitions, step), **fields))
