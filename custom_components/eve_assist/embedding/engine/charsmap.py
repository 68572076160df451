"""The normalisation rules that a sentencepiece file carries.

They are close to NFKC, but also drop control characters and stay at the Unicode version that the
model was trained with.
"""

import struct


class CharsMap:
    """A darts-clone double-array trie over UTF-8, whose leaves point at replacements."""

    def __init__(self, compiled: bytes) -> None:
        (size,) = struct.unpack_from("<I", compiled)
        self._units = memoryview(compiled[4 : 4 + size]).cast("I")
        self._replacements = compiled[4 + size :]

    def normalize(self, text: str) -> str:
        """Apply the longest matching rule at each place."""
        source, result, at = text.encode(), bytearray(), 0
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
