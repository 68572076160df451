from homeassistant.exceptions import ServiceValidationError
from homeassistant.setup import async_setup_component
import pytest

from custom_components.eve_assist.model.rights import Rights
from custom_components.eve_assist.panel.base import PAGE
from custom_components.eve_assist.panel.learning import async_to_review

from ..household import LOOK, lights, off, on
from .conftest import RefusedError


async def listed(panel, name):
    items = await panel.everything("learning/experiences", list=name)
    return [(item["text"], item["status"]) for item in items]


async def judge(panel, name, verdict):
    """Give the first row of a list a verdict."""
    panel.home.effects.clear()
    first = (await panel("learning/experiences", list=name))["items"][0]
    answer = await panel("learning/judge", experience_id=first["id"], verdict=verdict)
    assert not panel.home.effects
    return answer


async def learn_on_and_off(home, **rest):
    for area in ("kitchen", "hall", "office"):
        for way in ("on", "off"):
            await home.learn(f"switch the {area} lights {way}", lights(way, area), **rest)


async def test_a_sentence_marked_right_runs_until_that_is_withdrawn(home, admin):
    await home.say("reading time", on("Floor Lamp"))
    (row,) = (await admin("learning/experiences", list="review"))["items"]
    assert row["plan"][0]["entities"][0]["name"] == "Floor Lamp"
    await judge(admin, "review", "confirm")
    assert (await home.say("reading time")).by == "eve"
    assert await listed(admin, "review") == []
    assert await listed(admin, "confirmed") == [("reading time", "confirm")]
    await judge(admin, "confirmed", "withdraw")
    assert await listed(admin, "review") == [("reading time", "open")]
    assert await listed(admin, "confirmed") == []


@pytest.mark.parametrize(("verdict", "name"), [("refute", "contradicted"), ("reject", "rejected")])
async def test_wrong_and_rejected_sentences_move_to_their_list(home, admin, verdict, name):
    await home.say("reading time", on("Floor Lamp"))
    await judge(admin, "review", verdict)
    await home.reload()
    assert await listed(admin, "review") == []
    assert await listed(admin, name) == [("reading time", verdict)]
    assert (await admin("learning/actions"))["items"] == []
    await judge(admin, name, "withdraw")
    assert await listed(admin, name) == []
    assert await listed(admin, "review") == [("reading time", "open")]


async def test_what_two_conversations_agree_on_is_confirmed_automatically(home, admin):
    await home.learn("reading time", on("Floor Lamp"))
    await home.say("reading time")
    assert await listed(admin, "review") == []
    assert await listed(admin, "confirmed") == [("reading time", "automatic")]
    await home.say("no, the other lamp", follows=True)
    assert await listed(admin, "confirmed") == await listed(admin, "review") == []
    assert await listed(admin, "contradicted") == [("reading time", "suspend")]


async def test_each_rival_plan_has_one_row_until_one_is_right(home, admin):
    await home.say("reading time", on("Desk Lamp"))
    await home.learn("Reading time!", on("Floor Lamp"))
    assert len(await listed(admin, "review")) == 2
    await judge(admin, "review", "confirm")
    assert await listed(admin, "review") == []


async def test_what_eve_composed_is_reviewed_once(home, admin):
    await learn_on_and_off(home)
    for _ in range(2):
        assert (await home.say("switch the bedroom lights on")).event["stage"] == "composed"
    rows = (await admin("learning/experiences", list="review"))["items"]
    assert [row["source"] for row in rows if "bedroom" in row["text"]] == ["eve"]
    await judge(admin, "review", "refute")
    assert (await home.say("switch the bedroom lights on")).by == "llm"


async def test_a_composed_sentence_is_listed_until_its_last_turn_is_forgotten(home, admin):
    await learn_on_and_off(home)
    conversations = []
    for _ in range(2):
        await home.say("switch the bedroom lights on")
        conversations.append(home.conversation_id)
    await home.reload()
    for conversation_id in reversed(conversations):
        assert (await listed(admin, "review"))[0] == ("switch the bedroom lights on", "open")
        await home.call("forget", conversation_id=conversation_id, confirm=True)
    assert "bedroom" not in str(await listed(admin, "review"))
    assert "bedroom" not in str((await home.eve.commands.async_learner("en")).lists.replays)


async def test_a_corrected_turn_that_was_never_stored_is_not_listed(home, admin):
    await home.say("arm the lantern", says="What is the code?")
    await home.say("4711", on("Lantern"), follows=True)
    await home.say("no, that was wrong", follows=True)
    assert await listed(admin, "contradicted") == []
    assert (await admin("learning/actions"))["items"] == []


async def test_nothing_is_offered_that_a_confirmation_would_not_make_run(home, admin):
    await home.say("do not switch the lantern on", on("Lantern"))
    await home.say("is it dark?", LOOK)
    await home.say("brew", on("Coffee Maker"))
    home.expose("switch.coffee", False)
    home.unplug("light.office")
    await home.say("work", on("Desk Lamp"))
    assert await listed(admin, "review") == []


async def test_forgetting_one_of_two_answers_reopens_the_sentence(home, admin):
    await home.say("reading time", on("Floor Lamp"))
    first = home.conversation_id
    await home.say("reading time", on("Floor Lamp"))
    await home.call("forget", conversation_id=first, confirm=True)
    assert await listed(admin, "review") == [("reading time", "open")]
    await home.call("forget", conversation_id=home.conversation_id, confirm=True)
    assert await listed(admin, "review") == []
    assert home.files_with("reading time") == []


