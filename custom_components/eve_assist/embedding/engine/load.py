"""Chooses the engine for a model folder."""

import logging
from pathlib import Path

from .embedder import Embedder, ModelError, PoolingEmbedder, pools_first_token
from .numpy_engine import NumpyEngine
from .onnx_engine import OnnxEngine, find_onnx
from .weights import WEIGHTS_FILE

_LOGGER = logging.getLogger(__name__)


def load_embedder(folder: Path) -> Embedder:
    """Load the model in a folder with the fastest engine that can run it. Blocks."""
    try:
        return _load(folder)
    except OSError as error:
        raise ModelError(f"The model in {folder} cannot be read: {error}") from error


def _load(folder: Path) -> Embedder:
    if not folder.is_dir():
        raise ModelError(f"The model folder {folder} does not exist.")
    first_token = pools_first_token(folder)
    if onnx_file := find_onnx(folder):
        has_weights = (folder / WEIGHTS_FILE).is_file()
        try:
            return PoolingEmbedder(OnnxEngine(folder, onnx_file), first_token=first_token)
        except ImportError as error:
            if not has_weights:
                raise ModelError(
                    f"{onnx_file} needs onnxruntime and tokenizers, which this system lacks. "
                    f"Add the model's {WEIGHTS_FILE} and its vocabulary to the folder."
                ) from error
        except ModelError as error:
            if not has_weights:
                raise
            _LOGGER.warning("Using %s instead of the ONNX file: %s", WEIGHTS_FILE, error)
    return PoolingEmbedder(NumpyEngine(folder), first_token=first_token)
