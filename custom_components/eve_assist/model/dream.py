"""What a dream works from, and what it finds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, auto

WEIGHTS: Mapping[str, float] = {
    "relevance": 0.30,
    "frequency": 0.24,
    "diversity": 0.15,
    "recency": 0.15,
    "consolidation": 0.10,
    "richness": 0.06,
}


@dataclass(frozen=True, slots=True)
class Gates:
    """What a candidate needs to be promoted."""

    min_score: float = 0.75
    min_recalls: int = 2
    min_queries: int = 2
    limit: int = 10
    """Promotions a night."""


@dataclass(frozen=True, slots=True)
class Signal:
    """A person's search that found a candidate, or would have."""

    claim_id: str
    at: datetime
    root: str
    turn_id: str | None
    query: str
    """A digest of the query's content words."""
    relevance: float
    details: Mapping[str, float] = field(default_factory=dict)
    """Whatever else the search's event recorded."""
    user_id: str | None = None
    """Who searched, if they were signed in."""


class Lack(StrEnum):
    """Why a candidate is not promoted."""

    SCORE = auto()
    RECALLS = auto()
    QUERIES = auto()
    APPROVAL = auto()
    """Only a person can make it active."""
    DISPUTED = auto()
    EXPIRED = auto()
    LIMIT = auto()
    """Better ones used up the night's limit."""
    CHANGED = auto()
    """It changed while the dream was under way."""


@dataclass(frozen=True, slots=True)
class Score:
    """How a candidate stands."""

    claim_id: str
    signals: Mapping[str, float]
    """From 0 to 1 for each name in `WEIGHTS`."""
    total: float
    recalls: int
    queries: int
    days: int
    lacks: tuple[Lack, ...]


@dataclass(frozen=True, slots=True)
class Merge:
    """Candidates that say the same as another claim."""

    kept: str
    merged: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Theme:
    """A word that keeps coming up in one owner's claims. It is held as a place, not as text."""

    claim_ids: tuple[str, ...]
    word: int
    """Its position among the first claim's `content_forms`."""
    days: int


@dataclass(frozen=True, slots=True)
class Pattern:
    """A claim that is asked about at a regular time."""

    claim_id: str
    times: int
    weekday: int | None = None
    """0 is Monday."""
    hour: int | None = None


@dataclass(frozen=True, slots=True)
class Findings:
    """What the three phases make of the claims. Nothing has been changed yet."""

    merges: Sequence[Merge] = ()
    staged: int = 0
    """How many signals counted."""
    themes: Sequence[Theme] = ()
    patterns: Sequence[Pattern] = ()
    scores: Sequence[Score] = ()
    """Of every candidate that stays after merging, best first. One with no lack is promoted."""
    faded: Sequence[str] = ()
    """Candidates that nobody has come back to for so long that they are retired."""


@dataclass(frozen=True, slots=True)
class StalePlan:
    """Experiences of one sentence whose plan no longer fits the home."""

    experience_ids: tuple[str, ...]
    reason: str


@dataclass(frozen=True, slots=True)
class Unsettled:
    """A sentence that keeps going to the LLM."""

    experience_id: str
    """The one to confirm."""
    times: int
    reason: str
    approval_id: str | None = None
    """Set if it is an approval that would settle it."""


@dataclass(frozen=True, slots=True)
class CommandFindings:
    """What a dream makes of the learned commands."""

    checked: int = 0
    stale: Sequence[StalePlan] = ()
    unsettled: Sequence[Unsettled] = ()
