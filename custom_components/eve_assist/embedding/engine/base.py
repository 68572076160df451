"""What an embedder promises, and what its engines share."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float32]

# The length that the default model was trained on, with the two marks around the text.
MAX_TOKENS = 128


class ModelError(Exception):
    """The model cannot be had or used. The message is for the owner."""


class Embedder(Protocol):
    """Turns texts into vectors. Calls block, and may come from several threads."""

    model_id: str
    """Vectors can be compared only if they were made under the same id."""

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Return one unit row per text. Only the beginning of a long text counts."""

    def close(self) -> None:
        """Free the model. `embed` raises `ModelError` from then on."""


class Engine(Protocol):
    """Runs a transformer."""

    def states(self, texts: Sequence[str]) -> list[Floats]:
        """Return the last layer for each text, one row per token."""

    def close(self) -> None:
        """Free the model."""
