"""Wordings that lead to scripts, learned from the LLM or taught, with the LLM off afterwards."""

from homeassistant.setup import async_setup_component
import pytest

TEXT = {"selector": {"text": None}}
AMOUNT = {"selector": {"number": {"min": 1, "max": 90}}}
MODES = {"selector": {"select": {"options": ["eco", "comfort", "away", "boost"]}}}


def reporting(**fields):
    data = {name: f"{{{{ {name} }}}}" for name in fields}
    return {"fields": fields, "sequence": [{"event": "ran", "event_data": data}]}


@pytest.fixture
async def runs(home):
    """Add some scripts, and return the fields that they were run with."""
    unlock = {"action": "lock.unlock", "target": {"entity_id": "lock.front_door"}}
    scripts = {
        "jukebox": reporting(media_id=TEXT, area={"selector": {"area": {"multiple": True}}}),
        "water": reporting(minutes=AMOUNT),
        "mode": reporting(mode=MODES),
        "note": reporting(words=TEXT, times=AMOUNT, room=TEXT),
        "admit": {"fields": {"guest": TEXT}, "sequence": [unlock]},
    }
    assert await async_setup_component(home.hass, "script", {"script": scripts})
    for name in scripts:
        home.expose(f"script.{name}")
    seen = []
    home.hass.bus.async_listen("ran", lambda event: seen.append(dict(event.data)))
    return seen


async def test_a_music_script_gets_the_words_and_the_room_that_asked(home, runs):
    for title, room in (("Adele", "Kitchen"), ("Miles Davis", "Office"), ("Nena", "Kitchen")):
        call = "jukebox", {"media_id": title, "area": [room]}
        await home.say(f"Spin {title}.", call, room=room.lower())
    await home.reload()
    runs.clear()

    here = await home.say("Spin Never Gonna Give You Up.", room="bedroom")
    await home.say("Spin Queen in the hall, please.", room="bedroom")
    typed = await home.say("Spin Queen.")

    assert (here.by, here.event["stage"], typed.by) == ("eve", "wording", "llm")
    assert runs == [
        {"media_id": "Never Gonna Give You Up", "area": ["bedroom"]},
        {"media_id": "Queen", "area": ["hall"]},
    ]


async def test_a_scripts_duration_keeps_to_its_limits(home, runs):
    for minutes in (5, 10, 20):
        await home.say(f"water the lawn for {minutes} minutes", ("water", {"minutes": minutes}))
    runs.clear()
    assert (await home.say("water the lawn for half an hour")).by == "eve"
    assert (await home.say("water the lawn for 3 hours")).reason == "out_of_range"
    assert runs == [{"minutes": 30}]


async def test_a_scripts_choice_takes_only_its_options(home, runs):
    for mode in ("eco", "comfort", "away"):
        await home.say(f"heating mode {mode}", ("mode", {"mode": mode}))
    runs.clear()
    assert (await home.say("heating mode boost")).by == "eve"
    assert (await home.say("heating mode banana")).by == "llm"
    assert runs == [{"mode": "boost"}]


@pytest.mark.usefixtures("runs")
async def test_free_text_never_opens_a_door(home):
    for guest in ("Anna", "Ben", "Carla"):
        await home.say(f"admit {guest}", ("admit", {"guest": guest}))
    outcome = await home.say("admit Dora")
    assert (outcome.by, outcome.reason, outcome.effects) == ("llm", "sensitive", [])


async def test_a_taught_phrase_fills_every_kind_of_slot(home, runs):
    await home.teach(
        "chant {words} {number} times in the {room}",
        "script.note",
        words="Say: {words}",
        times="{number}",
        room="{room}",
    )
    await home.teach("soak for {duration}", "script.water", minutes="{duration}")

    await home.say("Please chant Happy {{ 1 }} Birthday 3 times in the office")
    await home.say("chant Happy Birthday three times in the office")
    await home.say("soak for an hour and a quarter")

    assert runs[-2:] == [
        {"words": "Say: Happy Birthday", "times": 3, "room": "office"},
        {"minutes": 75},
    ]
    assert all("Happy 1" not in str(run) for run in runs)
    assert (await home.say("don't soak for 5 minutes")).by == "llm"


async def test_a_taught_wording_goes_when_it_is_removed_or_taught_anew(home):
    target = {"entity_id": "todo.shopping"}
    await home.teach("jot down {item}", "todo.add_item", target, item="{item}")
    await home.teach("jot down {item}", "todo.add_item", target, item="organic {item}")
    assert (await home.say("jot down rye bread")).effects[0][2] == {"item": "organic rye bread"}

    await home.call("feedback", verdict="reject", text="jot down {item}")

    assert (await home.say("jot down mustard")).by == "llm"


async def test_a_correction_stops_that_value_even_after_a_reload(home):
    for item in ("milk", "rice", "tea", "salt", "jam", "ham"):
        call = "HassListAddItem", {"name": "Shopping List", "item": item}
        await home.say(f"we are short of {item}", call, room="kitchen")
        if item == "tea":
            assert (await home.say("we are short of courage", room="kitchen")).by == "eve"
            await home.say("no, that was wrong", room="kitchen", follows=True)
    await home.reload()
    assert (await home.say("we are short of courage", room="kitchen")).by == "llm"
    assert (await home.say("we are short of mustard", room="kitchen")).by == "eve"
