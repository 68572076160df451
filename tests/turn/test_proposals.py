"""With the LLM off, EVE asks about a likely reading. A yes acts and teaches."""

from unittest.mock import patch

from homeassistant.core import Context
from homeassistant.util import dt as dt_util
import pytest

from custom_components.eve_assist.language.loader import LANGUAGES
from custom_components.eve_assist.model.decision import Utterance
from custom_components.eve_assist.model.plan import Change, Data, Scope, Step, Target
from custom_components.eve_assist.turn.proposal_wording import question_for
from tests.fake_llm import refuse
from tests.household import EVE, lights, off, on
from tests.pipeline import Pipeline

BREW = "brew time"
QUESTION = "Switch on Coffee Maker?"
BREWED = [("switch.coffee", "on")]


@pytest.fixture
async def night(home):
    """A home whose LLM has answered one sentence once, and is off now."""
    await home.say(BREW, on("Coffee Maker"), room="kitchen")
    await home.later(on=False)
    home.llm.before = refuse
    return home


async def ask(home, text=BREW, room="kitchen", **rest):
    turn = await home.say(text, room=room, **rest)
    assert not turn.effects
    assert turn.failed
    return turn.speech if turn.result.continue_conversation else None


async def answer(home, text, room="kitchen", **rest):
    return await home.say(text, room=room, follows=True, **rest)


async def test_a_yes_acts_and_teaches_until_that_is_withdrawn(night):
    assert await ask(night) == QUESTION
    yes = await answer(night, "Yes, please.")
    assert (yes.by, yes.event["stage"], yes.did) == ("eve", "agreed", BREWED)
    await night.reload()
    await night.later(on=False)
    assert (await night.say(BREW, room="kitchen")).did == BREWED

    await night.call("feedback", verdict="withdraw", text=BREW)
    assert await ask(night) == QUESTION


async def test_a_yes_works_after_a_reload_and_with_the_llm_back(night):
    await ask(night)
    await night.reload()
    night.llm.before = None
    yes = await answer(night, "yes")
    assert (yes.by, yes.did) == ("eve", BREWED)


@pytest.mark.parametrize("objection", ["no, that was wrong", "undo"])
async def test_what_was_agreed_to_can_be_taken_back(night, objection):
    await ask(night)
    await answer(night, "yes")
    await answer(night, objection)
    await night.reload()
    assert await ask(night) is None


@pytest.mark.parametrize("no", ["no", "yeah, forget it"])
async def test_after_a_no_it_is_not_offered_again_but_the_llm_may_teach_it(night, no):
    await ask(night)
    declined = await answer(night, no)
    assert (declined.effects, declined.speech) == ([], "All right, I am leaving it.")
    await night.reload()
    assert await ask(night) is None
    night.llm.before = None
    await night.say(BREW, on("Coffee Maker"), room="kitchen")
    assert (await night.say(BREW, room="kitchen")).by == "eve"


async def test_another_sentence_is_a_new_turn_and_ends_the_offer(night):
    await night.teach("glow", "light.turn_on", {"entity_id": "light.hall"})
    await ask(night)
    assert (await answer(night, "glow")).did == [("light.hall", "on")]
    assert not (await answer(night, "yes")).effects


async def test_a_yes_from_elsewhere_or_too_late_does_nothing(night):
    await ask(night)
    assert not (await answer(night, "yes", room="hall")).effects
    await ask(night)
    with patch("custom_components.eve_assist.turn.history._TO_AGREE_SECONDS", 0):
        assert not (await answer(night, "yes")).effects


async def test_a_yes_is_checked_anew(night):
    await ask(night)
    night.expose("switch.coffee", False)
    yes = await answer(night, "yes")
    assert (yes.effects, yes.failed) == ([], True)
    night.expose("switch.coffee")
    await ask(night)
    await night.reload(mode="observe")
    assert not (await answer(night, "yes")).effects


async def test_nothing_is_stored_in_a_pause(hass, night):
    pause = next(id_ for id_ in hass.states.async_entity_ids("switch") if "eve_assist" in id_)
    await hass.services.async_call("switch", "toggle", {"entity_id": pause}, blocking=True)
    before = await night.stored()
    await ask(night)
    assert (await answer(night, "yes")).did == BREWED
    await night.later(on=False)
    assert await ask(night) == QUESTION
    await answer(night, "no")
    assert await ask(night) is None
    assert await night.stored() == before


async def test_what_is_never_offered(night, anna):
    night.llm.before = None
    await night.say("let me in", off("Front Door"))
    await night.say("glow", on("Pendant"))
    await night.say("glow", on("Lantern"))
    await night.say("don't brew", off("Coffee Maker"))
    await night.say("brew in the attic", on("Coffee Maker"))
    night.llm.before = refuse
    for text in ("let me in", "glow", "don't brew", "brew in the attic", "brew time tomorrow"):
        assert await ask(night, text) is None, text
    automation = Context()
    night.hass.bus.async_fire("automation_triggered", context=automation)
    assert await ask(night, room=None, context=automation) is None
    for mode in ("advise", "observe"):
        await night.reload(mode=mode)
        assert await ask(night) is None
    await night.reload(mode="act")
    assert await ask(night) == QUESTION
    await night.call("remember", anna, text="Never switch on the coffee maker", scope="household")
    assert [claim["lifecycle"] for claim in await night.claims(anna)] == ["active"]
    assert await ask(night) is None


