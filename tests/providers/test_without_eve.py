"""The server accepts what core sends by itself, and turns down what a provider would."""

from contextlib import suppress

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import llm
from homeassistant.helpers.chat_session import async_get_chat_session
from ollama import ResponseError
import pytest

from tests.household import LOOK, on
from tests.llm_server import AGENT, assert_append_only, calls, says


async def ask(hass, text, **rest):
    result = await conversation.async_converse(
        hass, text, "talk", Context(), agent_id=AGENT, **rest
    )
    return result.response.speech["plain"]["speech"]


async def test_a_conversation_with_tools_is_append_only(hass, bare_home, server):
    server.will(calls(on("Pendant"), on("Lantern")), calls(LOOK), says("Both are on."))
    assert await ask(hass, "Light, please") == "Both are on."
    assert await ask(hass, "Thanks") == "OK."
    assert len(bare_home.effects) == 2
    assert len(server.requests) == 4
    assert_append_only(server.requests)


@pytest.mark.parametrize("server", ["anthropic"], indirect=True)
async def test_claude_refuses_its_thoughts_after_another_system_prompt(hass, server):
    await ask(hass, "Hello")
    assert "Invalid `signature`" in await ask(hass, "Hello", extra_system_prompt="Be brief.")
    server.violations.clear()
    with pytest.raises(AssertionError):
        assert_append_only(server.requests)


async def test_a_tool_call_without_its_result_is_refused(hass, server):
    await ask(hass, "Hello")
    call = llm.ToolInput("HassTurnOn", {}, id="abcdefghi", external=True)
    with (
        async_get_chat_session(hass, "talk") as session,
        conversation.async_get_chat_log(hass, session) as log,
    ):
        log.async_add_user_content(conversation.UserContent("Light"))
        log.content.append(conversation.AssistantContent(AGENT, tool_calls=[call]))
    # Ollama's integration lets its client's errors through.
    with suppress(ResponseError):
        await ask(hass, "Hello")
    assert len(server.violations) == 1
    server.violations.clear()
