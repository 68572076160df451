"""A second LLM steps in while the first cannot be reached."""

import asyncio
from copy import replace
from unittest.mock import patch

from homeassistant.const import EVENT_STATE_REPORTED
from homeassistant.core import callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.eve_assist.diagnostics import async_get_config_entry_diagnostics
from tests.fake_llm import SecondLlm, refuse
from tests.household import EVE, LLM, on, repairs
from tests.test_options_flow import open_options, send

CLOUD = SecondLlm.entity_id
TURN = "custom_components.eve_assist.turn"


async def hang():
    await asyncio.Event().wait()


@pytest.fixture
async def cloud(home):
    second = SecondLlm()
    await home.async_add_entities("conversation", second)
    await home.reload(second_llm=CLOUD)
    return second


async def test_it_steps_in_and_teaches_until_the_first_is_back(hass, home, cloud):
    missed = async_capture_events(hass, "eve_assist_llm_unreachable")
    home.llm.before = refuse
    cloud.calls = [on("Coffee Maker")]
    for _ in range(2):
        turn = await home.say("brew time")
        assert (turn.by, turn.event["llm_agent"]) == ("llm", CLOUD)
    assert (await home.say("brew time")).by == "eve"
    assert [event.data["llm_agent"] for event in missed] == [LLM, LLM]
    report = await async_get_config_entry_diagnostics(hass, home.entry)
    assert (report["llm_is_down"], report["second_llm_is_down"]) == (True, False)

    home.llm.before = None
    assert (await home.say("tell a story")).event["llm_agent"] == LLM
    assert len(cloud.inputs) == 2


async def test_it_gets_the_claims_once_and_eves_tools(home, cloud):
    await home.say("remember that the spare key is in the shed")
    home.llm.before = refuse
    await home.say("where is the spare key?")
    assert cloud.prompt.count("is in the shed") == 1
    assert any(name.endswith("remember") for name in cloud.tools)


async def test_it_is_not_asked_after_a_refusal_or_an_action(home, cloud):
    async def no_credit():
        raise HomeAssistantError("No credit")

    home.llm.before = no_credit
    assert (await home.say("tell a story")).speech == "No credit"
    home.llm.before = None
    home.llm.after = refuse
    assert (await home.say("brew time", on("Coffee Maker"))).did == [("switch.coffee", "on")]
    assert not cloud.inputs


async def test_with_both_off_the_matcher_takes_over(home, cloud):
    home.llm.before = cloud.before = refuse
    assert (await home.say("turn on the pendant")).by == "matcher"
    assert "can't reach" in (await home.say("tell a story")).speech


async def test_the_history_holds_nothing_that_only_the_other_provider_understands(home, cloud):
    await home.say("brew time", on("Coffee Maker"))
    content = home.llm.logs[-1].content
    content[-1] = replace(content[-1], thinking_content="hm", native=object())
    home.llm.before = refuse
    await home.say("tell a story", follows=True)

    history = cloud.logs[-1].content[1:]
    roles = ["user", "assistant", "tool_result", "assistant", "user", "assistant"]
    assert [each.role for each in history] == roles
    assert (history[3].thinking_content, history[3].native) == (None, None)
    assert history[1].tool_calls[0].id == history[2].tool_call_id
    assert len(history[2].tool_call_id) == 9


async def test_an_llm_that_hung_is_waited_for_only_briefly_for_a_while(home, cloud):
    async def load_the_model():
        await asyncio.sleep(0.01)

    await home.reload(llm_timeout=0.5)
    home.llm.before = hang
    assert (await home.say("tell a story")).event["llm_agent"] == CLOUD
    home.llm.before = load_the_model
    with patch(f"{TURN}.delegate.BRIEF_SECONDS", 0):
        assert (await home.say("tell a story")).event["llm_agent"] == CLOUD
        with patch(f"{TURN}.llm_link._HANGS_FOR_SECONDS", 0):
            assert (await home.say("tell a story")).event["llm_agent"] == LLM
        assert (await home.say("tell a story")).event["llm_agent"] == LLM


async def test_it_is_followed_when_renamed_missed_when_deleted_and_can_be_cleared(
    hass, home, cloud
):
    registry = er.async_get(hass)
    registry.async_update_entity(CLOUD, new_entity_id="conversation.spare")
    await home.settle()
    home.llm.before = refuse
    assert (await home.say("tell a story")).event["llm_agent"] == "conversation.spare"
    assert home.entry.options["second_llm"] == "conversation.spare"

    registry.async_remove("conversation.spare")
    await home.settle()
    assert [issue.translation_key for issue in repairs(hass)] == ["second_llm_deleted"]
    assert (await home.say("tell a story")).by == "nobody"

    form, values = await open_options(home)
    del values["llm"]["second_llm"]
    await send(home, form, values)
    assert "second_llm" not in home.entry.options
    assert not repairs(hass)


async def test_it_answers_for_a_deleted_llm_and_can_take_its_place(hass, home, cloud):
    er.async_get(hass).async_remove(LLM)
    await home.settle()
    assert (await home.say("tell a story")).event["llm_agent"] == CLOUD
    assert [issue.translation_key for issue in repairs(hass)] == ["llm_deleted"]

    form = await home.entry.start_reconfigure_flow(hass)
    await hass.config_entries.flow.async_configure(form["flow_id"], {"llm_agent": CLOUD})
    await home.settle()
    assert "second_llm" not in home.entry.options
    assert not repairs(hass)


async def test_only_another_llm_can_be_chosen(home):
    form, values = await open_options(home)
    for agent, error in (
        (LLM, "second_is_first"),
        (EVE, "second_is_no_llm"),
        ("conversation.home_assistant", "second_is_no_llm"),
        ("conversation.nobody", "no_second_llm"),
    ):
        values["llm"]["second_llm"] = agent
        assert (await send(home, form, values))["errors"] == {"llm": error}


async def test_the_llms_state_does_not_rewrite_eves(hass, home):
    await home.say("tell a story")
    writes = []

    @callback
    def is_eve(data):
        return data["entity_id"] == EVE

    hass.bus.async_listen(EVENT_STATE_REPORTED, writes.append, is_eve)
    hass.states.async_set(LLM, "2027-01-01T00:00:00+00:00", hass.states.get(LLM).attributes)
    await home.settle()
    assert not writes
