"""The primer in a real home: what it knows on the first day, and what outranks it."""

import threading

from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.eve_assist.commands import primers
from custom_components.eve_assist.commands.learner.standing import said_again
from custom_components.eve_assist.model.experience import Source

from ..household import LLM, LOOK, lights, off, on


@pytest.fixture
async def home(bare_home, caplog):
    await bare_home.install(primer=True)
    await bare_home.later(on=True)
    yield bare_home
    assert [r for r in caplog.get_records("call") if r.levelname == "ERROR"] == []


async def stage(home, text, room="kitchen"):
    return (await home.call("propose", text=text, area_id=room))["stage"]


async def test_everyday_wordings_work_at_once_and_say_where_they_come_from(home):
    outcome = await home.say("could you kill the lights in here", room="hall")
    assert (outcome.by, outcome.event["stage"]) == ("eve", "primer")
    assert outcome.did == [("light.hall", "off")]
    assert (await home.say("brew me a coffee", room="hall")).did == [("switch.coffee", "on")]
    assert (await home.say("we're out of quinoa")).did == [("todo.shopping", "add")]
    timer = await home.call("propose", text="count down 8 minutes", area_id="hall")
    assert timer["plan"][0]["data"] == {"minutes": 8}
    assert "Quinoa" in (await home.say("what do I need to buy?")).speech
    proposed = await home.call("propose", text="kill the lights", area_id="office")
    assert proposed["evidence"][0].startswith("primer:light.turn_off:kill the lights")


async def test_it_guesses_no_room_no_device_and_no_door(home):
    await home.add("light.spot", "Ceiling Spot", "office", on=True)
    for text, room in (
        ("kill the lights", None),
        ("kill the lights in the attic", "hall"),
        ("don't kill the lights", "hall"),
        ("put the lamp out", "office"),
        ("lower the shades in here", "hall"),
        ("turn off Radio", "kitchen"),
        ("brew the previous coffee", "kitchen"),
        ("blinds down", "kitchen"),
        ("switch the socket off", "hall"),
        ("I had a coffee this morning", "kitchen"),
        ("can you unlock the Front Door please?", "hall"),
        ("raise my Garage Door", "hall"),
    ):
        outcome = await home.say(text, room=room)
        assert (outcome.by, outcome.did, outcome.event["approval_id"]) == ("llm", [], None), text


async def test_it_reads_even_a_sensitive_sentence_for_a_second_opinion(home):
    await home.say("unlock the door", room="hall")
    learner = await home.eve.commands.async_learner("en")
    (turn,) = await home.stored()
    now = learner.situate(said_again(turn), home.eve.home)
    assert [step.action for step in learner.primer.read(now)] == ["lock.unlock"]


async def test_a_correction_stops_the_sentence_and_its_twins_for_good(home):
    await home.say("kill the lights", room="kitchen")
    await home.say("no, that was wrong", room="kitchen", follows=True)
    for _ in range(2):
        assert await stage(home, "kill the lights") is None
        assert await stage(home, "could you kill my lights please") is None
        assert await stage(home, "dim the lights", "hall") == "primer"
        await home.reload()


async def test_a_correction_stops_a_wording_and_a_question(home):
    await home.say("we're out of quinoa")
    await home.say("no, that was wrong", follows=True)
    await home.say("what do I need to buy?")
    await home.say("no, that was wrong", follows=True)
    await home.reload()
    assert await stage(home, "we're out of lentils") is None
    assert await stage(home, "what do I need to buy?") is None
    assert await stage(home, "we've run out of lentils") == "primer"


async def test_what_is_taught_or_answered_otherwise_goes_first(home):
    await home.teach("kill the lights", "switch.turn_off", {"entity_id": "switch.buzzer"})
    assert (await home.say("kill the lights", room="kitchen")).did == [("switch.buzzer", "off")]
    await home.reload(primer=False)
    assert (await home.say("I need a coffee", says="Poor you.", room="kitchen")).by == "llm"
    await home.say("soften the light", on("Cinema"), room="kitchen")
    await home.reload(primer=True)
    for text in ("I need a coffee", "I need a coffee please", "soften the light"):
        assert await stage(home, text) is None, text
    assert await stage(home, "brew some coffee") == "primer"


async def test_it_seconds_one_answer_of_the_llm(home):
    text = "kindly douse the lights off"
    assert (await home.say(text, lights("off", "Hall"), room="hall")).by == "llm"
    assert await stage(home, text, "hall") == "primer"


async def test_a_step_goes_as_far_as_the_households_do(home):
    async def amount():
        proposed = await home.call("propose", text="dim the lights", area_id="hall")
        return proposed["plan"][0]["change"]["amount"]

    assert await amount() == -20
    darker = ("HassLightSet", {"area": "Hall", "brightness": 40})
    await home.say("lights gloomier", LOOK, darker, room="hall")
    assert await amount() == -10


async def test_it_follows_the_coffee_maker_and_takes_no_other_switch_for_it(home):
    home.expose("switch.coffee", exposed=False)
    await home.later()
    assert await stage(home, "brew some coffee") is None
    await home.add("switch.lock", "Coffee Maker Child Lock", "kitchen")
    assert await stage(home, "brew some coffee") is None
    await home.add("switch.espresso", "Kitchen Espresso Machine", "kitchen")
    await home.later()
    assert (await home.say("brew some coffee")).did == [("switch.espresso", "on")]


async def test_a_fridge_is_not_the_room(home):
    attributes = {"device_class": "temperature", "unit_of_measurement": "°C"}
    for name, room in (("Fridge", "kitchen"), ("Hall Temperature", "hall")):
        entry = er.async_get(home.hass).async_get_or_create("sensor", "test", name)
        er.async_get(home.hass).async_update_entity(entry.entity_id, area_id=room, name=name)
        home.hass.states.async_set(entry.entity_id, "7", attributes | {"friendly_name": name})
        home.expose(entry.entity_id)
    assert await stage(home, "how many degrees is it inside?", "kitchen") is None
    assert await stage(home, "how many degrees is it inside?", "hall") == "primer"
    assert await stage(home, "how many degrees is it in the hall?") == "primer"


async def test_nothing_of_it_is_stored_and_the_option_ends_it(home):
    await home.say("kill the lights", room="kitchen")
    assert [each.source for each in await home.stored()] == [Source.EVE]
    assert home.files_with("qzr") == []
    await home.reload(primer=False)
    assert (await home.say("kill the lights", off("Pendant"), room="kitchen")).by == "llm"


@pytest.mark.parametrize("llm_is_there", [True, False])
async def test_a_turn_waits_for_it_only_if_no_llm_is_there(bare_home, monkeypatch, llm_is_there):
    home = bare_home
    await home.install(LLM if llm_is_there else "conversation.gone")
    may_finish = threading.Event()
    build = primers.prime
    wait = primers.Primers.async_wait

    def slowly(*arguments):
        may_finish.wait()
        return build(*arguments)

    async def waiting(self, learner, seconds):
        if seconds > 1:
            may_finish.set()
        return await wait(self, learner, seconds)

    monkeypatch.setattr(primers, "prime", slowly)
    monkeypatch.setattr(primers.Primers, "async_wait", waiting)
    monkeypatch.setattr(home, "settle", home.hass.async_block_till_done)
    await home.reload(primer=True)
    try:
        outcome = await home.say("kill the lights", room="kitchen")
    finally:
        may_finish.set()
    assert outcome.by == ("llm" if llm_is_there else "eve")
    await home.hass.async_block_till_done(wait_background_tasks=True)
