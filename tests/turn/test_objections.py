"""Objections and undo over several turns, and what EVE says about them."""

from unittest.mock import patch

from homeassistant.components.assist_pipeline import async_get_pipeline, async_update_pipeline
from homeassistant.config_entries import ConfigEntryDisabler
import pytest

from custom_components.eve_assist.errors import NotReadyError
from tests.fake_llm import refuse
from tests.household import EVE, LOOK, off, on
from tests.pipeline import Pipeline, run_message

READ = "reading time"
LAMP = on("Floor Lamp")
SET_ASIDE = "I have set that command aside."
UNDONE = [("light.floor_lamp", "off")]


@pytest.fixture
async def acted(home):
    """EVE has just switched the floor lamp on, as it has learned to."""
    await home.learn(READ, LAMP)
    await home.learn(READ, LAMP, room="hall")
    await home.later(on=False)
    assert (await home.say(READ, room="hall")).by == "eve"
    return home


@pytest.fixture
async def taught(home):
    """The same, for a phrase that was taught."""
    await home.teach(READ, "light.turn_on", {"entity_id": "light.floor_lamp"})
    await home.say(READ, room="hall")
    return home


async def go_on(home, text, *calls, **rest):
    return await home.say(text, *calls, room="hall", **{"follows": True} | rest)


async def is_suspended(home):
    return (await home.call("propose", text=READ)).get("reason") == "suspended"


async def test_small_talk_suspends_nothing(acted):
    assert (await go_on(acted, "I don't know what to cook")).speech == "OK."
    await go_on(acted, "what's wrong with the boiler?", LOOK)
    await go_on(acted, "no, that's wrong")
    assert not await is_suspended(acted)


async def test_suspension_is_said_once_and_stays_out_of_the_llms_history(acted):
    assert (await go_on(acted, "stop", says="Sorry.")).speech == f"Sorry. {SET_ASIDE}"
    assert (await go_on(acted, "that was wrong", says="Sorry.")).speech == "Sorry."
    assert SET_ASIDE not in str(acted.llm.logs[-1].content)
    again = await acted.say(READ)
    assert (again.reason, again.speech) == ("suspended", "OK.")


async def test_question_stays_at_the_end_of_the_reply(acted):
    outcome = await go_on(acted, "other lamp", says="Which one?")
    assert outcome.speech == f"{SET_ASIDE} Which one?"
    assert outcome.result.continue_conversation


async def test_stop_that_the_llm_applies_to_something_else_is_no_objection(acted):
    acted.devices["media_player.radio"].reset(on=True, level=50)
    assert (await go_on(acted, "stop", off("Radio"))).did
    assert not await is_suspended(acted)


async def test_fix_after_the_llm_has_asked_back(freezer, acted):
    await acted.wait(freezer, seconds=20)
    await go_on(acted, "hm, I still can't read here", says="Which lamp do you need?")
    assert not await is_suspended(acted)
    await acted.wait(freezer, seconds=20)
    fixed = await go_on(acted, "the desk lamp", off("Floor Lamp"), on("Desk Lamp"))
    assert fixed.speech == f"OK. {SET_ASIDE}"
    assert await is_suspended(acted)


@pytest.mark.parametrize(
    ("language", "text", "speech"),
    [
        ("en", "sorry, the desk lamp", f"Understood. {SET_ASIDE}"),
        ("de", "stopp", "Verstanden. Ich habe diesen Befehl ausgesetzt."),
        ("fr", "non, l'autre lampe", "Compris. J'ai suspendu cette commande."),
        ("nl", "nee, dat is fout", "Begrepen. Ik heb die opdracht opgeschort."),
    ],
)
async def test_objection_is_acknowledged_with_the_llm_off(acted, language, text, speech):
    acted.llm.before = refuse
    outcome = await go_on(acted, text, language=language)
    assert (outcome.speech, outcome.failed) == (speech, False)
    assert await is_suspended(acted)


async def test_taught_phrase_yields_only_to_a_clear_objection(taught):
    taught.llm.before = refuse
    assert "keeping it" in (await go_on(taught, "cancel that")).speech
    assert not await is_suspended(taught)
    assert "Teach it again" in (await go_on(taught, "no, that's wrong")).speech
    assert await is_suspended(taught)


async def test_taught_words_object_to_nothing(acted):
    await acted.teach("wrong room", "light.turn_on", {"entity_id": "light.hall"})
    assert (await go_on(acted, "wrong room")).by == "eve"
    assert not await is_suspended(acted)


