"""When the queue is worked on."""

import asyncio
from datetime import timedelta

from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.eve_assist.model.event import EventType
from custom_components.eve_assist.store import queue
from tests.llm_server import memory, proposes, refuses, says, stays_silent

FACT = "My dog is called Bello"


async def delete_turn(home, said):
    turn_id = said.event["turn_id"]
    await home.eve.store.async_call(
        lambda c: c.execute("DELETE FROM queue WHERE turn_id = ?", (turn_id,)).close()
    )


async def test_turns_wait_for_quiet_and_go_in_eights(home, study, ollama):
    for number in range(10):
        await home.say(f"Shelf {number} holds apples")
    await study.quiet(seconds=100)
    assert (ollama.requests, study.counts) == ([], (10, 0, 0))
    await study.quiet()
    assert [prompt.count("apples") for prompt in ollama.prompts] == [8, 2]
    assert study.counts == (0, 0, 0)


async def test_a_new_turn_interrupts_the_llm(home, study, ollama, anna):
    await home.say(FACT, user=anna)
    await study.begin(stays_silent)
    await home.say("Thanks", user=anna)
    assert study.counts == (1, 0, 0)
    await study.quiet(proposes(memory(FACT)))
    assert await study.states() == {FACT: "active"}
    assert len(await study.events(EventType.BATCH_DONE)) == 1
    assert await study.events(EventType.BATCH_FAILED) == []


async def test_a_restart_during_a_call_loses_nothing(home, study, anna):
    await home.say(FACT, user=anna)
    await study.begin(stays_silent)
    await home.reload()
    assert study.counts == (1, 0, 0)
    await study.quiet(proposes(memory(FACT)))
    assert await study.states() == {FACT: "active"}


async def test_the_queue_waits_out_an_outage(home, study, ollama, anna):
    await home.say(FACT, user=anna)
    await ollama.stop()
    await study.quiet()
    await ollama.start()
    await study.quiet()
    assert ollama.requests == [], "it backs off"
    await study.quiet(refuses(503, "server busy"), seconds=241)
    assert (len(ollama.requests), study.counts) == (1, (1, 0, 0))
    await study.quiet(proposes(memory(FACT)), seconds=481)
    assert await study.states() == {FACT: "active"}
    assert await study.events(EventType.BATCH_FAILED) == []


async def test_the_queue_waits_for_a_missing_entity(hass, home, study, ollama, anna):
    await home.say(FACT, user=anna)
    await hass.config_entries.async_unload(ollama.entry.entry_id)
    await study.quiet()
    assert study.counts == (1, 0, 0)
    await hass.config_entries.async_setup(ollama.entry.entry_id)
    await study.quiet(proposes(memory(FACT)), seconds=241)
    assert await study.states() == {FACT: "active"}


async def test_the_queue_waits_where_ai_task_is_not_set_up(hass, home):
    await home.reload(ai_task_entity="ai_task.gone")
    await home.say(FACT)
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=121))
    await home.settle()
    assert (home.eve.extraction.waiting, home.eve.extraction.open_failures) == (1, 0)


async def test_nothing_is_sent_or_stored_while_learning_is_paused(home, study, ollama, anna):
    await home.say(FACT, user=anna)
    gate = asyncio.Event()
    await study.begin(proposes(memory(FACT), gate=gate))
    home.eve.runtime.paused = True
    gate.set()
    await home.settle()
    await home.say("My cat is called Mimi", user=anna)
    await study.quiet()
    assert (len(ollama.requests), await study.claims(), study.counts) == (1, [], (1, 0, 0))
    home.eve.runtime.paused = False
    await study.quiet(proposes(memory(FACT)))
    assert await study.states() == {FACT: "active"}


async def test_a_turn_forgotten_while_the_llm_works_yields_nothing(home, study, ollama, anna):
    said = await home.say(FACT, user=anna)
    await home.say("My cat is called Mimi", user=anna)
    gate = asyncio.Event()
    await study.begin(proposes(memory(FACT), gate=gate))
    await delete_turn(home, said)
    gate.set()
    await home.settle()
    assert await study.claims() == []
    assert "Bello" not in await study.kept()
    assert "Mimi" in ollama.prompts[1]


async def test_a_forgotten_turn_takes_its_proposals_along(home, study, anna):
    first = await home.say(FACT, user=anna)
    second = await home.say("My cat is called Mimi", user=anna)
    await study.quiet(says(f'{{"memories": [{{"quote": "{FACT}'))
    await delete_turn(home, first)
    assert "Bello" not in await study.kept()
    assert len(await study.failures(anna)) == 1
    await delete_turn(home, second)
    assert await study.kept() == "[[], []]"


async def test_a_forgotten_claim_leaves_no_word_in_a_finished_batch(home, study, anna):
    await home.say(FACT, user=anna)
    await study.quiet(proposes(memory(FACT)))
    await home.say("My dog needs a walk at noon", user=anna)
    await study.quiet(proposes(memory(FACT, relation="same", known=1)))
    (claim,) = await study.claims()
    await home.call("forget", anna, id=claim.id)
    assert "Bello" not in await study.kept()


async def test_a_full_queue_drops_its_oldest_turn(home, study, ollama, monkeypatch):
    monkeypatch.setattr(queue, "MOST_WAITING", 2)
    for fruit in ("apples", "pears", "plums"):
        await home.say(f"The cellar holds {fruit}")
    await study.quiet()
    assert [f for f in ("apples", "pears", "plums") if f in ollama.prompts[0]] == ["pears", "plums"]


async def test_finished_batches_expire_before_failed_ones(home, study, anna, freezer):
    await home.say(FACT, user=anna)
    await home.say("Our cat is called Mimi")
    await study.quiet(proposes(), says("{"))
    freezer.tick(timedelta(days=8))
    await study.quiet()
    kept = await study.kept()
    assert ("Bello" in kept, "Mimi" in kept) == (False, True)
    freezer.tick(timedelta(days=90))
    await study.quiet()
    assert (await study.kept(), study.counts) == ("[[], []]", (0, 0, 0))


async def test_turns_that_were_handed_a_forgotten_claim_still_wait_or_stay_failed(
    home, study, anna
):
    claim_id = (await home.call("remember", anna, text=FACT))["id"]
    await home.say("My dog needs a walk at noon", says="Does Bello like rain?", user=anna)
    await study.quiet(says("nonsense"))
    await home.say("My dog is afraid of thunder", says="Poor Bello.", user=anna)
    assert study.counts[:2] == (1, 1)
    loss = await home.call("forget", anna, id=claim_id)
    assert (loss["turns"], loss["replies"], loss["proposals"]) == (0, 2, 1)
    assert study.counts[:2] == (1, 1)
    assert home.files_with("Bello") == []
