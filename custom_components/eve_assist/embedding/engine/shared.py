"""An embedder that may be closed while it is in use."""

from collections.abc import Sequence
from threading import Condition

from .base import Embedder, Floats, ModelError


class SharedEmbedder:
    """Owns an embedder, and frees it only after the calls under way."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self.model_id = embedder.model_id
        self._changed = Condition()
        self._calls = 0
        self._closed = False

    def embed(self, texts: Sequence[str]) -> Floats:
        """Return one unit row per text."""
        with self._changed:
            if self._closed:
                raise ModelError("The model is closed.")
            self._calls += 1
        try:
            return self._embedder.embed(texts)
        finally:
            with self._changed:
                self._calls -= 1
                self._changed.notify_all()

    def close(self) -> None:
        """Refuse new calls, wait for the others, and free the model."""
        with self._changed:
            self._closed = True
            self._changed.wait_for(lambda: not self._calls)
        self._embedder.close()
