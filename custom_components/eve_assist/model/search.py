"""What a search asks and finds."""

from enum import StrEnum, auto

from msgspec import Struct

from .claim import Claim


class Method(StrEnum):
    """How to search."""

    LEXICAL = auto()
    EMBEDDING = auto()
    HYBRID = auto()
    """Lexical alone while there is no model."""


RELEVANT = 0.3
"""From this relevance on, a claim is worth a place in a prompt that nobody asked it into."""


class Hit(Struct, frozen=True):
    """A claim that a search found."""

    claim: Claim
    relevance: float
    """From 0 to 1, and comparable between searches, methods and sizes of memory."""
