"""Two satellites hear one utterance."""

import asyncio
from datetime import timedelta

from homeassistant.components import conversation
from homeassistant.core import Context
import pytest

from custom_components.eve_assist.home import matcher_turns
from tests.household import EVE, LOOK, lights, on
from tests.pipeline import Pipeline

WINDOW = matcher_turns.ONE_UTTERANCE
LOUDER = ("HassSetVolumeRelative", {"name": "Radio", "volume_step": "up"})


@pytest.fixture
def listen(home, monkeypatch):
    """Return what lets satellites hear each other's sentences, from then on."""
    home.devices["media_player.radio"].reset(on=True, level=20)
    return lambda: monkeypatch.setattr(matcher_turns, "ONE_UTTERANCE", WINDOW)


async def at_once(home, language="en", **texts):
    home.effects.clear()
    results = await asyncio.gather(
        *(
            conversation.async_converse(
                home.hass, text, None, Context(), language, EVE, home.satellites[room]
            )
            for room, text in texts.items()
        )
    )
    await home.settle()
    return [result.response.speech["plain"]["speech"].strip() for result in results]


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("en", "make the radio louder", "Make radio louder."),
        ("de", "Radio lauter", "radio lauter!"),
        ("fr", "monte la radio", "montez la radio"),
        ("nl", "radio harder", "de radio harder"),
    ],
)
async def test_the_llm_acts_once_and_that_is_one_root(home, listen, language, one, other):
    listen()
    home.llm.calls = [LOUDER]
    home.llm.says = "Louder."
    home.llm.before = lambda: asyncio.sleep(0.01)
    assert await at_once(home, language, kitchen=one, hall=other) == ["Louder."] * 2
    assert (len(home.effects), len(home.llm.inputs), len(await home.stored())) == (1, 1, 1)


async def test_eve_acts_once_but_obeys_whoever_repeats_it(home, listen, freezer):
    await home.learn("radio louder", LOUDER)
    listen()
    for _ in range(2):
        assert await at_once(home, kitchen="radio louder", hall="radio louder") == ["Done."] * 2
        assert len(home.effects) == 1
    assert home.decisions[-1].data["reason"] == "echo"
    freezer.tick(WINDOW + timedelta(seconds=1))
    assert len((await home.say("radio louder", room="office")).effects) == 1


async def test_either_satellite_can_undo_it(home, listen):
    await home.learn("brew time", on("Coffee Maker"))
    await home.later(on=False)
    listen()
    await at_once(home, kitchen="brew time", hall="brew time")
    undone = await home.say("undo", room="hall")
    assert (undone.reason, undone.did) == (None, [("switch.coffee", "off")])


async def test_two_people_are_obeyed_each_in_their_room(home, listen):
    listen()
    rooms = iter(("Kitchen", "Hall"))
    home.llm.answer_to = lambda _: ([lights("on", next(rooms))], "OK.")
    await at_once(home, kitchen="lights on", hall="lights on")
    assert [effect[0] for effect in home.effects] == ["light.kitchen", "light.hall"]
    # It may have been one voice all the same.
    assert [each.room for each in await home.stored() if not each.flaw] == ["kitchen"]


async def test_darker_runs_once_although_the_other_room_has_lamps_too(home, listen):
    await home.later(on=True)
    listen()
    home.llm.calls = [LOOK, ("HassLightSet", {"name": "Floor Lamp", "brightness": 30})]
    await at_once(home, office="darker", hall="darker", kitchen="darker")
    assert len(home.effects) == 1


async def test_the_matchers_two_turns_count_once(hass, home, listen, hass_ws_client):
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    listen()
    for room in ("kitchen", "hall"):
        await pipeline.speak("turn on the floor lamp", room)
    assert sorted(bool(each.flaw) for each in await home.stored()) == [False, True]


async def test_a_fact_that_two_satellites_hear_is_stored_once(home, listen):
    listen()
    text = "remember that the cat is called Biscuit"
    await at_once(home, kitchen=text, hall=text)
    (claim,) = await home.claims()
    assert len(claim["evidence"]) == 1


async def test_other_names_are_another_utterance(home, listen):
    listen()
    await home.say("lights on", lights("on", "Office"), room="kitchen")
    second = await home.say("hall lights on", lights("on", "Hall"), room="hall")
    assert second.did == [("light.hall", "on")]


async def test_a_turn_that_did_nothing_holds_nobody_back(home, listen):
    listen()
    await home.say("radio louder", says="Pardon.", room="hall")
    assert len((await home.say("radio louder", LOUDER, room="kitchen")).effects) == 1
