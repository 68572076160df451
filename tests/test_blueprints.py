"""The blueprints, run by Home Assistant's own automations."""

import asyncio
from datetime import timedelta
from pathlib import Path
import shutil
from unittest.mock import patch

from homeassistant.core import CoreState
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from .appliances import Button
from .fake_llm import refuse
from .household import LLM, on

BLUEPRINTS = Path(__file__).parent.parent / "blueprints"
LEARNING, PARTY, GRAN = "switch.eve_assist_learning", "input_boolean.party", "person.gran"
VISITS = {"guests": [PARTY, GRAN], "learning": LEARNING}


async def run_until_it_waits():
    for _ in range(50):
        await asyncio.sleep(0)


@pytest.fixture(autouse=True)
async def library(hass, home, monkeypatch):
    shutil.copytree(BLUEPRINTS, hass.config.path("blueprints"))
    # These automations wait for a long time, and `settle` would wait with them.
    monkeypatch.setattr(home, "settle", run_until_it_waits)
    yield
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)


def config(name, **inputs):
    return {"automation": {"use_blueprint": {"path": f"eve_assist/{name}.yaml", "input": inputs}}}


async def automate(hass, name, **inputs):
    assert await async_setup_component(hass, "automation", config(name, **inputs))
    assert [state.state for state in hass.states.async_all("automation")] == ["on"]


@pytest.fixture
async def pc(home):
    """The LLM's computer, asleep."""
    home.llm.before = refuse
    button = await home.add("button.pc", "PC", kind=Button)
    home.expose("button.pc", False)
    return button


async def test_the_pc_is_woken_once_and_again_after_its_start_up_time(hass, home, pc):
    await automate(hass, "wake_llm", waker="button.pc")
    for _ in range(3):
        await home.say("tell me a story")
    assert pc.presses == 1
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(minutes=3))
    await run_until_it_waits()
    await home.say("tell me a story")
    assert pc.presses == 2


async def test_a_taught_command_lets_the_pc_sleep(hass, home, pc):
    await automate(hass, "wake_llm", waker="button.pc")
    await home.teach("make it cosy", "light.turn_on", {"entity_id": "light.kitchen"})
    assert (await home.say("make it cosy")).by == "eve"
    assert pc.presses == 0


async def test_a_switch_can_wake_the_pc(hass, home, pc):
    await automate(hass, "wake_llm", waker="switch.buzzer")
    await home.say("tell me a story")
    assert hass.states.get("switch.buzzer").state == "on"


@pytest.mark.parametrize(
    ("inputs", "presses"),
    [
        ({"llm_agents": [LLM]}, 1),
        ({"llm_agents": ["conversation.other"]}, 0),
        ({"only_if": [{"condition": "state", "entity_id": "light.hall", "state": "off"}]}, 1),
        ({"only_if": [{"condition": "state", "entity_id": "light.hall", "state": "on"}]}, 0),
    ],
)
async def test_waking_can_be_limited(hass, home, pc, inputs, presses):
    await automate(hass, "wake_llm", waker="button.pc", **inputs)
    await home.say("tell me a story")
    assert pc.presses == presses


async def learning_after(hass, entity_id, state):
    hass.states.async_set(entity_id, state)
    await run_until_it_waits()
    return hass.states.get(LEARNING).state


@pytest.fixture
def no_guests(hass):
    hass.states.async_set(PARTY, "off")
    hass.states.async_set(GRAN, "not_home")


async def test_nothing_is_learned_until_the_last_guest_has_left(hass, home, no_guests):
    await automate(hass, "pause_for_guests", **VISITS)
    assert await learning_after(hass, PARTY, "on") == "off"
    await home.learn("make it cosy", on("Pendant"))
    assert await learning_after(hass, GRAN, "home") == "off"
    assert await learning_after(hass, PARTY, "off") == "off"
    assert await learning_after(hass, GRAN, "unavailable") == "off"
    assert await learning_after(hass, GRAN, "Church") == "on"
    await hass.async_block_till_done(wait_background_tasks=True)
    assert await home.stored() == []


async def test_a_pause_made_by_hand_outlasts_a_flickering_sensor(hass, no_guests):
    await automate(hass, "pause_for_guests", **VISITS)
    await hass.services.async_call("switch", "turn_off", {"entity_id": LEARNING}, blocking=True)
    assert await learning_after(hass, PARTY, "unavailable") == "off"
    assert await learning_after(hass, PARTY, "off") == "off"


async def test_a_visit_is_taken_up_after_a_restart(hass, no_guests):
    hass.states.async_set(PARTY, "on")
    hass.set_state(CoreState.not_running)
    await automate(hass, "pause_for_guests", **VISITS)
    await hass.async_start()
    await run_until_it_waits()
    assert hass.states.get(LEARNING).state == "off"
    assert await learning_after(hass, PARTY, "off") == "on"


async def test_saving_the_automation_during_a_visit_pauses_at_once(hass, no_guests):
    hass.states.async_set(PARTY, "on")
    assert await async_setup_component(hass, "automation", {})
    saved = config("pause_for_guests", **VISITS)
    with patch("homeassistant.config.load_yaml_config_file", return_value=saved):
        await hass.services.async_call("automation", "reload", blocking=True)
    await run_until_it_waits()
    assert hass.states.get(LEARNING).state == "off"


@pytest.mark.parametrize(("paused_by", "then"), [("visit", "on"), ("hand", "off")])
async def test_a_visit_that_ends_unseen_ends_its_own_pause(hass, home, no_guests, paused_by, then):
    await automate(hass, "pause_for_guests", **VISITS)
    assert await learning_after(hass, PARTY, "on") == "off"
    for action in ("turn_off", "turn_on"):
        await hass.services.async_call("automation", action, {"entity_id": "all"}, blocking=True)
    assert await learning_after(hass, PARTY, "off") == "off"
    if paused_by == "hand":
        later = dt_util.utcnow() + timedelta(hours=1)
        with patch("custom_components.eve_assist.switch.dt_util", utcnow=lambda: later):
            await hass.services.async_call(
                "switch", "turn_off", {"entity_id": LEARNING}, blocking=True
            )
    await hass.config_entries.async_reload(home.entry.entry_id)
    hass.bus.async_fire("automation_reloaded")
    await run_until_it_waits()
    assert hass.states.get(LEARNING).state == then