async def test_an_admin_sees_and_judges_no_private_sentence_of_another(home, admin, anna, ben):
    hidden = await home.say("secret snack", on("Pendant"), user=ben)
    await home.say("my corner", on("Desk Lamp"), user=anna)
    assert await listed(admin, "review") == [("my corner", "open")]
    assert "snack" not in str([await admin("learning/actions"), await admin("learning/diagnosis")])
    assert (await admin("learning/diagnosis", text="snack"))["hypotheses"] == []
    with pytest.raises(RefusedError, match="nothing_to_judge"):
        await admin("learning/judge", experience_id=hidden.event["turn_id"], verdict="confirm")
    for subject in ({"id": hidden.event["turn_id"]}, {"text": "secret snack"}):
        for caller in (anna, None):
            with pytest.raises(ServiceValidationError, match="nothing to judge"):
                await home.call("feedback", caller, verdict="refute", **subject)


async def test_feedback_by_text_passes_over_a_later_private_turn(home, anna, ben):
    shared = await home.say("reading time", on("Floor Lamp"))
    await home.say("reading time", on("Desk Lamp"), user=ben)
    answer = await home.call("feedback", anna, verdict="confirm", text="reading time")
    assert answer["ids"] == [shared.event["turn_id"]]


async def test_lists_are_paged_and_the_count_is_capped(home, admin, anna):
    texts = [f"mood {'ab'[n % 2]}{'x' * n}" for n in range(PAGE + 2)]
    for text in texts:
        await home.say(text, on("Lantern"), user=anna if len(text) % 2 else None)
    assert [text for text, _ in await listed(admin, "review")] == texts[::-1]
    assert await async_to_review(home.eve, Rights(anna.id, True), 5) == 5
    (action,) = (await admin("learning/actions"))["items"]
    assert action["has_more"]
    assert len(await admin.everything("learning/phrasings", action_id=action["id"])) == len(texts)
    for command, fields in (("experiences", {"list": "review"}), ("actions", {})):
        with pytest.raises(RefusedError, match="bad_cursor"):
            await admin(f"learning/{command}", cursor="what is this?", **fields)


async def test_an_action_lists_its_phrasings(home, admin):
    await home.learn("reading time", on("Floor Lamp"))
    await home.say("let me read", on("Floor Lamp"))
    await home.say("done reading", off("Floor Lamp"))
    found = {
        action["plan"][0]["action"]: {each["text"]: each["status"] for each in action["phrasings"]}
        for action in await admin.everything("learning/actions")
    }
    assert found == {
        "light.turn_on": {"reading time": "automatic", "let me read": "open"},
        "light.turn_off": {"done reading": "open"},
    }


async def test_a_taught_phrase_runs_and_can_be_rejected(home, admin):
    home.expose("light.hall", False)
    offered = {each["entity_id"] for each in (await admin("learning/choices"))["entities"]}
    assert offered & {"light.hall", "light.kitchen"} == {"light.kitchen"}
    actions = [
        {"action": "light.turn_on", "target": "here", "data": {"brightness_pct": 20}},
        {"action": "cover.close_cover", "target": {"entity_id": "cover.blind"}},
    ]
    await admin("learning/teach", text="movie time", actions=actions)
    assert not home.effects
    assert await listed(admin, "confirmed") == [("movie time", "taught")]
    assert len((await home.say("movie time", room="kitchen")).did) == 2
    assert await listed(admin, "review") == []
    await judge(admin, "confirmed", "reject")
    assert (await home.say("movie time", room="kitchen")).by == "llm"
    with pytest.raises(RefusedError, match="no_words"):
        await admin("learning/teach", text="!", actions=actions)


async def test_the_diagnosis_shows_contrasts_without_private_sentences(home, admin, ben):
    await learn_on_and_off(home)
    await home.learn("switch the bedroom lights on", lights("on", "bedroom"), user=ben)
    await home.say("banana lights on", lights("on", "bedroom"), user=ben)
    answer = await admin("learning/diagnosis", text="on")
    (hypothesis,) = answer["hypotheses"]
    assert (hypothesis["field"], hypothesis["value"]) == ("action", "turn_on")
    assert 0 < hypothesis["roots"] <= 6
    assert hypothesis["contrasts"]
    for one, other in hypothesis["contrasts"]:
        assert (one["text"][-3:], other["text"][-3:]) == (" on", "off")
    assert "bedroom" not in str(answer)


async def test_a_phrase_with_a_slot_is_taught_for_a_scripts_field_and_listed(home, admin):
    portions = {"name": "Portions", "selector": {"number": {"min": 1, "max": 5}}}
    script = {"fields": {"portions": portions}, "sequence": [{"event": "fed"}]}
    assert await async_setup_component(home.hass, "script", {"script": {"feed": script}})
    home.expose("script.feed")
    offered = {each["entity_id"]: each for each in (await admin("learning/choices"))["entities"]}
    (field,) = offered["script.feed"]["fields"]
    assert (field["field"], field["name"], [*field["selector"]]) == (
        "portions",
        "Portions",
        ["number"],
    )
    assert "media_player.play_best_hit" in offered["media_player.radio"]["unsupported"]
    feed = {
        "action": "script.turn_on",
        "target": {"entity_id": "script.feed"},
        "data": {"variables": {"portions": "{number}"}},
    }
    await admin("learning/teach", text="feed {number} portions", actions=[feed])
    await home.call("dream")
    assert await listed(admin, "confirmed") == [("feed {number} portions", "taught")]
    assert (await home.say("feed two portions")).by == "eve"
    await judge(admin, "confirmed", "reject")
    await home.later()
    assert (await home.say("feed two portions")).by == "llm"
