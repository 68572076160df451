"""Puts the values of a new sentence into the plan of an earlier one."""

from copy import replace
import re
from typing import Any

from ....language.text import letters_of, name_words
from ....model.experience import Experience
from ....model.free_text import DURATION, NUMBER, ROOM
from ....model.home import Name
from ....model.plan import Data, Plan, Scope, Step, Target
from ..situation import Situation
from ..slots import leaves, level_at, with_value
from ..tokens import Token, TokenKind
from .fields import (
    PLAYER,
    number_paths,
    text_leaves,
    with_duration,
    with_taught_duration,
    with_whole_units,
)
from .filling import Filling
from .use import Use


class Misfit(Exception):  # noqa: N818 - it is an answer, not a fault
    """An earlier plan says nothing about the new sentence."""


def _as_value(text: str, path: tuple[str | int, ...]) -> str:
    """Write an item as Home Assistant's own intent does."""
    return text[:1].upper() + text[1:] if path == ("item",) else text


def _with_texts(step: Step, texts: dict[str, str], said: str) -> Step:
    data = step.data
    for path, value in text_leaves(step):
        letters = letters_of(value)
        for old, new in texts.items():
            # A description that only repeats more of the sentence is the text itself.
            if letters == letters_of(old) or (letters_of(old) in letters and letters in said):
                data = with_value(data, path, _as_value(new, path))
                break
            parts = re.split(rf"(?<!\w){re.escape(old)}(?!\w)", value, flags=re.IGNORECASE)
            if len(parts) > 1:
                data = with_value(data, path, new.join(parts))
                break
    return replace(step, data=data)


def _with_duration(plan: Plan, old: int, new: int) -> Plan:
    steps = [
        step if (data := with_duration(step, old, new)) is None else replace(step, data=data)
        for step in plan
    ]
    if old != new and tuple(steps) == plan:
        raise Misfit
    return tuple(steps)


def _with_number(plan: Plan, old: Token, new: Token) -> Plan:
    found = [(at, path) for at, step in enumerate(plan) for path in number_paths(step, old.number)]
    if old.number == new.number:
        return plan
    if len(found) != 1 or new.number <= 0 or new.number != int(new.number):
        raise Misfit
    at, path = found[0]
    step = replace(plan[at], data=with_value(plan[at].data, path, new.number))
    return (*plan[:at], step, *plan[at + 1 :])


def _only(token: Token) -> Name:
    if len({name.id for name in token.names}) > 1:
        raise Misfit
    return token.names[0]


def _with_entity(plan: Plan, old: Token, new: Token) -> Plan:
    ids = {name.id for name in old.names}
    name = _only(new)
    steps = []
    for step in plan:
        is_named = len(step.members) == 1 and step.members[0].key in ids
        if is_named and step.domain != "script":
            steps.append(replace(step, target=Target(Scope.ENTITY, name.id, name.domain)))
        else:
            steps.append(step)
    if name.id not in ids and tuple(steps) == plan:
        raise Misfit
    return tuple(steps)


def _own_name(id_: str, now: Situation) -> str:
    places = (n.text for n in now.home.names() if n.id == id_ and n.scope is not Scope.ENTITY)
    return min(now.look_up(("own name", id_), lambda: [next(places, "")]))


def _with_room_in_data(step: Step, old: str, new: str | None, now: Situation) -> Step:
    data = step.data
    for path, value in leaves(step.data):
        if not isinstance(value, str):
            continue
        by_name = name_words(value) == name_words(_own_name(old, now))
        if value and (value == old or by_name):
            if new is None:
                raise Misfit
            data = with_value(data, path, new if value == old else _own_name(new, now))
    return replace(step, data=data)


def _is_in(step: Step, place: str | None) -> bool:
    if step.target.id == place or step.target.scope is Scope.HERE:
        return True
    return bool(step.members) and all(member.area_id == place for member in step.members)


def _moved(step: Step, was: str | None, place: Name | None, now: Situation) -> Step | None:
    """Return a step in a named place or else the speaker's room, or None if it knows no room."""
    if step.domain == "script":
        if was is None or _with_room_in_data(step, was, "", now) == step:
            return None
        if place and place.scope is not Scope.AREA:
            raise Misfit
        return _with_room_in_data(step, was, place.id if place else now.room, now)
    if step.target.domain != PLAYER or not (place or _is_in(step, was)):
        return None
    if place:
        return replace(step, target=Target(place.scope, place.id, PLAYER))
    if now.room is None:
        raise Misfit
    return replace(step, target=Target(Scope.AREA, now.room, PLAYER))


def place_in(filling: Filling) -> Token | None:
    """Return the place that a sentence names."""
    named = (v for v in filling.values if isinstance(v, Token) and v.kind is TokenKind.PLACE)
    return filling.place or next(named, None)


def _placed(
    plan: Plan, old: Filling, room: str | None, new: Filling, now: Situation
) -> tuple[Plan, bool]:
    old_place = place_in(old)
    new_place = place_in(new)
    was = old_place.names[0].id if old_place else room
    place = _only(new_place) if new_place else None
    named = {name.id for value in new.values if isinstance(value, Token) for name in value.names}
    moved = [
        None
        if step.target.id in named and step.target.domain == PLAYER and not place
        else _moved(step, was, place, now)
        for step in plan
    ]
    if not any(moved) and (old_place and was) != (place and place.id):
        raise Misfit
    steps = tuple(other or step for other, step in zip(moved, plan, strict=True))
    return steps, any(moved) and place is None