@pytest.mark.parametrize("follows", [True, False])
@pytest.mark.parametrize(
    "sentences",
    [
        ["no, that's wrong", "undo"],
        ["undo", "no, that's wrong"],
        ["no that's wrong undo that"],
        ["no, that's wrong", "what time is it?", "undo"],
        ["undo", "what time is it?", "that was wrong"],
        ["I am hungry", "undo", "reload", "that was wrong"],
        ["reload", "no, that's wrong", "reload", "undo"],
    ],
)
async def test_objection_and_undo_in_any_order(taught, sentences, follows):
    did = []
    for text in sentences:
        if text == "reload":
            await taught.reload()
        else:
            did += (await go_on(taught, text, follows=follows)).did
    assert did == UNDONE
    assert await is_suspended(taught)


async def test_objection_and_undo_while_a_reload_still_reads(acted):
    await acted.reload()
    commands = acted.eve.commands
    ready = commands.async_learner

    async def only_for_the_patient(language, *, patient=True):
        if not patient:
            raise NotReadyError
        return await ready(language)

    with patch.object(commands, "async_learner", only_for_the_patient):
        assert (await go_on(acted, "no, that's wrong")).speech == f"OK. {SET_ASIDE}"
        assert (await go_on(acted, "undo")).did == UNDONE
    assert await is_suspended(acted)


async def test_undo_action_outlasts_a_reload_but_not_disabling(hass, acted):
    await acted.reload()
    assert (await acted.call("undo"))["plan"]
    for disabler in (ConfigEntryDisabler.USER, None):
        await hass.config_entries.async_set_disabled_by(acted.entry.entry_id, disabler)
    await acted.settle()
    assert acted.eve.agent.history.last_footprint is None


async def test_undo_is_done_once(taught):
    await go_on(taught, "undo")
    taught.devices["light.floor_lamp"].reset(on=True, level=50)
    assert (await go_on(taught, "undo")).did == []


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        ("remember that the cat is called Biscuit", []),
        ("we need milk", [("HassListAddItem", {"name": "Shopping List", "item": "milk"})]),
    ],
)
async def test_undo_does_not_reach_past_another_action(acted, text, calls):
    await go_on(acted, text, *calls)
    assert (await go_on(acted, "undo")).did == []


async def test_old_action_is_out_of_reach(freezer, acted):
    for _ in range(4):
        await acted.wait(freezer, seconds=100)
        await go_on(acted, "I am hungry")
    assert (await go_on(acted, "that's wrong, undo")).did == []
    assert not await is_suspended(acted)


async def test_quick_undo_says_that_it_suspends(acted):
    assert (await go_on(acted, "undo")).speech.endswith(SET_ASIDE)


async def test_reversal_at_the_switch_is_told_the_next_time(acted):
    acted.devices["light.floor_lamp"].reset(on=False, level=50)
    await acted.settle()
    assert "I had set this command aside" in (await acted.say(READ)).speech
    assert (await acted.say(READ)).speech == "OK."


async def test_late_change_of_mind_is_no_objection(freezer, acted):
    await acted.wait(freezer, seconds=90)
    await go_on(acted, "actually, switch it off again", off("Floor Lamp"))
    assert not await is_suspended(acted)


async def test_notice_is_streamed_behind_the_llms_words(acted, hass_ws_client):
    pipeline = await Pipeline.create(acted, hass_ws_client, EVE)
    await pipeline.client.send_json_auto_id(run_message("wrong lamp", acted.satellites["hall"]))
    streamed = ""
    event = {}
    while event.get("type") != "run-end":
        event = (await pipeline.client.receive_json()).get("event", {})
        streamed += (event.get("data") or {}).get("chat_log_delta", {}).get("content", "")
    assert streamed.split() == f"OK. {SET_ASIDE}".split()


async def test_objection_that_the_matcher_takes_for_never_mind(home, hass_ws_client):
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    home.hass.config.language = "de"
    german = {"conversation_language": "de", "language": "de"}
    await async_update_pipeline(home.hass, async_get_pipeline(home.hass), **german)
    await home.learn("Lesezeit", LAMP, language="de")
    root = (await pipeline.run("Lesezeit"))["intent_output"]["conversation_id"]
    taken = await pipeline.run("das hast du falsch verstanden", conversation_id=root)
    assert taken["processed_locally"]
    assert (await home.say("Lesezeit", language="de")).reason == "suspended"
