"""The forward pass of a BERT encoder. States hold one column per token."""

from collections.abc import Sequence
from itertools import count, takewhile
import math
from typing import Any

import numpy as np

from .embedder import MAX_TOKENS, Floats
from .weights import Weights

# Four fifths of the default model. A text needs a few of its rows, so it stays on disk.
WORDS = "embeddings.word_embeddings.weight"
POSITIONS = "embeddings.position_embeddings.weight"
TYPES = "embeddings.token_type_embeddings.weight"

REQUIRED = {"model_type": "bert", "hidden_act": "gelu", "position_embedding_type": "absolute"}
EPSILON = 1e-12
MINILM_WIDTH = 384
# Abramowitz and Stegun 7.1.26, exact to 1.5e-7. numpy has no erf.
ERF_SCALE = 0.3275911 / math.sqrt(2)
ERF_TERMS = (1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592)


class Bert:
    """An encoder with its layers in memory."""

    def __init__(self, weights: Weights, settings: dict[str, Any]) -> None:
        for name, value in REQUIRED.items():
            if settings.get(name, value) != value:
                raise weights.unsupported(f"its {name} is {settings[name]}")
        self._weights = weights
        self.vocabulary_size, width = weights.shape(WORDS)
        if weights.shape(POSITIONS)[0] < MAX_TOKENS or weights.shape(POSITIONS)[1] != width:
            raise weights.unsupported(f"it has no positions for {MAX_TOKENS} tokens")
        # RoBERTa has the same names but counts positions from 2. Its single type row fails here.
        first_type = weights.tensor(TYPES, 2, width)[0]
        self._positions = weights.rows(POSITIONS, range(MAX_TOKENS)) + first_type
        self._norm = _Norm(weights, "embeddings.LayerNorm", width)
        # The weights do not tell. A head is 32 wide in MiniLM and 64 in other BERTs.
        heads = settings.get("num_attention_heads", width // (32 if width == MINILM_WIDTH else 64))
        if not isinstance(heads, int) or heads < 1 or width % heads:
            raise weights.unsupported("config.json must give a valid num_attention_heads")
        names = (f"encoder.layer.{number}" for number in count())
        self._layers = [
            _Layer(weights, name, width, heads)
            for name in takewhile(lambda name: f"{name}.output.dense.weight" in weights, names)
        ]
        if not self._layers:
            raise weights.unsupported("it has no encoder layers")

    def encode(self, texts: Sequence[Sequence[int]]) -> list[Floats]:
        """Return each text's token states as rows. The texts share one pass over the weights."""
        lengths = [len(tokens) for tokens in texts]
        words = self._weights.rows(WORDS, [token for tokens in texts for token in tokens])
        words += np.concatenate([self._positions[:length] for length in lengths])
        owner = np.repeat(np.arange(len(texts)), lengths)
        apart = np.where(owner[:, None] == owner, 0, -np.inf).astype(np.float32)
        states = self._norm(np.ascontiguousarray(words.T))
        for layer in self._layers:
            states = layer(states, apart)
        return np.split(states.T, np.cumsum(lengths)[:-1])


class _Dense:
    def __init__(self, weights: Weights, name: str, outputs: int, inputs: int) -> None:
        self._weight = weights.tensor(f"{name}.weight", outputs, inputs)
        self._bias = weights.tensor(f"{name}.bias", outputs)[:, None]

    def __call__(self, states: Floats) -> Floats:
        return self._weight @ states + self._bias


class _Norm:
    def __init__(self, weights: Weights, name: str, width: int) -> None:
        self._weight = weights.tensor(f"{name}.weight", width)[:, None]
        self._bias = weights.tensor(f"{name}.bias", width)[:, None]

    def __call__(self, states: Floats) -> Floats:
        centred = states - states.mean(axis=0)
        standard: Floats = centred / np.sqrt((centred * centred).mean(axis=0) + EPSILON)
        return standard * self._weight + self._bias


class _Layer:
    def __init__(self, weights: Weights, name: str, width: int, heads: int) -> None:
        inner = weights.shape(f"{name}.intermediate.dense.weight")[0]
        self._heads = heads
        self._projections = [
            _Dense(weights, f"{name}.attention.self.{part}", width, width)
            for part in ("query", "key", "value")
        ]
        self._merge = _Dense(weights, f"{name}.attention.output.dense", width, width)
        self._merge_norm = _Norm(weights, f"{name}.attention.output.LayerNorm", width)
        self._widen = _Dense(weights, f"{name}.intermediate.dense", inner, width)
        self._narrow = _Dense(weights, f"{name}.output.dense", width, inner)
        self._norm = _Norm(weights, f"{name}.output.LayerNorm", width)

    def __call__(self, states: Floats, apart: Floats) -> Floats:
        query, key, value = (
            project(states).reshape(self._heads, -1, len(apart)) for project in self._projections
        )
        scores = key.mT @ query / math.sqrt(query.shape[1]) + apart
        attention = np.exp(scores - scores.max(axis=1, keepdims=True))
        attention /= attention.sum(axis=1, keepdims=True)
        states = self._merge_norm(states + self._merge((value @ attention).reshape(states.shape)))
        return self._norm(states + self._narrow(_gelu(self._widen(states))))


def _gelu(values: Floats) -> Floats:
    size = np.abs(values)
    step = 1 / (1 + ERF_SCALE * size)
    tail = np.zeros_like(values)
    for term in ERF_TERMS:
        tail += term
        tail *= step
    tail *= np.exp(-0.5 * size * size)
    result: Floats = np.maximum(values, 0) - 0.5 * size * tail
    return result
