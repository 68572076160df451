"""The steps that start and change a satellite's timers, and the time that they hold."""

from collections.abc import Mapping
from typing import Any

START_TIMER = "intent.HassStartTimer"
EXTEND_TIMER = "intent.HassIncreaseTimer"
SHORTEN_TIMER = "intent.HassDecreaseTimer"
CANCEL_TIMER = "intent.HassCancelTimer"
CANCEL_ALL_TIMERS = "intent.HassCancelAllTimers"
PAUSE_TIMER = "intent.HassPauseTimer"
RESUME_TIMER = "intent.HassUnpauseTimer"

WITH_A_DURATION = frozenset({START_TIMER, EXTEND_TIMER, SHORTEN_TIMER})
TIMER_ACTIONS = WITH_A_DURATION | {CANCEL_TIMER, CANCEL_ALL_TIMERS, PAUSE_TIMER, RESUME_TIMER}

UNITS = {"hours": 3600, "minutes": 60, "seconds": 1}


def whole_number(value: Any) -> int | None:
    """Return the count in a field. An LLM sends it as a number or as a string."""
    text = str(value).strip()
    return int(text) if text.isdecimal() else None


def seconds_of(data: Mapping[str, Any]) -> int | None:
    """Return a step's duration, or None if Home Assistant would refuse it or cut it short."""
    total = 0
    for field, seconds in UNITS.items():
        if (count := whole_number(data.get(field, 0))) is None:
            return None
        total += count * seconds
    return total


def in_units(seconds: int) -> dict[str, int]:
    """Return a duration as hours, minutes and seconds, without those that are zero."""
    counts: dict[str, int] = {}
    for field, length in UNITS.items():
        count, seconds = divmod(seconds, length)
        if count:
            counts[field] = count
    return counts


def comparable_timer(data: Mapping[str, Any]) -> dict[str, Any]:
    """Return a step's data as it is compared: 90 minutes are one hour and 30 minutes."""
    comparable: dict[str, Any] = {}
    for field, value in data.items():
        count = whole_number(value)
        if count is None:
            comparable[field] = str(value).strip().casefold()
        elif count:
            comparable[field] = count
    if seconds := seconds_of(data):
        others = {field: value for field, value in comparable.items() if field not in UNITS}
        return others | in_units(seconds)
    return comparable
