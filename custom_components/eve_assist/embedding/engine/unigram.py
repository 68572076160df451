"""The sentencepiece unigram tokenizer, with the ids of XLM-RoBERTa.

The `sentencepiece` library has no musl wheels, and `tokenizers` needs 300 MB for this vocabulary.
"""

from array import array
from collections.abc import Iterator
import math
from pathlib import Path
import struct

import numpy as np

from .embedder import ModelError

VARINT = 0
SIZED = 2
FIXED_SIZES = {1: 8, 5: 4}
MORE = 0x80

# Field numbers in sentencepiece_model.proto.
PIECE = 1
TRAINER = 2
NORMALIZER = 3
TEXT = 1
SCORE = 2
PIECE_TYPE = 3
MODEL_TYPE = 3
CHARSMAP = 2
NORMAL = UNIGRAM = b"\x01"

UNKNOWN = 3
UNKNOWN_PENALTY = 10


def fields(message: bytes) -> Iterator[tuple[int, bytes]]:
    """Yield each field's number and raw value. Raises `LookupError` on a broken message."""
    at = 0
    while at < len(message):
        key, at = _varint(message, at)
        if (kind := key & 7) == VARINT:
            size = _varint(message, at)[1] - at
        elif kind == SIZED:
            size, at = _varint(message, at)
        else:
            size = FIXED_SIZES[kind]
        if at + size > len(message):
            raise IndexError("The message ends within a field")
        yield key >> 3, message[at : at + size]
        at += size


def _varint(message: bytes, at: int) -> tuple[int, int]:
    value = 0
    for shift in range(0, 70, 7):
        byte = message[at]
        at += 1
        value |= (byte & ~MORE) << shift
        if byte < MORE:
            return value, at
    raise IndexError("A number does not end")


class CharsMap:
    """A darts-clone double-array trie over UTF-8, whose leaves point at replacements."""

    def __init__(self, compiled: bytes) -> None:
        (size,) = struct.unpack_from("<I", compiled)
        self._units = memoryview(compiled[4 : 4 + size]).cast("I")
        self._replacements = compiled[4 + size :]

    def normalize(self, text: str) -> str:
        """Apply the longest matching rule at each place."""
        source = text.encode()
        result = bytearray()
        at = 0
        while at < len(source):
            replacement, at = self._longest(source, at)
            result += replacement
        return result.decode(errors="replace")

    def _longest(self, source: bytes, start: int) -> tuple[bytes, int]:
        found = source[start : start + 1], start + 1
        node = _offset(self._units[0])
        for at in range(start, len(source)):
            node ^= source[at]
            unit = self._units[node]
            if not source[at] or unit & 0x800000FF != source[at]:
                break
            node ^= _offset(unit)
            if unit & 0x100:
                begin = self._units[node] & 0x7FFFFFFF
                found = self._replacements[begin : self._replacements.index(0, begin)], at + 1
        return found


def _offset(unit: int) -> int:
    return (unit >> 10) << ((unit & 0x200) >> 6)


class Unigram:
    """Splits each word into the pieces with the best total score."""

    start = 0
    end = 2

    def __init__(self, path: Path) -> None:
        try:
            self._read(path)
        except (LookupError, TypeError, ValueError, struct.error) as error:
            raise ModelError(
                f"{path} is cut off or is no sentencepiece file. Download it again."
            ) from error

    def tokens(self, text: str) -> Iterator[int]:
        """Yield the ids of a text, without the marks around it."""
        for word in self._rules.normalize(text).split(" "):
            if word:
                yield from self._split(f"▁{word}")

    def _read(self, path: Path) -> None:
        # Sorted hashes take 4 MB where a dict of 250,000 strings takes ten times that.
        hashes = array("q")
        scores = array("f")
        ids = array("i")
        sections = {}
        self._longest = 0
        # XLM-RoBERTa adds a padding mark, which moves every piece up by one.
        self.size = 1
        for number, value in fields(path.read_bytes()):
            if number != PIECE:
                sections[number] = value
                continue
            piece = dict(fields(value))
            if piece.get(PIECE_TYPE, NORMAL) == NORMAL:
                text = piece[TEXT].decode()
                self._longest = max(self._longest, len(text))
                hashes.append(_hash(text))
                scores.extend(struct.unpack("<f", piece[SCORE]))
                ids.append(self.size)
            self.size += 1
        if dict(fields(sections[TRAINER])).get(MODEL_TYPE, UNIGRAM) != UNIGRAM:
            raise ModelError(f"{path} is not supported: it is no unigram vocabulary.")
        self._rules = CharsMap(dict(fields(sections[NORMALIZER]))[CHARSMAP])
        self._unknown_score = min(scores) - UNKNOWN_PENALTY
        order = np.argsort(hashes)
        self._hashes = np.asarray(hashes)[order]
        self._scores = np.asarray(scores)[order]
        self._ids = np.asarray(ids)[order]

    def _split(self, word: str) -> list[int]:
        # For each beginning of the word: its best score, and where its last piece starts, with id.
        best = [0.0] + [-math.inf] * len(word)
        last = [(0, UNKNOWN)] * len(best)
        for start in range(len(word)):
            for length, score, token in self._pieces(word[start : start + self._longest]):
                if best[start] + score > best[start + length]:
                    best[start + length] = best[start] + score
                    last[start + length] = start, token
        tokens: list[int] = []
        at = len(word)
        while at:
            at, token = last[at]
            if token != UNKNOWN or tokens[-1:] != [UNKNOWN]:
                tokens.append(token)
        return tokens[::-1]

    def _pieces(self, text: str) -> Iterator[tuple[int, float, int]]:
        """Yield the length, score and id of each piece that the text can begin with."""
        hashes = np.array([_hash(text[: end + 1]) for end in range(len(text))], np.int64)
        places = self._hashes.searchsorted(hashes) % len(self._hashes)
        for end in np.flatnonzero(self._hashes[places] == hashes).tolist():
            yield end + 1, self._scores.item(places[end]), self._ids.item(places[end])
        yield 1, self._unknown_score, UNKNOWN


def _hash(piece: str) -> int:
    # A str is hashed as it lies in memory, where "ab" and "扡" are the same two bytes.
    return hash(piece.encode())
