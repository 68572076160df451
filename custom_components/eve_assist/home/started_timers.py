"""Finds the timers that a plan has started, and the steps that cancel them."""

from homeassistant.components.intent import TimerInfo
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.core import HomeAssistant, callback

from ..model.plan import Data, Scope, Step, Target
from ..model.timers import CANCEL_TIMER


def _timers(hass: HomeAssistant) -> dict[str, TimerInfo]:
    manager = hass.data.get(TIMER_DATA)
    return manager.timers if manager else {}


@callback
def async_timer_ids(hass: HomeAssistant) -> frozenset[str]:
    """Return the timers of all satellites."""
    return frozenset(_timers(hass))


def _description(timer: TimerInfo) -> Data:
    slots = {
        "start_hours": timer.start_hours,
        "start_minutes": timer.start_minutes,
        "start_seconds": timer.start_seconds,
        "name": timer.name,
    }
    return Data({name: value for name, value in slots.items() if value is not None})


@callback
def async_cancelling(hass: HomeAssistant, timer_id: str, device_id: str | None) -> Step | None:
    """Return the step by which its own satellite cancels a timer. A twin is an obstacle to it."""
    timer = _timers(hass).get(timer_id)
    if timer is None or timer.device_id != device_id:
        return None
    return Step(CANCEL_TIMER, Target(Scope.NONE), _description(timer))