async def test_an_untested_room_is_asked_about_and_the_yes_holds_there(home):
    await home.learn("plunge us into darkness", lights("off", "Kitchen"), room="kitchen")
    await home.later(on=True)
    home.llm.before = refuse
    assert await ask(home, "plunge us into darkness", "bedroom") == "Switch off the Bedroom lights?"
    assert (await answer(home, "yes", "bedroom")).did == [("light.bedroom", "off")]
    await home.later(on=True)
    for room in ("bedroom", "kitchen"):
        turn = await home.say("plunge us into darkness", room=room)
        assert turn.did == [(f"light.{room}", "off")]


async def test_an_unknown_word_is_asked_about_but_no_direction_is_guessed(home):
    for room in ("Kitchen", "Hall", "Office"):
        for way in ("on", "off"):
            await home.say(f"{room} lights {way}", lights(way, room))
    await home.later(on=True)
    home.llm.before = refuse
    assert await ask(home, "bedroom lights flicker") is None
    assert await ask(home, "wibbly bedroom lights off") == "Switch off the Bedroom lights?"
    await answer(home, "yes")
    await home.later(on=True)
    turn = await home.say("wibbly bedroom lights off", room="kitchen")
    assert turn.did == [("light.bedroom", "off")]


async def test_a_wording_that_is_not_proven_is_asked_about(home):
    await home.say(
        "scribble down milk", ("HassListAddItem", {"item": "milk", "name": "Shopping List"})
    )
    home.llm.before = refuse
    for text in ("scribble down that", "scribble down mustard tomorrow"):
        assert await ask(home, text) is None
    assert await ask(home, "scribble down mustard") == "Put mustard on the Shopping List?"
    assert (await answer(home, "yes")).speech == "Mustard is on the list."
    assert (await home.say("scribble down mustard", room="kitchen")).speech.startswith("Mustard is")


async def test_in_a_pipeline_and_in_german(home, hass_ws_client):
    await home.say("Zeit für Koffein", on("Coffee Maker"), room="kitchen", language="de")
    await home.say(BREW, on("Coffee Maker"), room="kitchen")
    await home.later(on=False)
    home.llm.before = refuse
    assert await ask(home, "Zeit für Koffein", language="de") == "Coffee Maker einschalten?"
    assert (await answer(home, "Ja.", language="de")).did == BREWED
    await home.later(on=False)

    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    asked = (await pipeline.run(BREW, "kitchen"))["intent_output"]
    assert asked["continue_conversation"]
    assert asked["response"]["speech"]["plain"]["speech"] == QUESTION
    home.effects.clear()
    await pipeline.run("yes", "kitchen", conversation_id=asked["conversation_id"])
    assert [effect[:2] for effect in home.effects] == BREWED


async def test_a_question_says_all_of_a_plan_or_nothing(home):
    async def worded(*steps, language="en"):
        learner = await home.eve.commands.async_learner(language)
        now = learner.situate(Utterance("blue", language, dt_util.now(), "kitchen"), home.eve.home)
        return question_for(home.eve.home, tuple(map(now.resolve, steps)), now)

    def step(action, area="kitchen", change=None, **data):
        return Step(action, Target(Scope.AREA, area, action.split(".")[0]), Data(data), change)

    dim = step("light.turn_on", brightness=77)
    assert await worded(dim, step("cover.set_cover_position", position=0)) == (
        "Set the Kitchen lights to 30 percent and close Blind?"
    )
    warm = step("climate.set_temperature", "office", temperature=21.5)
    assert await worded(warm) == "Set Radiator (Office) to 21.5 degrees?"
    assert await worded(warm, language="de") == "Radiator (Office) auf 21,5 Grad stellen?"
    blue = step("light.turn_on", rgb_color=(0, 0, 255))
    assert await worded(blue) == "Set the Kitchen lights to blue?"
    darker = step("light.turn_on", change=Change("brightness_pct", -20))
    assert await worded(darker) == "Dim the Kitchen lights?"
    timer = Step("intent.HassStartTimer", Target(Scope.NONE), Data({"minutes": 7, "name": "pasta"}))
    assert await worded(timer) == "Set a pasta timer for 7 minutes?"
    for unsaid in (
        step("light.turn_on", brightness=77, flash="long"),
        step("light.turn_on", rgb_color=(1, 2, 3)),
        step("light.toggle"),
        Step(timer.action, timer.target, timer.data.plus("conversation_command", "open up")),
    ):
        assert await worded(dim, unsaid) == ""
    questions = {await worded(dim, language=code) for code in LANGUAGES}
    assert len(questions) == len(LANGUAGES)
    assert all("30" in each and "Kitchen" in each and each.endswith("?") for each in questions)


async def test_on_the_first_night_the_primer_gives_the_reading(home):
    await home.reload(primer=True)
    await home.later(on=True)
    home.llm.before = refuse
    for text in ("kitchen lights flicker", "turn off the wibbly lights in the attic"):
        assert await ask(home, text) is None, text
    text = "turn off the wibbly kitchen lights"
    assert await ask(home, text) == "Switch off the Kitchen lights?"
    assert (await answer(home, "yes")).did == [("light.kitchen", "off")]
    await home.later(on=True)
    assert (await home.say(text, room="kitchen")).did == [("light.kitchen", "off")]
