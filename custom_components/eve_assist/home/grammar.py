"""What Home Assistant's own sentences take a command for. Nothing is run."""

from copy import replace
from typing import TYPE_CHECKING, Any, cast

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.core import Context, HomeAssistant, State
from homeassistant.helpers import (
    config_validation as cv,
    device_registry as dr,
    entity_registry as er,
    intent,
)

from ..const import DOMAIN
from ..model.levels import LEVELS
from ..model.plan import Change, Data, Plan, Scope, Step, Target
from ..model.timers import EXTEND_TIMER, PAUSE_TIMER, RESUME_TIMER, SHORTEN_TIMER
from .strict_match import async_strict_match
from .view import HomeView

if TYPE_CHECKING:
    from homeassistant.components.conversation.default_agent import DefaultAgent

_NOWHERE = Target(Scope.NONE)
_SWITCHED = ("light", "switch", "fan", "media_player", "climate", "humidifier", "input_boolean")
_ON_AND_OFF = {
    "lock": ("lock", "unlock"),
    "cover": ("open_cover", "close_cover"),
    "valve": ("open_valve", "close_valve"),
    **dict.fromkeys(_SWITCHED, ("turn_on", "turn_off")),
}
_PLAIN = {
    "HassMediaPause": ("media_player.media_pause", {}),
    "HassMediaUnpause": ("media_player.media_play", {}),
    "HassMediaNext": ("media_player.media_next_track", {}),
    "HassMediaPrevious": ("media_player.media_previous_track", {}),
    "HassMediaPlayerMute": ("media_player.volume_mute", {"is_volume_muted": True}),
    "HassMediaPlayerUnmute": ("media_player.volume_mute", {"is_volume_muted": False}),
    "HassVacuumStart": ("vacuum.start", {}),
    "HassVacuumReturnToBase": ("vacuum.return_to_base", {}),
}
# An intent's action, its slot, and the field that this goes into.
_WITH_A_LEVEL = {
    "HassLightSet": ("light.turn_on", "brightness", "brightness_pct"),
    "HassSetVolume": ("media_player.volume_set", "volume_level", "volume_level"),
    "HassFanSetSpeed": ("fan.set_percentage", "percentage", "percentage"),
    "HassClimateSetTemperature": ("climate.set_temperature", "temperature", "temperature"),
}
_ON_A_LIST = {
    "HassListAddItem": "todo.add_item",
    "HassListRemoveItem": "intent.HassListRemoveItem",
    "HassListCompleteItem": "intent.HassListCompleteItem",
}
_SHOPPING = "HassShoppingList"
_FOR_A_TIMER = (EXTEND_TIMER, SHORTEN_TIMER, PAUSE_TIMER, RESUME_TIMER)


def _of_kind(action: str, data: dict[str, Any], change: Change | None = None) -> Step:
    return Step(action, Target(Scope.NONE, domain=action.partition(".")[0]), Data(data), change)


def _volume_step(amount: str | float) -> Step:
    if isinstance(amount, str):
        return _of_kind(f"media_player.volume_{amount}", {})
    return _of_kind("media_player.volume_set", {}, Change("volume_level", amount / 100))


def _possible_steps(name: str, slots: dict[str, Any]) -> list[Step]:
    """Return what an intent does to each kind of device that it takes, still without a target."""
    if name in (intent.INTENT_TURN_ON, intent.INTENT_TURN_OFF):
        goes_off = name == intent.INTENT_TURN_OFF
        return [_of_kind(f"{kind}.{both[goes_off]}", {}) for kind, both in _ON_AND_OFF.items()]
    if name in _PLAIN:
        return [_of_kind(*_PLAIN[name])]
    if name == "HassSetVolumeRelative" and "volume_step" in slots:
        return [_volume_step(slots["volume_step"])]
    if name in _ON_A_LIST and (item := str(slots.get("item", "")).strip()):
        data = Data({"item": item[:1].upper() + item[1:]})
        return [Step(_ON_A_LIST[name], Target(Scope.NONE, domain="todo"), data)]
    if name in _WITH_A_LEVEL:
        action, slot, field = _WITH_A_LEVEL[name]
        if isinstance(value := slots.get(slot), int | float):
            per_spoken = LEVELS[action.partition(".")[0], field].per_spoken
            return [_of_kind(action, {field: value * per_spoken})]
    return []


