"""What can be taught although Home Assistant has no action for it, and the data that each takes."""

from collections.abc import Callable
from typing import Any

from homeassistant.helpers import config_validation as cv, intent
import probatio

from ..model.plan import PLAY_BEST_HIT

_TIME = {probatio.Optional(unit): cv.positive_int for unit in ("hours", "minutes", "seconds")}
_NAME = {probatio.Optional("name"): cv.string}
_TIMER = probatio.Schema(_NAME)
_TIMER_WITH_TIME = probatio.All(
    probatio.Schema({**_TIME, **_NAME}), cv.has_at_least_one_key("hours", "minutes", "seconds")
)
_TEXT = probatio.All(cv.string, probatio.Match(r"\s*\S"))
_ITEM = probatio.Schema({probatio.Required("item"): _TEXT})

OWN_ACTIONS: dict[str, Callable[[Any], Any]] = {
    PLAY_BEST_HIT: probatio.Schema({probatio.Required("search_query"): _TEXT}),
    f"intent.{intent.INTENT_START_TIMER}": _TIMER_WITH_TIME,
    f"intent.{intent.INTENT_INCREASE_TIMER}": _TIMER_WITH_TIME,
    f"intent.{intent.INTENT_DECREASE_TIMER}": _TIMER_WITH_TIME,
    f"intent.{intent.INTENT_CANCEL_TIMER}": _TIMER,
    f"intent.{intent.INTENT_PAUSE_TIMER}": _TIMER,
    f"intent.{intent.INTENT_UNPAUSE_TIMER}": _TIMER,
    f"intent.{intent.INTENT_CANCEL_ALL_TIMERS}": probatio.Schema({}),
    f"intent.{intent.INTENT_BROADCAST}": probatio.Schema({probatio.Required("message"): _TEXT}),
    "intent.HassListRemoveItem": _ITEM,
    "intent.HassListCompleteItem": _ITEM,
}

TARGET_DOMAINS = {
    PLAY_BEST_HIT: "media_player",
    "intent.HassListRemoveItem": "todo",
    "intent.HassListCompleteItem": "todo",
}
"""The others take no target."""


def own_action(name: str) -> str | None:
    """Return one of these actions as a plan spells it, whatever the case of `name`."""
    return next((action for action in OWN_ACTIONS if action.lower() == name.lower()), None)
