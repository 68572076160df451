"""Finds out whether a voice assistant answers a sentence before EVE is asked."""

from enum import StrEnum
from typing import TYPE_CHECKING, cast

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.const import ATTR_SUPPORTED_FEATURES
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import device_registry as dr, entity_registry as er, intent

from ..language.language import language_code
from .pipelines import async_pipelines_of
from .strict_match import async_strict_match
from .tool_use import ToolUse, async_match

if TYPE_CHECKING:
    from homeassistant.components.conversation.default_agent import DefaultAgent

_LEFT_TO_AN_AGENT_WITH_CONTROL = (intent.INTENT_GET_STATE, "HassMediaSearchAndPlay")


class FirstTaker(StrEnum):
    """What a pipeline asks before its agent."""

    TRIGGER = "trigger"
    MATCHER = "matcher"


def _is_handed_on(hass: HomeAssistant, agent_id: str, match: RecognizeResult) -> bool:
    """Return whether the pipeline gives its agent a sentence although that matched."""
    name = match.intent.name
    state = hass.states.get(agent_id)
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) if state else 0
    if name in _LEFT_TO_AN_AGENT_WITH_CONTROL:
        return bool(features & conversation.ConversationEntityFeature.CONTROL)
    slots = {slot.name: slot.value for slot in match.entities_list}
    has_target = name.startswith("Hass") and ("domain" in slots or "device_class" in slots)
    return has_target and not async_match(hass, ToolUse(name, slots, {}))


def _speakers(hass: HomeAssistant, rooms: list[str | None]) -> list[str | None]:
    """Return a device for each room, which is how the matcher is told where "here" is."""
    registry = dr.async_get(hass)
    found: dict[str | None, None] = {}
    for room in rooms:
        devices = dr.async_entries_for_area(registry, room) if room else []
        found[devices[0].id if devices else None] = None
    return list(found)


async def async_first_taker(
    hass: HomeAssistant, entry_id: str, text: str, language: str, rooms: list[str | None]
) -> FirstTaker | None:
    """Return who takes a sentence from an entry's agent in one of some rooms. Nothing is run."""
    entities = er.async_entries_for_config_entry(er.async_get(hass), entry_id)
    agent_id = next((e.entity_id for e in entities if e.domain == conversation.DOMAIN), "")
    core = cast(
        "DefaultAgent", conversation.async_get_agent(hass, conversation.HOME_ASSISTANT_AGENT)
    )
    for pipeline in async_pipelines_of(hass, agent_id):
        if language_code(pipeline.language) != language:
            continue
        for device_id in _speakers(hass, rooms):
            said = conversation.ConversationInput(
                text=text,
                context=Context(),
                conversation_id=None,
                device_id=device_id,
                satellite_id=None,
                language=pipeline.language,
                agent_id=agent_id,
            )
            if await core.async_recognize_sentence_trigger(said):
                return FirstTaker.TRIGGER
            if pipeline.prefer_local_intents:
                match = await async_strict_match(hass, said)
                if match and not _is_handed_on(hass, agent_id, match):
                    return FirstTaker.MATCHER
    return None
