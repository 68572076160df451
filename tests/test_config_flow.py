"""Set-up, reconfiguration and removal."""

from unittest.mock import patch

from homeassistant.components.assist_pipeline import async_get_pipelines, async_update_pipeline
from homeassistant.components.assist_pipeline.pipeline import KEY_ASSIST_PIPELINE
from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest

from .household import EVE, LLM, on

BUILT_IN = "conversation.home_assistant"
OTHER = "conversation.other"


class Assistants:
    """The home's voice assistants, by name."""

    def __init__(self, hass):
        self.hass = hass
        self.store = hass.data[KEY_ASSIST_PIPELINE].pipeline_store

    def __getitem__(self, name):
        return next(each for each in async_get_pipelines(self.hass) if each.name == name)

    async def add(self, name, agent, prefer_local=False):
        fields = self["Home Assistant"].to_json()
        del fields["id"]
        fields |= {"name": name, "conversation_engine": agent, "prefer_local_intents": prefer_local}
        return (await self.store.async_create_item(fields)).id

    def has(self, name):
        return self[name].conversation_engine, self[name].prefer_local_intents


@pytest.fixture
async def assistants(hass, bare_home):
    """Beside them is a second LLM, whose server is off."""
    er.async_get(hass).async_get_or_create("conversation", "test", "2", suggested_object_id="other")
    assert await async_setup_component(hass, "assist_pipeline", {})
    yield Assistants(hass)
    await bare_home.settle()


def shown(form):
    return {str(key): key.description["suggested_value"] for key in form["data_schema"].schema}


async def start(hass):
    return await hass.config_entries.flow.async_init("eve_assist", context={"source": "user"})


async def send(hass, form, **changes):
    """Press Submit, with the form as it is shown but for some changes."""
    return await hass.config_entries.flow.async_configure(form["flow_id"], shown(form) | changes)


async def set_up(hass, **changes):
    return (await send(hass, await start(hass), **changes))["result"]


@pytest.mark.parametrize("agent", [LLM, BUILT_IN])
async def test_choosing_an_agent_is_all_that_set_up_takes(hass, bare_home, assistants, agent):
    await assistants.add("Kitchen", LLM)
    form = await start(hass)
    result = await hass.config_entries.flow.async_configure(form["flow_id"], {"llm_agent": agent})
    await bare_home.settle()
    assert result["data"] == {"llm_agent": agent}
    assert result["description"] == "in_no_assistant"
    assert hass.states.get(EVE)
    assert assistants.has("Kitchen") == (LLM, False)


async def test_an_llm_that_no_assistant_uses_is_suggested(hass, bare_home):
    assert shown(await start(hass)) == {"llm_agent": LLM}


async def test_a_home_without_an_llm_is_offered_the_built_in_agent(hass, bare_home, assistants):
    await bare_home.llm.async_remove(force_remove=True)
    await assistants.add("Orphan", "conversation.deleted")
    ticked = [assistants["Home Assistant"].id]
    assert shown(await start(hass)) == {"llm_agent": BUILT_IN, "assistants": ticked}


async def test_the_llm_of_the_preferred_assistant_is_suggested(hass, assistants):
    kitchen = await assistants.add("Kitchen", LLM)
    office = await assistants.add("Office", OTHER)
    assert shown(await start(hass)) == {"llm_agent": LLM, "assistants": [kitchen]}
    assistants.store.async_set_preferred_item(office)
    assert shown(await start(hass)) == {"llm_agent": OTHER, "assistants": [office]}


@pytest.mark.parametrize(
    ("agent", "error"),
    [(EVE, "agent_is_eve"), ("conversation.nobody", "no_agent"), ("light.hall", "no_agent")],
)
async def test_only_another_conversation_agent_is_accepted(hass, home, assistants, agent, error):
    ticked = [assistants["Home Assistant"].id]
    form = await send(hass, await start(hass), llm_agent=agent, assistants=ticked)
    assert form["errors"] == {"llm_agent": error}
    assert shown(form) == {"llm_agent": agent, "assistants": ticked}


@pytest.mark.parametrize("loaded", [True, False])
async def test_assistants_get_eve_and_then_their_llm_back(hass, assistants, loaded):
    await assistants.add("Kitchen", LLM)
    await assistants.add("Hall", LLM, prefer_local=True)
    await assistants.add("Office", OTHER)
    result = await send(hass, await start(hass))
    assert result["description_placeholders"] == {"assistants": "Kitchen, Hall"}
    assert assistants.has("Kitchen") == assistants.has("Hall") == (EVE, True)
    assert assistants.has("Office") == (OTHER, False)

    entry_id = result["result"].entry_id
    if not loaded:
        await hass.config_entries.async_set_disabled_by(entry_id, ConfigEntryDisabler.USER)
    await hass.config_entries.async_remove(entry_id)
    assert assistants.has("Kitchen") == (LLM, False)
    assert assistants.has("Hall") == (LLM, True)
    assert assistants.has("Office") == (OTHER, False)


async def test_ticks_for_the_suggested_llm_do_not_pass_to_another(hass, assistants):
    await assistants.add("Kitchen", LLM)
    office = await assistants.add("Office", OTHER)
    form = await send(hass, await start(hass), llm_agent=OTHER)
    assert shown(form) == {"assistants": [office]}
    assert (await send(hass, form))["data"] == {"llm_agent": OTHER}
    assert assistants.has("Kitchen") == (LLM, False)
    assert assistants.has("Office") == (EVE, True)


