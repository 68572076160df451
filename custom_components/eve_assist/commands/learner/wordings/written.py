"""Writes a learned wording as a person would teach it: "we need {item}"."""

from copy import replace
import re

from ....language.text import letters_of
from ....model import free_text
from ....model.plan import Data, Plan, Step
from ..slots import leaves, with_value
from ..tokens import Token
from .fields import Purpose, number_paths, purpose_of, text_leaves, with_duration
from .line import DURATION, NUMBER, Line, Unit
from .use import Use

_TEXT_SLOTS = {
    Purpose.LIST: "item",
    Purpose.MUSIC: "music",
    Purpose.TIMER: "name",
    Purpose.MESSAGE: "message",
    Purpose.OTHER: "text",
}
_ANOTHER_HOUR = 3600


def _in_sentence(text: str, said: str, slot: str) -> str:
    return re.sub(rf"(?<![\w{{]){re.escape(said)}(?![\w}}])", slot, text, count=1)


def _with_text(step: Step, said: str, slot: str) -> Data:
    data = step.data
    for path, value in text_leaves(step):
        if letters_of(value) == letters_of(said):
            data = with_value(data, path, slot)
    return data


def _with_number(step: Step, unit: Unit, slot: str) -> Data:
    if isinstance(unit.value, Token):
        paths = number_paths(step, unit.value.number)
        return with_value(step.data, paths[0], slot) if len(paths) == 1 else step.data
    seconds = unit.value or 0
    if (other := with_duration(step, seconds, seconds + _ANOTHER_HOUR)) is None:
        return step.data
    if free_text.is_timer(step):
        prefix = "" if other.get("hours") != step.data.get("hours") else "start_"
        units = [prefix + name for name in ("hours", "minutes", "seconds")]
        rest = {name: value for name, value in step.data.items() if name not in units}
        return Data(rest | {f"{prefix}minutes": slot})
    before = dict(leaves(step.data))
    path = next(path for path, value in leaves(other) if before.get(path) != value)
    return with_value(step.data, path[: 2 if step.domain == "script" else 1], slot)


def as_taught(use: Use) -> tuple[str, Plan]:
    """Return a sentence and its plan, with slots in place of its texts, duration and number."""
    experience = use.experience
    text = " ".join(experience.text.split())
    plan = experience.plan[:1] if use.items else experience.plan
    name = _TEXT_SLOTS[purpose_of(plan[0])]
    for number, said in enumerate(use.filling.texts, 1):
        slot = f"{{{name}{number if number > 1 else ''}}}"
        text = _in_sentence(text, said, slot)
        value = use.items[0] if use.items else said
        plan = tuple(replace(step, data=_with_text(step, value, slot)) for step in plan)
    line = Line(experience.text, use.cases[-1].heard)
    slots = {DURATION: f"{{{free_text.DURATION}}}", NUMBER: f"{{{free_text.NUMBER}}}"}
    for unit in line.units:
        span = unit.start, unit.end
        if (
            unit.item not in slots
            or unit.value not in use.filling.values
            or not line.is_whole(span)
        ):
            continue
        slot = slots[unit.item]
        filled = tuple(replace(step, data=_with_number(step, unit, slot)) for step in plan)
        if filled != plan and slot not in text:
            text = _in_sentence(text, line.spelled(span), slot)
            plan = filled
    return text, plan
