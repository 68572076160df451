"""Each provider's errors, in a conversation that goes on afterwards."""

from copy import replace

from homeassistant.components import conversation
from homeassistant.core import Context
from ollama import ResponseError
from openai import APIError
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.household import on
from tests.llm_server import (
    AGENT,
    EMPTY,
    SAFETY_STOP,
    Fault,
    assert_append_only,
    calls,
    hangs_up,
    says,
    stays_silent,
)

STORY = "tell a story"
MOST_TRIES = 10
"""So often core asks for an answer to a tool's result."""


@pytest.fixture
def outages(hass):
    return async_capture_events(hass, "eve_assist_llm_unreachable")


async def heard_without_eve(hass, server, answer):
    server.will(answer)
    try:
        result = await conversation.async_converse(hass, STORY, None, Context(), agent_id=AGENT)
    except ResponseError, APIError:
        # Some integrations let their client's error through, and the pipeline would hide it.
        return server.words_for(answer)
    finally:
        server.requests.pop()
    return result.response.speech["plain"]["speech"]


async def assert_goes_on(home, server):
    server.will(says("Once upon a time."))
    outcome = await home.say(STORY, follows=True)
    assert (outcome.by, outcome.speech) == ("llm", "Once upon a time.")


async def test_a_refusal_is_passed_on_and_holds_nothing_back(hass, home, server, outages):
    await home.say("hello there")
    for answer in (*Fault, SAFETY_STOP, EMPTY):
        message = await heard_without_eve(hass, server, answer)
        server.will(answer)
        assert (await home.say(STORY, follows=True)).speech == message.strip(), answer
        await assert_goes_on(home, server)
    assert not outages
    assert_append_only(server.requests)


async def test_a_server_that_is_back_is_used_by_the_next_sentence(home, server, outages):
    await home.say("hello there")
    await server.stop()
    missed = await home.say(STORY, follows=True)
    assert (missed.by, "can't reach" in missed.speech) == ("nobody", True)
    assert (await home.say("turn on the pendant", follows=True)).did == [("light.kitchen", "on")]
    assert len(outages) == 2
    await server.start()
    await assert_goes_on(home, server)
    assert_append_only(server.requests)


async def test_silence_and_a_broken_stream_are_outages(home, server, outages):
    await home.say("hello there")
    server.will(hangs_up)
    assert (await home.say(STORY, follows=True)).failed
    await assert_goes_on(home, server)
    await home.reload(llm_timeout=1)
    server.will(stays_silent)
    assert "can't reach" in (await home.say(STORY, follows=True)).speech
    assert len(outages) == 2
    await home.reload(llm_timeout=90)
    await assert_goes_on(home, server)
    assert_append_only(server.requests)


async def test_a_call_that_worked_needs_no_closing_text(home, server, outages):
    for by in ("llm", "llm", "eve"):
        await home.later(on=False)
        server.will(calls(on("Coffee Maker")), *[EMPTY] * MOST_TRIES)
        outcome = await home.say("brew time")
        assert (outcome.by, outcome.speech, outcome.failed) == (by, "Done.", False)
        assert outcome.did == [("switch.coffee", "on")]
        await assert_goes_on(home, server)
    assert not outages


async def test_a_refusal_after_a_call_does_not_repeat_it(home, server, outages):
    server.will(calls(on("Pendant")), Fault.NO_CREDIT)
    outcome = await home.say("turn on the pendant")
    assert (outcome.by, outcome.did) == ("llm", [("light.kitchen", "on")])
    await assert_goes_on(home, server)
    assert not outages
    assert_append_only(server.requests)


async def test_a_satellites_first_sentence_can_fail_and_the_next_work(home, server):
    spoken_and_stopped = replace(SAFETY_STOP, text="Well, first you")
    for answer in (Fault.BAD_KEY, EMPTY, hangs_up, spoken_and_stopped):
        server.requests.clear()
        server.will(answer)
        await home.say(STORY, room="kitchen")
        assert (await home.say(STORY, room="kitchen", follows=True)).speech == "OK.", answer
        assert_append_only(server.requests)
