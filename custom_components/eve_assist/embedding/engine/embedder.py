"""Makes one vector per text from an engine's token states."""

from collections.abc import Sequence
import hashlib

import numpy as np

from .base import Engine, Floats, ModelError

# Far more than the tokens that count can hold; it bounds the tokenizer's work.
MAX_CHARACTERS = 4096
# Token states are a hundred times larger than vectors, so few are held at once.
BATCH = 16
# Changing this changes every model id, and so has all claims embedded again.
PROBE = "The Küche is 21.5 °C warm; où est le chien? Свет 灯"


class PoolingEmbedder:
    """An embedder over either engine, which it owns."""

    def __init__(self, engine: Engine, *, first_token: bool) -> None:
        self.engine = engine
        self._first_token = first_token
        try:
            probe = self._vectors([PROBE])[0]
        except BaseException:
            engine.close()
            raise
        self._width = len(probe)
        self.model_id = _fingerprint(probe)

    def embed(self, texts: Sequence[str]) -> Floats:
        """Return one unit row per text."""
        vectors = np.empty((len(texts), self._width), np.float32)
        for start in range(0, len(texts), BATCH):
            vectors[start : start + BATCH] = self._vectors(texts[start : start + BATCH])
        return vectors

    def close(self) -> None:
        """Free the model."""
        self.engine.close()

    def _vectors(self, texts: Sequence[str]) -> Floats:
        # JSON can carry half a surrogate pair, which no tokenizer accepts.
        clean = [text.strip()[:MAX_CHARACTERS].encode(errors="ignore").decode() for text in texts]
        # Damaged weights overflow; the check below reports that once.
        with np.errstate(all="ignore"):
            states = self.engine.states(clean)
            pooled = np.stack([s[0] if self._first_token else s.mean(axis=0) for s in states])
            vectors: Floats = pooled / np.linalg.norm(pooled, axis=1, keepdims=True)
        if not np.isfinite(vectors).all():
            raise ModelError("The model gives no usable vectors. Its weights are damaged.")
        return vectors


def _fingerprint(probe: Floats) -> str:
    """Name a model by what it computes, which holds across file formats and engines.

    The engines differ by about 1e-7, so rounding to 0.01 hides that for all but about one
    model in 3,000. That one is merely embedded again when its engine changes.
    """
    rounded = np.rint(probe[:32] * 100).astype(np.int8)
    return f"{len(probe)}-{hashlib.sha256(rounded.tobytes()).hexdigest()[:16]}"
