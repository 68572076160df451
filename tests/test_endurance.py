"""What must hold of the whole product over months in a busy home."""

import asyncio
from datetime import timedelta
import gc
import logging
import threading
import weakref

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_fire_time_changed

from custom_components.eve_assist.const import LOGGER
from custom_components.eve_assist.runtime import LEARNED, TURN_FINISHED

from .household import EVE, LLM, LOOK, on


async def live_a_little(home, user):
    await home.reload(ai_task_entity="ai_task.switched_off")
    await home.learn("zazuki lux", on("Lantern"))
    await home.say("zazuki lux")
    await home.say("Remember that Zazuki is my parrot", user=user)
    await home.say("who is Zazuki?", LOOK, ("recall", {"query": "Zazuki"}), user=user)
    await home.call("remember", text="Zazuki eats millet")
    await home.call("dream")


async def pass_time(home, freezer, minutes):
    for _ in range(minutes):
        freezer.tick(timedelta(minutes=1))
        async_fire_time_changed(home.hass)
        await home.settle()


async def test_a_quiet_hour_writes_nothing(freezer, home, ben, hass_storage):
    freezer.move_to(dt_util.start_of_local_day() + timedelta(days=1, hours=12))
    await home.reload(dreaming=True)
    await live_a_little(home, ben)
    await pass_time(home, freezer, 20)

    def on_disk():
        files = home.eve.store.path.parent.rglob("*")
        # Readers note themselves in the log's index, which is shared memory.
        kept = [file for file in files if file.is_file() and not file.name.endswith("-shm")]
        return {file: (file.stat().st_mtime_ns, file.read_bytes()) for file in kept}

    def states():
        return {s.entity_id: s.last_updated for s in home.hass.states.async_all()}

    before = on_disk(), states()
    hass_storage.clear()
    await pass_time(home, freezer, 60)
    assert (on_disk(), states()) == before
    assert hass_storage.keys() <= {"core.restore_state"}


def is_eves(timer):
    debouncer = getattr(timer._callback, "__self__", None)  # noqa: SLF001
    return "eve_assist" in repr(timer) or getattr(debouncer, "logger", None) is LOGGER


def running(hass):
    timers = [handle for handle in hass.loop._scheduled if not handle.cancelled()]  # noqa: SLF001
    return {
        "listeners": hass.bus.async_listeners(),
        "timers": sorted(repr(handle) for handle in timers if is_eves(handle)),
        "tasks": {task for task in asyncio.all_tasks() if "eve_assist" in repr(task)},
        "threads": {t.name for t in threading.enumerate() if "SyncWorker" not in t.name},
    }


async def wake_the_matcher(hass):
    """Core's matcher listens to the registries from its last sentence until they next change."""
    said = conversation.ConversationInput("hello", Context(), None, None, None, "en", "")
    await conversation.async_get_agent(hass).async_recognize_intent(said, strict_intents_only=True)


@pytest.mark.parametrize("ending", ["async_unload", "async_remove"])
async def test_an_entry_leaves_nothing_behind(freezer, hass, home, ben, ending):
    entries = hass.config_entries
    await home.reload(dreaming=True)
    await live_a_little(home, ben)
    await entries.async_unload(home.entry.entry_id)
    await pass_time(home, freezer, 10)
    await wake_the_matcher(hass)
    before, ended = running(hass), []
    for _ in range(3):
        await live_a_little(home, ben)
        ended += [weakref.ref(home.eve), weakref.ref(home.eve.runtime)]
    await getattr(entries, ending)(home.entry.entry_id)
    await home.settle()
    assert not running(hass)["timers"]
    assert not running(hass)["tasks"]
    await pass_time(home, freezer, 10)
    await wake_the_matcher(hass)
    assert running(hass) == before
    gc.collect()
    assert [each() for each in ended] == [None] * 6


async def test_a_reload_frees_the_history_without_a_garbage_collection(home):
    await home.learn("light the lantern", on("Lantern"))
    learner = weakref.ref(await home.eve.commands.async_learner("en"))
    gc.collect()
    gc.disable()
    try:
        await home.reload()
        assert learner() is None
    finally:
        gc.enable()


