"""Learning from the turns that Home Assistant's own matcher takes in a real pipeline."""

import pytest

from tests.household import EVE, LLM, on
from tests.pipeline import Pipeline


@pytest.fixture
async def pipeline(hass, home, hass_ws_client):
    return await Pipeline.create(home, hass_ws_client, EVE)


async def test_matcher_teaches_words_for_sentences_that_it_misses(home, pipeline):
    for room in ("kitchen", "hall", "office"):
        for way in ("on", "off"):
            assert (await pipeline.run(f"turn {way} the {room} lights"))["processed_locally"]
    home.effects.clear()
    assert not (await pipeline.run("turn the lights off bedroom"))["processed_locally"]
    assert [effect[:2] for effect in home.effects] == [("light.bedroom", "off")]
    assert not home.llm.inputs


async def test_matcher_teaches_nothing_about_here(home, pipeline):
    for text in ("turn on the lights", "turn off the lights") * 2:
        assert (await pipeline.run(text, room="kitchen"))["processed_locally"]
    assert len(await home.stored()) == 4
    for room in ("kitchen", "office", None):
        assert (await home.say("turn off the lights", room=room)).by == "llm"


async def test_other_agents_pipelines_are_not_overheard(home, hass_ws_client):
    other = await Pipeline.create(home, hass_ws_client, LLM)
    assert (await other.run("turn on the pendant"))["processed_locally"]
    assert not await home.stored()


async def test_fault_in_overhearing_does_not_break_the_turn(home, pipeline, monkeypatch):
    monkeypatch.setattr("custom_components.eve_assist.home.matcher_turns.CallWindow", None)
    home.expects_errors = True
    await pipeline.run("turn on the pendant")
    assert home.effects == [("light.kitchen", "on", {})]


async def test_command_from_a_timer_is_taken_like_any_other(home, pipeline):
    await home.learn("brew time", on("Coffee Maker"))
    # Settling waits for the timer, too.
    await pipeline.run("brew time in 1 second", room="kitchen")
    assert home.decisions[-1].data["handled_by"] == "eve"


async def test_command_from_a_timer_runs_while_the_llm_is_off(home, pipeline):
    await home.learn("brew time", on("Coffee Maker"))
    home.effects.clear()

    async def refuse():
        raise ConnectionError

    home.llm.before = refuse
    await pipeline.run("brew time in 1 second", room="kitchen")
    assert home.effects == [("switch.coffee", "on", {})]


async def test_match_that_found_no_device_is_no_earlier_turn(home, pipeline):
    home.llm.calls = [("HassSetVolumeRelative", {"name": "Radio", "volume_step": "up"})]
    for _ in range(3):
        assert not (await pipeline.run("increase the volume", room="hall"))["processed_locally"]
    assert [each.role for each in home.llm.logs[-1].content].count("user") == 1
    assert home.decisions[-1].data["handled_by"] == "eve"
