"""Decisions: the one value that the turn, the dry run and the event all show."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from msgspec import Struct

from .plan import Plan
from .question import Asked

DEFAULT_SIMILARITY = 0.85


class Reason(StrEnum):
    """Why a turn is forwarded. docs/development/deciding.md explains each."""

    NEGATION = "negation"
    EXCEPTION = "exception"
    DELAY = "delay"
    CONDITION = "condition"
    QUESTION = "question"
    STATEMENT = "statement"
    CORRECTION = "correction"
    ANSWER = "answer"
    PREVIOUS_TURN = "previous_turn"
    UNKNOWN_PLACE = "unknown_place"
    SECRET = "secret"  # noqa: S105
    TOO_LONG = "too_long"
    UNKNOWN_WORD = "unknown_word"
    MISSING_EVIDENCE = "missing_evidence"
    CONFLICTING_EVIDENCE = "conflicting_evidence"
    DISPUTED = "disputed"
    HELD_BY_CLAIM = "held_by_claim"
    AMBIGUOUS = "ambiguous"
    LIVE_STATE = "live_state"
    NOT_REPEATABLE = "not_repeatable"
    SUSPENDED = "suspended"
    REFUTED = "refuted"
    REMOVED = "removed"
    OUT_OF_RANGE = "out_of_range"
    OUT_OF_REACH = "out_of_reach"
    NO_ROOM = "no_room"
    NOTHING_FOUND = "nothing_found"
    NO_TIMER = "no_timer"
    NOT_ON_LIST = "not_on_list"
    NOT_PERMITTED = "not_permitted"
    SENSITIVE = "sensitive"
    NEEDS_APPROVAL = "needs_approval"
    TAKEN_FIRST = "taken_first"
    ECHO = "echo"
    OBSERVING = "observing"
    NOT_READY = "not_ready"
    INTERNAL_ERROR = "internal_error"


LEARNABLE = frozenset(
    {
        Reason.STATEMENT,
        Reason.UNKNOWN_WORD,
        Reason.MISSING_EVIDENCE,
        Reason.CONFLICTING_EVIDENCE,
        Reason.SUSPENDED,
    }
)
"""More answers of the LLM can end these."""


class Detail(StrEnum):
    """What lies behind a reason. docs/development/deciding.md explains each."""

    NOT_EXPOSED = "not_exposed"
    UNAVAILABLE = "unavailable"
    DELETED = "deleted"
    NOTHING_PLAYING = "nothing_playing"
    NO_DEVICE = "no_device"
    NO_ROOM = "no_room"
    PAUSED = "paused"
    VERDICT = "verdict"
    NOTHING_TO_UNDO = "nothing_to_undo"
    CANNOT_UNDO = "cannot_undo"
    REMEMBERING = "remembering"
    FORGETTING = "forgetting"
    SECRET = "secret"  # noqa: S105
    MATCHER = "matcher"
    TRIGGER = "trigger"


class Stage(StrEnum):
    """How a plan was found."""

    TAUGHT = "taught"
    EXACT = "exact"
    WORDING = "wording"
    COMPOSED = "composed"
    SIMILAR = "similar"
    PRIMER = "primer"
    AGREED = "agreed"
    RESPELLED = "respelled"
    FOLLOW_UP = "follow_up"
    UNDO = "undo"
    BUILT_IN = "built_in"


class Utterance(Struct, frozen=True):
    """A sentence and the situation in which it is said."""

    text: str
    language: str
    at: datetime
    room: str | None = None
    follows: bool = False
    """The conversation has an earlier turn."""
    answers: bool = False
    """The last reply asked something."""
    previous: Plan = ()
    """What the earlier turn did."""
    user_id: str | None = None
    """Who says it. A satellite does not know."""


@dataclass(frozen=True, slots=True)
class Role:
    """What some words of the sentence stood for."""

    words: str
    role: str
    value: str = ""


@dataclass(frozen=True, slots=True)
class Witness:
    """A sentence that serves as evidence."""

    experience_id: str
    text: str
    user_id: str | None = None


@dataclass(frozen=True, slots=True)
class Hypothesis:
    """The idea that a word stands for a value of one of the plan's fields."""

    word: str
    field: str
    value: str
    contrasts: tuple[tuple[Witness, Witness], ...] = ()
    """Pairs of a sentence with the word and the value, and the closest one with neither."""
    roots: tuple[str, ...] = ()
    counter_examples: tuple[Witness, ...] = ()
    missing: tuple[str, ...] = ()


class Proposal(Struct, frozen=True, kw_only=True):
    """A resolved plan and where it came from."""

    plan: Plan
    stage: Stage
    roles: tuple[Role, ...] = ()
    evidence: tuple[str, ...] = ()
    """Ids of the experiences and lessons behind it."""
    respelled: str = ""
    """The sentence that was decided in place of a misheard one."""


class Act(Proposal, frozen=True, kw_only=True):
    """Carry the plan out."""


class Advise(Proposal, frozen=True, kw_only=True):
    """Show the plan to the LLM."""


class Forward(Struct, frozen=True):
    """Ask the LLM."""

    reason: Reason
    roles: tuple[Role, ...] = ()
    plan: Plan = ()
    """The plan that was found but may not run."""
    approval_id: str | None = None
    detail: Detail | None = None
    unreached: Plan = ()
    """The step that was found, and reaches nothing."""
    entity_ids: tuple[str, ...] = ()
    """What is not exposed or unavailable."""
    claim_ids: tuple[str, ...] = ()
    """The claims that hold the plan back."""
    instead: Plan = ()
    """What Home Assistant's matcher would do, if that is known."""


class Remember(Struct, frozen=True):
    """Store a claim."""

    text: str
    roles: tuple[Role, ...] = ()
    plan: Plan = ()
    detail: Detail | None = None
    """Why it is refused."""


class Snapshot(Remember, frozen=True):
    """Keep a room's present state as the plan of the phrase `text`. No plan is a refusal."""

    speech: str = ""


class Tell(Struct, frozen=True, kw_only=True):
    """Answer a question with what the home shows at this moment."""

    speech: str
    stage: Stage
    asked: Asked
    entity_ids: tuple[str, ...]
    roles: tuple[Role, ...] = ()
    evidence: tuple[str, ...] = ()
    plan: Plan = ()


type Decision = Act | Advise | Forward | Remember | Tell
