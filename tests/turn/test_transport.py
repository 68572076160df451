"""Pausing and skipping whatever is playing."""

import pytest

from tests.household import LOOK

ENOUGH = "that's enough music"
PLAYERS = {"box": "kitchen", "shelf": "office", "cube": "hall"}


def pause(**target):
    return "HassMediaPause", target


@pytest.fixture
async def playing(home):
    """Add a player to three rooms, and give a way to say which ones play."""
    for name, room in PLAYERS.items():
        await home.add(f"media_player.{name}", name.title(), room, kind="player")
    home.expose("media_player.radio", exposed=False)

    async def only(*names):
        await home.later()
        for entity_id, device in home.devices.items():
            domain, _, name = entity_id.partition(".")
            if domain == "media_player":
                device.reset(on=True, level=50, state="playing" if name in names else "idle")

    return only


async def learn_by_name(home, playing, text):
    for name in ("box", "shelf"):
        await playing(name)
        await home.say(text, pause(name=name.title()), room=PLAYERS[name])


@pytest.mark.parametrize("elsewhere", [(), ("box",)])
async def test_a_player_that_the_llm_named_stands_for_the_speakers_room(home, playing, elsewhere):
    await learn_by_name(home, playing, ENOUGH)
    await playing("cube", *elsewhere)
    outcome = await home.say(ENOUGH, room="hall")
    assert (outcome.by, outcome.did) == ("eve", [("media_player.cube", "pause")])


async def test_one_room_shows_nothing_about_another_although_it_is_silent(home, playing):
    for _ in range(2):
        await playing("box")
        await home.say(ENOUGH, pause(name="Box"), room="kitchen")
    await playing("cube")
    assert (await home.say(ENOUGH, room="hall")).by == "llm"


async def test_resume_starts_what_was_paused_here(home, playing):
    for name in ("box", "shelf", "cube"):
        await playing(name)
        await home.say("hold it there", pause(name=name.title()), room=PLAYERS[name])
        resume = ("HassMediaUnpause", {"name": name.title()})
        outcome = await home.say("carry on", resume, room=PLAYERS[name])
    assert (outcome.by, outcome.did) == ("eve", [("media_player.cube", "resume")])


async def test_a_silent_room_pauses_no_other(home, playing):
    await learn_by_name(home, playing, ENOUGH)
    await playing("box")
    for room in ("hall", "bedroom"):
        outcome = await home.say(ENOUGH, room=room)
        assert (outcome.by, outcome.effects) == ("llm", [])


async def test_a_named_room_is_a_slot_however_the_llm_found_its_player(home, playing):
    for name, target in (("box", {"name": "Box"}), ("shelf", {"area": "Office"})):
        for words, tool in (("hush", "HassMediaPause"), ("skip", "HassMediaNext")):
            await playing(name)
            text = f"{words} the music in the {PLAYERS[name]}"
            await home.say(text, (tool, target), room="bedroom")
    await playing("cube", "box")
    outcome = await home.say("hush the music in the hall", room="kitchen")
    assert (outcome.by, outcome.did) == ("eve", [("media_player.cube", "pause")])


async def test_a_nickname_keeps_to_its_player(home, playing):
    await home.add("media_player.tv", "Samsung", "kitchen", kind="player")
    for _ in range(2):
        await playing("tv")
        await home.say("pause the telly", pause(name="Samsung"), room="kitchen")
    await playing("tv", "box")
    assert (await home.say("pause the telly", room="kitchen")).did == [("media_player.tv", "pause")]


async def test_known_words_mean_whichever_of_two_players_is_playing(home, playing):
    await home.add("media_player.tv", "Samsung", "kitchen", kind="player")
    await playing("shelf")
    await home.say("pause the sound now", pause(area="Office"), room="office")
    for name, called in (("tv", "Samsung"), ("box", "Box")):
        await playing(name)
        await home.say("pause the sound", LOOK, pause(name=called), room="kitchen")
    await playing("tv")
    outcome = await home.say("pause the sound", room="kitchen")
    assert (outcome.by, outcome.did) == ("eve", [("media_player.tv", "pause")])
