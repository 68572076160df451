"""What EVE can do: the list is true, and a phrase can be edited and removed."""

import pytest

from custom_components.eve_assist.panel.base import PAGE

from ..household import LOOK, lights, on
from ..turn.test_timers_and_lists import timers  # noqa: F401
from .conftest import RefusedError
from .test_learning import judge, learn_on_and_off, listed

LAMP = {"action": "light.turn_on", "target": {"entity_id": "light.floor_lamp"}, "data": {}}
LANTERN = {"action": "light.turn_on", "target": {"entity_id": "light.hall"}, "data": {}}


async def phrases(panel, **filters):
    return {row["text"]: row for row in await panel.everything("learning/phrases", **filters)}


async def remove(panel, text):
    row = (await phrases(panel, query=text))[text]
    await panel("learning/remove", experience_id=row["id"], as_wording=row["kind"] == "wording")
    return row["id"]


async def edit(panel, old, **changes):
    row = (await phrases(panel, query=old))[old]
    as_wording = row["kind"] == "wording"
    form = await panel("learning/phrase", experience_id=row["id"], as_wording=as_wording)
    fields = {name: form[name] for name in ("text", "language", "actions")} | changes
    await panel("learning/teach", replaces=row["id"], as_wording=as_wording, **fields)
    return form


async def learn_shopping(home, wording="we need {}", **rest):
    for item in ("milk", "butter", "rice"):
        call = "HassListAddItem", {"name": "Shopping List", "item": item}
        await home.say(wording.format(item), call, **rest)


async def learn_a_question(home):
    sensor = await home.add("sensor.kitchen", "Kitchen Thermometer", "kitchen", "temperature")
    await home.settle()
    for value in (21.5, 18.2):
        sensor.reset(on=False, level=value)
        await home.say("How toasty is it in the kitchen?", LOOK, says=f"It's {value} degrees.")


async def test_each_kind_of_phrase_is_listed_once_and_nothing_unproven(home, admin):
    await admin("learning/teach", text="Gemütlich", actions=[LAMP])
    await home.learn("reading time", on("Floor Lamp"))
    await home.say("glimmer", on("Lantern"))
    await learn_shopping(home)
    assert (await home.say("we need flour")).by == "eve"
    await learn_a_question(home)
    rows = await phrases(admin)
    assert [(text, row["kind"], row["hindrance"]) for text, row in rows.items()] == [
        ("Gemütlich", "taught", None),
        ("How toasty is it in the kitchen?", "question", None),
        ("reading time", "learned", None),
        ("we need {item}", "wording", None),
    ]
    assert rows["we need {item}"]["plan"][0]["data"] == {"item": "{item}"}
    assert list(await phrases(admin, query="GEMÜT")) == ["Gemütlich"]
    assert list(await phrases(admin, query="need we")) == ["we need {item}"]
    assert list(await phrases(admin, show="learned")) == ["reading time", "we need {item}"]
    assert await listed(admin, "review") == [("glimmer", "open")]
    assert await admin("learning/waiting") == {"to_review": 1, "approvals": 0}


async def test_a_phrase_that_would_not_run_says_why(home, admin):
    await home.learn("reading time", on("Floor Lamp"))
    await home.teach("sesame", "lock.unlock", {"entity_id": "lock.front_door"})
    await home.teach("glow", "light.turn_on", "here")
    await home.teach("jot {item}", "todo.add_item", {"entity_id": "todo.shopping"}, item="{item}")
    home.expose("light.floor_lamp", False)
    home.expose("todo.shopping", False)
    assert {text: row["hindrance"] for text, row in (await phrases(admin)).items()} == {
        "glow": None,
        "jot {item}": "out_of_reach",
        "reading time": "out_of_reach",
        "sesame": "needs_approval",
    }


