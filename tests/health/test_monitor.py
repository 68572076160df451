"""What the sensors and repairs say about EVE's work."""

from datetime import timedelta
from unittest.mock import PropertyMock, patch

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.helpers import entity_registry as er, issue_registry as ir
from homeassistant.util import dt as dt_util

from custom_components.eve_assist.extraction.manager import Extraction
from custom_components.eve_assist.health.monitor import PILE, TURNS_IN_VAIN
from custom_components.eve_assist.model.counts import Count
from custom_components.eve_assist.model.event import EventType, Trace
from custom_components.eve_assist.runtime import QUEUE_CHANGED
from custom_components.eve_assist.store import health
from custom_components.eve_assist.store.faults import StoreError
from custom_components.eve_assist.store.schema import MIGRATIONS, open_database
from tests.household import on
from tests.stored import tell


async def shown(home, name):
    await home.later()
    return home.hass.states.get(f"sensor.eve_assist_{name}").state


async def has_repair(home, key):
    await home.later()
    issue_id = f"{key}_{home.entry.entry_id}"
    return ir.async_get(home.hass).async_get_issue("eve_assist", issue_id) is not None


def record(home, type_, **data):
    home.eve.runtime.record(type_, Trace("test"), **data)


async def stored_turns(home):
    return (await home.eve.store.async_call(health.load)).totals[Count.TURNS]


async def test_a_new_home_claims_no_success(home):
    for name in ("turns_handled_locally", "time_saved", "last_successful_store"):
        assert await shown(home, name) == "unknown"
    for name in ("llm_calls_saved", "claims_stored", "claims_delivered", "failures"):
        assert await shown(home, name) == "0"


async def test_local_turns_are_counted_across_reloads(home):
    await home.learn("make it cosy", on("Pendant"))
    await home.reload()
    for _ in range(2):
        assert (await home.say("make it cosy")).by == "eve"
    await home.reload()
    assert await shown(home, "turns_handled_locally") == "50.0"
    assert await shown(home, "llm_calls_saved") == "2"


async def test_time_saved_is_unknown_until_an_llm_turn_was_measured(home):
    record(home, EventType.TURN, handled_by="eve", seconds=0.5)
    record(home, EventType.TURN, handled_by="nobody", seconds=90)
    assert await shown(home, "time_saved") == "unknown"
    record(home, EventType.TURN, handled_by="llm", seconds=2)
    record(home, EventType.TURN, handled_by="llm", seconds=6)
    assert await shown(home, "time_saved") == "3.5"


async def test_storing_finding_and_delivering_are_told_apart(home):
    await home.say("what about the dog")
    claim_id = await tell(home, "The dog is called Bello")
    assert await shown(home, "claims_stored") == "1"
    assert await shown(home, "last_successful_recall") == "unknown"
    await home.call("recall", query="dog")
    await home.reload()
    for name in ("last_successful_store", "last_successful_recall"):
        assert dt_util.parse_datetime(await shown(home, name)) <= dt_util.utcnow()
    assert await shown(home, "claims_delivered") == "0"
    await home.say("what is the dog called")
    assert await shown(home, "claims_delivered") == "1"
    await home.eve.memory.async_change(lambda draft: draft.remove(claim_id), Trace("test"))
    assert await shown(home, "claims_stored") == "0"


async def test_counts_are_written_late_and_when_home_assistant_stops(hass, home):
    await home.say("hello")
    assert await stored_turns(home) == 0
    await home.wait(minutes=3)
    assert await stored_turns(home) == 1
    await home.say("hello")
    hass.bus.async_fire(EVENT_HOMEASSISTANT_FINAL_WRITE)
    await home.settle()
    await home.reload()
    assert await stored_turns(home) == 2


async def test_counts_outlast_a_full_disk(home):
    home.expects_errors = True
    await home.say("hello")
    with patch.object(health, "add", side_effect=StoreError("The disk is full")):
        await home.wait(minutes=3)
    await home.reload()
    assert await stored_turns(home) == 1


async def test_days_are_local_and_expire_while_totals_stay(hass, home, freezer):
    freezer.move_to(dt_util.start_of_local_day() + timedelta(days=1, minutes=-1))
    record(home, EventType.TURN, handled_by="llm", seconds=3)
    freezer.tick(timedelta(minutes=2))
    record(home, EventType.TURN, handled_by="eve", seconds=1)
    await home.reload()
    days = home.eve.health.daily(3)
    assert [(d.turns, d.local_turns, d.seconds_saved) for d in days] == [
        *((0, 0, 0), (1, 0, 0), (1, 1, 2))
    ]
    assert days[-1].day == dt_util.now().date()
    # At one go, it would be taken for a wrong year.
    for _ in range(3):
        await home.wait(freezer, days=134)
    assert await shown(home, "turns_handled_locally") == "unknown"
    record(home, EventType.BATCH_DONE)
    record(home, EventType.BATCH_FAILED)
    await home.reload()
    assert len((await home.eve.store.async_call(health.load)).days) == 1
    assert await shown(home, "llm_calls_saved") == "1"
    assert await shown(home, "background_llm_calls") == "2"


async def test_sensors_are_unavailable_if_the_database_cannot_be_read(hass, home):
    home.expects_errors, path = True, home.eve.store.path
    assert await hass.config_entries.async_unload(home.entry.entry_id)
    open_database(path, [*MIGRATIONS, "CREATE TABLE from_the_future (x)"]).close()
    assert await hass.config_entries.async_setup(home.entry.entry_id)
    await home.say("hello")
    await home.later()
    assert {state.state for state in hass.states.async_all("sensor")} == {"unavailable"}


async def test_eves_entities_are_not_exposed(hass, home):
    entries = er.async_entries_for_config_entry(er.async_get(hass), home.entry.entry_id)
    assert {entry.domain for entry in entries} == {"button", "conversation", "sensor", "switch"}
    assert not any(async_should_expose(hass, "conversation", e.entity_id) for e in entries)


async def test_a_repair_shows_while_claims_pile_up_undelivered(home):
    for _ in range(TURNS_IN_VAIN):
        await home.say("hello")
    for number in range(PILE):
        await tell(home, f"Crate {number} holds apples")
    assert not await has_repair(home, "never_delivered")
    for _ in range(TURNS_IN_VAIN):
        await home.say("hello")
    assert await has_repair(home, "never_delivered")
    await home.say("which crate holds apples")
    assert not await has_repair(home, "never_delivered")


async def test_a_repair_shows_while_learning_keeps_failing(home, monkeypatch):
    def fail(times):
        figures = {"waiting": 5, "open_failures": times, "failures_in_a_row": times}
        for name, value in figures.items():
            monkeypatch.setattr(Extraction, name, PropertyMock(return_value=value), raising=False)
        home.eve.runtime.send(QUEUE_CHANGED)

    await home.reload(ai_task_entity="ai_task.small")
    fail(2)
    assert not await has_repair(home, "learning_fails")
    assert (await shown(home, "queue_length"), await shown(home, "failures")) == ("5", "2")
    fail(3)
    assert await has_repair(home, "learning_fails")
    fail(0)
    assert not await has_repair(home, "learning_fails")
    fail(3)
    assert await has_repair(home, "learning_fails")
    await home.reload(ai_task_entity=None)
    assert not await has_repair(home, "learning_fails")
