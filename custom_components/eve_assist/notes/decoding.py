"""A note's bytes as lines, and back again without changing one of them."""

import codecs
from collections import Counter
from collections.abc import Iterable
from copy import replace
from dataclasses import dataclass
from enum import StrEnum, auto
import re
from typing import Self

# The mark of UTF-32 begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_LINE = re.compile(r"[^\r\n]*+(?:\r{0,2}\n|\r)|[^\r\n]+")
_ENDING = re.compile(r"\r\n|\r|\n")
_NO_TEXT = re.compile(r"\A(?:%PDF-|\{\\rtf)")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_MOST_CONTROLS = 0.02
_RAW_BYTE = re.compile("[\udc80-\udcff]")
# What Cyrillic, Asian, DOS and old Mac code pages look like when they are read as Windows-1252.
_GARBLED = re.compile(r"\ufffd|[¡-ÿ]{5}|[A-Za-z][ŠŸŽ‚„”§†‡ˆ‰³¹][a-z]")


class Cause(StrEnum):
    """Why a note, or a line of it, is not read."""

    BINARY = auto()
    ENCODING = auto()
    TOO_LARGE = auto()
    TOO_MANY_LINES = auto()
    FOLDER = auto()
    MISSING = auto()
    UNREADABLE = auto()
    NOT_ALLOWED = auto()
    OWN_FILE = auto()
    NO_DATE = auto()
    SECRET = auto()
    TOO_LONG = auto()


class NoteError(Exception):
    """A note cannot be read."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause


def _encoding(data: bytes) -> tuple[bytes, str]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return mark, encoding
    # Spaces, line breaks and Latin letters put their zero byte on the same side.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > max(1, len(data) / 50, 4 * min(even, odd)):
        return b"", "utf-16-be" if even > odd else "utf-16-le"
    return b"", "utf-8"


def _legible(line: str) -> str:
    if not _RAW_BYTE.search(line):
        return line
    return line.encode(errors="surrogateescape").decode("cp1252", "replace")


@dataclass(frozen=True, slots=True)
class Note:
    """A text file. Bytes that are not UTF-8 are kept as surrogates, as a file may mix both."""

    lines: tuple[str, ...] = ()
    """Each with its ending."""
    mark: bytes = b""
    encoding: str = "utf-8"

    @classmethod
    def decode(cls, data: bytes) -> Self:
        """Split a file into lines. Raises `NoteError`."""
        mark, encoding = _encoding(data)
        errors = "surrogateescape" if encoding == "utf-8" else "strict"
        try:
            text = data[len(mark) :].decode(encoding, errors)
        except UnicodeDecodeError as error:
            raise NoteError(Cause.ENCODING if mark else Cause.BINARY) from error
        if _NO_TEXT.search(text) or len(_CONTROL.findall(text)) > 1 + len(text) * _MOST_CONTROLS:
            raise NoteError(Cause.BINARY)
        return cls(tuple(_LINE.findall(text)), mark, encoding)

    def encode(self) -> bytes:
        """Return the file's bytes."""
        return self.mark + "".join(self.lines).encode(self.encoding, "surrogateescape")

    @property
    def texts(self) -> list[str]:
        """The lines as a person sees them, without endings."""
        return [_legible(line).rstrip("\r\n") for line in self.lines]

    @property
    def is_garbled(self) -> bool:
        """Whether it is in a code page other than Windows-1252."""
        return any(_GARBLED.search(_legible(line)) for line in self.lines if _RAW_BYTE.search(line))

    @property
    def ending(self) -> str:
        """What most of its lines end with."""
        endings = Counter(_ENDING.findall("".join(self.lines)))
        return max(endings, key=endings.__getitem__, default="\n")

    def fitted(self, texts: Iterable[str]) -> list[str]:
        """Return new lines in this file's encoding and with its ending."""
        ending = self.ending
        if not self.mark and any(map(_RAW_BYTE.search, self.lines)):
            raw = (text.encode("cp1252", "xmlcharrefreplace") for text in texts)
            texts = [each.decode(errors="surrogateescape") for each in raw]
        return [text + ending for text in texts]

    def with_lines(self, lines: Iterable[str]) -> Note:
        """Return the same file with other lines."""
        return replace(self, lines=tuple(lines))
