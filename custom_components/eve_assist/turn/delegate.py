"""Hands a turn to the LLM as if EVE were not there."""

import asyncio
from copy import replace
from typing import Any

from homeassistant.components import conversation
from msgspec import Struct

from ..home.agent_call import AnyAgent, async_process
from ..home.llm_errors import ended_without_text, is_unreachable
from ..transcripts.preface import prefaced_in, without_copies
from .llm_link import BRIEF_SECONDS
from .log_entries import close_tool_calls
from .turn import Turn


class Answer(Struct):
    """How asking the LLM went."""

    result: conversation.ConversationResult | None = None
    error: Exception | None = None
    """Why there is no result."""
    spoke: bool = False
    acted: bool = False
    """It may have changed something, so nobody else may try."""
    hung: bool = False
    """It kept the turn waiting for long, and in vain."""
    used_chat_log: bool = False
    """It took its prompt and tools from the chat log, which therefore shows what it did."""

    @property
    def is_outage(self) -> bool:
        """Whether the LLM could not be reached, or fell silent."""
        return self.error is not None and is_unreachable(self.error)

    @property
    def lacks_closing_text(self) -> bool:
        """Whether the LLM ended its turn in good order, but without a word."""
        return self.error is not None and ended_without_text(self.error)


async def async_ask(
    turn: Turn, agent: AnyAgent, agent_id: str, seconds: float, *, briefly: bool = False
) -> Answer:
    """Ask the LLM. The deadline is for silence: it starts anew with every piece of an answer.

    `briefly` shortens it until the first piece.
    """
    chat_log = turn.chat_log
    listener = chat_log.delta_listener
    start = len(chat_log.content)
    answer = Answer()
    deadline = asyncio.timeout(min(seconds, BRIEF_SECONDS) if briefly else seconds)
    asked_at = chat_log.hass.loop.time()
    has_preface = any(prefaced_in(chat_log))
    is_markup = False

    def on_delta(log: conversation.ChatLog, delta: dict[str, Any]) -> None:
        nonlocal is_markup
        words = (delta.get("content") or "").strip()
        # A reply that begins so may be a copy of the preface, and is only passed on at its end.
        is_markup |= has_preface and not answer.spoke and words.startswith(("<", "{"))
        answer.spoke |= bool(words)
        # A tool starts as soon as its delta arrives, before the chat log shows it.
        answer.acted |= bool(delta.get("tool_calls"))
        if not deadline.expired():
            deadline.reschedule(chat_log.hass.loop.time() + seconds)
        if listener:
            # After a wish to forget, EVE asks in its own words.
            is_held = (is_markup or turn.offer is not None) and "content" in delta
            listener(log, delta | {"content": ""} if is_held else delta)

    last = chat_log.content[-1]
    user_input = replace(
        turn.user_input,
        text=last.content if last.role == "user" else turn.user_input.text,
        context=turn.context,
        conversation_id=chat_log.conversation_id,
        agent_id=agent_id,
    )
    chat_log.delta_listener = on_delta
    turn.spent = True
    try:
        async with deadline:
            answer.result = await async_process(agent, user_input)
    except Exception as error:  # noqa: BLE001 - every client raises its own kinds
        answer.error = error
    finally:
        chat_log.delta_listener = listener
    took_long = deadline.expired() or chat_log.hass.loop.time() - asked_at > BRIEF_SECONDS
    answer.hung = took_long and answer.is_outage
    added = chat_log.content[start:]
    answer.acted |= any(each.role == "assistant" and each.tool_calls for each in added)
    answer.used_chat_log = chat_log.llm_input_provided_index >= start
    if answer.error:
        close_tool_calls(turn, start)
    if answer.result and has_preface and (plain := answer.result.response.speech.get("plain")):
        plain["speech"] = without_copies(plain["speech"])
    return answer
