"""What one earlier case says should happen now. Often that is more than one thing."""

from copy import replace
from itertools import product

from msgspec import Struct

from ...model.experience import Dependence, Experience, Source
from ...model.plan import Effect, Plan, Scope, Step, Target, ids_of, keys_of
from .phrasing import Case
from .situation import Situation
from .values import value_readings

_OTHER_ROOM = "other room"
_MOST_READINGS = 16
_UNREPEATABLE = frozenset({Dependence.STATE_PICKED, Dependence.TIME, Dependence.UNSEEN})


class Carried(Struct, frozen=True):
    """The plans that a case may mean now."""

    case: Case
    plans: dict[Effect, Plan]
    doubts: frozenset[object] = frozenset()
    """Ways in which the present differs. One that all witnesses share has never been tested."""

    @property
    def is_from_elsewhere(self) -> bool:
        """Whether the case may only hold for the room that it was heard in."""
        return _OTHER_ROOM in self.doubts


def is_repeatable(experience: Experience) -> bool:
    """Return whether the plan came from the words, as far as was seen."""
    return experience.depends_on.isdisjoint(_UNREPEATABLE)


def still_applies(case: Case, now: Situation) -> bool:
    """Return whether the sentence's names still mean what they meant."""
    experience = case.experience
    if experience.room is None and any(s.target.scope is Scope.HERE for s in experience.plan):
        return False
    other = {name.id for name in now.heard.names} - {name.id for name in experience.names}
    if other and not other <= ids_of(experience.plan):
        return False
    for step in experience.plan:
        if step.target.scope is Scope.ENTITY and step.members:
            was_in = step.members[0].area_id
            by_place = case.heard.mentions(Scope.AREA, was_in) or _is_local(step, case, now)
            if by_place and any(m.area_id != was_in for m in now.resolve(step).members):
                return False
    return True


def _is_local(step: Step, case: Case, now: Situation) -> bool:
    """Return whether the target may have been chosen for being where the speaker was."""
    target, heard, room = step.target, case.heard, case.experience.room
    if room is None or all(member.area_id != room for member in step.members):
        return False
    if heard.mentions(Scope.AREA, room):
        return False
    if target.scope is not Scope.ENTITY:
        return target.scope in (Scope.AREA, Scope.FLOOR) and not heard.mentions(
            target.scope, target.id
        )
    for token in heard.tokens:
        if any(name.id == target.id for name in token.names):
            return len(token.names) > 1
    return not now.is_alone(target.domain)


def _moved(step: Step, case: Case, now: Situation) -> Step | None:
    """Return the step as it would be if it follows the speaker, or None if that is unknown."""
    target, room = step.target, case.experience.room
    if room == now.room or case.experience.source is Source.TAUGHT:
        return step
    if target.scope is Scope.EVERYWHERE:
        # Typed, "lights off" has no room to keep to.
        open_ended = room is None and not case.heard.screen.says_everywhere
        return None if open_ended and not now.is_alone(target.domain) else step
    if room is None and target.scope is Scope.AREA and not case.heard.names:
        # Typed, "blinds up" got some room, and this one has blinds of its own.
        own = now.resolve(replace(step, target=Target(Scope.HERE, domain=target.domain)))
        if not keys_of((own,)) <= keys_of((now.resolve(step),)):
            return None
    if not _is_local(step, case, now):
        reading = case.experience.reading
        return None if reading and reading.needs_room and not case.heard.names else step
    if target.scope is Scope.AREA and now.room:
        return replace(step, target=replace(target, scope=Scope.HERE, id=""))
    for token in now.heard.tokens:
        here = [name for name in token.names if now.room and name.area_id == now.room]
        if len(here) == 1 and any(name.id == target.id for name in token.names):
            return replace(step, target=Target(Scope.ENTITY, here[0].id, target.domain))
    return None


def _states(plan: Plan) -> frozenset[tuple[str, str]]:
    return frozenset(
        (member.key, member.state) for step in plan if not step.change for member in step.members
    )


def carry(case: Case, now: Situation) -> Carried:
    """Read a case in every way that fits what was seen, and resolve each for the present."""
    experience = case.experience
    readings = [value_readings(step, experience, case.heard) for step in experience.plan]
    if not experience.plan or not all(readings) or not is_repeatable(experience):
        return Carried(case, {})
    plans: dict[Effect, Plan] = {}
    doubts: set[object] = set()
    for _, fixed in zip(range(_MOST_READINGS), product(*readings), strict=False):
        moved = tuple(filter(None, (_moved(step, case, now) for step in fixed)))
        if len(moved) < len(fixed):
            doubts.add(_OTHER_ROOM)
        for steps in (fixed, moved) if len(moved) == len(fixed) and moved != fixed else (fixed,):
            plans.setdefault(*now.resolve_all(steps))
    if Dependence.STATE_READ in experience.depends_on:
        # "Flip the lamp" led to "on" only because the lamp was off.
        then = _states(tuple(reading[0] for reading in readings))
        if all(_states(plan) != then for plan in plans.values()):
            doubts.add(frozenset(state for _, state in then))
    return Carried(case, plans, frozenset(doubts))
