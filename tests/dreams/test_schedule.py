import asyncio

from homeassistant.data_entry_flow import FlowResultType
import pytest

from tests.nights import VET


async def times(nights):
    return [run["at"][:16] for run in reversed(await nights.runs())]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, ["23T01:00", "24T01:00", "25T02:00", "26T02:00"]),
        ({"dream_schedule": "30 2 * * *"}, ["23T00:30", "24T00:30", "25T00:30", "26T01:30"]),
        ({"dream_time_zone": "Asia/Tokyo"}, ["22T18:00", "23T18:00", "24T18:00", "25T18:00"]),
    ],
)
async def test_one_dream_a_night_across_the_clock_change(nights, options, expected):
    await nights.home.reload(**options)
    for _ in range(5 * 48):
        await nights.go_on(minutes=30)
    assert (await times(nights))[1:] == [f"2026-10-{each}" for each in expected]
    assert nights.home.llm.inputs == []


async def test_downtime_is_made_up_for_by_one_dream(nights):
    home = nights.home
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    await nights.go_on(days=3)
    for _ in range(2):
        await home.reload()
        await nights.go_on(minutes=3)
    assert await times(nights) == ["2026-10-24T10:03"]
    assert (await home.call("dream_status"))["next_at"] == "2026-10-25T02:00:00+00:00"


async def test_switched_off_it_does_not_dream(awake):
    await awake.go_on(days=2)
    status = await awake.home.call("dream_status")
    assert (status["enabled"], status["next_at"], status["recent"]) == (False, None, [])


async def test_it_does_not_dream_while_learning_is_paused(nights):
    data = {"entity_id": "switch.eve_assist_learning"}
    await nights.home.hass.services.async_call("switch", "turn_off", data, blocking=True)
    await nights.go_on(days=1)
    assert await nights.runs() == []


async def test_the_nights_promote_what_the_household_comes_back_to(nights):
    await nights.overhear(VET)
    await nights.overhear("Call now for your free steak knives")
    await nights.keep_asking(room="kitchen")
    assert await nights.home.recalled("vet") == [VET]
    assert await nights.home.recalled("knives") == []
    assert VET in nights.read("MEMORY.md")
    assert f"Promoted “{VET}”" in nights.read("DREAMS.md")


async def test_a_dream_waits_for_a_live_turn(home):
    answer, asked, order = asyncio.Event(), asyncio.Event(), []

    async def think():
        asked.set()
        await answer.wait()
        order.append("answered")

    async def dream():
        await home.eve.dreamer.async_findings()
        order.append("dreamt")

    home.llm.before = think
    turn = asyncio.create_task(home.say("tell me a long story"))
    await asked.wait()
    dreaming = asyncio.create_task(dream())
    await asyncio.wait([dreaming], timeout=0.3)
    answer.set()
    await asyncio.gather(turn, dreaming)
    assert order == ["answered", "dreamt"]


@pytest.mark.parametrize(
    ("option", "value", "error"),
    [
        ("dream_schedule", "every night", "bad_schedule"),
        ("dream_time_zone", "Europe/Atlantis", "bad_time_zone"),
        ("dream_time_zone", "../etc", "bad_time_zone"),
    ],
)
async def test_a_bad_schedule_is_refused_in_the_form(home, option, value, error):
    options = home.hass.config_entries.options
    flow = await options.async_init(home.entry.entry_id)
    result = await options.async_configure(flow["flow_id"], {"dreams": {option: value}})
    assert (result["type"], result["errors"]) == (FlowResultType.FORM, {"dreams": error})
