"""What an embedder promises, and how it makes one vector per text from an engine."""

from collections.abc import Sequence
import hashlib
import json
from pathlib import Path
from threading import Condition
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float32]

# The length that the default model was trained on, with the two marks around the text.
MAX_TOKENS = 128

# Far more than the tokens that count can hold; it bounds the tokenizer's work.
MAX_CHARACTERS = 4096
# Token states are a hundred times larger than vectors, so few are held at once.
BATCH = 16
# Changing this changes every model id, and so has all claims embedded again.
PROBE = "The Küche is 21.5 °C warm; où est le chien? Свет 灯"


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


def read_settings(path: Path) -> dict[str, Any]:
    """Return a file's settings, or none if it is absent."""
    try:
        settings = json.loads(path.read_bytes())
    except FileNotFoundError:
        return {}
    except ValueError as error:
        raise ModelError(f"{path} is not valid JSON: {error}") from error
    if not isinstance(settings, dict):
        raise ModelError(f"{path} holds no settings.")
    return settings


def pools_first_token(folder: Path) -> bool:
    """Tell whether the first token stands for the text, rather than the mean of all."""
    settings = read_settings(folder / "1_Pooling/config.json")
    modes = {name for name, on in settings.items() if name.startswith("pooling_mode_") and on}
    if modes == {"pooling_mode_cls_token"}:
        return True
    if modes - {"pooling_mode_mean_tokens"}:
        raise ModelError(f"The model in {folder} is not supported: it uses {sorted(modes)}.")
    return False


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