async def test_private_phrases_of_others_are_neither_found_nor_changed(home, admin, anna, ben):
    await home.learn("secret snack", on("Pendant"), user=ben)
    hidden = home.decisions[-1].data["turn_id"]
    await learn_shopping(home, "fetch me {}", user=ben)
    await home.learn("my corner", on("Desk Lamp"), user=anna)
    assert list(await phrases(admin)) == ["my corner"]
    for query in ("snack", "fetch", "milk"):
        answer = await admin("learning/phrases", query=query)
        assert (answer["items"], answer["next"]) == ([], None)
    for command in ("remove", "restore", "phrase"):
        with pytest.raises(RefusedError, match="nothing_to_judge"):
            await admin(f"learning/{command}", experience_id=hidden)
    await edit(admin, "my corner", text="my nook")
    assert (await phrases(admin))["my nook"]["private"]


async def test_phrases_are_paged(home, admin):
    texts = [f"mood a{'x' * n}" for n in range(PAGE + 2)]
    for text in texts:
        await admin("learning/teach", text=text, actions=[LAMP])
    assert [row["text"] for row in await admin.everything("learning/phrases")] == texts
    for cursor in ("what?", "[1]", "{}"):
        with pytest.raises(RefusedError, match="bad_cursor"):
            await admin("learning/phrases", cursor=cursor)


async def test_a_removed_phrase_stays_away_whatever_the_llm_does(home, admin):
    await home.learn("reading time", on("Floor Lamp"))
    id_ = await remove(admin, "reading time")
    await home.learn("reading time", on("Floor Lamp"))
    await home.reload()
    for text in ("reading time", "reading time please", "time reading"):
        assert (await home.say(text)).reason == "removed"
    assert await phrases(admin) == {}
    assert await listed(admin, "review") == await listed(admin, "confirmed") == []
    assert list(await phrases(admin, show="removed")) == ["reading time"]
    await admin("learning/teach", text="reading time", actions=[LANTERN])
    assert (await home.say("reading time")).did == [("light.hall", "on")]
    assert await phrases(admin, show="removed") == {}
    await admin("learning/restore", experience_id=id_)
    assert list(await phrases(admin)) == ["reading time"]


async def test_restoring_keeps_the_confirmation_and_forgetting_keeps_the_removal(home, admin):
    await home.say("reading time", on("Floor Lamp"))
    conversation_id = home.conversation_id
    await judge(admin, "review", "confirm")
    id_ = await remove(admin, "reading time")
    await admin("learning/restore", experience_id=id_)
    await home.reload()
    assert (await home.call("propose", text="reading time"))["decision"] == "act"
    await remove(admin, "reading time")
    await home.call("forget", conversation_id=conversation_id, confirm=True)
    assert (await home.say("reading time")).reason == "removed"


async def test_removing_a_taught_phrase_uncovers_no_learned_one(home, admin):
    await home.learn("reading time", on("Floor Lamp"))
    await admin("learning/teach", text="reading time", actions=[LANTERN])
    await remove(admin, "reading time")
    assert (await home.say("reading time")).by == "llm"
    await home.call("feedback", verdict="withdraw", text="reading time")
    assert (await home.say("reading time")).did == [("light.hall", "on")]


@pytest.mark.parametrize("primer", [False, True])
async def test_a_removed_wording_takes_no_value_until_it_is_restored(home, admin, primer):
    await learn_shopping(home)
    await home.reload(primer=primer)
    id_ = await remove(admin, "we need {item}")
    for text in ("we need milk", "we need flour"):
        assert (await home.call("propose", text=text))["reason"] == "removed"
    assert await phrases(admin) == {}
    assert await listed(admin, "review") == []
    assert list(await phrases(admin, show="removed")) == ["we need {item}"]
    await admin("learning/restore", experience_id=id_)
    assert (await home.say("we need flour")).by == "eve"


