"""Hands a turn to the LLM as if EVE were not there."""

import asyncio
from typing import Any

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent
from msgspec import Struct

from .history import close_tool_calls
from .turn import Turn

_FROM_EVE = "\n\nFrom EVE Assist, for this turn:\n"


class Answer(Struct):
    """How asking the LLM went."""

    result: conversation.ConversationResult | None = None
    """None if the LLM failed or ran out of time."""
    error: str = ""
    began: bool = False
    """It had started to speak or to call tools."""


def _extra_prompt(turn: Turn, addition: str) -> str | None:
    """Add to the pipeline's own prompt, and remove the last turn's addition, which would stick."""
    given = turn.user_input.extra_system_prompt
    sticking, had_addition, _ = (turn.chat_log.extra_system_prompt or "").partition(_FROM_EVE)
    if addition:
        return (given or sticking) + _FROM_EVE + addition
    # Only a blank clears the prompt; an empty string keeps it.
    return (given or sticking or " ") if had_addition else given


async def async_ask(
    hass: HomeAssistant, turn: Turn, agent_id: str, seconds: float, addition: str = ""
) -> Answer:
    """Ask the LLM. The deadline is for silence: it starts anew with every piece of an answer."""
    user_input, chat_log, answer = turn.user_input, turn.chat_log, Answer()
    listener, start = chat_log.delta_listener, len(chat_log.content)
    deadline = asyncio.timeout(seconds)

    def on_delta(log: conversation.ChatLog, delta: dict[str, Any]) -> None:
        # A tool starts as soon as its delta arrives, before the chat log shows it.
        answer.began |= bool(delta.get("content") or delta.get("tool_calls"))
        if not deadline.expired():
            deadline.reschedule(hass.loop.time() + seconds)
        if listener:
            listener(log, delta)

    chat_log.delta_listener = on_delta
    turn.spent = True
    try:
        async with deadline:
            result = await conversation.async_converse(
                hass,
                user_input.text,
                chat_log.conversation_id,
                turn.context,
                user_input.language,
                agent_id,
                user_input.device_id,
                user_input.satellite_id,
                _extra_prompt(turn, addition),
            )
    except Exception as error:  # noqa: BLE001 - clients raise their own kinds when a server is off
        answer.error = repr(error)
    else:
        # Core turns an agent's HomeAssistantError into this code.
        if result.response.error_code is intent.IntentResponseErrorCode.UNKNOWN:
            answer.error = result.response.speech.get("plain", {}).get("speech", "")
        else:
            answer.result = result
    finally:
        chat_log.delta_listener = listener
    answer.began |= any(c.role == "assistant" and c.tool_calls for c in chat_log.content[start:])
    if answer.result is None:
        close_tool_calls(turn, start)
    return answer
