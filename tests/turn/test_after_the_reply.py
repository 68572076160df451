"""A turn is written after its reply, and yet nothing that follows can overtake it."""

import asyncio
import sqlite3

from homeassistant.components import conversation
from homeassistant.core import Context
import pytest

from custom_components.eve_assist.store.faults import StoreError

from ..household import EVE, on

SENTENCE = "illuminate the kitchen"
KITCHEN = on("Pendant")


async def hurry(home, text, *calls, conversation_id=None):
    """Speak, and go on without giving the event loop a turn."""
    home.llm.calls, home.llm.says = calls, "OK."
    result = await conversation.async_converse(
        home.hass, text, conversation_id, Context(), agent_id=EVE
    )
    return result.conversation_id


async def test_the_very_next_decision_knows_what_a_turn_taught(home):
    await home.say(SENTENCE, KITCHEN)
    await hurry(home, SENTENCE, KITCHEN)
    assert (await home.call("propose", text=SENTENCE))["decision"] == "act"


async def test_a_correction_holds_from_the_very_next_turn(home):
    for _ in range(2):
        await home.say(SENTENCE, KITCHEN)
    root = await hurry(home, SENTENCE)
    await hurry(home, "no, that was wrong", conversation_id=root)
    assert (await home.say(SENTENCE)).by == "llm"
    await home.reload()
    assert (await home.say(SENTENCE)).by == "llm"


async def test_forgetting_catches_a_turn_that_is_not_written_yet(home):
    root = await hurry(home, "light up the kitchen for Zazuki", KITCHEN)
    assert (await home.call("forget", conversation_id=root))["turns"] == 1
    await home.settle()
    assert home.files_with("Zazuki") == []


async def test_a_reload_right_after_the_reply_loses_nothing(home):
    await home.say(SENTENCE, KITCHEN)
    await hurry(home, SENTENCE, KITCHEN)
    await home.reload()
    assert (await home.say(SENTENCE)).by == "eve"


async def test_a_turn_costs_one_commit(home):
    await home.call("remember", text="The kitchen lamp is green")
    await home.say(SENTENCE, KITCHEN)
    statements = []
    await home.eve.store.async_call(sqlite3.Connection.set_trace_callback, statements.append)
    for handler in ("llm", "eve"):
        statements.clear()
        assert (await home.say(SENTENCE, KITCHEN)).by == handler
        assert statements.count("COMMIT") == 1
        for table in ("events", "turns", "experiences"):
            assert any(f"INTO {table} " in statement for statement in statements)


def mark(connection, name):
    connection.execute("INSERT INTO sensitive_runs VALUES (?)", (name,))
    return name


async def test_a_write_that_fails_takes_no_other_with_it(home):
    def half(connection):
        mark(connection, "half")
        connection.execute("NONSENSE")

    store = home.eve.store
    first, failure, last = await asyncio.gather(
        *(store.async_share(mark, "a"), store.async_share(half), store.async_share(mark, "b")),
        return_exceptions=True,
    )
    assert (first, type(failure), last) == ("a", StoreError, "b")
    assert await store.async_sensitive_runs() == {"a", "b"}


async def test_shared_writes_keep_their_place_in_the_queue(home):
    store = home.eve.store
    await asyncio.gather(
        store.async_share(mark, "before"),
        store.async_call(sqlite3.Connection.execute, "DELETE FROM sensitive_runs"),
        store.async_share(mark, "after"),
    )
    assert await store.async_sensitive_runs() == {"after"}


async def test_a_shared_write_outlives_its_caller(home):
    store = home.eve.store
    writing = home.hass.async_create_task(store.async_share(mark, "kept"))
    writing.cancel()
    with pytest.raises(asyncio.CancelledError):
        await writing
    assert await store.async_sensitive_runs() == {"kept"}
