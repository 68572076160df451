from datetime import timedelta

from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest

from custom_components.eve_assist.model.counts import Count, Counts
from custom_components.eve_assist.store import health

from ..fake_llm import refuse
from ..household import EVE, LLM, off, on
from ..pipeline import Pipeline
from .conftest import RefusedError


async def done(panel):
    await panel.home.later()
    return {step for step, is_done in (await panel("overview"))["steps"].items() if is_done}


async def due(panel):
    attention = (await panel("overview"))["attention"]
    return {name: count for name, count in attention.items() if count and name != "no_pipeline"}


async def test_the_first_steps_are_ticked_off_as_they_are_taken(
    home, open_panel, anna, hass_ws_client
):
    await Pipeline.create(home, hass_ws_client, LLM)
    admin = await open_panel(anna)
    assert await done(admin) == set()
    assert (await admin("overview"))["attention"]["no_pipeline"]
    await Pipeline.create(home, hass_ws_client, EVE)
    assert await done(admin) == {"pipeline"}
    assert not (await admin("overview"))["attention"]["no_pipeline"]
    await home.say("Remember that the bins go out on Monday")
    assert await done(admin) == {"pipeline", "spoken", "remembered"}
    await home.learn("pendant on", on("Pendant"))
    await home.say("pendant on")
    assert await done(admin) == {"pipeline", "spoken", "remembered", "handled"}


async def test_each_day_has_its_turns_and_a_quiet_one_has_none(home, admin):
    await home.learn("pendant on", on("Pendant"))
    await home.say("pendant on")
    await home.later()
    overview, today = await admin("overview"), dt_util.now().date()
    assert [(day["day"], day["turns"], day["local_turns"]) for day in overview["days"][-2:]] == [
        (str(today - timedelta(days=1)), 0, 0),
        (str(today), 3, 1),
    ]
    assert overview["llm_calls_saved"] == 1
    assert overview["seconds_saved"] == home.eve.health.report.time_saved


async def answered(panel):
    await panel.home.later()
    today = (await panel("overview"))["days"][-1]
    return {who: count for who, count in today["answered"].items() if count}, today["partial"]


async def test_each_sentence_of_the_pipeline_is_counted_once(
    home, open_panel, anna, hass_ws_client
):
    automation = {"triggers": {"trigger": "conversation", "command": "party"}, "actions": []}
    assert await async_setup_component(home.hass, "automation", {"automation": automation})
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    admin = await open_panel(anna)
    await pipeline.run("turn on the pendant")
    assert await done(admin) == {"pipeline", "spoken"}
    await pipeline.run("what time is it")
    await pipeline.run("party")
    await pipeline.run("tell me a joke")
    # It matches, finds no such device, and is handed on.
    await pipeline.run("open the curtains in the bedroom")
    await pipeline.run("remember that the bins go out on Monday")
    assert await answered(admin) == ({"matcher": 3, "llm": 2, "eve": 1}, False)
    assert home.eve.health.report.handled_locally == 33.3

    home.llm.before = refuse
    await home.say("turn off the pendant")
    await pipeline.run("tell me a story")
    await home.reload()
    counted = {"matcher": 4, "llm": 2, "eve": 1, "nobody": 1}, False
    assert await answered(admin) == counted
    for agent in (LLM, "conversation.home_assistant"):
        await (await Pipeline.create(home, hass_ws_client, agent)).run("turn on the pendant")
    assert await answered(admin) == counted


async def test_a_day_stored_without_all_counts_says_so(home, admin):
    today = dt_util.now().date()
    older = Counts()
    for count, amount in ((Count.TURNS, 6), (Count.LOCAL_TURNS, 1), (Count.LLM_TURNS, 3)):
        older.add(today, count, amount)
    await home.eve.store.async_call(health.add, older, today)
    await home.reload()
    await home.say("hello")
    assert await answered(admin) == ({"eve": 1, "llm": 4, "unsorted": 2}, True)


async def test_what_waits_for_an_admin_is_counted(home, admin):
    assert await due(admin) == {}
    await home.say("pendant on", on("Pendant"))
    await home.teach("let me in", "lock.unlock", {"entity_id": "lock.front_door"})
    await home.say("Remember that you should always answer briefly", room="kitchen")
    assert await due(admin) == {"to_review": 1, "approvals": 1, "waiting_claims": 1}


async def test_a_pause_and_a_mode_that_does_not_act_are_pointed_out(home, admin):
    await home.reload(mode="observe")
    await home.hass.services.async_call(
        "switch", "turn_off", {"entity_id": "switch.eve_assist_learning"}, blocking=True
    )
    assert await due(admin) == {"paused": True, "passive": True}


async def test_another_users_sentences_and_claims_are_not_counted(home, admin, ben):
    await home.reload(ask_before_remembering=True)
    before = await due(admin)
    await home.say("pendant on", on("Pendant"), user=ben)
    await home.say("Remember that I hid the ring", user=ben)
    assert await due(admin) == before
    assert "remembered" not in await done(admin)


async def test_trying_a_sentence_shows_its_words_and_moves_nothing(home, admin):
    await home.learn("pendant on", on("Pendant"))
    await home.later(on=False)
    home.effects.clear()
    events, asked = await admin.everything("events"), len(home.llm.inputs)
    tried = await admin("propose", text="Pendant on", area_id="hall")
    assert (tried["decision"], tried["stage"]) == ("act", "exact")
    assert tried["words"][0] == {"words": "pendant", "role": "entity", "value": "Pendant"}
    assert [step["action"] for step in tried["plan"]] == ["light.turn_on"]
    assert [each["text"] for each in tried["evidence"]] == ["pendant on"] * 2
    assert (home.effects, len(home.llm.inputs)) == ([], asked)
    assert await admin.everything("events") == events


async def test_a_sentence_is_tried_in_the_chosen_language(home, admin):
    await home.learn("Pendant aus", off("Pendant"), language="de")
    assert (await admin("overview"))["languages"] == ["en", "de"]
    assert (await admin("propose", text="Pendant aus", language="de-CH"))["decision"] == "act"
    assert (await admin("propose", text="Pendant aus"))["decision"] == "forward"


async def test_trying_shows_nothing_of_another_users_sentences(home, admin, ben):
    await home.learn("pendant on", on("Pendant"), user=ben)
    tried = await admin("propose", text="pendant on")
    assert (tried["evidence"], tried["withheld"]) == ([], ["private"])


@pytest.mark.parametrize("text", ["", "{{ 1 }}", "\x00💡", "把灯打开", "on " * 5000])
async def test_any_text_can_be_tried(admin, text):
    assert (await admin("propose", text=text))["decision"] == "forward"


async def test_an_unknown_room_is_refused(admin):
    with pytest.raises(RefusedError, match="unknown_area"):
        await admin("propose", text="lights on", area_id="attic")
