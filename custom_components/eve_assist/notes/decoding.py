"""A note's bytes as lines, and back again."""

from collections import Counter
from collections.abc import Iterable
from copy import replace
from dataclasses import dataclass
from enum import StrEnum, auto
import json
import re
from typing import Self

_LINE = re.compile(r"[^\r\n]*+(?:\r{0,2}\n|\r)|[^\r\n]+")
_ENDING = re.compile(r"\r\n|\r|\n")
_NO_TEXT = re.compile(r"\A(?:%PDF-|\{\\rtf)")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_MOST_CONTROLS = 0.02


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


@dataclass(frozen=True, slots=True)
class Note:
    """A text file."""

    lines: tuple[str, ...] = ()
    """Each with its ending."""
    encoding: str = "utf-8"

    @classmethod
    def decode(cls, data: bytes) -> Self:
        """Split a file into lines. Raises `NoteError`."""
        encoding = json.detect_encoding(data)
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError as error:
            raise NoteError(Cause.ENCODING) from error
        if _NO_TEXT.search(text) or len(_CONTROL.findall(text)) > 1 + len(text) * _MOST_CONTROLS:
            raise NoteError(Cause.BINARY)
        return cls(tuple(_LINE.findall(text)), encoding)

    def encode(self) -> bytes:
        """Return the file's bytes."""
        # Without a byte order mark, a new first line could make UTF-16 unrecognisable.
        return "".join(self.lines).encode(self.encoding.removesuffix("-le").removesuffix("-be"))

    @property
    def texts(self) -> list[str]:
        """The lines as a person sees them, without endings."""
        return [line.rstrip("\r\n") for line in self.lines]

    @property
    def ending(self) -> str:
        """What most of its lines end with."""
        endings = Counter(_ENDING.findall("".join(self.lines)))
        return max(endings, key=endings.__getitem__, default="\n")

    def with_lines(self, lines: Iterable[str]) -> Note:
        """Return the same file with other lines."""
        return replace(self, lines=tuple(lines))
