"""Sentence embeddings from a local model, through onnxruntime or plain numpy."""

from .embedder import Embedder, ModelError
from .load import load_embedder
from .onnx_engine import find_onnx

__all__ = ["Embedder", "ModelError", "find_onnx", "load_embedder"]
