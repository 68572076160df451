"""Every claim's words and vector."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from ...embedding.engine.embedder import Floats
from ...model.claim import ORDINARY_KINDS, Claim
from .lexical import LexicalIndex
from .words import drop_read_words

# Growing by blocks copies nothing, and wastes little.
_BLOCK = 1024

_UNRELATED_COSINE = 0.2
_MEANING = 3.2
_POWER = 1.5
# Words can hardly speak for a claim in another language, so its meaning must make up for them.
_FOREIGN_WORDS = 0.6
_FOREIGN_MEANING = 1.7


class VectorTable:
    """One thread changes it. Others may compare meanwhile, and see a row before or after."""

    def __init__(self) -> None:
        self._blocks: list[Floats] = []

    def put(self, row: int, vector: Floats) -> None:
        """Fill a row with a unit vector."""
        block, at = divmod(row, _BLOCK)
        while block >= len(self._blocks):
            self._blocks.append(np.zeros((_BLOCK, len(vector)), np.float32))
        self._blocks[block][at] = vector

    def remove(self, row: int) -> None:
        """Empty a row."""
        block, at = divmod(row, _BLOCK)
        if block < len(self._blocks):
            self._blocks[block][at] = 0

    def get(self, row: int) -> Floats | None:
        """Return a copy of a row, unless it is empty."""
        block, at = divmod(row, _BLOCK)
        if block < len(self._blocks) and (vector := self._blocks[block][at]).any():
            return np.array(vector)
        return None

    def cosines(self, query: Floats) -> Floats:
        """Compare every row with a unit vector. An empty one gives 0."""
        # Unlike `@`, einsum starts no BLAS threads, which stall when a core is busy.
        parts = [np.einsum("ij,j->i", block, query) for block in tuple(self._blocks)]
        return np.concatenate(parts) if parts else np.zeros(0, np.float32)


def with_meaning(by_words: Floats, cosines: Floats, foreign: NDArray[np.bool_]) -> Floats:
    """Add what the vectors say to the evidence of `LexicalIndex`, row by row."""
    by_meaning = np.zeros_like(by_words)
    near = np.maximum(cosines[: len(by_words)] - _UNRELATED_COSINE, 0)
    by_meaning[: len(near)] = _MEANING * near**_POWER
    across = _FOREIGN_WORDS * by_words + _FOREIGN_MEANING * by_meaning
    return np.where(foreign, across, by_words + by_meaning)


def evidence_for(relevance: float) -> float:
    """Return how much must speak for a claim to make it this relevant."""
    return relevance / (1 - relevance)


def ranked(evidence: Floats, least: float = 0) -> Iterable[tuple[int, float]]:
    """Return the rows that have any evidence, best first, with their relevance from `least` up."""
    enough = evidence_for(least)
    rows = np.flatnonzero(evidence >= enough if least else evidence)
    rows = rows[np.argsort(-evidence[rows])]
    return zip(rows.tolist(), (evidence[rows] / (1 + evidence[rows])).tolist(), strict=True)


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
        former = self.claims[row]
        self.claims[row] = claim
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
        drop_read_words()

    def evidence(self, query: str, vector: Floats | None, *, words: bool = True) -> Floats:
        """Return what a query's words and its vector say for each row."""
        self.catch_up()
        with self._reading:
            if vector is None:
                return self._lexical.evidence(query)
            foreign = self._lexical.foreign_to(query)
            found = self._lexical.evidence(query) if words else np.zeros(len(foreign), np.float32)
        return with_meaning(found, self._vectors.cosines(vector), foreign)

    def best(
        self, arrivals: int, evidence: Floats, least: float = 0
    ) -> Iterator[tuple[Claim, float]]:
        """Yield claims and their relevance. `arrivals` is that count from before the search."""
        for row, relevance in ranked(evidence, least):
            if (claim := self.claims[row]) and self._arrived_as[row] <= arrivals:
                yield claim, relevance


def _indexed(claim: Claim) -> tuple[str, str, bool]:
    return claim.text_with_names, claim.language, _is_embedded(claim)


def _is_embedded(claim: Claim) -> bool:
    return claim.kind in ORDINARY_KINDS
