"""Asks Home Assistant's strict matcher what a sentence means, without running it."""

from typing import Any

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.core import HomeAssistant


async def async_strict_match(
    hass: HomeAssistant, said: conversation.ConversationInput
) -> RecognizeResult | None:
    """Return the match that Home Assistant would try first."""
    core: Any = conversation.async_get_agent(hass, conversation.HOME_ASSISTANT_AGENT)
    match: RecognizeResult | None
    if hasattr(core, "async_recognize_intent"):
        match = await core.async_recognize_intent(said, strict_intents_only=True)
    else:
        # 2026.12 gives several, in order.
        match = next(iter(await core.async_recognize_intents(said, strict_intents_only=True)), None)
    return match
