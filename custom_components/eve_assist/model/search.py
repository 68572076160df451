"""What a search asks and finds."""

from dataclasses import dataclass
from enum import StrEnum, auto

from .claim import Claim


class Method(StrEnum):
    """How to search."""

    LEXICAL = auto()
    EMBEDDING = auto()
    HYBRID = auto()
    """Lexical alone while there is no model."""


RELEVANT = 0.3
"""From this relevance on, a claim is worth a place in a prompt that nobody asked it into."""


@dataclass(frozen=True, slots=True)
class Hit:
    """A claim that a search found."""

    claim: Claim
    relevance: float
    """From 0 to 1, and comparable between searches, methods and sizes of memory."""
