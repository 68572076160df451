"""Turns that wait to be learned from, and the batches in which the LLM reads them."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto


@dataclass(frozen=True, slots=True)
class Question:
    """What the assistant asked at the end of a turn. It explains an answer, and proves nothing."""

    turn_id: str
    at: datetime
    text: str


@dataclass(frozen=True, slots=True)
class QueuedTurn:
    """What a person said."""

    id: str
    root: str
    user_id: str | None
    at: datetime
    text: str
    language: str
    area_id: str | None = None
    requested: bool = False
    """It asked EVE to remember something, which is stored already."""
    claim_ids: tuple[str, ...] = ()
    """Handed to the LLM or stored in it."""
    answers: Question | None = None


class BatchState(StrEnum):
    """Where a batch stands."""

    DONE = auto()
    FAILED = auto()
    REVIEWED = auto()
    RETRIED = auto()
    """It failed, and its turns went back into the queue."""


class FailureCode(StrEnum):
    """Why a batch failed."""

    TIMEOUT = auto()
    ENDLESS_OUTPUT = auto()
    CUT_OFF = auto()
    WRONG_SHAPE = auto()
    LLM_ERROR = auto()
    INTERNAL_ERROR = auto()


@dataclass(frozen=True, slots=True)
class Failure:
    """What went wrong."""

    code: FailureCode
    message: str
    """Holds nobody's words."""
    detail: str | None = None
    """The provider's own message, which may repeat the request."""


@dataclass(frozen=True, slots=True)
class Batch:
    """One call to the LLM, about one owner's turns."""

    id: str
    user_id: str | None
    started_at: datetime
    finished_at: datetime
    turn_ids: tuple[str, ...]
    state: BatchState
    stored: int = 0
    """How many claims it started or supported."""
    proposal: str | None = None
    """The LLM's answer, before any check."""
    failure: Failure | None = None
    note: str | None = None
    noted_by: str | None = None
    reviewed_at: datetime | None = None
