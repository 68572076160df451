"""What the LLM has been sent stays as it was."""

from copy import replace
import json

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import chat_session
import probatio

from custom_components.eve_assist.transcripts.compaction import BUDGET

from ..household import EVE, on
from ..pipeline import Pipeline

DOG = "the dog is called Bello"


def sent(home):
    return list(home.llm.logs[-1].content[1:])


async def test_a_claim_is_given_once_and_the_system_prompt_stays(home):
    await home.say("hello there")
    system = home.llm.logs[-1].content[0].content
    await home.call("remember", text=DOG)
    for text in ("what is the dog called?", "and the dog again?"):
        before = sent(home)
        await home.say(text, follows=True)
        assert sent(home)[: len(before)] == before
        assert home.llm.logs[-1].content[0].content == system
    assert home.llm.prompt.count("Bello") == 1


async def test_a_forgotten_claim_leaves_a_running_conversation(home):
    claim_id = (await home.call("remember", text=DOG))["id"]
    await home.say("what is the dog called?")
    await home.call("forget", id=claim_id)
    await home.say("are you sure?", follows=True)
    assert "Bello" not in str(sent(home))
    assert sent(home)[0].content == "what is the dog called?"


async def test_a_recalled_claim_does_not_count_as_the_users_words(home):
    await home.call("remember", text=DOG)
    call = "remember", {"quote": "the dog snores", "statement": "Bello snores"}
    await home.say("the dog snores, keep that in mind", call)
    assert "only words that the user has said" in home.llm.results[0].data["error_text"]


async def test_compaction_is_rare_keeps_instructions_and_drops_signed_thinking(home, anna):
    await home.call("remember", anna, text="Always whisper", kind="instruction")
    await home.say("hello there", user=anna)
    compactions = 0
    for number in range(24):
        log = home.llm.logs[-1].content
        log[-1] = replace(log[-1], thinking_content="Hm.", native="signature")
        before = sent(home)
        await home.say(f"story {number}", says="Lentils " * 60, user=anna, follows=True)
        if sent(home)[: len(before)] != before:
            compactions += 1
            assert not any(each.native for each in sent(home) if each.role == "assistant")
        assert sum(len(each.content) for each in sent(home)[:-1]) <= BUDGET
        assert home.llm.prompt.count("Always whisper") == 1
    assert 1 <= compactions <= 4


async def test_local_turns_suit_strict_templates(home, hass_ws_client):
    await home.learn("brew time", on("Coffee Maker"))
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    home.llm.calls = ()
    await home.say("brew time")
    for text in ("turn on the pendant", "turn on the lights in the office", "tell a story"):
        await pipeline.run(text, conversation_id=home.conversation_id)
    roles = [each.role for each in sent(home)]
    assert roles == ["user", "assistant", "tool_result", "assistant"] * 3 + ["user", "assistant"]
    calls = [c.id for e in sent(home) if e.role == "assistant" for c in e.tool_calls or ()]
    assert calls == [each.tool_call_id for each in sent(home) if each.role == "tool_result"]
    assert all(len(call_id) == 9 and call_id.isalnum() for call_id in calls)


async def test_eves_tools_and_fixed_text_stay_small(home):
    await home.call("remember", text=DOG)
    await home.say("what is the dog called?")
    tools = [
        [tool.name, tool.description, probatio.to_openapi(tool.parameters)]
        for tool in home.llm.logs[-1].llm_api.tools
        if tool.name.startswith("eve_assist")
    ]
    fixed = [line for line in home.llm.inputs[-1].text.splitlines()[:-1] if DOG not in line]
    # docs/development/speed.md has the tokens that this many characters come to.
    assert len(json.dumps(tools)) + len("".join(fixed)) <= 1100


async def test_a_preface_that_the_llm_copies_is_not_read_out(hass, home):
    await home.call("remember", text=DOG)
    deltas = []

    await home.say("what is the dog called?")
    copied = home.llm.inputs[-1].text.rpartition("\n")[0]
    for says in (copied, f"<tool_response>\n{copied.splitlines()[2]}\n</tool_response>"):
        home.llm.says = says
        with (
            chat_session.async_get_chat_session(hass) as session,
            conversation.async_get_chat_log(
                hass, session, chat_log_delta_listener=lambda _, delta: deltas.append(delta)
            ),
        ):
            result = await conversation.async_converse(
                hass, "what is the dog called?", session.conversation_id, Context(), None, EVE
            )
        assert result.response.speech["plain"]["speech"] == DOG
    assert not any(delta.get("content") for delta in deltas)
