"""The faster engine, for systems that have onnxruntime and tokenizers."""

from collections.abc import Callable, Sequence
from importlib import import_module
import os
from pathlib import Path
from typing import Any

import numpy as np

from .embedder import MAX_TOKENS, Floats, ModelError

TOKENIZER_FILE = "tokenizer.json"


def find_onnx(folder: Path) -> Path | None:
    """Return the folder's ONNX file, the unquantised one if there is a choice. Blocks."""
    files = sorted([*folder.glob("*.onnx"), *folder.glob("onnx/*.onnx")])
    return min(files, key=lambda file: file.name != "model.onnx", default=None)


class OnnxEngine:
    """Runs a model from its ONNX file. Raises `ImportError` where it cannot."""

    def __init__(self, folder: Path, file: Path) -> None:
        # onnxruntime reports to Microsoft unless this is set before it starts.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        onnxruntime, tokenizers = import_module("onnxruntime"), import_module("tokenizers")
        self._file = file
        # Both libraries raise classes that share no base but Exception.
        try:
            self._encode = _load_tokenizer(tokenizers, folder / TOKENIZER_FILE)
        except Exception as error:
            raise ModelError(f"{folder / TOKENIZER_FILE} is missing or damaged: {error}") from error
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        try:
            self._session = onnxruntime.InferenceSession(file, options, ["CPUExecutionProvider"])
        except Exception as error:
            raise ModelError(f"{file} is cut off or is no ONNX model: {error}") from error
        self._inputs = {each.name for each in self._session.get_inputs()}
        self._output = self._session.get_outputs()[0].name

    def states(self, texts: Sequence[str]) -> list[Floats]:
        """Return the last layer for each text."""
        # One by one: in a quantised model, texts in a batch would change each other's vectors.
        return [self._run(text) for text in texts]

    def close(self) -> None:
        """Free the model. A run under way keeps its own reference."""
        self._session = None

    def _run(self, text: str) -> Floats:
        if (session := self._session) is None:
            raise ModelError("The model is closed.")
        try:
            ids = np.array([self._encode(text).ids], np.int64)
            known = {
                "input_ids": ids,
                "attention_mask": np.ones_like(ids),
                "token_type_ids": np.zeros_like(ids),
            }
            (states,) = session.run([self._output], {name: known[name] for name in self._inputs})
        except Exception as error:
            raise ModelError(f"{self._file} is not supported: {error!r}") from error
        if np.shape(states)[:-1] != ids.shape:
            raise ModelError(f"{self._file} is not supported: it gives no vector per token.")
        return np.asarray(states[0], np.float32)


def _load_tokenizer(tokenizers: Any, path: Path) -> Callable[[str], Any]:
    """Return a function that encodes a text, in which "[SEP]" is text like any other."""
    tokenizer = tokenizers.Tokenizer.from_file(str(path))
    if hasattr(tokenizer, "compile"):
        tokenizer.padding = None
        tokenizer.truncation = tokenizers.Truncation(MAX_TOKENS)
        compiled = tokenizer.compile()
        return lambda text: compiled.encode(text, encode_special_tokens=True)
    # Another integration may have pinned a release before 1.0.
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    tokenizer.encode_special_tokens = True
    encode: Callable[[str], Any] = tokenizer.encode
    return encode
