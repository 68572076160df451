"""Puts words and meaning on one scale."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from ...embedding.engine.base import Floats

type Evidence = Floats | dict[int, float]
"""How much speaks for each row, or for each that has any."""

_UNRELATED_COSINE = 0.2
_MEANING = 3.2
_POWER = 1.5
# Words can hardly speak for a claim in another language, so its meaning must make up for them.
_FOREIGN_WORDS = 0.6
_FOREIGN_MEANING = 1.7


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


def ranked(evidence: Evidence, least: float = 0) -> Iterable[tuple[int, float]]:
    """Return the rows that have any evidence, best first, with their relevance from `least` up."""
    enough = evidence_for(least)
    if isinstance(evidence, dict):
        best = sorted(evidence.items(), key=lambda entry: (-entry[1], entry[0]))
        return [(row, each / (1 + each)) for row, each in best if each >= enough]
    rows = np.flatnonzero(evidence >= enough if least else evidence)
    rows = rows[np.argsort(-evidence[rows])]
    return zip(rows.tolist(), (evidence[rows] / (1 + evidence[rows])).tolist(), strict=True)
