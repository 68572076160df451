from homeassistant.components.assist_pipeline import async_get_pipeline, async_update_pipeline
from homeassistant.setup import async_setup_component
import pytest

from .household import EVE, LLM, on


async def submit(hass, agent):
    form = await hass.config_entries.flow.async_init("eve_assist", context={"source": "user"})
    assert list(form["data_schema"].schema) == ["llm_agent"]
    return await hass.config_entries.flow.async_configure(form["flow_id"], {"llm_agent": agent})


@pytest.mark.parametrize("agent", [LLM, "conversation.home_assistant"])
async def test_choosing_an_agent_is_all_that_set_up_takes(hass, bare_home, agent):
    result = await submit(hass, agent)
    await bare_home.settle()
    assert result["data"] == {"llm_agent": agent}
    assert hass.states.get(EVE).attributes["supported_features"] == 1


@pytest.mark.parametrize(
    ("agent", "error"),
    [(EVE, "agent_is_eve"), ("conversation.nobody", "no_agent"), ("light.hall", "no_agent")],
)
async def test_only_another_conversation_agent_is_accepted(hass, home, agent, error):
    assert (await submit(hass, agent))["errors"] == {"llm_agent": error}


async def test_pipeline_that_does_not_prefer_local_is_pointed_out(hass, bare_home):
    assert await async_setup_component(hass, "assist_pipeline", {})
    form = await submit(hass, LLM)
    assert form["description_placeholders"] == {"pipelines": "Home Assistant"}
    result = await hass.config_entries.flow.async_configure(form["flow_id"], {})
    assert result["type"] == "create_entry"

    await async_update_pipeline(hass, async_get_pipeline(hass), prefer_local_intents=True)
    assert (await submit(hass, LLM))["type"] == "create_entry"
    await bare_home.settle()


async def test_reconfiguring_keeps_what_was_learned(hass, home):
    await home.learn("brew time", on("Coffee Maker"))
    form = await home.entry.start_reconfigure_flow(hass)
    form = await hass.config_entries.flow.async_configure(form["flow_id"], {"llm_agent": EVE})
    assert form["errors"] == {"llm_agent": "agent_is_eve"}
    builtin = {"llm_agent": "conversation.home_assistant"}
    await hass.config_entries.flow.async_configure(form["flow_id"], builtin)
    await home.settle()
    assert home.entry.data == builtin
    assert (await home.say("brew time")).by == "eve"


async def test_options_have_defaults_and_take_effect(hass, home):
    form = await hass.config_entries.options.async_init(home.entry.entry_id)
    await hass.config_entries.options.async_configure(form["flow_id"], {"mode": "observe"})
    await home.settle()
    assert home.entry.options["llm_timeout"] == 90
    assert home.entry.options["similarity_threshold"] == 0.85
    await home.learn("brew time", on("Coffee Maker"))
    assert (await home.say("brew time")).reason == "observing"


async def test_removing_the_entry_deletes_its_file(hass, home):
    path = home.eve.store.path
    assert path.parent.name == "eve_assist"
    await hass.config_entries.async_remove(home.entry.entry_id)
    assert not list(path.parent.glob(f"{path.name}*"))
