"""Judges a plan by the state that the devices end up in."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from copy import replace
from math import copysign
from typing import Any

from homeassistant.const import STATE_OFF, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, State, callback
from homeassistant.helpers.event import async_track_state_change_event

from ..model.levels import LEVELS, changed_level, level_field
from ..model.plan import PLAY_BEST_HIT, RUNNERS, Change, Member, Plan, Step
from .abilities import read_level

MOVING = ("opening", "closing")
TRAVELLERS = ("cover", "valve")
"""Domains whose devices may report nothing until they have arrived."""
SET_TILT = "cover.set_cover_tilt_position"
# A blind is waited for this many times as long as a lamp.
_TRAVEL_FACTOR = 8
_ENDS = {"close_cover": 0, "close_valve": 0, "open_cover": 100, "open_valve": 100}
# A television leaves the network when it is switched off.
VANISH_WHEN_OFF = ("media_player", "remote")
_STEP_ATTRIBUTES = {"temperature": "target_temp_step", "humidity": "target_humidity_step"}
_OFF = (STATE_OFF, "standby")
# A device that is on its way has obeyed.
_WANTED: dict[str, tuple[str, ...]] = {
    **{
        f"alarm_control_panel.alarm_arm_{mode}": (f"armed_{mode}", "arming")
        for mode in ("away", "custom_bypass", "home", "night", "vacation")
    },
    "alarm_control_panel.alarm_disarm": ("disarmed", "disarming"),
    "lawn_mower.dock": ("docked", "returning"),
    "lawn_mower.start_mowing": ("mowing",),
    "lock.lock": ("locked", "locking"),
    "lock.open": ("open", "opening", "unlocked", "unlocking"),
    "lock.unlock": ("unlocked", "unlocking", "open"),
    "media_player.media_pause": ("paused", "idle"),
    "media_player.media_play": ("playing", "buffering"),
    PLAY_BEST_HIT: ("playing", "buffering", "on"),
    "vacuum.clean_area": ("cleaning",),
    "vacuum.return_to_base": ("docked", "returning"),
    "vacuum.start": ("cleaning",),
}
_SHOWN_AS_STATE = ("hvac_mode", "option")
_SHOWN_AS_ATTRIBUTE = ("fan_mode", "is_volume_muted", "mode", "preset_mode", "source")
# Lamps shift a colour into their own gamut.
_COLOR_TOLERANCE = 0.45


def _grain(state: State | None, field: str) -> float | None:
    """Return the multiple that a device says it rounds a level to."""
    grain = state.attributes.get(_STEP_ATTRIBUTES.get(field, "")) if state else None
    return grain if isinstance(grain, int | float) else None


def data_for(step: Step, member: Member, state: State | None) -> dict[str, Any]:
    """Return the service data for one member, with a change worked out from its level."""
    data = step.data.as_dict()
    if step.change and member.level is not None:
        field, amount = step.change.field, step.change.amount
        # Half a degree more would be rounded away by a thermostat that knows only whole ones.
        if abs(amount) < (grain := _grain(state, field) or 0):
            step = replace(step, change=Change(field, copysign(grain, amount)))
        data[field] = round(changed_level(step, member.level), 6)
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


def _has_level(state: State, field: str, wanted: float, before: float | None) -> bool:
    shown = read_level(state, field)
    if shown is None or state.state in MOVING:
        return True
    miss = abs(shown - wanted)
    grain = _grain(state, field)
    if miss <= max(LEVELS[state.domain, field].tolerance, (grain or 0) / 2):
        return True
    # Some always round down, or do not say that they round. Then only a move shows obedience.
    has_moved = before is not None and miss <= abs(before - wanted) and shown != before
    return field in _STEP_ATTRIBUTES and has_moved and miss < (grain or 1)


def _has_reached_end(state: State, end: int, member: Member) -> bool:
    if state.state in MOVING:
        return state.state == ("opening" if end else "closing")
    position = read_level(state, "position")
    if position is not None and abs(position - end) <= LEVELS[state.domain, "position"].tolerance:
        return True
    if not end:
        return state.state == "closed"
    # A blind that is half down is "open" before it has moved at all.
    return state.state == "open" and (position is None or member.state == "closed")


def _has_values(state: State, step: Step, member: Member, data: dict[str, Any]) -> bool:
    field = level_field(step)
    if field and field in data and not _has_level(state, field, data[field], member.level):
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
        return state is not None and _goes_off_the_network(step, member)
    if state.domain in RUNNERS or state.state == STATE_UNKNOWN == member.state:
        return True
    if state.domain in TRAVELLERS and step.service in _ENDS:
        return _has_reached_end(state, _ENDS[step.service], member)
    return _shows_result(state, step, member)


def _goes_off_the_network(step: Step, member: Member) -> bool:
    switches_off = step.service == "turn_off" or (
        step.service == "toggle" and member.state not in _OFF
    )
    was_there = member.state != STATE_UNAVAILABLE
    return switches_off and was_there and member.entity_id.partition(".")[0] in VANISH_WHEN_OFF


def _shows_result(state: State, step: Step, member: Member) -> bool:
    data = data_for(step, member, state)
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
    return _has_values(state, step, member, data)


def travellers_of(plan: Plan) -> set[str]:
    """Return the blinds, doors and valves of a plan."""
    entity_ids = (member.entity_id for step in plan for member in step.members)
    return {id_ for id_ in entity_ids if id_.partition(".")[0] in TRAVELLERS}


async def async_await_devices(
    hass: HomeAssistant, plan: Plan, seconds: float, ignore: Iterable[str] = ()
) -> set[str]:
    """Like `async_await_reports`, but what has to travel gets the time for that."""
    everyone = {member.entity_id for step in plan for member in step.members}
    travellers = travellers_of(plan).difference(ignore)
    if not travellers:
        return await async_await_reports(hass, plan, seconds, ignore)
    late, lost = await asyncio.gather(
        async_await_reports(hass, plan, seconds, {*ignore, *travellers}),
        async_await_reports(hass, plan, seconds * _TRAVEL_FACTOR, everyone - travellers),
    )
    return late | lost


async def async_await_reports(
    hass: HomeAssistant, plan: Plan, seconds: float, ignore: Iterable[str] = ()
) -> set[str]:
    """Wait until every device has obeyed its last step. Return those that did not in time."""
    # A blind that is also tilted is judged by its position.
    steps = sorted(plan, key=lambda step: step.action != SET_TILT)
    waiting = {member.entity_id: (step, member) for step in steps for member in step.members}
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
