"""Plans: what a turn did, or would do."""

from collections.abc import Iterator, Mapping
from copy import deepcopy, replace
from enum import StrEnum
from itertools import groupby
import json
from typing import Any

from msgspec import Struct

from .equivalents import VOLUME_STEPS, end_of_range, in_one_call, without_case
from .timers import TIMER_ACTIONS, comparable_timer

RUNNERS = ("script", "scene")
"""Domains whose entities stand for other actions."""

SHOWN_DOMAINS = ("light", "cover")
"""Domains whose present state can be kept as a phrase."""

PLAY_BEST_HIT = "media_player.play_best_hit"
"""EVE's own action: search a player for `search_query`, and play the first result."""


def _canonical(value: Any) -> Any:
    """Give equal values one form: 20.0 is 20, and a colour tuple is a list."""
    if isinstance(value, Mapping):
        return {str(key): _canonical(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_canonical(item) for item in value]
    if isinstance(value, float):
        return int(value) if value.is_integer() else round(value, 6)
    return value


class Data(Mapping[str, Any]):
    """A step's service data: plain JSON that can be compared and hashed."""

    __slots__ = ("_json", "_values")

    def __init__(self, values: Mapping[str, Any] | None = None) -> None:
        self._json = json.dumps(_canonical(values or {}), sort_keys=True, default=str)
        self._values: dict[str, Any] = json.loads(self._json)

    def as_dict(self) -> dict[str, Any]:
        """Return a copy that the caller may change."""
        return {key: self[key] for key in self._values}

    def without(self, name: str) -> Data:
        """Return the data with one field left out."""
        return Data({key: value for key, value in self._values.items() if key != name})

    def plus(self, name: str, value: Any) -> Data:
        """Return the data with one field set."""
        return Data(self._values | {name: value})

    def without_case(self) -> Data:
        """Return the data as it is compared: "Netflix" is "netflix"."""
        has_none = self._json == self._json.lower() and "\\u" not in self._json
        return self if has_none else Data(without_case(self._values))

    def __getitem__(self, key: str) -> Any:
        value = self._values[key]
        return deepcopy(value) if isinstance(value, (list, dict)) else value

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(self._json)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Data) and self._json == other._json

    def __repr__(self) -> str:
        return self._json


NO_DATA = Data()


class Scope(StrEnum):
    """How a target was chosen."""

    ENTITY = "entity"
    DEVICE = "device"
    AREA = "area"
    FLOOR = "floor"
    LABEL = "label"
    HERE = "here"
    EVERYWHERE = "everywhere"
    NONE = "none"


type DeviceClass = Any
"""A state's attribute, which its owner can customise to be something other than text."""


class Target(Struct, frozen=True, gc=False):
    """A rule that picks entities. An entity's `id` is its key, which outlives a new entity id."""

    scope: Scope
    id: str = ""
    domain: str = ""
    device_classes: tuple[DeviceClass, ...] = ()


class Member(Struct, frozen=True, gc=False):
    """An entity that a target resolved to, as it was before the step."""

    key: str
    entity_id: str
    area_id: str | None = None
    state: str = ""
    level: int | float | None = None
    """The present value of the field that the step sets."""
    device_class: DeviceClass = None


class Change(Struct, frozen=True, gc=False):
    """A value given as a distance from the current one."""

    field: str
    amount: int | float
    """A whole number must be read back as one, because approvals are hashes of its spelling."""


class Step(Struct, frozen=True, gc=False):
    """One action on one target. Steps are equal whatever their members are."""

    action: str
    target: Target
    data: Data = NO_DATA
    change: Change | None = None
    members: tuple[Member, ...] = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Step) and (self.action, self.target, self.data, self.change) == (
            other.action,
            other.target,
            other.data,
            other.change,
        )

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((self.action, self.target, self.data))

    @property
    def domain(self) -> str:
        """The integration that offers the action."""
        return self.action.partition(".")[0]

    @property
    def service(self) -> str:
        """The action's name within its domain."""
        return self.action.partition(".")[2]

    @property
    def amount(self) -> float | None:
        """How far it moves a level, if it does so from wherever that is."""
        return self.change.amount if self.change else VOLUME_STEPS.get(self.action)


type Plan = tuple[Step, ...]
type _Part = tuple[str, str, Data, bool | None]
type Effect = tuple[_Part, ...]


def calls_of(plan: Plan) -> Effect:
    """Reduce a resolved plan to the calls that each entity gets, however it was chosen or ordered.

    A change counts by its direction alone, because an LLM never picks the same amount twice.
    Stored approvals are hashes of this, so its form must stay as it is.
    """
    parts = [
        (key, step.action, step.data, step.change.amount > 0 if step.change else None)
        for step in plan
        for key in [member.key for member in step.members] or [""]
    ]
    return tuple(sorted(parts, key=lambda part: part[0]))


def plainly(step: Step) -> Step:
    """Return a step without a value that its action can say: "close" for position 0."""
    action = None if step.change else end_of_range(step.action, step.data)
    return replace(step, action=action, data=NO_DATA) if action else step


def _comparable(step: Step) -> Step:
    """Return the one step that stands for all that do the same."""
    if step.action in VOLUME_STEPS:
        change = Change("volume_level", VOLUME_STEPS[step.action])
        return replace(step, action="media_player.volume_set", change=change)
    if not step.data:
        return step
    if step.action in TIMER_ACTIONS:
        return replace(step, data=Data(comparable_timer(step.data)))
    step = plainly(step)
    data = step.data.without_case()
    if step.action == "light.turn_on" and isinstance(data.get("brightness"), int):
        data = data.without("brightness").plus("brightness_pct", round(data["brightness"] / 2.55))
    return step if data is step.data else replace(step, data=data)


def _joined(first: _Part, second: _Part) -> _Part | None:
    key, action, data, rises = first
    if not key or (key, action) != second[:2] or rises is not None or second[3] is not None:
        return None
    both = in_one_call(action, data, second[2])
    return None if both is None else (key, action, Data(both), None)


def effect_of(plan: Plan) -> Effect:
    """Reduce a resolved plan to what becomes of each entity, whichever calls bring that about."""
    calls = calls_of(tuple(map(_comparable, plan)))
    if len(plan) == 1:
        return calls
    parts: list[_Part] = []
    for part in calls:
        if parts and (joined := _joined(parts[-1], part)):
            parts[-1] = joined
        else:
            parts.append(part)
    return tuple(parts)


def ids_of(plan: Plan) -> frozenset[str]:
    """Return everything by which a resolved plan could be named: targets, entities, their areas."""
    areas = {member.area_id for step in plan for member in step.members if member.area_id}
    return keys_of(plan) | areas | {step.target.id for step in plan}


def keys_of(plan: Plan) -> frozenset[str]:
    """Return the entities that a resolved plan touches."""
    return frozenset(member.key for step in plan for member in step.members)


def is_a_room_state(plan: Plan) -> bool:
    """Return whether a plan does nothing but set single lights and blinds."""
    return all(step.domain in SHOWN_DOMAINS and step.target.scope is Scope.ENTITY for step in plan)


def without_overlap(plan: Plan) -> Plan:
    """Reach an entity once if one action lists it twice, as a lamp beside its own room."""
    steps: list[Step] = []
    for _, same in groupby(plan, key=lambda step: (step.action, step.data)):
        reached: dict[str, Target] = {}
        for step in same:
            members = tuple(
                m for m in step.members if reached.setdefault(m.key, step.target) == step.target
            )
            if members or not step.members:
                steps.append(replace(step, members=members))
    return tuple(steps)
