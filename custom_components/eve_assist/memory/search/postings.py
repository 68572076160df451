"""Knows which claims hold which terms, and how much a word therefore speaks for them."""

from collections.abc import Iterable, Mapping, Set as AbstractSet
import math

# A small memory is weighed as if it also held this many claims about other things.
_UNSEEN_CLAIMS = 50

type Matches = list[tuple[float, AbstractSet[int]]]
"""Weights, each with its rows. No row stands twice. They hold until a row changes."""


class Postings:
    """The rows of claims that are counted together."""

    def __init__(self) -> None:
        self._rows: dict[str, set[int]] = {}
        self._claims = 0

    def __contains__(self, term: str) -> bool:
        return term in self._rows

    def add(self, row: int, terms: Iterable[str]) -> None:
        """Count a row in."""
        self._claims += 1
        for term in terms:
            self._rows.setdefault(term, set()).add(row)

    def remove(self, row: int, terms: Iterable[str]) -> None:
        """Count a row out."""
        self._claims -= 1
        for term in terms:
            self._rows[term].remove(row)
            if not self._rows[term]:
                del self._rows[term]

    def matches(self, alike: Mapping[str, float], weight: float) -> Matches:
        """Weigh each row by its nearest term: the less, the more claims have such a term."""
        nearest: Matches = []
        met: set[int] = set()
        having = 0.0
        for term in sorted(alike, key=alike.__getitem__, reverse=True):
            if rows := self._rows.get(term):
                if nearest:
                    met |= nearest[-1][1]
                    rows = rows - met
                nearest.append((alike[term], rows))
                # A word that is merely alike hardly makes this one common.
                having += len(rows) * alike[term] ** 4
        if having > 1:
            weight *= 1 - math.log(having) / math.log(self._claims + _UNSEEN_CLAIMS)
        return [(likeness * weight, rows) for likeness, rows in nearest]
