"""Every claim's words and vector."""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from threading import Lock

import numpy as np

from ...embedding.engine.base import Floats
from ...model.claim import ORDINARY_KINDS, Claim
from .lexical import LexicalIndex
from .relevance import Evidence, evidence_for, ranked, with_meaning
from .vectors import VectorTable

# Up to here a search costs about as much as handing it to a thread.
_QUICK_ROWS = 3000
_QUICK_QUERY = 150


class Index:
    """One thread reports changes, which is quick. `catch_up` and `evidence` block."""

    def __init__(self) -> None:
        self.claims: list[Claim | None] = []
        """By row. The row of a removed claim is used again."""
        self.arrivals = 0
        """How many claims it has ever taken in."""
        self._arrived_as: dict[int, int] = {}
        self._rows: dict[str, int] = {}
        self._free: list[int] = []
        self._unembedded: dict[str, Claim] = {}
        self._vectors = VectorTable()
        self._lexical = LexicalIndex()
        self._unread: deque[tuple[int, Claim | None]] = deque()
        self._reading = Lock()

    def put(self, claim: Claim) -> None:
        """Add a claim, or replace its former version."""
        if (row := self._rows.get(claim.id)) is None:
            if not self._free:
                self._free.append(len(self.claims))
                self.claims.append(None)
            row = self._rows[claim.id] = self._free.pop()
            self._arrived_as[row] = self.arrivals = self.arrivals + 1
        former, self.claims[row] = self.claims[row], claim
        if former and _indexed(former) == _indexed(claim):
            return
        self._unread.append((row, claim))
        if former and former.text == claim.text and _is_embedded(former) == _is_embedded(claim):
            return
        self._vectors.remove(row)
        self._unembedded.pop(claim.id, None)
        if _is_embedded(claim):
            self._unembedded[claim.id] = claim

    def remove(self, claim_id: str) -> None:
        """Take a claim out. Its stems go with the next `catch_up`."""
        if (row := self._rows.pop(claim_id, None)) is not None:
            self.claims[row] = None
            self._free.append(row)
            self._vectors.remove(row)
            self._unembedded.pop(claim_id, None)
            self._unread.append((row, None))

    @property
    def unembedded(self) -> int:
        """How many claims wait for a vector."""
        return len(self._unembedded)

    def next_to_embed(self, limit: int) -> list[Claim]:
        """Return claims that wait for a vector, newest first."""
        return list(islice(reversed(self._unembedded.values()), limit))

    def put_vector(self, claim: Claim, vector: Floats) -> None:
        """Keep the vector of a claim's text, unless that has changed or gone meanwhile."""
        if (waiting := self._unembedded.get(claim.id)) and waiting.text == claim.text:
            del self._unembedded[claim.id]
            self._vectors.put(self._rows[claim.id], vector)

    def drop_vectors(self) -> None:
        """Have every claim wait for a vector again."""
        self._vectors = VectorTable()
        self._unembedded = {c.id: c for c in self.claims if c and _is_embedded(c)}

    def vector_of(self, claim_id: str) -> Floats | None:
        """Return a claim's unit vector, if it has one."""
        row = self._rows.get(claim_id)
        return None if row is None else self._vectors.get(row)

    def catch_up(self) -> None:
        """Read the words of the claims that have changed."""
        with self._reading:
            while self._unread:
                row, claim = self._unread.popleft()
                if claim:
                    self._lexical.put(row, claim)
                else:
                    self._lexical.remove(row)

    def drop_queries(self) -> None:
        """Keep no word but those of the claims. It blocks."""
        self.catch_up()
        with self._reading:
            self._lexical.drop_queries()

    def evidence(self, query: str, vector: Floats | None, *, words: bool = True) -> Floats:
        """Return what a query's words and its vector say for each row."""
        self.catch_up()
        with self._reading:
            if vector is None:
                return self._lexical.evidence(query)
            foreign = self._lexical.foreign_to(query)
            found = self._lexical.evidence(query) if words else np.zeros(len(foreign), np.float32)
        return with_meaning(found, self._vectors.cosines(vector), foreign)

    def quick_evidence(self, query: str, least: float) -> Evidence | None:
        """Return what a query's words say, or None if that might take long or block.

        With a `least` relevance, only the claims of the ordinary kinds are weighed.
        """
        is_small = len(self.claims) <= _QUICK_ROWS and len(query) <= _QUICK_QUERY
        if not is_small or self._unread or not self._reading.acquire(blocking=False):
            return None
        try:
            return (
                self._lexical.sparse_evidence(query, evidence_for(least))
                if least
                else self._lexical.evidence(query)
            )
        finally:
            self._reading.release()

    def best(
        self, arrivals: int, evidence: Evidence, least: float = 0
    ) -> Iterator[tuple[Claim, float]]:
        """Yield claims and their relevance. `arrivals` is that count from before the search."""
        for row, relevance in ranked(evidence, least):
            if (claim := self.claims[row]) and self._arrived_as[row] <= arrivals:
                yield claim, relevance


def _indexed(claim: Claim) -> tuple[str, str, bool]:
    return claim.text, claim.language, _is_embedded(claim)


def _is_embedded(claim: Claim) -> bool:
    return claim.kind in ORDINARY_KINDS
