"""The LLM's PC is off."""

import asyncio
from pathlib import Path

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.fake_llm import refuse
from tests.household import LLM, on, repairs


async def crash():
    raise ConnectionError


async def hang():
    await asyncio.Event().wait()


@pytest.mark.parametrize("fault", [refuse, crash, hang, None])
async def test_everything_that_can_work_keeps_working(hass, home, fault):
    await home.learn("brew time", on("Coffee Maker"))
    await home.reload(llm_timeout=0.05)
    wake_ups = async_capture_events(hass, "eve_assist_llm_unreachable")
    home.llm.before = fault
    if fault is None:
        await home.llm.async_remove()

    assert (await home.say("brew time")).did == [("switch.coffee", "on")]
    assert not wake_ups
    matched = await home.say("turn on the pendant")
    assert (matched.by, matched.did) == ("matcher", [("light.kitchen", "on")])
    assert (await home.say("is the pendant on")).speech == "Yes. Pendant is on."
    unknown = await home.say("don't turn on the floor lamp")
    assert (unknown.by, unknown.effects, unknown.failed) == ("nobody", [], True)
    assert "can't reach" in unknown.speech
    assert "Sprachmodell" in (await home.say("erzähl was", language="de")).speech
    assert wake_ups[0].data == {"config_entry_id": home.entry.entry_id, "llm_agent": LLM}
    assert not repairs(hass)


@pytest.mark.parametrize("fault", [refuse, hang])
async def test_llm_that_is_back_is_used_by_the_next_sentence(home, fault):
    await home.say("hello there")
    await home.reload(llm_timeout=0.5)
    home.llm.before = fault
    assert (await home.say("tell a story")).by == "nobody"
    home.llm.before = None
    assert (await home.say("tell a story")).by == "llm"


async def test_llm_that_calls_itself_unavailable_is_asked_all_the_same(home):
    home.llm._attr_available = False  # noqa: SLF001
    home.llm.async_write_ha_state()
    assert (await home.say("tell a story")).by == "llm"


@pytest.mark.parametrize("fault", [refuse, hang])
async def test_llm_that_dies_after_acting_is_not_followed_by_the_matcher(home, fault):
    # The first turn loads the tools, which must not eat the deadline.
    await home.say("hello there")
    await home.reload(llm_timeout=1)
    home.llm.after = fault
    outcome = await home.say("turn on the pendant", on("Pendant"))
    assert (outcome.did, outcome.failed) == ([("light.kitchen", "on")], True)
    assert "check whether it worked" in outcome.speech


async def test_matcher_does_not_unlock_in_the_llms_place(home):
    home.llm.before = refuse
    refused = await home.say("unlock the front door")
    assert (refused.effects, "administrator" in refused.speech) == ([], True)
    assert (await home.say("lock the front door")).did == [("lock.front_door", "lock")]


async def test_deleted_llm_raises_a_repair(hass, home):
    er.async_get(hass).async_remove(LLM)
    await home.settle()
    assert [issue.translation_key for issue in repairs(hass)] == ["llm_deleted"]
    await hass.config_entries.async_remove(home.entry.entry_id)
    assert not repairs(hass)


async def test_llm_is_followed_to_its_new_entity_id(hass, home):
    er.async_get(hass).async_update_entity(LLM, new_entity_id="conversation.renamed")
    await home.settle()
    assert (await home.say("tell a story")).by == "llm"
    assert not repairs(hass)


async def test_matcher_leaves_a_marked_entity_alone_and_no_other(home):
    await home.reload(sensitive_entities=["light.kitchen"])
    home.llm.before = refuse
    assert not (await home.say("set Pendant brightness to 20%")).effects
    assert (await home.say("set the hall brightness to 20%")).did == [("light.hall", "on")]


async def test_matcher_runs_no_intent_of_the_owners_in_a_home_with_a_door(hass, home):
    folder = Path(hass.config.path("custom_sentences/en"))
    folder.mkdir(parents=True)  # noqa: ASYNC240
    (folder / "door.yaml").write_text("intents: {LetIn: {data: [{sentences: [let me in]}]}}")
    unlock = {"action": "lock.unlock", "target": {"entity_id": "lock.front_door"}}
    intents = {"intent_script": {"LetIn": {"action": [unlock]}}}
    assert await async_setup_component(hass, "intent_script", intents)
    home.llm.before = refuse
    assert not (await home.say("let me in")).effects
    await conversation.async_converse(hass, "let me in", None, Context())
    assert home.effects == [("lock.front_door", "unlock", {})]


async def test_matcher_does_not_call_a_dead_lamp_done(home):
    home.unplug("light.kitchen")
    home.llm.before = refuse
    outcome = await home.say("turn on the pendant")
    assert (outcome.failed, outcome.speech) == (True, "Not reachable: Pendant.")


async def test_matcher_passes_over_the_sentences_of_an_integration_that_is_missing(home):
    home.llm.before = refuse
    turn = await home.say("pack Senf auf die Liste", language="de")
    assert "Sprachmodell" in turn.speech