def _with_values(plan: Plan, old: Filling, new: Filling) -> Plan:
    def kind(value: Token | int) -> str:
        return value.kind if isinstance(value, Token) else ""

    for was, value in zip(sorted(old.values, key=kind), sorted(new.values, key=kind), strict=True):
        if isinstance(was, int) and isinstance(value, int):
            plan = _with_duration(plan, was, value)
        elif isinstance(was, Token) and isinstance(value, Token):
            if was.kind is TokenKind.NUMBER:
                plan = _with_number(plan, was, value)
            elif was.kind is TokenKind.ENTITY:
                plan = _with_entity(plan, was, value)
    return plan


def refilled(
    use: Use, experience: Experience, new: Filling, items: list[str], now: Situation
) -> tuple[Plan, bool]:
    """Return an answer's plan for a new sentence, and whether it was moved to the speaker's room.

    With `items`, the sentence's one text is several values, and the plan is made for each.
    """
    plan = experience.plan[:1] if use.items else experience.plan
    if items and len(plan) > 1:
        raise Misfit
    plan = _with_values(plan, use.filling, new)
    plan, follows = _placed(plan, use.filling, experience.room, new, now)
    said = letters_of(experience.text)
    if use.items:
        olds = [dict.fromkeys(use.items, text) for text in items or new.texts]
    elif items:
        olds = [{use.texts[0]: item} for item in items]
    else:
        olds = [dict(zip(use.texts, new.texts, strict=True))]
    return tuple(_with_texts(step, texts, said) for texts in olds for step in plan), follows


def _filled(value: Any, slots: dict[str, Any], path: tuple[str | int, ...] = ()) -> Any:
    if isinstance(value, dict):
        return {name: _filled(item, slots, (*path, name)) for name, item in value.items()}
    if isinstance(value, list):
        return [_filled(item, slots, (*path, at)) for at, item in enumerate(value)]
    if not isinstance(value, str):
        return value
    if value in slots:
        return _as_value(slots[value], path) if isinstance(slots[value], str) else slots[value]
    # In one pass, because a text may itself look like a slot.
    return re.sub(r"\{\w+\}", lambda slot: _spoken(slots.get(slot[0], slot[0])), value)


def _spoken(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)


def taught_plan(use: Use, new: Filling, items: list[str]) -> Plan:
    """Return a taught plan with its slots filled."""
    plan = use.experience.plan
    if any(_holds_text_elsewhere(step, use.texts) for step in plan):
        raise Misfit
    values = list(new.values)
    for fixed in use.filling.values:
        same = [value for value in values if _meaning(value) == _meaning(fixed)]
        if not same:
            raise Misfit
        values.remove(same[0])
    if new.place and (use.filling.place is None or use.filling.place.value != new.place.value):
        values.append(new.place)
    elif use.filling.place and not new.place:
        raise Misfit
    slots: dict[str, Any] = {}
    for value in values:
        plan = _with_taught_value(plan, value, use, slots)
    rounds = [(item,) for item in items] if items and len(plan) == 1 else [new.texts]
    steps = []
    for texts in rounds:
        filled = slots | dict(zip(use.texts, texts, strict=True))
        for step in plan:
            with_values = replace(step, data=Data(_filled(step.data.as_dict(), filled)))
            steps.append(replace(with_values, data=with_whole_units(with_values)))
    return tuple(steps)


def _meaning(value: Token | int) -> object:
    return value if isinstance(value, int) else (value.kind, value.value)


def _with_taught_level(step: Step, number: float) -> Step:
    """Read a spoken 30 as a volume of 0.3."""
    data = step.data
    for path, value in leaves(step.data):
        if value == f"{{{NUMBER}}}" and (level := level_at(step.domain, path)):
            scaled = round(number * level.per_spoken / level.resolution) * level.resolution
            data = with_value(data, path, number if level.per_spoken == 1 else scaled)
    return replace(step, data=data)


def _holds_text_elsewhere(step: Step, slots: tuple[str, ...]) -> bool:
    """Return whether a step has free text where teaching refuses it. An import does not check."""
    harmless = dict(text_leaves(step))
    others = (str(value) for path, value in leaves(step.data) if path not in harmless)
    return any(slot in value for value in others for slot in slots)


def _with_taught_value(plan: Plan, value: Token | int, use: Use, slots: dict[str, Any]) -> Plan:
    if isinstance(value, int):
        slot = f"{{{DURATION}}}"
        return tuple(
            replace(step, data=Data(with_taught_duration(step.data.as_dict(), slot, value)))
            for step in plan
        )
    if value.kind is TokenKind.NUMBER:
        slots[f"{{{NUMBER}}}"] = value.number
        return tuple(_with_taught_level(step, value.number) for step in plan)
    place = _only(value)
    slot = f"{{{ROOM}}}"
    is_here = any(step.target.scope is Scope.HERE for step in plan)
    if place.scope is not Scope.AREA or not (is_here or slot in use.experience.text):
        raise Misfit
    slots[slot] = place.id
    return tuple(
        replace(step, target=replace(step.target, scope=Scope.AREA, id=place.id))
        if step.target.scope is Scope.HERE
        else step
        for step in plan
    )
