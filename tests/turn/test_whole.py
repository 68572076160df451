"""A turn is replayed whole, and an answer is never taken for a command."""

from unittest.mock import patch

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import chat_session, intent
import pytest

from tests.household import off, on

COFFEE = on("Coffee Maker")


async def test_what_was_to_be_told_is_never_cut_off(home):
    text = "floor lamp off and pick an animal"
    await home.learn(text, off("Floor Lamp"), says="The Floor Lamp is off. The badger!")
    third = await home.say(text, off("Floor Lamp"), says="The fox.")
    assert (third.reason, third.speech) == ("not_repeatable", "The fox.")

    chatty = "Certainly! The Floor Lamp is off. What a cosy, quiet evening! Anything else?"
    await home.learn("floor lamp off", off("Floor Lamp"), says=chatty)
    assert (await home.say("floor lamp off")).by == "eve"


async def test_an_automation_gets_its_text(hass, home):
    text = "Start the coffee maker. One cheerful line for the display."
    for line in ("Rise and shine!", "Beans ahoy!", "Fresh brew incoming!"):
        context = Context()
        hass.bus.async_fire("automation_triggered", context=context)
        assert (await home.say(text, COFFEE, says=line, context=context)).speech == line


async def test_a_script_that_has_learned_to_report_needs_the_llm_again(hass, home):
    await home.add_scripts(post=[{"delay": 0}])
    await home.learn("fetch the post", ("post", {}))
    assert (await home.say("fetch the post")).by == "eve"
    report = [{"variables": {"news": {"letters": 2}}}, {"stop": "", "response_variable": "news"}]
    config = {"script": {"post": {"sequence": [{"if": "{{ false }}", "then": report}]}}}
    with patch("homeassistant.config.load_yaml_config_file", return_value=config):
        await hass.services.async_call("script", "reload", blocking=True)
    assert (await home.say("fetch the post", ("post", {}))).reason == "not_repeatable"
    await home.learn("read out the post", ("post", {}), says="Nothing has come.")
    assert (await home.say("read out the post", ("post", {}))).reason == "not_repeatable"


async def test_a_question_counts_with_text_behind_it_and_an_offer_does_not(home):
    await home.learn("brew time", COFFEE)
    await home.say("plan my morning", says="What should happen at 7? ☕ Name a device.")
    assert (await home.say("brew time", follows=True)).reason == "answer"
    await home.say("thanks", says="You're welcome! Anything else?")
    assert (await home.say("brew time", follows=True)).by == "eve"


async def test_no_to_an_offer_corrects_nothing(home):
    await home.learn("brew time", COFFEE, says="Brewing. Anything else?")
    assert (await home.say("no, that's all", follows=True)).reason == "answer"
    assert (await home.say("brew time")).by == "eve"


async def test_an_agent_without_a_chat_log_asks_by_listening(home):
    async def ask(user_input):
        response = intent.IntentResponse("en")
        response.async_set_speech("Tell me the PIN.")
        return conversation.ConversationResult(response, user_input.conversation_id, True)

    with patch.object(home.llm, "async_process", ask):
        await home.say("let me in")
    assert (await home.say("4711", follows=True)).reason == "answer"
    assert not (await home.call("search_archive", query="4711"))["turns"]


@pytest.mark.parametrize(
    ("message", "prompt"), [("Coffee is an option.", None), (None, "Offer coffee."), (None, None)]
)
async def test_what_follows_start_conversation_is_an_answer(hass, home, message, prompt):
    for _ in range(3):
        with (
            chat_session.async_get_chat_session(hass) as session,
            conversation.async_get_chat_log(hass, session) as log,
        ):
            if message:
                content = conversation.AssistantContent("assist_satellite.hall", message)
                log.async_add_assistant_content_without_tools(content)
        home.conversation_id = session.conversation_id
        said = await home.say(
            "yes please", COFFEE, room="hall", follows=True, extra_system_prompt=prompt
        )
        assert said.reason == "answer"
    assert (await home.say("yes please", room="hall")).by == "llm"
    assert (await home.say("brew time", room="hall", follows=True)).reason != "answer"
