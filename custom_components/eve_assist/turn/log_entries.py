"""Writes EVE's own part of a turn into the chat log, in a form that strict templates accept."""

from collections.abc import AsyncGenerator
from typing import Any

from homeassistant.components import conversation
from homeassistant.helpers import intent, llm

from ..const import DOMAIN
from ..transcripts.compaction import strict_id
from .turn import Turn

REPLAY_TOOL = f"{DOMAIN}__replay"


def log_action(turn: Turn, steps: list[Any], result: dict[str, Any], *, failed: bool) -> None:
    """Write a local action as a tool call, which LLM integrations then send as history."""
    agent_id = turn.user_input.agent_id
    add = turn.chat_log.async_add_assistant_content_without_tools
    call = llm.ToolInput(REPLAY_TOOL, {"steps": steps}, id=strict_id(turn.id), external=True)
    add(conversation.AssistantContent(agent_id, tool_calls=[call]))
    add(
        conversation.ToolResultContent(
            agent_id, call.id, REPLAY_TOOL, llm.ToolResult(result, failed)
        )
    )


def close_tool_calls(turn: Turn, start: int) -> None:
    """Answer the calls that an LLM left open, because providers refuse a history with one."""
    content = turn.chat_log.content[start:]
    answered = {each.tool_call_id for each in content if each.role == "tool_result"}
    for each in (each for each in content if each.role == "assistant"):
        for call in each.tool_calls or ():
            if call.id not in answered and not call.external:
                turn.chat_log.async_add_assistant_content_without_tools(
                    conversation.ToolResultContent(
                        each.agent_id,
                        call.id,
                        call.tool_name,
                        llm.ToolResult({"error": "Interrupted"}, error=True),
                    )
                )


async def async_log_reply(turn: Turn, speech: str, *, streamed: bool = True) -> None:
    """Add a reply. The chat dialog shows an error by itself, and twice if it is streamed too."""
    chat_log = turn.chat_log
    agent_id = turn.user_input.agent_id

    async def deltas() -> AsyncGenerator[conversation.AssistantContentDeltaDict]:
        yield {"role": "assistant", "content": speech}

    if streamed:
        async for _ in chat_log.async_add_delta_content_stream(agent_id, deltas()):
            pass
    elif chat_log.content[-1].role != "assistant":
        reply = conversation.AssistantContent(agent_id, speech)
        chat_log.async_add_assistant_content_without_tools(reply)


async def async_speak(turn: Turn, speech: str) -> conversation.ConversationResult:
    """End a turn with EVE's own words."""
    await async_log_reply(turn, speech)
    response = intent.IntentResponse(turn.user_input.language)
    response.async_set_speech(speech)
    return conversation.ConversationResult(response, turn.chat_log.conversation_id)


async def async_fail(
    turn: Turn, speech: str, *, after_speech: bool = False
) -> conversation.ConversationResult:
    """End a turn with a spoken error."""
    user_input = turn.user_input
    # Once speech is being streamed, a satellite says nothing but the stream.
    is_spoken = bool(user_input.satellite_id or user_input.device_id)
    await async_log_reply(turn, speech, streamed=after_speech and is_spoken)
    response = intent.IntentResponse(user_input.language)
    response.async_set_error(intent.IntentResponseErrorCode.FAILED_TO_HANDLE, speech)
    return conversation.ConversationResult(response, turn.chat_log.conversation_id)
