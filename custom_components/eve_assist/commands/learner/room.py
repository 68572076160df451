"""Tells how much of a step may be owed to the room in which its sentence was heard."""

from collections.abc import Iterator
from copy import replace
from functools import partial
import re

from ...language.text import name_words
from ...model.experience import Source
from ...model.plan import Member, Plan, Scope, Step, Target, keys_of
from .clauses import has_unplaced_clause
from .phrasing import Case
from .sentence import ParsedSentence
from .situation import Situation
from .unsaid import (
    fitting_names,
    has_namesakes,
    has_own_fields,
    holds,
    is_singled_out,
    names_a_place,
    unsaid_leaves,
)

OTHER_ROOM = "other room"
"""The doubt of a case that may only hold where it was heard."""

# A coffee maker is no nearer stand-in for a pump, as one blind is for another.
OF_NO_KIND = ("switch", "input_boolean", "button", "input_button")
_ENTITY_OR_DEVICE_ID = re.compile(r"[a-z_]+\.[a-z0-9_]+|[0-9a-f]{32}")


def _spaced(text: str) -> str:
    return f" {' '.join(name_words(text))} "


def _places_in(text: str, now: Situation) -> set[str]:
    """Return the rooms and floors whose name or id is part of a text."""
    spaced = _spaced(text)
    return {
        name.id
        for name in now.home.names()
        if name.scope is not Scope.ENTITY
        and (_spaced(name.text) in spaced or _spaced(name.id) in spaced)
    }


def _places_in_name(key: str, now: Situation) -> Iterator[str]:
    for name in now.home.names():
        if name.id == key:
            yield from _places_in(name.text, now)


def _lies_in(member: Member, room: str, now: Situation) -> bool:
    """Return whether an entity is in a room. A scene or a script often says so by name only."""
    if member.area_id:
        return member.area_id == room
    return room in now.look_up(("places", member.key), partial(_places_in_name, member.key, now))


def is_local(step: Step, heard: ParsedSentence, room: str | None, now: Situation) -> bool:
    """Return whether the target may have been chosen for being where the speaker was."""
    target = step.target
    if room is None or not any(_lies_in(member, room, now) for member in step.members):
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


def moved(step: Step, case: Case, now: Situation) -> Step | None:
    """Return the step as it would be if it follows the speaker, or None if that is unknown."""
    target = step.target
    room = case.experience.room
    if room == now.room or case.experience.source is Source.TAUGHT:
        return step
    if target.scope is Scope.EVERYWHERE:
        # Typed, "lights off" has no room to keep to.
        open_ended = room is None and not case.heard.vetoes.says_everywhere
        return None if open_ended and not now.is_alone(target.domain) else step
    if not is_local(step, case.heard, room, now):
        # Said in the kitchen, "lights off and kitchen blinds down" does not show whose lights.
        in_named_room = case.heard.mentions(Scope.AREA, room)
        if in_named_room and has_unplaced_clause(case.heard, len(case.experience.plan)):
            return None
        reading = case.experience.reading
        return None if reading and reading.needs_room and not case.heard.names else step
    if target.scope is Scope.AREA and now.room:
        return replace(step, target=replace(target, scope=Scope.HERE, id=""))
    for token in now.heard.tokens:
        here = [name for name in token.names if now.room and name.area_id == now.room]
        if len(here) == 1 and any(name.id == target.id for name in token.names):
            return replace(step, target=Target(Scope.ENTITY, here[0].id, target.domain))
    return None


def _left_alone(step: Step, plan: Plan, room: str | None, now: Situation) -> list[Member]:
    """Return a room's devices of the step's domain that the plan does not touch."""
    if room is None:
        return []
    own = now.resolve(Step("", Target(Scope.AREA, room, step.target.domain))).members
    touched = keys_of(plan)
    return [member for member in own if member.key not in touched]


