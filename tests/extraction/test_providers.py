"""Each provider with an AI task entity, when it is off, busy or out of quota."""

from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.eve_assist.extraction.quota import LIMITS_IN_A_ROW
from custom_components.eve_assist.model.event import EventType
from tests.llm_server import (
    AI_TASK,
    EMPTY,
    SAFETY_STOP,
    TASK_PROVIDERS,
    Fault,
    hangs_up,
    memory,
    proposes,
    serving,
)

from .conftest import Study

FACT = "My dog is called Bello"
ANY_PAUSE = 901


@pytest.fixture(params=TASK_PROVIDERS)
async def study(request, hass, home, anna, socket_enabled):
    """One turn waits."""
    async with serving(hass, request.param) as server:
        await home.reload(ai_task_entity=AI_TASK)
        await home.say(FACT, user=anna)
        yield Study(home, server)


def repair(home):
    issue_id = f"quota_exhausted_{home.entry.entry_id}"
    return ir.async_get(home.hass).async_get_issue("eve_assist", issue_id)


async def test_the_queue_waits_while_the_llm_is_off_or_busy(home, study):
    busy = (Fault.RATE_LIMIT, Fault.OVERLOAD, Fault.OVERLOAD_IN_STREAM)
    for fault in busy:
        await study.quiet(fault, seconds=ANY_PAUSE)
        assert (study.counts, repair(home)) == ((1, 0, 0), None), fault
    assert len(study.server.requests) == len(busy)
    await study.server.stop()
    await study.quiet(seconds=ANY_PAUSE)
    assert (study.counts, repair(home)) == ((1, 0, 0), None)

    await study.server.start()
    await study.quiet(proposes(memory(FACT)), seconds=ANY_PAUSE)
    # Anthropic's entity is unavailable until its integration has looked again.
    await study.quiet(seconds=ANY_PAUSE)
    assert await study.states() == {FACT: "active"}
    assert await study.events(EventType.BATCH_FAILED) == []


@pytest.mark.parametrize("fault", [Fault.NO_CREDIT, Fault.QUOTA])
async def test_a_used_up_quota_shows_until_the_next_answer(home, study, fault):
    await study.quiet(fault)
    assert repair(home).translation_placeholders == {"title": "EVE Assist", "entity": AI_TASK}
    await home.reload()
    await study.quiet(Fault.OVERLOAD)
    assert repair(home)
    assert study.counts == (1, 0, 0)
    await study.quiet(proposes(memory(FACT)), seconds=ANY_PAUSE)
    assert (await study.states(), repair(home)) == ({FACT: "active"}, None)


@pytest.mark.parametrize("study", ["gemini"], indirect=True)
async def test_a_rate_limit_that_lasts_is_a_quota_of_that_entity(home, study):
    for _ in range(LIMITS_IN_A_ROW):
        assert not repair(home)
        await study.quiet(Fault.RATE_LIMIT, seconds=ANY_PAUSE)
    assert repair(home)
    await home.reload(ai_task_entity="ai_task.another")
    assert (study.counts, repair(home)) == ((1, 0, 0), None)


async def test_what_waiting_does_not_mend_is_a_failure(home, study, anna):
    for answer in (Fault.BAD_KEY, SAFETY_STOP, EMPTY):
        await study.quiet(answer)
        await home.say(FACT, user=anna)
    assert (study.counts, repair(home)) == ((1, 3, 3), None)
    assert "HTTP 40" in (await study.failures(anna))[-1]["error"]["message"]
    await study.quiet(hangs_up)
    assert (await study.failures(anna))[0]["error"]["code"] == "cut_off"
