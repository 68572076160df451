"""Whether the timers that are running let a plan do what it says."""

from enum import Enum, auto

from homeassistant.components.intent import TimerInfo, async_device_supports_timers
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.core import HomeAssistant
from homeassistant.helpers import device_registry as dr
from msgspec import Struct

from ..model import timers
from ..model.plan import Plan, Step

_MUST_BE_ACTIVE = {timers.PAUSE_TIMER: True, timers.RESUME_TIMER: False}


class Snag(Enum):
    """What keeps a timer's step from running."""

    NO_SUPPORT = auto()
    NO_TIME = auto()
    NONE_RUNNING = auto()
    NONE_FITS = auto()
    SEVERAL_FIT = auto()
    TOO_LITTLE_LEFT = auto()


class TimerTrouble(Struct, frozen=True):
    """A snag, and the time that the timer has left if it is about that."""

    snag: Snag
    seconds_left: int = 0


def timer_device_in(hass: HomeAssistant, room: str | None) -> str | None:
    """Return a device with timers that could have heard a sentence in a room."""
    devices = dr.async_entries_for_area(dr.async_get(hass), room) if room else []
    return next((each.id for each in devices if async_device_supports_timers(hass, each.id)), None)


def _fits(timer: TimerInfo, step: Step) -> bool:
    data = step.data
    if _MUST_BE_ACTIVE.get(step.action, timer.is_active) != timer.is_active:
        return False
    for field, own in (("name", timer.name_normalized), ("area", timer.area_name)):
        if field in data and str(data[field]).strip().casefold() != own:
            return False
    started_with = [timers.whole_number(data.get(f"start_{unit}")) for unit in timers.UNITS]
    own_start = [timer.start_hours, timer.start_minutes, timer.start_seconds]
    return started_with in ([None, None, None], own_start)


def _meant(step: Step, running: list[TimerInfo], device_id: str) -> list[TimerInfo]:
    """Choose as Home Assistant does, but not by the nearest room or floor, which is a guess."""
    fitting = [timer for timer in running if _fits(timer, step)]
    if step.action == timers.CANCEL_ALL_TIMERS:
        return fitting
    return [timer for timer in fitting if timer.device_id == device_id] or fitting


def _trouble_with(step: Step, meant: list[TimerInfo]) -> TimerTrouble | None:
    if len(meant) > 1 and step.action != timers.CANCEL_ALL_TIMERS:
        return TimerTrouble(Snag.SEVERAL_FIT)
    left = meant[0].seconds_left
    if step.action == timers.SHORTEN_TIMER and (timers.seconds_of(step.data) or 0) >= left:
        return TimerTrouble(Snag.TOO_LITTLE_LEFT, left)
    return None


def timer_trouble(hass: HomeAssistant, plan: Plan, device_id: str | None) -> TimerTrouble | None:
    """Return what keeps a plan's timer steps from running, if anything does."""
    steps = [step for step in plan if step.action in timers.TIMER_ACTIONS]
    if not steps:
        return None
    if device_id is None or not async_device_supports_timers(hass, device_id):
        return TimerTrouble(Snag.NO_SUPPORT)
    if any(s.action in timers.WITH_A_DURATION and not timers.seconds_of(s.data) for s in steps):
        return TimerTrouble(Snag.NO_TIME)
    # A timer that carries a command is a delay.
    running = [t for t in hass.data[TIMER_DATA].timers.values() if not t.conversation_command]
    for step in steps:
        if step.action == timers.START_TIMER:
            continue
        if not (meant := _meant(step, running, device_id)):
            return TimerTrouble(Snag.NONE_FITS if running else Snag.NONE_RUNNING)
        if trouble := _trouble_with(step, meant):
            return trouble
        if step.action in (timers.CANCEL_TIMER, timers.CANCEL_ALL_TIMERS):
            running = [timer for timer in running if timer not in meant]
    return None