async def test_the_log_holds_no_sentence_and_no_claim(home, ben, caplog):
    async def refuse():
        raise ConnectionError("Cannot answer: zazuki lux")

    caplog.set_level(logging.INFO)
    await live_a_little(home, ben)
    home.llm.before = refuse
    await home.say("where is Zazuki?")
    home.llm.before, home.llm.after = None, refuse
    await home.say("feed Zazuki", on("Coffee Maker"))
    own = [record for record in caplog.records if record.name.startswith("custom_components")]
    assert own
    assert "zazuki" not in "".join(map(logging.Formatter().format, own)).lower()


async def test_a_traceback_leaves_the_errors_message_out(home, caplog, monkeypatch):
    said = "zazuki lux"

    def look_up(*_, **__):
        return {}[said]

    home.expects_errors = True
    caplog.set_level(logging.INFO)
    monkeypatch.setattr(home.eve.commands, "async_decide_parsed", look_up)
    await home.say(said)
    (logged,) = [logging.Formatter().format(r) for r in caplog.records if r.levelname == "ERROR"]
    assert ("KeyError" in logged, "look_up" in logged, "zazuki" in logged) == (True, True, False)


async def test_twenty_conversations_at_once_never_mix_their_calls(hass, bare_home):
    home, letters = bare_home, [f"{letter}ix" for letter in "bcdfghjklmnpqrtvwxyz"]
    for letter in letters:
        await home.add(f"light.{letter}", f"Lamp {letter}", "hall")
    home.llm.answer_to = lambda text: ([on(f"Lamp {text.split()[-1]}")], "OK.")
    # Nobody acts until all have spoken, and nobody is answered until all have acted.
    home.llm.before = home.llm.after = asyncio.Barrier(len(letters)).wait
    await home.install()

    async def all_speak():
        await home.later(on=False)
        home.effects.clear()
        results = await asyncio.gather(
            *(
                conversation.async_converse(hass, f"kindle {each}", None, Context(), agent_id=EVE)
                for each in letters
            )
        )
        await home.settle()
        assert sorted(effect[0] for effect in home.effects) == [f"light.{x}" for x in letters]
        return results

    for _ in range(2):
        await all_speak()
    for experience in await home.stored():
        (step,) = experience.plan
        assert [m.entity_id for m in step.members] == [f"light.{experience.text.split()[-1]}"]
    results = await all_speak()
    assert {event.data["handled_by"] for event in home.decisions[-20:]} == {"eve"}
    done = [[target.id for target in result.response.success_results] for result in results]
    assert done == [[f"light.{letter}"] for letter in letters]


async def test_two_entries_that_point_at_each_other_do_not_loop(hass, home):
    other = MockConfigEntry(domain="eve_assist", title="Other", data={"llm_agent": EVE})
    other.add_to_hass(hass)
    assert await hass.config_entries.async_setup(other.entry_id)
    hass.config_entries.async_update_entry(home.entry, data={"llm_agent": "conversation.other"})
    await home.reload()
    outcome = await home.say("tell me a joke")
    assert (outcome.by, len(home.decisions)) == ("nobody", 1)
    assert (await home.say("turn on the lantern")).did == [("light.hall", "on")]
    hass.config_entries.async_update_entry(home.entry, data={"llm_agent": LLM})
    assert (await home.say("tell me a joke")).by == "llm"


async def test_a_failing_listener_stops_nobody_and_logs_no_words(home, caplog):
    home.expects_errors = True
    caplog.set_level(logging.INFO)
    heard = []
    home.eve.runtime.listen(TURN_FINISHED, lambda turn: {}[turn.text])
    home.eve.runtime.listen(TURN_FINISHED, heard.append)
    assert (await home.say("zazuki lux")).by == "llm"
    (logged,) = [logging.Formatter().format(r) for r in caplog.records if r.levelname == "ERROR"]
    assert "KeyError" in logged
    assert "zazuki" not in logged
    assert len(heard) == 1


async def test_a_signal_arrives_at_once_and_only_within_its_entry(hass, home):
    other = MockConfigEntry(domain="eve_assist", title="Other", data={"llm_agent": LLM})
    other.add_to_hass(hass)
    assert await hass.config_entries.async_setup(other.entry_id)
    heard = []
    home.eve.runtime.listen(LEARNED, heard.append)
    other.runtime_data.runtime.send(LEARNED, "anna")
    home.eve.runtime.send(LEARNED, "ben")
    assert heard == ["ben"]
