"""Blinds that travel, televisions that vanish, thermostats that round, and players."""

import asyncio
import math

from homeassistant.components import conversation
from homeassistant.core import Context
import pytest

from tests.appliances import Jukebox, SilentBlind, TalkingBlind, Television, WholeDegrees, plug_in
from tests.household import off, on

SHUTTER = {"entity_id": "cover.shutter"}


@pytest.fixture
async def shutter(home):
    return await plug_in(home, SilentBlind, "cover.shutter", "Shutter", "office", "shutter")


async def test_blind_that_arrives_after_a_lamp_would_be_given_up_is_learned(home, shutter):
    async def arrive_late():
        home.hass.loop.call_later(0.6, shutter.arrive)

    home.llm.after = arrive_late
    for _ in range(2):
        await home.say("shut out the sun", off("Shutter"))
        shutter.reset(on=True, level=40)
    assert [experience.flaw for experience in await home.stored()] == [None, None]
    outcome = await home.say("shut out the sun")
    assert (outcome.by, outcome.failed) == ("eve", False)
    assert outcome.speech == "Command sent to: Shutter."


@pytest.mark.parametrize("call", [off("Shutter"), on("Shutter")])
async def test_blind_that_never_moves_teaches_nothing(home, shutter, call):
    await home.say("do the shutter", call)
    assert [experience.flaw for experience in await home.stored()] == ["failed"]


@pytest.mark.parametrize("action", ["cover.close_cover", "cover.open_cover"])
async def test_blind_that_has_not_moved_is_not_called_done(home, shutter, action):
    await home.teach("do it", action, SHUTTER)
    outcome = await home.say("do it")
    assert "Done" not in outcome.speech
    assert not outcome.result.response.success_results
    shutter.broken = True
    outcome = await home.say("do it")
    assert (outcome.failed, outcome.speech) == (True, "That did not work: Shutter.")


@pytest.mark.parametrize("kind", [SilentBlind, TalkingBlind])
@pytest.mark.parametrize("by_script", [False, True])
async def test_undo_returns_a_moving_blind_to_where_it_was(home, kind, by_script):
    await plug_in(home, kind, "cover.shutter", "Shutter", "office", "shutter")
    await home.add_scripts(dusk=[{"action": "cover.close_cover", "target": SHUTTER}])
    await home.teach("dusk", *(["script.dusk"] if by_script else ["cover.close_cover", SHUTTER]))
    await home.say("dusk")
    undone = await home.say("undo", follows=True)
    assert undone.effects == [("cover.shutter", "move", {"position": 40})]


async def test_undo_gives_a_lamp_that_was_switched_off_its_brightness(home):
    await home.later(on=True, level=20)
    await home.teach("lamp out", "light.turn_off", {"entity_id": "light.hall"})
    await home.say("lamp out")
    undone = await home.say("undo", follows=True)
    assert undone.effects == [("light.hall", "on", {"brightness": 51})]


async def test_television_that_leaves_the_network_is_off(home):
    television = await plug_in(home, Television, "media_player.tv", "Telly", "office", "tv")
    for by in ("llm", "llm", "eve"):
        television.reset(on=True, level=0)
        outcome = await home.say("enough watching", off("Telly"))
        assert (outcome.by, outcome.failed) == (by, False)
    assert outcome.speech == "Done."
    television.reset(on=True, level=0)
    await home.llm.async_remove()
    outcome = await home.say("turn off the telly")
    assert (outcome.by, outcome.failed) == ("matcher", False)


async def test_lamp_that_leaves_the_network_has_failed(home):
    async def drop_out(**_):
        home.unplug("light.hall")

    await home.later(on=True)
    home.devices["light.hall"].async_turn_off = drop_out
    await home.teach("lamp out", "light.turn_off", {"entity_id": "light.hall"})
    assert (await home.say("lamp out")).failed


@pytest.mark.parametrize(("rounds", "degrees"), [(round, 21.5), (math.floor, 21.7)])
async def test_thermostat_that_rounds_has_obeyed(home, rounds, degrees):
    stove = await plug_in(home, WholeDegrees, "climate.stove", "Stove", "hall")
    stove.rounds = rounds
    call = ("HassClimateSetTemperature", {"name": "Stove", "temperature": degrees})
    for by in ("llm", "llm", "eve"):
        stove.reset(on=True, level=40)
        outcome = await home.say(f"stove to {degrees} degrees", call)
        assert (outcome.by, outcome.failed) == (by, False)


async def test_thermostat_that_stays_where_it_was_has_not(home):
    stove = await plug_in(home, WholeDegrees, "climate.stove", "Stove", "hall")
    stove.rounds = lambda _: 18
    target = {"entity_id": "climate.stove"}
    await home.teach("cosy", "climate.set_temperature", target, temperature=18.8)
    assert (await home.say("cosy")).speech == "No response yet from: Stove."


@pytest.fixture
async def players(home):
    """Two that play, and one that has been paused for a while."""
    players = {
        name: await plug_in(home, Jukebox, f"media_player.{name}", name, "office")
        for name in ("left", "right", "film")
    }
    players["film"].show("paused")
    await home.teach("hush", "media_player.media_pause", {"area_id": "office"})
    await home.teach("onwards", "media_player.media_play", {"area_id": "office"})
    return players


async def speak(home, by, sentence, tool, taught):
    home.effects.clear()
    if by == "matcher":
        await conversation.async_converse(home.hass, sentence, None, Context())
    else:
        text = taught if by == "eve" else f"{tool} now"
        assert (await home.say(text, (tool, {"area": "Office"}))).by == by
    return sorted(effect[:2] for effect in home.effects)


@pytest.mark.parametrize("pauser", ["eve", "llm", "matcher"])
@pytest.mark.parametrize("resumer", ["eve", "llm", "matcher"])
async def test_resume_starts_only_what_was_paused(home, players, pauser, resumer):
    both = ("media_player.left", "media_player.right")
    paused = await speak(home, pauser, "pause the music in the office", "HassMediaPause", "hush")
    assert paused == [(entity_id, "pause") for entity_id in both]
    sentence = "resume the music in the office"
    resumed = await speak(home, resumer, sentence, "HassMediaUnpause", "onwards")
    assert resumed == [(entity_id, "resume") for entity_id in both]


async def test_players_that_were_paused_by_name_are_resumed_together(home, players):
    both = ["media_player.left", "media_player.right"]
    await home.teach("quiet", "media_player.media_pause", {"entity_id": both})
    await home.say("quiet")
    resumed = await home.say("go on", ("HassMediaUnpause", {"area": "Office"}))
    assert resumed.did == [(entity_id, "resume") for entity_id in both]


async def test_resume_takes_the_player_that_was_paused_by_hand_since(home, players):
    await home.say("hush")
    players["film"].show("playing")
    await asyncio.sleep(0)
    players["film"].show("paused")
    assert (await home.say("onwards")).did == [("media_player.film", "resume")]


async def test_player_that_fails_to_pause_is_named(home, players):
    players["right"].broken = True
    outcome = await home.say("hush")
    assert (outcome.failed, outcome.speech) == (True, "No response yet from: right.")