async def test_a_removed_question_goes_to_the_llm(home, admin):
    await learn_a_question(home)
    question = "How toasty is it in the kitchen?"
    id_ = await remove(admin, question)
    assert (await home.call("propose", text=question))["reason"] == "removed"
    assert list(await phrases(admin, show="removed")) == [question]
    await admin("learning/restore", experience_id=id_)
    assert (await home.say(question)).by == "eve"


async def test_a_removal_outlasts_the_user_whose_sentence_stood_for_it(home, admin, anna):
    await home.say("reading time", on("Floor Lamp"))
    await home.learn("reading time", on("Floor Lamp"), user=anna)
    await remove(admin, "reading time")
    await home.learn("reading time", on("Floor Lamp"))
    await admin.client.close()
    await home.hass.auth.async_remove_user(anna)
    await home.settle()
    await home.reload()
    await home.learn("reading time", on("Floor Lamp"))
    assert (await home.say("reading time")).reason == "removed"


async def test_a_taught_phrase_opens_as_it_was_taught(home, admin):
    actions = [
        {"action": "light.turn_on", "target": "here", "data": {"rgb_color": [255, 0, 0]}},
        {"action": "light.turn_off", "target": {"area_id": "office"}, "data": {"transition": 3}},
        {"action": "cover.close_cover", "target": {"entity_id": "all"}, "data": {}},
        {"action": "intent.HassStartTimer", "data": {"hours": 1}},
        LAMP,
    ]
    taught = await admin("learning/teach", text="movie time", actions=actions)
    form = await admin("learning/phrase", experience_id=taught["id"])
    assert form == {"text": "movie time", "language": "en", "actions": actions, "is_whole": True}


@pytest.mark.parametrize("new", ["book time", "reading time please"])
async def test_saving_under_other_words_replaces_the_phrase(home, admin, new):
    await home.learn("reading time", on("Floor Lamp"))
    with pytest.raises(RefusedError, match="no_words"):
        await edit(admin, "reading time", text="!")
    assert (await edit(admin, "reading time", text=new))["actions"] == [LAMP]
    assert list(await phrases(admin)) == [new]
    assert (await home.say("reading time")).by == "llm"
    await edit(admin, new, actions=[LANTERN])
    assert (await home.say(new)).did == [("light.hall", "on")]


@pytest.mark.parametrize(("new", "old_by"), [("get {item}", "llm"), ("we need {item}", "eve")])
async def test_a_learned_wording_is_edited_with_its_slot(home, admin, new, old_by):
    await learn_shopping(home)
    await edit(admin, "we need {item}", text=new)
    assert list(await phrases(admin)) == [new]
    assert (await home.say(new.format(item="flour"))).by == "eve"
    assert (await home.say("we need milk")).by == old_by


async def test_a_timers_wording_has_a_slot_for_its_duration(home, admin, timers):  # noqa: F811
    for minutes in (3, 7, 12):
        call = "HassStartTimer", {"minutes": minutes}
        await home.say(f"give me {minutes} minutes", call, room="kitchen")
        timers.clear()
    form = await edit(admin, "give me {duration}", text="count down {duration}")
    assert form["actions"] == [
        {"action": "intent.HassStartTimer", "data": {"minutes": "{duration}"}}
    ]
    assert (await home.say("count down 9 minutes", room="kitchen")).by == "eve"
    assert timers.lengths == [540]


async def test_a_renamed_step_stays_a_step(home, admin):
    for level in (80, 50):
        await home.later(on=True, level=level)
        call = "HassLightSet", {"name": "Floor Lamp", "brightness": level - 20}
        await home.say("floor lamp softer", LOOK, call)
    form = await edit(admin, "floor lamp softer", text="ease off")
    assert (form["actions"][0]["data"], form["is_whole"]) == ({"brightness_step_pct": -20}, False)
    (step,) = (await home.call("propose", text="ease off"))["plan"]
    assert step["change"]["amount"] == -20


