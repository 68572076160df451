"""Which real turns count as coming back to a candidate."""

from datetime import timedelta

from homeassistant.core import Context
from homeassistant.util import dt as dt_util

from custom_components.eve_assist.dreams.phases.run import dream
from custom_components.eve_assist.dreams.phases.signals import signals_of
from custom_components.eve_assist.model.claim import Basis, Evidence, Statement, Writer
from custom_components.eve_assist.model.dream import Gates
from custom_components.eve_assist.model.event import EventType, Trace
from custom_components.eve_assist.store import events

KEY = "The spare key is under the flowerpot"


async def overhear(home, text):
    evidence = Evidence(Basis.QUOTE, dt_util.utcnow(), "overheard", text)
    await home.eve.memory.async_write(Statement(text, Writer.HEARD, evidence, "en"), Trace("x"))
    await home.settle()


async def standing(home):
    found = await home.eve.store.async_call(events.of_type, EventType.FOUND)
    assert not any(isinstance(v, str) for e in found for k, v in e.data.items() if k != "query")
    claims = list(await home.eve.memory.async_ledger())
    (score,) = dream(
        *(claims, signals_of(found), Gates(), dt_util.now()),
        holds=False,
        vector_of=home.eve.finder.vector_of,
        pause=lambda: None,
    ).scores
    return score


async def test_questions_earn_a_promotion_with_or_without_their_mark(home, anna):
    await overhear(home, KEY)
    await home.say("Where is the spare key?")
    await home.say("which flowerpot is the key under")
    await home.recalled("spare key flowerpot", anna)
    score = await standing(home)
    assert (score.recalls, score.queries, score.lacks) == (3, 3, ())


async def test_an_advert_heard_again_is_no_question(home):
    await overhear(home, "Sparkle is what your dishwasher needs")
    await home.say("Sparkle is what your dishwasher needs")
    await home.say("what your dishwasher needs")
    await home.say("Nothing cleans a dishwasher like Sparkle")
    assert (await standing(home)).recalls == 0


async def test_automations_and_paused_learning_never_count(home, hass):
    await overhear(home, KEY)
    hass.bus.async_fire("automation_triggered", context=(context := Context()))
    await home.say("Where is the spare key?", context=context)
    home.eve.runtime.paused = True
    await home.say("Which flowerpot is the key under?")
    assert (await standing(home)).recalls == 0


async def test_a_question_that_was_a_habit_before_the_remark_does_not_count(home, freezer):
    await home.say("What's the weather?")
    freezer.tick(timedelta(hours=2))
    await overhear(home, "The weather in Scotland is wet")
    await home.say("What's the weather?")
    assert (await standing(home)).recalls == 0
    await home.say("How wet is Scotland?")
    assert (await standing(home)).recalls == 1
