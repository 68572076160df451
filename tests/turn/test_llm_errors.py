"""An LLM that is there, but refuses a turn or does not play by the rules."""

import asyncio
import contextvars

from homeassistant.components import conversation
from homeassistant.config_entries import ConfigFlow
from homeassistant.core import Context
from homeassistant.exceptions import ConfigEntryNotReady, HomeAssistantError
from homeassistant.helpers import chat_session, entity_registry as er, intent
import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    MockModule,
    async_capture_events,
    mock_config_flow,
    mock_integration,
    mock_platform,
)

from tests.fake_llm import FakeLlm, refuse
from tests.household import EVE, LLM, LOOK, on, repairs


async def no_credit():
    raise HomeAssistantError("Your credit balance is too low")


class OwnWays(conversation.ConversationEntity):
    """A custom agent that writes no chat log and calls services as it likes."""

    entity_id = "conversation.own_ways"
    _attr_unique_id = "own_ways"
    supported_languages = "*"
    signs = fails = False
    api_user = None

    async def async_process(self, user_input):
        self.text = user_input.text
        context = user_input.context if self.signs else Context(user_id=self.api_user)
        call = self.hass.services.async_call(
            "light", "toggle", {"entity_id": "light.kitchen"}, True, context
        )
        if self.api_user:
            call = asyncio.create_task(call, context=contextvars.Context())
        await call
        if self.fails:
            await refuse()
        response = intent.IntentResponse(user_input.language)
        response.async_set_speech("OK")
        return conversation.ConversationResult(response, user_input.conversation_id)


@pytest.fixture
async def own_ways(bare_home):
    agent = OwnWays()
    await bare_home.async_add_entities("conversation", agent)
    await bare_home.install(agent.entity_id)
    return agent


async def test_providers_message_is_passed_on_and_is_no_outage(hass, home):
    wake_ups = async_capture_events(hass, "eve_assist_llm_unreachable")
    home.llm.before = no_credit
    refused = await home.say("tell a story")
    assert (refused.speech, refused.failed) == ("Your credit balance is too low", True)
    assert (await home.say("turn on the pendant")).did == [("light.kitchen", "on")]
    home.llm.before = None
    assert (await home.say("tell a story")).by == "llm"
    assert not wake_ups


async def test_an_agents_bug_is_not_read_out(home):
    async def crash():
        raise KeyError("sk-secret")

    home.llm.before = crash
    assert (await home.say("tell a story")).speech == "The language model reported an error."


async def test_refusal_after_an_action_says_both(home):
    home.llm.after = no_credit
    outcome = await home.say("turn on the pendant", on("Pendant"))
    assert outcome.did == [("light.kitchen", "on")]
    assert outcome.speech.endswith("whether it worked. Your credit balance is too low")


@pytest.mark.parametrize("fault", [refuse, no_credit])
async def test_error_is_logged_once_and_not_streamed(hass, home, fault):
    home.llm.before, deltas = fault, []
    with (
        chat_session.async_get_chat_session(hass) as session,
        conversation.async_get_chat_log(
            hass, session, chat_log_delta_listener=lambda _, delta: deltas.append(delta)
        ) as log,
    ):
        await conversation.async_converse(
            hass, "a story", session.conversation_id, Context(), None, EVE
        )
    assert deltas == []
    assert [each.role for each in log.content] == ["system", "user", "assistant"]


async def test_working_call_without_closing_text_is_done_and_learned(home):
    for by in ("llm", "llm", "eve"):
        outcome = await home.say("brew time", on("Coffee Maker"), says=None)
        assert (outcome.by, outcome.speech, outcome.failed) == (by, "Done.", False)


@pytest.mark.parametrize("call", [LOOK, on("Moon")])
async def test_reading_or_failing_without_closing_text_is_not_done(home, call):
    assert (await home.say("brew time", call, says=None)).failed


async def test_agent_without_context_raises_a_repair_until_it_mends(hass, bare_home, own_ways):
    await bare_home.say("flip it")
    assert [issue.translation_key for issue in repairs(hass)] == ["agent_without_context"]
    own_ways.signs = True
    await bare_home.say("flip it")
    assert not repairs(hass)


async def test_calls_through_the_api_raise_it_once_they_are_no_coincidence(
    hass, bare_home, own_ways, hass_admin_user
):
    own_ways.api_user = hass_admin_user.id
    for raised in (0, 0, 1):
        await bare_home.say("flip it")
        assert len(repairs(hass)) == raised


@pytest.mark.parametrize("through_api", [False, True])
async def test_command_is_not_run_again_after_such_an_agent_failed(
    bare_home, own_ways, hass_admin_user, through_api
):
    own_ways.fails, own_ways.api_user = True, hass_admin_user.id if through_api else None
    outcome = await bare_home.say("turn on the pendant")
    assert (outcome.did, outcome.failed) == ([("light.kitchen", "on")], True)


async def test_agent_that_matches_sentences_gets_them_as_said(bare_home, own_ways):
    own_ways.supported_languages = ["en"]
    await bare_home.call("remember", text="the dog is called Bello")
    await bare_home.say("what is the dog called?")
    assert own_ways.text == "what is the dog called?"


async def test_eve_claims_control_only_while_its_llm_does(hass, home):
    for features in (0, conversation.ConversationEntityFeature.CONTROL):
        home.llm._attr_supported_features = features  # noqa: SLF001
        home.llm.async_write_ha_state()
        await home.settle()
        assert hass.states.get(EVE).attributes["supported_features"] == features


async def test_llm_that_was_off_at_its_set_up_is_loaded_by_the_next_sentence(hass, home):
    server_is_on = False

    async def set_up(*_):
        if not server_is_on:
            raise ConfigEntryNotReady
        await home.async_add_entities("conversation", FakeLlm())
        return True

    await home.llm.async_remove()
    mock_integration(hass, MockModule("server", async_setup_entry=set_up))
    mock_platform(hass, "server.config_flow", None)
    entry = MockConfigEntry(domain="server")
    entry.add_to_hass(hass)
    er.async_get(hass).async_update_entity(LLM, config_entry_id=entry.entry_id)
    with mock_config_flow("server", ConfigFlow):
        await hass.config_entries.async_setup(entry.entry_id)
        assert (await home.say("tell a story")).by == "nobody"
        server_is_on = True
        assert (await home.say("tell a story")).by == "llm"


async def test_llm_that_is_unloaded_and_then_deleted_raises_its_repair_at_once(hass, home):
    await home.llm.async_remove()
    await home.settle()
    assert not repairs(hass)
    er.async_get(hass).async_remove(LLM)
    await home.settle()
    assert [issue.translation_key for issue in repairs(hass)] == ["llm_deleted"]
