"""Steps for the Assist tools that act without a service call."""

from copy import replace

from homeassistant.const import STATE_PLAYING
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import intent

from ..model.plan import Change, Data, Scope, Step, Target
from .broadcast import BROADCAST
from .tool_use import ToolUse, async_match

INTENT_PREFIX = "intent."
"""A step with this action is carried out by its intent, because there is no service for it."""

HUMIDIFIER_INTENTS = {"HassHumidifierSetpoint": "set_humidity", "HassHumidifierMode": "set_mode"}
"""These name no entity in their result, and make one call or two by the device's state."""

_NOWHERE = Target(Scope.NONE)
_TIMER_INTENTS = frozenset(
    {
        intent.INTENT_START_TIMER,
        intent.INTENT_CANCEL_TIMER,
        intent.INTENT_CANCEL_ALL_TIMERS,
        intent.INTENT_INCREASE_TIMER,
        intent.INTENT_DECREASE_TIMER,
        intent.INTENT_PAUSE_TIMER,
        intent.INTENT_UNPAUSE_TIMER,
    }
)
_LIST_INTENTS = ("HassListAddItem", "HassListCompleteItem", "HassListRemoveItem")


def _volume_step(hass: HomeAssistant, use: ToolUse) -> tuple[Step, list[State]]:
    states = async_match(hass, use, "media_player")
    if len(states) > 1:
        # Which of two namesakes it took, the tool does not say.
        states = [] if use.arg("name") else [s for s in states if s.state == STATE_PLAYING]
    amount = use.args["volume_step"]
    if amount in ("up", "down"):
        return Step(f"media_player.volume_{amount}", _NOWHERE), states
    change = Change("volume_level", int(amount) / 100)
    return Step("media_player.volume_set", _NOWHERE, change=change), states


def callless_step(hass: HomeAssistant, use: ToolUse) -> tuple[Step, list[State]] | None:
    """Return what such a tool did and to which entities, or None for any other tool."""
    if use.name == "HassSetVolumeRelative":
        return _volume_step(hass, use)
    if use.name in _LIST_INTENTS:
        item = str(use.args["item"]).strip()
        data = Data({"item": item[:1].upper() + item[1:]})
        # The to-do actions would take the first item of that name, even one that is long done.
        adds = use.name == "HassListAddItem"
        step = Step("todo.add_item" if adds else INTENT_PREFIX + use.name, _NOWHERE, data)
        return step, [state for id_ in use.entity_ids if (state := hass.states.get(id_))]
    if use.name == intent.INTENT_BROADCAST:
        return Step(BROADCAST, _NOWHERE, Data({"message": str(use.args["message"]).strip()})), []
    # A timer that carries a command is a delay, not a timer.
    if use.name in _TIMER_INTENTS and not use.arg("conversation_command"):
        args = {name: value for name, value in use.args.items() if use.arg(name) is not None}
        return Step(INTENT_PREFIX + use.name, _NOWHERE, Data(args)), []
    return None


def without_level(step: Step) -> Step:
    """Forget the members' levels, which were read too late to be those from before."""
    return replace(step, members=tuple(replace(member, level=None) for member in step.members))
