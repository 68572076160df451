"""Judges a plan by the state that the devices end up in."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from homeassistant.const import STATE_OFF, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, State, callback
from homeassistant.helpers.event import async_track_state_change_event

from ..model.levels import LEVELS, changed_level, level_field
from ..model.plan import RUNNERS, Member, Plan, Step
from .abilities import read_level

_MOVING = ("opening", "closing")
_OFF = (STATE_OFF, "standby")
# A device that is on its way has obeyed.
_WANTED: dict[str, tuple[str, ...]] = {
    **{
        f"alarm_control_panel.alarm_arm_{mode}": (f"armed_{mode}", "arming")
        for mode in ("away", "custom_bypass", "home", "night", "vacation")
    },
    "alarm_control_panel.alarm_disarm": ("disarmed", "disarming"),
    "cover.close_cover": ("closed", "closing"),
    "cover.open_cover": ("open", "opening"),
    "lawn_mower.dock": ("docked", "returning"),
    "lawn_mower.start_mowing": ("mowing",),
    "lock.lock": ("locked", "locking"),
    "lock.open": ("open", "opening", "unlocked", "unlocking"),
    "lock.unlock": ("unlocked", "unlocking", "open"),
    "media_player.media_pause": ("paused", "idle"),
    "media_player.media_play": ("playing", "buffering"),
    "vacuum.clean_area": ("cleaning",),
    "vacuum.return_to_base": ("docked", "returning"),
    "vacuum.start": ("cleaning",),
    "valve.close_valve": ("closed", "closing"),
    "valve.open_valve": ("open", "opening"),
}
_SHOWN_AS_STATE = ("hvac_mode", "option")
_SHOWN_AS_ATTRIBUTE = ("fan_mode", "is_volume_muted", "mode", "preset_mode", "source")
# Lamps shift a colour into their own gamut.
_COLOR_TOLERANCE = 0.45


def data_for(step: Step, member: Member) -> dict[str, Any]:
    """Return the service data for one member, with a change worked out from its level."""
    data = step.data.as_dict()
    if step.change and member.level is not None:
        data[step.change.field] = round(changed_level(step, member.level), 6)
    return data


def _has_color(state: State, wanted: list[int]) -> bool:
    shown = state.attributes.get("rgb_color")
    modes = set(state.attributes.get("supported_color_modes", ())) - {"color_temp"}
    if not shown or not modes or not max(wanted):
        return True
    return all(
        abs(one / max(*shown, 1) - other / max(wanted)) <= _COLOR_TOLERANCE
        for one, other in zip(shown, wanted, strict=False)
    )


def _has_values(state: State, step: Step, data: dict[str, Any]) -> bool:
    field = level_field(step)
    if field and field in data and state.state not in _MOVING:
        shown = read_level(state, field)
        if shown is not None and abs(shown - data[field]) > LEVELS[step.domain, field].tolerance:
            return False
    return (
        all(state.state == data[name] for name in _SHOWN_AS_STATE if name in data)
        and all(
            state.attributes.get(n, data[n]) == data[n] for n in _SHOWN_AS_ATTRIBUTE if n in data
        )
        and ("rgb_color" not in data or _has_color(state, data["rgb_color"]))
    )


def has_obeyed(state: State | None, step: Step, member: Member) -> bool:
    """Return whether a device is in the state that a step asked for, changed or not."""
    if state is None or state.state == STATE_UNAVAILABLE:
        return False
    if state.domain in RUNNERS or state.state == STATE_UNKNOWN == member.state:
        return True
    data = data_for(step, member)
    if step.action in _WANTED:
        return state.state in _WANTED[step.action]
    if step.service == "toggle":
        return state.state != member.state
    if step.service == "turn_off" or (
        step.service == "turn_on" and data.get(level_field(step) or "") == 0
    ):
        return state.state in _OFF or state.state == "closed"
    if step.service == "turn_on" and state.state in _OFF:
        return False
    return _has_values(state, step, data)


async def async_await_devices(
    hass: HomeAssistant, plan: Plan, seconds: float, ignore: Iterable[str] = ()
) -> set[str]:
    """Wait until every device has obeyed its last step. Return those that did not in time."""
    waiting = {member.entity_id: (step, member) for step in plan for member in step.members}
    for entity_id in list(waiting):
        if entity_id in ignore or has_obeyed(hass.states.get(entity_id), *waiting[entity_id]):
            del waiting[entity_id]
    if not waiting:
        return set()
    settled = asyncio.Event()

    @callback
    def check(event: Event[EventStateChangedData]) -> None:
        entity_id = event.data["entity_id"]
        if entity_id in waiting and has_obeyed(event.data["new_state"], *waiting[entity_id]):
            del waiting[entity_id]
        if not waiting:
            settled.set()

    stop = async_track_state_change_event(hass, list(waiting), check)
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await settled.wait()
    finally:
        stop()
    return set(waiting)
