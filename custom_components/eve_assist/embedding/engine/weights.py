"""Reads tensors, or single rows of one, from a safetensors file.

The `safetensors` library maps the file, and a mapped file that is overwritten crashes the process.
"""

from collections.abc import Sequence
from dataclasses import dataclass
import json
import math
import os
from pathlib import Path

import numpy as np

from .embedder import Floats, ModelError

WEIGHTS_FILE = "model.safetensors"
MAX_HEADER_BYTES = 4 << 20
DTYPES: dict[str, np.dtype[np.floating]] = {"F32": np.dtype("<f4"), "F16": np.dtype("<f2")}


@dataclass(frozen=True, slots=True)
class _Tensor:
    dtype: str
    shape: tuple[int, ...]
    start: int
    end: int


class Weights:
    """An open safetensors file."""

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise ModelError(f"{path} is missing.")
        self.path = path
        self._file = path.open("rb", buffering=0)
        try:
            self._stamp = self._current_stamp()
            self._tensors = self._read_header()
        except BaseException:
            self.close()
            raise

    def __contains__(self, name: str) -> bool:
        return name in self._tensors

    def shape(self, name: str) -> tuple[int, int]:
        """Return the rows and columns of a matrix."""
        match self._find(name).shape:
            case (rows, columns) if rows > 0 and columns > 0:
                return rows, columns
        raise self.unsupported(f"{name} is no matrix")

    def tensor(self, name: str, *shape: int) -> Floats:
        """Read a whole tensor, which must have this shape."""
        tensor = self._find(name)
        if tensor.shape != shape:
            raise self.unsupported(f"{name} has the shape {tensor.shape}, not {shape}")
        values = np.empty(shape, DTYPES[tensor.dtype])
        self._fill(values, tensor.start)
        return values.astype(np.float32, copy=False)

    def rows(self, name: str, indexes: Sequence[int]) -> Floats:
        """Read some rows of a matrix."""
        tensor = self._find(name)
        values = np.empty((len(indexes), tensor.shape[1]), DTYPES[tensor.dtype])
        for row, index in zip(values, indexes, strict=True):
            self._fill(row, tensor.start + index * row.nbytes)
        if self._current_stamp() != self._stamp:
            raise self._changed()
        return values.astype(np.float32, copy=False)

    def unsupported(self, why: str) -> ModelError:
        """Return the error for a sound file that holds another kind of model."""
        return ModelError(f"{self.path} is not supported: {why}. EVE needs a BERT sentence model.")

    def close(self) -> None:
        """Close the file."""
        self._file.close()

    def _read_header(self) -> dict[str, _Tensor]:
        size = self._stamp[0]
        length = int.from_bytes(self._file.read(8), "little")
        wrong = ModelError(f"{self.path} is no safetensors file. Download it again.")
        cut_off = ModelError(f"{self.path} is cut off after {size:,} bytes. Download it again.")
        if length > MAX_HEADER_BYTES:
            raise wrong
        if (data := 8 + length) > size:
            raise cut_off
        try:
            tensors = {
                name.removeprefix("bert."): _Tensor(
                    str(entry["dtype"]),
                    tuple(map(int, entry["shape"])),
                    *(data + int(offset) for offset in entry["data_offsets"]),
                )
                for name, entry in json.loads(self._file.read(length)).items()
                if name != "__metadata__"
            }
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise wrong from error
        if any(tensor.end > size for tensor in tensors.values()):
            raise cut_off
        return tensors

    def _find(self, name: str) -> _Tensor:
        if (tensor := self._tensors.get(name)) is None:
            raise self.unsupported(f"it lacks {name}")
        if (dtype := DTYPES.get(tensor.dtype)) is None:
            raise self.unsupported(f"its numbers are {tensor.dtype}, not F32 or F16")
        if math.prod(tensor.shape) * dtype.itemsize != tensor.end - tensor.start:
            raise ModelError(f"{self.path} is damaged. Download it again.")
        return tensor

    def _fill(self, values: np.ndarray, offset: int) -> None:
        try:
            count = os.preadv(self._file.fileno(), [values.data], offset)
        except OSError as error:
            raise ModelError(f"{self.path} cannot be read: {error}") from error
        if count != values.nbytes:
            raise self._changed()

    def _current_stamp(self) -> tuple[int, int]:
        status = os.fstat(self._file.fileno())
        return status.st_size, status.st_mtime_ns

    def _changed(self) -> ModelError:
        return ModelError(f"{self.path} changed while it was in use. Reload EVE Assist.")
