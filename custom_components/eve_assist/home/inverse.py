"""Finds the steps that bring a device back to an earlier state.

Core's `reproduce_state` would make its calls itself, out of sight of the check for sensitive
plans, and would resend every attribute rather than those that changed.
"""

from typing import Any

from homeassistant.components.cover import CoverEntityFeature
from homeassistant.components.valve import ValveEntityFeature
from homeassistant.const import (
    ATTR_SUPPORTED_FEATURES,
    STATE_OFF,
    STATE_ON,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import State

from .outcome import MOVING, TRAVELLERS

type ServiceAndData = tuple[str, dict[str, Any]]

_SWITCHED = (
    "automation",
    "fan",
    "humidifier",
    "input_boolean",
    "light",
    "remote",
    "siren",
    "switch",
)
_BY_STATE: dict[str, dict[str, str]] = {
    **{domain: {STATE_ON: "turn_on", STATE_OFF: "turn_off"} for domain in _SWITCHED},
    "cover": {"open": "open_cover", "closed": "close_cover"},
    "valve": {"open": "open_valve", "closed": "close_valve"},
    "lock": {"locked": "lock", "unlocked": "unlock"},
    "media_player": {"playing": "media_play", "paused": "media_pause", STATE_OFF: "turn_off"},
    "vacuum": {"cleaning": "start", "docked": "return_to_base"},
    "lawn_mower": {"mowing": "start_mowing", "docked": "dock"},
}
# The state is the value: domain, then service and field.
_STATE_AS_VALUE = {
    "climate": ("set_hvac_mode", "hvac_mode"),
    "input_number": ("set_value", "value"),
    "input_select": ("select_option", "option"),
    "number": ("set_value", "value"),
    "select": ("select_option", "option"),
}
# Domain, then attribute, then service and field.
_BY_ATTRIBUTE: dict[str, dict[str, tuple[str, str]]] = {
    "climate": {
        "temperature": ("set_temperature", "temperature"),
        "fan_mode": ("set_fan_mode", "fan_mode"),
        "preset_mode": ("set_preset_mode", "preset_mode"),
    },
    "fan": {"percentage": ("set_percentage", "percentage")},
    "humidifier": {"humidity": ("set_humidity", "humidity")},
    "media_player": {
        "volume_level": ("volume_set", "volume_level"),
        "is_volume_muted": ("volume_mute", "is_volume_muted"),
    },
}
_ENDS = {0: "close", 100: "open"}
_SET_POSITION = {"cover": CoverEntityFeature.SET_POSITION, "valve": ValveEntityFeature.SET_POSITION}


def _changed(before: State, now: State, attribute: str) -> bool:
    return before.attributes.get(attribute) not in (None, now.attributes.get(attribute))


def _light(before: State, now: State) -> list[ServiceAndData]:
    if now.state != STATE_ON:
        # Many lamps come back on at full brightness, or at the last step of their fading out.
        brightness = before.attributes.get("brightness")
        return [("turn_on", {"brightness": brightness} if brightness else {})]
    warm = before.attributes.get("color_mode") == "color_temp"
    names = ("brightness", "color_temp_kelvin" if warm else "rgb_color")
    data = {name: before.attributes[name] for name in names if _changed(before, now, name)}
    return [("turn_on", data)] if data else []


def _traveller(before: State, now: State, *, underway: bool) -> list[ServiceAndData] | None:
    domain = before.domain
    has_left = underway or now.state in MOVING or now.state != before.state
    if not (has_left or _changed(before, now, "current_position")):
        return []
    position = before.attributes.get("current_position")
    if position is None:
        service = _BY_STATE[domain].get(before.state)
        return [(service, {})] if service else None
    if now.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & _SET_POSITION[domain]:
        return [(f"set_{domain}_position", {"position": position})]
    return [(f"{_ENDS[position]}_{domain}", {})] if position in _ENDS else None


def commands_back_to(
    before: State, now: State, *, underway: bool = False
) -> list[ServiceAndData] | None:
    """Return the services and data that lead back, or None if there is no way back.

    A blind that is `underway` may still show the position that it has left.
    """
    domain = before.domain
    if before.state in (STATE_UNAVAILABLE, STATE_UNKNOWN):
        return None
    if domain == "light" and before.state == STATE_ON:
        return _light(before, now)
    if domain in TRAVELLERS:
        return _traveller(before, now, underway=underway)
    return _by_tables(before, now)


def _by_tables(before: State, now: State) -> list[ServiceAndData] | None:
    domain = before.domain
    values = [
        (service, {field: before.attributes[attribute]})
        for attribute, (service, field) in _BY_ATTRIBUTE.get(domain, {}).items()
        if _changed(before, now, attribute) and before.state != STATE_OFF
    ]
    if before.state == now.state or (values and domain == "fan"):
        return values
    if domain in _STATE_AS_VALUE:
        service, field = _STATE_AS_VALUE[domain]
        return [(service, {field: before.state}), *values]
    if domain == "media_player" and now.state == STATE_OFF:
        return [("turn_on", {})]
    back = _BY_STATE.get(domain, {}).get(before.state)
    return [(back, {}), *values] if back else None


def can_go_back(domain: str) -> bool:
    """Return whether a domain's entities have a state that can be restored."""
    return domain in _BY_STATE or domain in _STATE_AS_VALUE
