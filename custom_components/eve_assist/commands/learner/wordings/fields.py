"""The fields of a step that a wording's slots can fill."""

from collections.abc import Iterator
from enum import StrEnum
import re
from typing import Any

from ....model.free_text import ANNOUNCEMENTS, LIST_ACTIONS, is_timer, takes_free_text
from ....model.plan import PLAY_BEST_HIT, Data, Plan, Step
from ..slots import Path, leaves, with_value

PLAYER = "media_player"

_UNITS = {"hours": 3600, "minutes": 60, "seconds": 1}
_PREFIXES = ("", "start_")
"""A timer that runs is told from others by the duration that it was started with."""
_SPANS_OF_TIME = ("duration", "transition")
_CLOCK_FORM = re.compile(r"(\d+):(\d\d):(\d\d)")


class Purpose(StrEnum):
    """What a wording's text is, which decides how doubtful its borders are."""

    LIST = "list"
    MUSIC = "music"
    TIMER = "timer"
    MESSAGE = "message"
    OTHER = "other"


def purpose_of(step: Step) -> Purpose:
    """Return what a step is for. Music Assistant's script has a field for the media."""
    if step.action in LIST_ACTIONS:
        return Purpose.LIST
    if step.action in ANNOUNCEMENTS:
        return Purpose.MESSAGE
    if is_timer(step):
        return Purpose.TIMER
    fields = step.data.get("variables", ()) if step.domain == "script" else step.data
    is_music = step.action == PLAY_BEST_HIT or "media_id" in fields
    return Purpose.MUSIC if is_music else Purpose.OTHER


def text_leaves(step: Step) -> Iterator[tuple[Path, str]]:
    """Yield the texts of a step that any words could replace."""
    for path, value in leaves(step.data):
        if isinstance(value, str) and takes_free_text(step, str(path[0])):
            yield path, value


def free_texts(step: Step) -> list[str]:
    """Return the texts of a step that any words could replace."""
    return [text for _, text in text_leaves(step)]


def has_slots(plan: Plan) -> bool:
    """Return quickly whether a plan may have a field for free text or a duration."""
    return any(
        step.data
        and (
            purpose_of(step) is not Purpose.OTHER
            or step.domain == "script"
            or any(field in step.data for field in _SPANS_OF_TIME)
        )
        for step in plan
    )


def _amount(value: object) -> float | None:
    if isinstance(value, str) and value.isdecimal():
        return int(value)
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None


def _in_units(seconds: int, prefix: str = "") -> dict[str, int]:
    parts = {"hours": seconds // 3600, "minutes": seconds // 60 % 60, "seconds": seconds % 60}
    return {prefix + unit: amount for unit, amount in parts.items() if amount}


def _total(fields: dict[str, Any], prefix: str) -> float:
    return sum((_amount(fields.get(prefix + unit)) or 0) * size for unit, size in _UNITS.items())


def _with_units(fields: dict[str, Any], prefix: str, seconds: int) -> dict[str, Any]:
    units = {prefix + unit for unit in _UNITS}
    return {k: v for k, v in fields.items() if k not in units} | _in_units(seconds, prefix)


def _clock_form(seconds: int) -> str:
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"


def _other_duration(value: Any, old: int, new: int) -> Any:
    """Write a new duration as a value wrote the old one. None: it is not that duration."""
    if isinstance(value, dict) and value and value.keys() <= _UNITS.keys():
        return _in_units(new) if _total(value, "") == old else None
    if isinstance(value, str) and (match := _CLOCK_FORM.fullmatch(value)):
        said = sum(
            int(part) * size for part, size in zip(match.groups(), _UNITS.values(), strict=True)
        )
        return _clock_form(new) if said == old else None
    for size in _UNITS.values():
        # Half a minute is nothing that a field of whole minutes is known to take.
        if _amount(value) == old / size and (new % size == 0 or old % size):
            return new / size
    return None


def with_duration(step: Step, old: int, new: int) -> Data | None:
    """Return a step's data with one duration in place of another, if it holds that one."""
    fields = step.data.as_dict()
    if is_timer(step):
        prefix = next((each for each in _PREFIXES if _total(fields, each) == old), None)
        return None if prefix is None else Data(_with_units(fields, prefix, new))
    if step.domain == "script":
        paths: list[Path] = [("variables", name) for name in fields.get("variables", ())]
        values = list(fields.get("variables", {}).values())
    else:
        paths = [(name,) for name in _SPANS_OF_TIME if name in fields]
        values = [fields[name] for name in _SPANS_OF_TIME if name in fields]
    others = [_other_duration(value, old, new) for value in values]
    found = [(path, other) for path, other in zip(paths, others, strict=True) if other is not None]
    return with_value(step.data, *found[0]) if len(found) == 1 else None


def takes_duration(step: Step, seconds: int) -> bool:
    """Return whether a duration is one of a step's values."""
    return with_duration(step, seconds, seconds) is not None


def number_paths(step: Step, number: float) -> list[Path]:
    """Return the fields of a timer or a script that hold a number."""
    if not (is_timer(step) or step.domain == "script"):
        return []
    return [path for path, value in leaves(step.data) if _amount(value) == number]


def takes_number(step: Step, number: float) -> bool:
    """Return whether a number is exactly one of a step's values."""
    return len(number_paths(step, number)) == 1


def with_taught_duration(value: Any, slot: str, seconds: int) -> Any:
    """Put a duration wherever some data has its slot, in the form that the field asks for."""
    if isinstance(value, list):
        return [with_taught_duration(item, slot, seconds) for item in value]
    if not isinstance(value, dict):
        return value
    filled = {}
    for name, item in value.items():
        if item != slot:
            filled[name] = with_taught_duration(item, slot, seconds)
        else:
            filled[name] = seconds / _UNITS[name] if name in _UNITS else _clock_form(seconds)
    return filled


def with_whole_units(step: Step) -> Data:
    """Return a timer's data without fractions, which its intent does not take."""
    fields = step.data.as_dict()
    return Data(_with_units(fields, "", round(_total(fields, "")))) if is_timer(step) else step.data