def _may_be_the_nearest(
    step: Step, heard: ParsedSentence, room: str | None, now: Situation
) -> bool:
    if is_singled_out(step, heard, now):
        return False
    if room and any(_lies_in(member, room, now) for member in step.members):
        return False
    is_one_of_a_kind = step.target.domain in OF_NO_KIND and step.target.scope is Scope.ENTITY
    return not is_one_of_a_kind or has_namesakes(step, heard, now)


def target_doubts(
    step: Step, plan: Plan, heard: ParsedSentence, room: str | None, now: Situation
) -> set[object]:
    """Return the doubts about a target outside the speaker's room: it may just be the nearest."""
    if room == now.room or not _may_be_the_nearest(step, heard, room, now):
        return set()
    classes = {member.device_class for member in step.members}
    passed_over = any(own.device_class in classes for own in _left_alone(step, plan, room, now))
    if passed_over and fitting_names(step, heard, now) == {step.target.id}:
        return set()
    step = now.resolve(step)
    is_here = any(member.area_id == now.room for member in step.members)
    if is_here and (step.target.scope is Scope.ENTITY or room is not None):
        return set()
    if _left_alone(step, (*plan, step), now.room, now):
        return {OTHER_ROOM}
    areas = {m.area_id for s in plan if s.target.domain == step.target.domain for m in s.members}
    if room is None or len(areas) != 1 or None in areas:
        return set()
    if has_namesakes(step, heard, now):
        return {OTHER_ROOM}
    # The speaker had such a device at hand, so the other one was not taken for being near.
    return set() if passed_over else {(OTHER_ROOM, room)}


def _meant_by(text: str, now: Situation) -> set[str]:
    """Return the places and devices that a value stands for, and the rooms of those devices."""
    meant = _places_in(text, now)
    words = name_words(text)
    for name in now.home.names():
        if name.scope is Scope.ENTITY and name_words(name.text) == words:
            meant |= {name.id, name.area_id or name.id}
    if _ENTITY_OR_DEVICE_ID.fullmatch(text):
        meant.add(text)
        entity = Step("", Target(Scope.ENTITY, text, text.partition(".")[0]))
        for member in now.resolve(entity).members:
            meant |= {member.key, member.area_id or member.key}
    return meant


def _points_elsewhere(text: str, heard: ParsedSentence, now: Situation) -> bool:
    """Return whether a value stands for a place or a device that the sentence does not name."""
    meant = now.look_up(("meant", text), partial(_meant_by, text, now))
    # A name that two rooms share does not say which is meant.
    named = {token.names[0].id for token in heard.tokens if len(token.names) == 1}
    named |= {name.id for name in heard.names if name.scope is not Scope.ENTITY}
    return bool(meant) and meant.isdisjoint(named)


def holds_an_unsaid_place(step: Step, heard: ParsedSentence, now: Situation) -> bool:
    """Return whether a step's data points to a place or a device that the sentence leaves out."""
    texts = (leaf for leaf in unsaid_leaves(step, heard) if isinstance(leaf, str))
    return any(_points_elsewhere(text, heard, now) for text in texts)


def data_doubts(step: Step, heard: ParsedSentence, room: str | None, now: Situation) -> set[object]:
    """Return the doubts about values that may stand for the room, such as a vacuum's segment."""
    if room == now.room or not unsaid_leaves(step, heard):
        return set()
    if holds_an_unsaid_place(step, heard, now):
        return {OTHER_ROOM}
    if not has_own_fields(step) or names_a_place(heard) or room is None:
        return set()
    return {OTHER_ROOM} if holds(heard, "here") else {(OTHER_ROOM, room)}


def beyond_the_room(doubts: frozenset[object]) -> frozenset[object]:
    """Return the doubts that are about something else than the room."""
    return frozenset(
        doubt for doubt in doubts if (doubt[0] if isinstance(doubt, tuple) else doubt) != OTHER_ROOM
    )