async def test_an_ended_correction_leaves_the_contradicted(home, admin):
    await home.learn("reading time", on("Floor Lamp"))
    await home.say("reading time")
    await home.say("no, that's wrong", follows=True)
    await home.later()
    await home.say("reading time", on("Floor Lamp"))
    assert await listed(admin, "contradicted") == [("reading time", "suspend")]
    await home.say("reading time", on("Floor Lamp"))
    assert await listed(admin, "contradicted") == []
    await judge(admin, "confirmed", "refute")
    assert await listed(admin, "contradicted") == [("reading time", "refute")]
    await admin("learning/teach", text="reading time", actions=[LAMP])
    assert await listed(admin, "contradicted") == []


async def test_the_runs_of_a_rejected_phrase_are_not_up_for_review(home, admin):
    await admin("learning/teach", text="reading time", actions=[LAMP])
    await home.say("reading time")
    await home.call("feedback", verdict="reject", text="reading time")
    assert await listed(admin, "review") == []
    assert await phrases(admin, query="reading") == {}


async def test_reject_is_offered_only_where_it_stops_the_plan(home, admin):
    await learn_on_and_off(home)
    await home.say("switch the bedroom lights on")
    await home.say("reading time", on("Floor Lamp"))
    rows = (await admin("learning/experiences", list="review"))["items"]
    offered = {row["text"]: row["can_reject"] for row in rows}
    assert (offered["reading time"], offered["switch the bedroom lights on"]) == (True, False)
    await remove(admin, "switch the bedroom lights on")
    assert (await home.say("switch the bedroom lights on")).reason == "removed"


async def test_what_the_primer_covers_needs_no_review(home, admin):
    await home.say("turn off the lights in the kitchen", lights("off", "kitchen"))
    await home.reload(primer=True)
    assert (await admin("learning/phrases"))["primer"]
    assert (await home.say("turn on the lights in the hall")).event["stage"] == "primer"
    assert await listed(admin, "review") == []


async def test_an_edited_wording_also_takes_the_values_that_were_settled(home, admin):
    await home.learn("we need oil", ("HassListAddItem", {"name": "Shopping List", "item": "oil"}))
    await learn_shopping(home)
    await home.add("todo.errands", "Errands")
    await home.settle()
    target = {"entity_id": "todo.errands"}
    errand = {"action": "todo.add_item", "target": target, "data": {"item": "{item}"}}
    await edit(admin, "we need {item}", actions=[errand])
    assert (await home.say("we need oil")).event["entity_ids"] == ["todo.errands"]
    assert list(await phrases(admin)) == ["we need {item}"]


async def test_of_two_phrases_in_one_wording_the_later_is_listed(home, admin):
    for text in ("jot {item}", "please jot {item}"):
        await home.teach(text, "todo.add_item", {"entity_id": "todo.shopping"}, item="{item}")
    assert list(await phrases(admin, show="taught")) == ["please jot {item}"]
    await remove(admin, "please jot {item}")
    assert (await home.say("jot stamps")).reason == "removed"


async def test_a_removed_phrase_does_not_follow_a_binding(home, admin):
    for text in ("popcorn", "film night"):
        await home.learn(text, on("Floor Lamp"), on("Lantern"))
    await remove(admin, "film night")
    await home.call("bind", text="popcorn", entity_id="scene.cinema")
    assert (await home.say("film night")).reason == "removed"


async def test_a_rooms_blinds_open_as_blinds_and_not_as_all_covers(home, admin):
    await home.add("cover.hall", "Shade", "hall", "blind")
    await home.settle()
    call = "HassTurnOff", {"area": "hall", "device_class": ["blind"]}
    await home.learn("shield the hall", call)
    (row,) = (await edit(admin, "shield the hall", text="darken the hall"))["actions"]
    assert row["target"] == {"entity_id": "cover.hall"}
    assert (await home.say("darken the hall")).event["entity_ids"] == ["cover.hall"]
