"""Finds the calls that bring a light or a blind to the state that it has now, from any other."""

from typing import Any

from homeassistant.components.cover import CoverEntityFeature
from homeassistant.const import ATTR_SUPPORTED_FEATURES, STATE_OFF, STATE_ON
from homeassistant.core import State

from .inverse import ServiceAndData

# A colour is kept in the lamp's own terms, because each conversion shifts it.
_COLOR_BY_MODE = {
    "color_temp": "color_temp_kelvin",
    "hs": "hs_color",
    "rgb": "rgb_color",
    "rgbw": "rgbw_color",
    "rgbww": "rgbww_color",
    "xy": "xy_color",
}
_ENDS = {0: "close_cover", 100: "open_cover"}
_END_BY_STATE = {"closed": 0, "open": 100}


def _light(state: State) -> list[ServiceAndData]:
    if state.state != STATE_ON:
        return [("turn_off", {})] if state.state == STATE_OFF else []
    mode = state.attributes.get("color_mode", "")
    data: dict[str, Any] = {}
    if brightness := state.attributes.get("brightness"):
        data["white" if mode == "white" else "brightness"] = round(brightness)
    if (field := _COLOR_BY_MODE.get(mode)) and state.attributes.get(field) is not None:
        data[field] = state.attributes[field]
    return [("turn_on", data)]


def _blind(state: State) -> list[ServiceAndData]:
    if state.state not in _END_BY_STATE:
        return []
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
    position = state.attributes.get("current_position")
    end = _ENDS.get(_END_BY_STATE[state.state] if position is None else position)
    calls: list[ServiceAndData] = []
    if position is not None and features & CoverEntityFeature.SET_POSITION:
        calls.append(("set_cover_position", {"position": position}))
    elif end and features & (CoverEntityFeature.OPEN | CoverEntityFeature.CLOSE):
        calls.append((end, {}))
    tilt = state.attributes.get("current_tilt_position")
    if tilt is not None and features & CoverEntityFeature.SET_TILT_POSITION:
        calls.append(("set_cover_tilt_position", {"tilt_position": tilt}))
    return calls


def commands_to(state: State) -> list[ServiceAndData]:
    """Return the services and data. There are none while it is unavailable, unknown or moving."""
    return _light(state) if state.domain == "light" else _blind(state)
