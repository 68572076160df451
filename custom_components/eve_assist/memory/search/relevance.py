"""Puts words and meaning on one scale."""

from collections.abc import Iterator

import numpy as np

from ..embedding.base import Floats

_UNRELATED_COSINE = 0.1
_MEANING = 3.0
_POWER = 2.0


def meaning(cosines: Floats) -> Floats:
    """Turn cosines into evidence, in the unit of `LexicalIndex.evidence`."""
    return _MEANING * np.maximum(cosines - _UNRELATED_COSINE, 0) ** _POWER


def ranked(size: int, *evidence: Floats) -> Iterator[tuple[int, float]]:
    """Yield the rows below `size` that have any evidence, best first, with their relevance."""
    total = np.zeros(size, np.float32)
    for each in evidence:
        total[: len(each)] += each[:size]
    rows = np.flatnonzero(total)
    rows = rows[np.argsort(-total[rows])]
    return zip(rows.tolist(), (total[rows] / (1 + total[rows])).tolist(), strict=True)
