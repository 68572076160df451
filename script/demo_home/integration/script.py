"""What the scripted LLM is to answer, and a way to speak to EVE with such an answer ready."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from homeassistant.components import conversation
from homeassistant.core import Context, HomeAssistant
from homeassistant.util.hass_dict import HassKey

from .satellite import async_device_in

SCRIPTED_LLM = "conversation.scripted_llm"
SCRIPTED_TASK = "ai_task.scripted_llm"

type Json = dict[str, Any]


@dataclass(frozen=True)
class Answer:
    """What the LLM makes of a sentence, if it is asked."""

    calls: Sequence[tuple[str, Json]] = ()
    """Tools, named without their integration, and their arguments."""
    says: str = "OK."
    extracts: Sequence[Json] | str = ()
    """The memories that it finds in the sentence later. A text is its whole, unusable answer."""


@dataclass(frozen=True)
class Speaker:
    """A signed-in user, or the satellite in a room."""

    user_id: str | None = None
    area_id: str | None = None


@dataclass
class Script:
    """The answers by sentence."""

    answers: dict[str, Answer] = field(default_factory=dict)
    think: Callable[[], None] = lambda: None
    """Called before each answer. The history lets some seconds pass in it."""

    def answer_to(self, text: str) -> Answer:
        """Return the answer that was last given for a sentence."""
        return self.answers.get(text, Answer())


SCRIPT: HassKey[Script] = HassKey("demo_home")


def satellite_in(area_id: str) -> str:
    """Return the entity id of a room's satellite."""
    return f"assist_satellite.{area_id}_satellite"


async def async_say(
    hass: HomeAssistant, speaker: Speaker, text: str, answer: Answer, **more: Any
) -> conversation.ConversationResult:
    """Say a sentence. `more` has `agent_id`, and may have `conversation_id` and `language`."""
    hass.data[SCRIPT].answers[text] = answer
    return await conversation.async_converse(
        hass,
        text,
        more.pop("conversation_id", None),
        Context(user_id=speaker.user_id),
        device_id=async_device_in(hass, speaker.area_id),
        satellite_id=speaker.area_id and satellite_in(speaker.area_id),
        **more,
    )
