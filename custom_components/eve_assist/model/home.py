"""What the learner may know about the home."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from .plan import Member, Scope, Step


class Name(Struct, frozen=True, gc=False):
    """One way to say an entity, an area or a floor."""

    text: str
    scope: Scope
    id: str
    domain: str = ""
    area_id: str | None = None
    only_one: bool = False
    """The entity has no sibling in its domain, so a plural can only mean this one."""


class Home(Protocol):
    """The registries and states at this moment."""

    def names(self) -> Sequence[Name]:
        """Return every name. It is the same object for as long as nothing changes."""

    def members(self, step: Step, room: str | None) -> tuple[Member, ...]:
        """Return the exposed entities that a step reaches when it is said in a room."""

    def is_alone(self, domain: str) -> bool:
        """Return whether there is no choice of exposed entities in a domain."""

    def may_lack_a_field(self, step: Step) -> bool:
        """Return whether a step leaves out a field of its script that is named like a target."""

    def accepts(self, step: Step) -> bool:
        """Return whether the values of a resolved step are within its members' limits."""

    def takes_an_id(self, step: Step, path: Sequence[str | int]) -> bool:
        """Return whether a place in a step's data is known to take a room or a floor by its id."""

    def has_maximum(self, step: Step, path: Sequence[str | int]) -> bool:
        """Return whether a script says how large a number may be at a place in a step's data."""
