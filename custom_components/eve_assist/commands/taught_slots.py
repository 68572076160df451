"""Checks the slots of a taught phrase against the steps that take them."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
import re
from typing import Any

from ..errors import invalid
from ..home.fields import script_field_kind
from ..home.view import HomeView
from ..language.text import read
from ..model.free_text import DURATION, NUMBER, ROOM, SLOT, slot_names, takes_free_text
from ..model.plan import Plan, Scope, Step
from .learner.slots import Path, leaves

_BRACES = re.compile(r"\{[^{}]*\}")
_DURATION_FIELDS = ("hours", "minutes", "seconds", "duration")
_TYPED = (DURATION, NUMBER, ROOM)
_SAMPLE_NUMBERS = (1, 20, 3000)
"""Between them they fit a level, a temperature and a colour temperature."""
_TEXT_SELECTORS = (None, "text")


def marked(name: str) -> str:
    """Write a slot as a phrase has it."""
    return f"{{{name}}}"


def fixed_part(text: str) -> str:
    """Return a phrase without its slots."""
    return SLOT.sub(" ", text)


def without_slot_names(key: str) -> str:
    """Return what two phrases share if they only call their free texts otherwise."""
    return SLOT.sub(lambda slot: slot[0] if slot[1] in _TYPED else "{}", key)


def with_slots_quoted(value: Any, slots: list[str]) -> Any:
    """Mend `item: {item}`, which YAML reads as a mapping."""
    if isinstance(value, list):
        return [with_slots_quoted(item, slots) for item in value]
    if not isinstance(value, dict):
        return value
    for name in slots:
        if value == {name: None}:
            return marked(name)
    return {key: with_slots_quoted(item, slots) for key, item in value.items()}


def _sample(value: Any, number: int) -> Any:
    if isinstance(value, dict):
        return {key: _sample(item, number) for key, item in value.items()}
    if isinstance(value, list):
        return [_sample(item, number) for item in value]
    return number if isinstance(value, str) and SLOT.fullmatch(value) else value


def samples_of(data: dict[str, Any]) -> list[dict[str, Any]]:
    """Return the data with numbers in its slots, and as it is. Its action must take one of them."""
    return [*(_sample(data, number) for number in _SAMPLE_NUMBERS), data]


def check_phrase(text: str) -> None:
    """Refuse a phrase in which the borders of a slot could not be found."""
    names = slot_names(text)
    for name, count in Counter(names).items():
        if count > 1:
            raise invalid("slot_twice", slot=marked(name))
    for first, second in pairwise(SLOT.finditer(text)):
        are_free = first[1] not in _TYPED and second[1] not in _TYPED
        if are_free and not read(text[first.end() : second.start()]).words:
            raise invalid("slots_adjacent", first=first[0], second=second[0])


def _uses(step: Step, text: str) -> Iterator[tuple[str, Path, str]]:
    """Yield each slot in a step's data, with its place and the whole value there."""
    has_slots = bool(slot_names(text))
    for path, value in leaves(step.data):
        for key in path if has_slots else ():
            if found := SLOT.search(str(key)):
                raise invalid("slot_in_name", slot=found[0])
        if not isinstance(value, str):
            continue
        for braces in _BRACES.findall(value):
            if braces in text and not SLOT.fullmatch(braces):
                raise invalid("slot_name", slot=braces)
        if has_slots or SLOT.fullmatch(value):
            for name in slot_names(value):
                yield name, path, value


def _check_use(view: HomeView, step: Step, name: str, path: Path, value: str) -> None:
    field = next(key for key in reversed(path) if isinstance(key, str))
    where = {"slot": marked(name), "action": step.action, "field": field}
    if name == DURATION and (field not in _DURATION_FIELDS or value != marked(name)):
        raise invalid("slot_duration", **where)
    if name in _TYPED:
        return
    is_text = script_field_kind(view.hass, step, path) in _TEXT_SELECTORS
    if not (is_text and takes_free_text(step, str(path[0]))):
        raise invalid("slot_free_text", **where, number=marked(NUMBER), room=marked(ROOM))


def check_steps(view: HomeView, text: str, plan: Plan) -> None:
    """Refuse a plan unless it takes just the phrase's slots, each in a place that suits it."""
    names = slot_names(text)
    used = {ROOM} if any(step.target.scope is Scope.HERE for step in plan) else set()
    for step in plan:
        for name, path, value in _uses(step, text):
            if name not in names:
                raise invalid("slot_unknown", slot=marked(name))
            _check_use(view, step, name, path, value)
            used.add(name)
    for name in names:
        if name not in used:
            raise invalid("slot_unused", slot=marked(name))
