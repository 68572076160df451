"""What happened, by ids and numbers. An event never holds anyone's words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, auto
from typing import Any

from msgspec import Struct


class EventType(StrEnum):
    """The kinds of event."""

    TURN = auto()
    """Data: `handled_by`, `llm_agent`, `seconds`, `decision`, `stage`, `reason`."""
    SEARCHED = auto()
    """Data: `found`, a count."""
    FOUND = auto()
    """Data: `relevance`, `query` (a digest), `candidate`, `automated`."""
    COMPILED = auto()
    HANDED = auto()
    CHANGED = auto()
    """Data: `change`, `lifecycle`, `kind`."""
    FORGOTTEN = auto()
    """Data: `claims` and `turns`, both counts."""
    QUEUED = auto()
    BATCH_DONE = auto()
    BATCH_FAILED = auto()
    DREAMED = auto()
    BACKFILLED = auto()
    ROLLED_BACK = auto()
    """One for the run, and one with `lifecycle` for each claim that is as before."""

    @property
    def category(self) -> str:
        """The part of EVE that it comes from."""
        return next(name for name, types in CATEGORIES.items() if self in types)


STATIONS = (EventType.FOUND, EventType.COMPILED, EventType.HANDED)
"""Found by a search, put into the context, handed to the LLM."""

CATEGORIES: Mapping[str, tuple[EventType, ...]] = {
    "turn": (EventType.TURN,),
    "recall": (EventType.SEARCHED, *STATIONS),
    "claim": (EventType.CHANGED, EventType.FORGOTTEN),
    "learning": (EventType.QUEUED, EventType.BATCH_DONE, EventType.BATCH_FAILED),
    "dream": (EventType.DREAMED, EventType.BACKFILLED, EventType.ROLLED_BACK),
}


class Trace(Struct, frozen=True):
    """The work that events belong to."""

    id: str
    """Of the conversation, the action's context, the batch or the dream."""
    turn_id: str | None = None
    user_id: str | None = None
    """If set, the events are this user's alone."""


@dataclass(frozen=True, slots=True)
class Event:
    """One entry of the timeline."""

    at: datetime
    type: EventType
    trace: Trace
    claim_id: str | None = None
    data: Mapping[str, Any] = field(default_factory=dict)
    derived: bool = False
    """Worked out afterwards, rather than recorded as it happened."""
