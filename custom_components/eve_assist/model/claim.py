"""A remembered statement, with its evidence and its past."""

from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum, auto
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from .moment import Moment

MAX_CLAIM_LENGTH = 2000


class Kind(StrEnum):
    """What a claim is about."""

    FACT = auto()
    PREFERENCE = auto()
    INSTRUCTION = auto()
    """Stands in every prompt, in the user's own words."""
    OBSERVATION = auto()
    """A device's state at some time in the past."""
    INVENTORY = auto()
    INTERFACE = auto()


ORDINARY_KINDS = frozenset({Kind.FACT, Kind.PREFERENCE, Kind.INSTRUCTION, Kind.OBSERVATION})
"""What people said. The other kinds are found only by asking for them."""


class Lifecycle(StrEnum):
    """Whether a claim is believed."""

    CANDIDATE = auto()
    ACTIVE = auto()
    RETIRED = auto()
    """It was true once."""
    INVALID = auto()
    """It never was."""


class Review(StrEnum):
    """What may make a claim active, or end it."""

    CORRECTION = auto()
    """It stands until someone corrects it."""
    DREAM = auto()
    """A confirmation or a dream may make it active."""
    APPROVAL = auto()
    """Only a person's approval makes it active."""
    SOURCE = auto()
    """It follows a registry, a tool or a note."""


class Writer(StrEnum):
    """How a claim came to be."""

    ASKED = auto()
    """A person or an automation asked EVE to remember it."""
    STATED = auto()
    """Extracted from a signed-in user's plain statement."""
    HEARD = auto()
    """Extracted from what a satellite heard, or from a statement with doubts."""
    REGISTRY = auto()
    TOOL = auto()
    NOTE = auto()
    """A line that the owner wrote into MEMORY.md."""
    BACKFILL = auto()
    """A line of a daily note."""


class Flag(StrEnum):
    """Why a person should look at a claim."""

    DISPUTED = auto()
    SUBJECT_REMOVED = auto()


class ClaimScope(Struct, frozen=True, gc=False):
    """Whose claim it is. With neither id, the household's."""

    user_id: str | None = None
    area_id: str | None = None

    @property
    def name(self) -> str:
        """`user`, `room` or `household`."""
        return "user" if self.user_id else "room" if self.area_id else "household"

    def is_open_to(self, user_id: str | None) -> bool:
        """Return whether a user may see it. A satellite or an automation is no user."""
        return self.user_id in (None, user_id)


HOUSEHOLD = ClaimScope()


class Basis(StrEnum):
    """What a piece of evidence can be checked against."""

    QUOTE = auto()
    TOOL_RESULT = auto()
    REGISTRY = auto()
    NOTE = auto()


class Evidence(Struct, frozen=True, gc=False):
    """A checkable basis of a claim."""

    basis: Basis
    at: Moment
    root: str
    """The conversation, call, registry entry or file. Repeats from one root count once."""
    quote: str = ""
    turn_id: str | None = None
    user_id: str | None = None
    """Who said it, if they were signed in."""
    pointer: str = ""
    """A JSON pointer into the turn's journal, a registry id, or a line's number."""


class Link(StrEnum):
    """How a claim bears on an older one."""

    SUPERSEDES = auto()
    REFINES = auto()
    CONTRADICTS = auto()
    """Both compete until a person decides."""
    DUPLICATES = auto()
    PART_OF = auto()


class Relation(Struct, frozen=True, gc=False):
    """An edge from the claim that holds it."""

    link: Link
    claim_id: str


class Subject(Struct, frozen=True, gc=False):
    """The registry entry that a claim speaks of."""

    registry: str
    """`entity`, `device` or `area`."""
    id: str
    name: str
    """As the claim's text has it."""
    now_called: str = ""
    """Its present name, if `name` no longer fits."""


class ClaimChange(StrEnum):
    """What happened to a claim."""

    CREATED = auto()
    SUPPORTED = auto()
    CONFIRMED = auto()
    APPROVED = auto()
    PROMOTED = auto()
    CONTRADICTED = auto()
    SUSPENDED = auto()
    RESTORED = auto()
    SUPERSEDED = auto()
    REFINED = auto()
    MERGED = auto()
    FADED = auto()
    EDITED = auto()
    RENAMED = auto()
    FLAGGED = auto()
    RETIRED = auto()
    REJECTED = auto()


class Transition(Struct, frozen=True, gc=False):
    """One step in a claim's past."""

    at: Moment
    change: ClaimChange
    lifecycle: Lifecycle
    """After the step."""
    cause: str | None = None
    """The id of the claim, user or dream behind it."""
    former_text: str | None = None


class Claim(Struct, frozen=True, gc=False):
    """One remembered statement."""

    id: str
    text: str
    kind: Kind
    scope: ClaimScope
    writer: Writer
    review: Review
    language: str
    transitions: Annotated[tuple[Transition, ...], Meta(min_length=1)]
    """Oldest first."""
    evidence: tuple[Evidence, ...]
    relations: tuple[Relation, ...] = ()
    subjects: tuple[Subject, ...] = ()
    valid_from: Moment | None = None
    valid_until: Moment | None = None
    flag: Flag | None = None
    key: str = ""
    """Tells claims apart where their text may change, as with a registry entry's."""
    payload: Mapping[str, Any] = field(default_factory=dict)
    speaker: str = ""
    """The name of the user who is "I" in a claim that is not private."""
    secret: bool = False
    """Today's check would refuse it. Only its owner sees it, in order to forget it."""

    @property
    def text_with_names(self) -> str:
        """Its text, and the names that go to the LLM beside it."""
        names = (self.speaker, *(subject.now_called for subject in self.subjects))
        return " ".join([self.text, *filter(None, names)])

    @property
    def lifecycle(self) -> Lifecycle:
        """Where its last transition left it."""
        return self.transitions[-1].lifecycle

    @property
    def created_at(self) -> datetime:
        """When it was stored."""
        return self.transitions[0].at

    @property
    def stated_at(self) -> datetime:
        """When it was last backed by evidence."""
        return max((each.at for each in self.evidence), default=self.created_at)

    def is_valid_at(self, at: datetime) -> bool:
        """Return whether a moment lies in its time of validity."""
        return (self.valid_from is None or self.valid_from <= at) and not self.has_expired(at)

    def has_expired(self, at: datetime) -> bool:
        """Return whether its time of validity is over."""
        return self.valid_until is not None and self.valid_until <= at

    def is_current(self, now: datetime) -> bool:
        """Return whether it may be given as a fact."""
        return self.lifecycle is Lifecycle.ACTIVE and self.is_valid_at(now) and not self.secret


class Statement(Struct, frozen=True):
    """What a writer wants stored. It starts a claim, or supports one that says the same."""

    text: str
    writer: Writer
    evidence: Evidence
    language: str
    kind: Kind = Kind.FACT
    scope: ClaimScope = HOUSEHOLD
    relations: tuple[Relation, ...] = ()
    supports: str | None = None
    """The id of a claim that says the same in other words."""
    subjects: tuple[Subject, ...] = ()
    valid_from: Moment | None = None
    valid_until: Moment | None = None
    needs_approval: bool = False
    key: str = ""
    payload: Mapping[str, Any] = field(default_factory=dict)
    speaker: str = ""
    over_household: bool = True
    """Whether whoever said it may change the household's claims."""


class RefusedError(Exception):
    """A text cannot be a claim."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
        """`claim_empty`, `claim_too_long` or `claim_secret`."""
