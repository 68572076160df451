"""Follow-ups and undo, whoever handled the turn before."""

from copy import replace

from homeassistant.components import todo
from homeassistant.core import Context
from homeassistant.util.ulid import ulid_now
import pytest

from benchmarks.testhome.devices import TodoList
from tests.fake_llm import refuse
from tests.household import EVE, LOOK, lights, off, on
from tests.pipeline import Pipeline

KITCHEN = ("brighten up the kitchen", lights("on", "Kitchen"))
TOO = "and in the bedroom too"
BEDROOM_ON = [("light.bedroom", "on")]
LEARNING = "switch.eve_assist_learning"
DONE = todo.TodoItemStatus.COMPLETED
TO_DO = todo.TodoItemStatus.NEEDS_ACTION


class ListWithIds(TodoList):
    """Gives each item an id of its own and keeps what is ticked, as real lists do."""

    async def async_create_todo_item(self, item):
        await super().async_create_todo_item(replace(item, uid=ulid_now()))

    async def async_update_todo_item(self, item):
        items = [item if each.uid == item.uid else each for each in self.todo_items]
        self.obey("update", {}, todo_items=items)


async def then(home, text, *calls, **rest):
    return await home.say(text, *calls, follows=True, **rest)


async def test_follow_ups_build_on_each_other_and_teach_nothing(home):
    await home.say(*KITCHEN)
    too = await then(home, TOO)
    assert (too.by, too.event["stage"], too.did) == ("eve", "follow_up", BEDROOM_ON)
    assert (await then(home, "the floor lamp as well")).did == [("light.floor_lamp", "on")]
    assert (await then(home, "turn it off again")).did == [("light.floor_lamp", "off")]
    assert (await then(home, "undo")).did == [("light.floor_lamp", "on")]
    assert [each.text for each in await home.stored()] == [KITCHEN[0]]
    assert (await home.say(TOO)).by == "llm"


async def test_after_the_matcher_in_a_pipeline(home, hass_ws_client):
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    first = await pipeline.run("turn on the lights in the kitchen")
    assert first["processed_locally"]
    conversation_id = first["intent_output"]["conversation_id"]
    for text, wanted in ((TOO, "on"), ("undo", "off")):
        home.effects.clear()
        await pipeline.run(text, conversation_id=conversation_id)
        assert [effect[:2] for effect in home.effects] == [("light.bedroom", wanted)]
        assert home.decisions[-1].data["handled_by"] == "eve"


async def test_matchers_turn_of_an_unknown_satellite_may_be_the_last(home, hass_ws_client):
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    await home.say(*KITCHEN, room="hall")
    await pipeline.speak("turn on the coffee maker", "hall")
    assert (await home.say("turn it off again", room="hall")).did == []
    assert (await home.say("undo", room="hall")).did == []


@pytest.mark.parametrize(("text", "did"), [(TOO, BEDROOM_ON), ("undo", [("light.kitchen", "off")])])
async def test_after_the_matcher_that_stood_in_for_the_llm(home, text, did):
    home.llm.before = refuse
    assert (await home.say("turn on the pendant", room="hall")).by == "matcher"
    outcome = await home.say(text, room="hall")
    assert (outcome.by, outcome.did) == ("eve", did)


async def test_a_bit_more_goes_as_far_as_the_llm_went(home):
    await home.later(on=True, level=60)
    darker = ("HassLightSet", {"name": "Floor Lamp", "brightness": 40})
    await home.say("floor lamp darker", LOOK, darker)
    more = await then(home, "a bit more")
    assert more.effects == [("light.floor_lamp", "on", {"brightness": 51})]


@pytest.mark.parametrize("between", ["who wrote Emma?", "remember that I like tea", "undo"])
async def test_only_the_very_last_turn_counts(home, between):
    await home.say(*KITCHEN)
    await then(home, between)
    assert (await then(home, TOO)).by == "llm"


async def test_not_after_an_action_that_failed_in_part(home):
    home.devices["light.office"].broken = True
    await home.say("brighten up the office", lights("on", "Office"))
    assert (await then(home, TOO)).by == "llm"


async def test_answer_is_no_follow_up(home):
    await home.say(*KITCHEN, says="Done. Which room shall I heat?")
    assert (await then(home, TOO)).reason == "answer"


async def test_satellite_keeps_its_last_turn_for_two_minutes(home, freezer):
    await home.say(*KITCHEN, room="hall")
    assert (await home.say(TOO, room="office")).by == "llm"
    assert (await home.say(TOO, room="hall")).did == BEDROOM_ON
    await home.wait(freezer, seconds=130)
    assert (await home.say("the floor lamp as well", room="hall")).by == "llm"


@pytest.mark.parametrize("text", [TOO, "undo"])
async def test_another_users_turn_is_not_the_last(home, hass_admin_user, text):
    other = await home.hass.auth.async_create_user("Other", group_ids=["system-users"])
    await home.say(*KITCHEN, room="hall", user=hass_admin_user)
    outcome = await home.say(text, room="hall", context=Context(user_id=other.id))
    assert (outcome.by, outcome.did) == ("llm", [])


async def test_follow_up_opens_no_door(home):
    await home.later(on=True)
    await home.say("shut the car in", off("Garage Door"))
    refused = await then(home, "open it again")
    assert (refused.reason, refused.did) == ("sensitive", [])


