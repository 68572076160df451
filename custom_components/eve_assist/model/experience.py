"""The stored truth: experiences, verdicts on them, and lessons about words."""

from enum import StrEnum

from msgspec import Struct

from .home import Name
from .moment import Moment
from .order import rank_of
from .plan import Plan, Target
from .question import Asked


class Source(StrEnum):
    """Who chose the plan."""

    LLM = "llm"
    MATCHER = "matcher"
    TAUGHT = "taught"
    EVE = "eve"
    PRIMER = "primer"
    """Such an experience is never stored."""


class Flaw(StrEnum):
    """Why an experience says nothing about what its sentence means."""

    FAILED = "failed"
    CONTEXT = "context"
    """The sentence was vetoed, or was said with something else in mind."""
    ADVISED = "advised"
    """The LLM did what EVE had suggested."""
    HELD_BACK = "held_back"
    """A plan waited for approval, and the LLM did nothing: "Are you sure?" is no dissent."""
    DISPUTED = "disputed"
    """A second opinion clearly reads the sentence otherwise."""


class Dependence(StrEnum):
    """What a plan was chosen from, besides the words."""

    STATE_READ = "state_read"
    """The LLM looked at the devices first."""
    STATE_PICKED = "state_picked"
    """The targets or values were chosen by state."""
    TIME = "time"
    UNSEEN = "unseen"
    """The turn did or told something that EVE cannot repeat."""


class Reading(Struct, frozen=True, gc=False):
    """The LLM's own account of what it did, checked against the calls that were seen."""

    intent: str
    needs_room: bool = False
    needs_previous_turn: bool = False
    depends_on_time: bool = False
    depends_on_state: bool = False


class Disagreement(StrEnum):
    """How a second opinion differs from what the LLM did."""

    OPPOSITE = "opposite"
    NARROWER = "narrower"


class Opinion(Struct, frozen=True, gc=False):
    """The plan that Home Assistant's matcher or the primer has for a disputed sentence."""

    source: Source
    kind: Disagreement
    plan: Plan


class Experience(Struct, frozen=True, gc=False):
    """A sentence, its context, the plan it led to and how that went. No plan: nothing was done."""

    id: str
    root: str
    at: Moment
    """In the home's time zone, so that it tells the time of day."""
    text: str
    language: str
    source: Source
    plan: Plan = ()
    names: tuple[Name, ...] = ()
    """The names in the sentence, as they were meant then."""
    room: str | None = None
    user_id: str | None = None
    flaw: Flaw | None = None
    depends_on: frozenset[Dependence] = frozenset()
    reading: Reading | None = None
    has_all_fields: bool = False
    """Without it, a script's field that is named like a target may be missing from the plan."""
    sequence: int = 0
    knew: tuple[str, ...] = ()
    """The ids of the claims that the LLM was handed, and that might have changed its answer."""
    asked: Asked | None = None
    """What it shows about a question."""
    is_checked: bool = False
    """A second opinion has been asked."""
    opinion: Opinion | None = None
    """The reading that disagrees."""

    @property
    def rank(self) -> int:
        """Its place in the order of all experiences, verdicts and lessons."""
        return rank_of(self.sequence, self.at)

    @property
    def is_evidence(self) -> bool:
        """Whether it says something about what its sentence means."""
        return self.flaw is None and self.source is not Source.EVE

    def is_behind(self, other: Experience) -> bool:
        """Return whether another experience of a taught phrase is this one, or a run of it."""
        return other.id == self.id or (other.source is Source.EVE and other.rank > self.rank)


class Verdict(StrEnum):
    """What someone said about an experience or a lesson."""

    CONFIRM = "confirm"
    REFUTE = "refute"
    REJECT = "reject"
    WITHDRAW = "withdraw"
    SUSPEND = "suspend"
    """A correction or a quick reversal. Fresh evidence outweighs it."""
    REMOVE = "remove"
    """Its sentence or question is no longer EVE's, whatever the evidence."""
    REMOVE_WORDING = "remove_wording"
    """Nor is any other sentence in its wording."""
    RESTORE = "restore"
    """Takes a removal back, and leaves any other verdict."""


FEEDBACK_VERDICTS = (Verdict.CONFIRM, Verdict.REFUTE, Verdict.REJECT, Verdict.WITHDRAW)
"""Those that a person gives by name."""


class Feedback(Struct, frozen=True, gc=False):
    """A verdict on the experience or lesson with this id."""

    subject: str
    verdict: Verdict
    at: Moment
    user_id: str | None = None
    sequence: int = 0

    @property
    def rank(self) -> int:
        """Its place in the order of all experiences, verdicts and lessons."""
        return rank_of(self.sequence, self.at)


class Retirement(Struct, frozen=True, gc=False):
    """A dream found that one of an experience's targets is gone."""

    rank: int
    targets: frozenset[Target]


class WordRelation(StrEnum):
    """What a lesson says."""

    SAME = "same"
    DIFFERENT = "different"
    NICKNAME = "nickname"


class Lesson(Struct, frozen=True, gc=False):
    """Something a person said about words: how they relate to other words, or what they name."""

    id: str
    at: Moment
    language: str
    relation: WordRelation
    words: str
    other_words: str = ""
    name: Name | None = None
    user_id: str | None = None
    sequence: int = 0

    @property
    def rank(self) -> int:
        """Its place in the order of all experiences, verdicts and lessons."""
        return rank_of(self.sequence, self.at)
