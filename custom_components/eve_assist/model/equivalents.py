"""Which service calls do the same to a device."""

from collections.abc import Mapping
from typing import Any

# An action, its only field and that field's value, and the action that needs no value for it.
_ENDS = {
    ("cover.set_cover_position", "position", 0): "cover.close_cover",
    ("cover.set_cover_position", "position", 100): "cover.open_cover",
    ("cover.set_cover_tilt_position", "tilt_position", 0): "cover.close_cover_tilt",
    ("cover.set_cover_tilt_position", "tilt_position", 100): "cover.open_cover_tilt",
    ("valve.set_valve_position", "position", 0): "valve.close_valve",
    ("valve.set_valve_position", "position", 100): "valve.open_valve",
    ("fan.set_percentage", "percentage", 0): "fan.turn_off",
    ("fan.turn_on", "percentage", 0): "fan.turn_off",
    ("light.turn_on", "brightness", 0): "light.turn_off",
    ("light.turn_on", "brightness_pct", 0): "light.turn_off",
}

VOLUME_STEPS = {"media_player.volume_up": 0.1, "media_player.volume_down": -0.1}
"""How far these go on a player that has no step of its own."""

_SETS_A_STATE = (
    "alarm_arm",
    "alarm_disarm",
    "close_",
    "dock",
    "lock",
    "media_pause",
    "media_stop",
    "open_",
    "return_to_base",
    "select_option",
    "select_source",
    "set_",
    "stop_",
    "turn_o",
    "unlock",
    "volume_mute",
    "volume_set",
)
_ALSO_SET_A_STATE = ("media_player.media_play", "vacuum.start")


def end_of_range(action: str, data: Mapping[str, Any]) -> str | None:
    """Return the action that a value stands for, as position 0 does for "close"."""
    if len(data) != 1:
        return None
    ((field, value),) = data.items()
    return _ENDS.get((action, field, value)) if isinstance(value, int) else None


def is_idempotent(action: str, data: Mapping[str, Any]) -> bool:
    """Return whether a second call adds nothing to the first. A second "next" does."""
    domain, _, service = action.partition(".")
    if domain == "script" or any("step" in field or field == "flash" for field in data):
        return False
    return service.startswith(_SETS_A_STATE) or action in _ALSO_SET_A_STATE


def in_one_call(
    action: str, first: Mapping[str, Any], second: Mapping[str, Any]
) -> dict[str, Any] | None:
    """Return the data of the one call that does what two calls of an action do, if there is one."""
    if not (is_idempotent(action, first) and is_idempotent(action, second)):
        return None
    if first == second:
        return dict(first)
    if action != "light.turn_on":
        return None
    # Two colours replace each other, but a lamp takes "on", a colour and a brightness in any order.
    at_most_dims = any(data.keys() <= {"brightness_pct"} for data in (first, second))
    return {**first, **second} if at_most_dims and first.keys().isdisjoint(second) else None


def without_case(value: Any, field: str = "") -> Any:
    """Write the words in service data in lower case. Ids and addresses keep theirs."""
    if isinstance(value, Mapping):
        return {name: without_case(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [without_case(item, field) for item in value]
    if isinstance(value, str) and field == "item":
        return value.strip().casefold()
    if isinstance(value, str) and not field.endswith("_id") and "/" not in value:
        return value.casefold()
    return value
