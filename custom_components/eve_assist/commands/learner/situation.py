"""Carries a plan into the present: this room, today's registries, the states of this moment."""

from collections.abc import Callable, Hashable, Iterable
from copy import replace

from msgspec import Struct, field

from ...model.decision import Reason, Utterance
from ...model.home import Home
from ...model.plan import Effect, Member, Plan, Step, effect_of
from .sentence import ParsedSentence


class Refusal(Exception):  # noqa: N818 - it is an answer, not a fault
    """The evidence does not allow a plan."""

    def __init__(self, reason: Reason, unreached: Plan = ()) -> None:
        super().__init__(reason)
        self.reason = reason
        self.unreached = unreached


class Situation(Struct, frozen=True):
    """The sentence that is being decided, and the home that it is said in."""

    utterance: Utterance
    heard: ParsedSentence
    home: Home
    _members: dict[tuple[Step, str | None], tuple[Member, ...]] = field(default_factory=dict)
    """Most of a sentence's cases hold the same step, and it may reach hundreds of entities."""
    _plans: dict[tuple[Plan, str | None], tuple[Effect, Plan]] = field(default_factory=dict)
    _found: dict[Hashable, frozenset[str]] = field(default_factory=dict)

    @property
    def room(self) -> str | None:
        """The area of the satellite, if there is one."""
        return self.utterance.room

    def resolve(self, step: Step) -> Step:
        """Fill in the entities that a step reaches now."""
        if (members := self._members.get(key := (step, self.room))) is None:
            members = self._members[key] = self.home.members(step, self.room)
        return replace(step, members=members)

    def resolve_all(self, steps: Plan) -> tuple[Effect, Plan]:
        """Return what some steps would do now, and the steps with their entities."""
        if (key := (steps, self.room)) not in self._plans:
            plan = tuple(map(self.resolve, steps))
            self._plans[key] = effect_of(plan), plan
        return self._plans[key]

    def look_up(self, key: Hashable, search: Callable[[], Iterable[str]]) -> frozenset[str]:
        """Search all of the home's names once, however many cases ask the same."""
        if key not in self._found:
            self._found[key] = frozenset(search())
        return self._found[key]

    def is_alone(self, domain: str) -> bool:
        """Return whether the home has no choice of entities in a domain."""
        return self.home.is_alone(domain)