def _target(
    view: HomeView, match: RecognizeResult, found: intent.MatchTargetsResult, state: State
) -> Target:
    said = match.entities
    if "name" in said or state.domain == "todo":
        return Target(Scope.ENTITY, view.key_of(state.entity_id), state.domain)
    classes = tuple(cv.ensure_list(said["device_class"].value)) if "device_class" in said else ()
    target = Target(Scope.EVERYWHERE, "", state.domain, classes)
    # The satellite's room is filled in as if it had been said, but has no place in the text.
    if "area" in said and said["area"].text_span is None:
        return replace(target, scope=Scope.HERE)
    if "area" in said and found.areas:
        return replace(target, scope=Scope.AREA, id=found.areas[0].id)
    if "floor" in said and found.floors:
        return replace(target, scope=Scope.FLOOR, id=found.floors[0].floor_id)
    return target


def _shopping_list(view: HomeView) -> str | None:
    """Return the name of the list that core's Shopping List integration offers."""
    registry = er.async_get(view.hass)
    for entry in view.hass.config_entries.async_entries("shopping_list"):
        for entity in er.async_entries_for_config_entry(registry, entry.entry_id):
            return view.name_of(entity.entity_id)
    return None


def _plan(view: HomeView, match: RecognizeResult, room: str | None) -> Plan:
    name = match.intent.name
    slots = {slot.name: slot.value for slot in match.entities_list}
    if name.startswith(_SHOPPING):
        name = name.replace(_SHOPPING, "HassList")
        if (list_name := _shopping_list(view)) is None:
            return ()
        slots["name"] = list_name
    if f"intent.{name}" in _FOR_A_TIMER:
        return (Step(f"intent.{name}", _NOWHERE, Data(slots)),)
    steps = {step.target.domain: step for step in _possible_steps(name, slots)}
    if not steps:
        return ()
    constraints = intent.MatchTargetsConstraints(
        name=slots.get("name"),
        area_name=slots.get("area"),
        floor_name=slots.get("floor"),
        domains=cv.ensure_list(slots.get("domain")) or list(steps),
        device_classes=cv.ensure_list(slots.get("device_class")) or None,
        assistant=conversation.DOMAIN,
    )
    found = intent.async_match_targets(
        view.hass, constraints, intent.MatchTargetsPreferences(area_id=room)
    )
    domains = {state.domain for state in found.states}
    if not found.is_match or len(domains) != 1 or not domains <= steps.keys():
        return ()
    state = found.states[0]
    step = replace(steps[state.domain], target=_target(view, match, found, state))
    members = view.members(step, room)
    return (replace(step, members=members),) if members else ()


def _device_in(hass: HomeAssistant, room: str | None) -> str | None:
    """Return any device of a room, which is how the matcher is told where "here" is."""
    devices = dr.async_entries_for_area(dr.async_get(hass), room) if room else []
    return devices[0].id if devices else None


async def async_read_by_grammar(view: HomeView, text: str, language: str, room: str | None) -> Plan:
    """Return the plan of a sentence's strict match, if it has one and that could be disputed."""
    hass = view.hass
    core = cast(
        "DefaultAgent", conversation.async_get_agent(hass, conversation.HOME_ASSISTANT_AGENT)
    )
    # Core would warn of a language without sentences each time.
    if await core.async_get_or_load_intents(language) is None:
        return ()
    said = conversation.ConversationInput(
        text=text,
        context=Context(),
        conversation_id=None,
        device_id=_device_in(hass, room),
        satellite_id=None,
        language=language,
        agent_id=DOMAIN,
    )
    match = await async_strict_match(hass, said)
    return _plan(view, match, room) if match else ()