async def test_follow_up_keeps_to_exposure_mode_and_claims(home):
    home.expose("light.bedroom", exposed=False)
    await home.say(*KITCHEN)
    assert (await then(home, TOO)).reason == "out_of_reach"
    await home.call("remember", text="Never switch on the floor lamp")
    await home.say(*KITCHEN)
    assert (await then(home, "the floor lamp as well")).reason == "held_by_claim"
    await home.reload(mode="observe")
    await home.say(*KITCHEN)
    assert (await then(home, "and in the hall")).reason == "observing"


async def test_correcting_a_follow_up_leaves_the_sentence_before_it(home):
    await home.learn(*KITCHEN)
    await home.later(on=False)
    assert (await home.say(*KITCHEN)).by == "eve"
    await then(home, TOO)
    both = (lights("off", "Bedroom"), lights("off", "Kitchen"))
    assert (await then(home, "no, that's wrong", *both)).speech == "OK."
    assert (await home.say(*KITCHEN)).by == "eve"


async def test_answer_of_the_llm_that_is_undone_at_once_is_not_learned(home):
    for _ in range(2):
        await home.say("reading time", on("Coffee Maker"))
        assert (await then(home, "undo")).did == [("switch.coffee", "off")]
    assert (await home.say("reading time")).by == "llm"


async def test_undo_reaches_what_the_llms_script_changed(home):
    target = {"entity_id": ["light.office", "light.hall"]}
    await home.add_scripts(work=[{"action": "light.turn_on", "target": target}])
    await home.say("time to work", ("work", {}))
    assert (await then(home, "undo")).did == [("light.hall", "off"), ("light.office", "off")]


async def test_undo_turns_the_volume_back_although_no_call_was_made(home):
    louder = ("HassSetVolumeRelative", {"name": "Radio", "volume_step": 20})
    await home.say("pump it", louder)
    assert (await then(home, "undo")).effects == [("media_player.radio", "volume", {"percent": 50})]


async def test_undo_is_whole_or_the_llms(home):
    await home.add("media_player.den", "Den", "office", kind="player")
    await home.say("party", on("Pendant"), ("HassMediaNext", {"name": "Den"}))
    outcome = await then(home, "undo")
    assert (outcome.by, outcome.did) == ("llm", [])


async def test_undo_does_not_unlock_what_the_llm_locked(home):
    await home.say("secure the entrance", on("Front Door"))
    outcome = await then(home, "undo")
    assert (outcome.reason, outcome.did) == ("sensitive", [])


@pytest.mark.parametrize("state", ["idle", "playing"])
async def test_undo_pauses_music_only_if_there_was_silence(home, state):
    await home.add("media_player.den", "Den", "office", kind="player", state=state)
    search = ("search_media", {"player_name": "Den", "search_query": "Abba"})
    hit = {"media_content_id": f"library://{b'abba'.hex()}", "media_content_type": "music"}
    play = ("play_media", {"player_name": "Den"} | hit)
    started = await home.say("put some Abba on", search, play)
    assert started.did == [("media_player.den", "play")]
    wanted = [("media_player.den", "pause")] if state == "idle" else []
    assert (await then(home, "undo")).did == wanted


@pytest.mark.parametrize("tool", ["HassListAddItem", "HassListCompleteItem", "HassListRemoveItem"])
async def test_undo_leaves_the_list_as_it_was(home, tool):
    errands = await home.add("todo.errands", "Errands", kind=ListWithIds, items=["Tea", "Milk"])
    await home.say("about the milk", (tool, {"name": "Errands", "item": "milk"}))
    assert (await then(home, "undo")).by == "eve"
    assert [(i.summary, i.status) for i in errands.todo_items] == [("Tea", TO_DO), ("Milk", TO_DO)]
    assert (errands.todo_items[1].uid == "Milk") is (tool != "HassListRemoveItem")


async def test_undo_takes_eves_own_item_off_once(home):
    errands = await home.add("todo.errands", "Errands", kind=ListWithIds)
    errands.reset(on=True, level=0)
    await errands.async_create_todo_item(todo.TodoItem("Milk", status=DONE))
    await home.teach("need milk", "todo.add_item", {"entity_id": "todo.errands"}, item="Milk")
    await home.say("need milk")
    await then(home, "undo")
    await then(home, "undo")
    assert [item.status for item in errands.todo_items] == [DONE]


async def test_one_more_for_the_list(home):
    errands = await home.add("todo.errands", "Errands", kind=ListWithIds)
    await home.say("we need milk", ("HassListAddItem", {"name": "Errands", "item": "milk"}))
    for text in ("and eggs too", "butter as well", "undo"):
        assert (await then(home, text)).by == "eve"
    assert [item.summary for item in errands.todo_items] == ["Milk", "Eggs"]


async def test_volume_steps_follow_the_llms_and_reverse_nothing(home):
    louder = ("HassSetVolumeRelative", {"name": "Radio", "volume_step": 10})
    await home.learn("pump it", louder)
    await home.later(on=True, level=50)
    assert (await home.say("pump it")).by == "eve"
    for text, percent in (("a bit more", 70), ("a bit less", 60)):
        outcome = await then(home, text)
        assert outcome.effects == [("media_player.radio", "volume", {"percent": percent})]
    assert (await home.say("pump it")).by == "eve"


async def test_follow_up_and_undo_go_on_while_learning_is_paused(home):
    await home.hass.services.async_call("switch", "turn_off", {"entity_id": LEARNING}, True)
    await home.say(*KITCHEN)
    assert (await then(home, TOO)).did == BEDROOM_ON
    await home.say("time for coffee", on("Coffee Maker"))
    assert (await then(home, "undo")).did == [("switch.coffee", "off")]
    assert await home.stored() == []