async def test_an_assistant_gets_back_its_own_agent_under_its_new_id(hass, assistants):
    await assistants.add("Kitchen", LLM)
    office = await assistants.add("Office", OTHER)
    entry = await set_up(hass, assistants=[office, assistants["Home Assistant"].id])
    assert assistants.has("Kitchen") == (LLM, False)
    assert assistants.has("Office") == (EVE, True)
    er.async_get(hass).async_update_entity(OTHER, new_entity_id="conversation.renamed")
    await hass.config_entries.async_remove(entry.entry_id)
    assert assistants.has("Office") == ("conversation.renamed", False)
    assert assistants.has("Home Assistant") == (BUILT_IN, False)


async def test_removal_leaves_the_llm_that_was_chosen_last(hass, bare_home, assistants):
    await assistants.add("Kitchen", LLM)
    await assistants.add("Left", LLM)
    entry = await set_up(hass)
    await assistants.add("By hand", EVE, prefer_local=True)
    await async_update_pipeline(hass, assistants["Left"], conversation_engine=BUILT_IN)
    context = {"source": "reconfigure", "entry_id": entry.entry_id}
    form = await hass.config_entries.flow.async_init("eve_assist", context=context)
    await send(hass, form, llm_agent=OTHER)
    await bare_home.settle()
    await hass.config_entries.async_remove(entry.entry_id)
    assert assistants.has("Kitchen") == (OTHER, False)
    assert assistants.has("By hand") == (OTHER, True)
    assert assistants.has("Left") == (BUILT_IN, True)


async def test_removal_leaves_no_assistant_with_a_deleted_agent(hass, assistants):
    await assistants.add("Office", OTHER)
    entry = await set_up(hass)
    er.async_get(hass).async_remove(OTHER)
    await hass.config_entries.async_remove(entry.entry_id)
    assert assistants.has("Office") == (BUILT_IN, False)


async def test_assistants_follow_when_eve_is_renamed(hass, bare_home, assistants):
    await assistants.add("Kitchen", LLM)
    entry = await set_up(hass)
    er.async_get(hass).async_update_entity(EVE, new_entity_id="conversation.jeeves")
    await bare_home.settle()
    assert assistants.has("Kitchen") == ("conversation.jeeves", True)
    await hass.config_entries.async_remove(entry.entry_id)
    assert assistants.has("Kitchen") == (LLM, False)


async def test_assistants_have_their_llm_while_eve_is_disabled(hass, bare_home, assistants):
    await assistants.add("Kitchen", LLM)
    await assistants.add("Changed", LLM)
    entry = await set_up(hass)
    await hass.config_entries.async_set_disabled_by(entry.entry_id, ConfigEntryDisabler.USER)
    await bare_home.settle()
    assert assistants.has("Kitchen") == assistants.has("Changed") == (LLM, False)
    await async_update_pipeline(hass, assistants["Changed"], conversation_engine=OTHER)
    await hass.config_entries.async_set_disabled_by(entry.entry_id, None)
    assert assistants.has("Kitchen") == (EVE, True)
    assert assistants.has("Changed") == (OTHER, False)
    await hass.config_entries.async_remove(entry.entry_id)
    assert assistants.has("Kitchen") == (LLM, False)


async def test_assistants_have_their_llm_while_the_agent_is_disabled(hass, bare_home, assistants):
    await assistants.add("Kitchen", LLM)
    entry = await set_up(hass)
    for disabler, has in ((er.RegistryEntryDisabler.USER, (LLM, False)), (None, (EVE, True))):
        er.async_get(hass).async_update_entity(EVE, disabled_by=disabler)
        await bare_home.settle()
        await hass.config_entries.async_reload(entry.entry_id)
        assert assistants.has("Kitchen") == has


async def test_assistants_have_their_llm_while_set_up_fails(hass, bare_home, assistants):
    bare_home.expects_errors = True
    await assistants.add("Kitchen", LLM)
    entry = await set_up(hass)
    with patch("custom_components.eve_assist.Eve", side_effect=RuntimeError):
        assert not await hass.config_entries.async_reload(entry.entry_id)
    assert assistants.has("Kitchen") == (LLM, False)
    assert await hass.config_entries.async_reload(entry.entry_id)
    assert assistants.has("Kitchen") == (EVE, True)


async def test_entries_get_different_names(hass, bare_home):
    entries = [await set_up(hass) for _ in range(3)]
    await bare_home.settle()
    assert [entry.title for entry in entries] == ["EVE Assist", "EVE Assist 2", "EVE Assist 3"]
    assert hass.states.get(f"{EVE}_2").name == "EVE Assist 2"


async def test_reconfiguring_keeps_what_was_learned(hass, home):
    await home.learn("brew time", on("Coffee Maker"))
    form = await home.entry.start_reconfigure_flow(hass)
    assert shown(form) == {"llm_agent": LLM}
    form = await send(hass, form, llm_agent=EVE)
    assert form["errors"] == {"llm_agent": "agent_is_eve"}
    await send(hass, form, llm_agent=BUILT_IN)
    await home.settle()
    assert home.entry.data == {"llm_agent": BUILT_IN}
    assert (await home.say("brew time")).by == "eve"


async def test_reconfiguring_suggests_a_successor_to_a_deleted_llm(hass, home):
    hass.config_entries.async_update_entry(home.entry, data={"llm_agent": "conversation.deleted"})
    form = await home.entry.start_reconfigure_flow(hass)
    assert (shown(form), form["errors"]) == ({"llm_agent": LLM}, {})


async def test_removing_the_entry_deletes_its_file(hass, home):
    path = home.eve.store.path
    assert path.parent.name == "eve_assist"
    await hass.config_entries.async_remove(home.entry.entry_id)
    assert not list(path.parent.glob(f"{path.name}*"))
