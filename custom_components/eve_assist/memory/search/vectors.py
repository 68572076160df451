"""The claims' vectors, by row."""

import numpy as np

from ...embedding.engine.base import Floats

# Growing by blocks copies nothing, and wastes little.
_BLOCK = 1024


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
