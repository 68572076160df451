"""Announcements to the other satellites."""

import asyncio

from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest

TEXT = "call everyone to the table"
CALL = ("HassBroadcast", {"message": "Dinner is ready"})


@pytest.fixture
async def heard(home):
    """Put a satellite into the kitchen and the office, and list what they announce."""
    hass = home.hass
    assert await async_setup_component(hass, "assist_satellite", {})
    await home.settle()
    for room in ("kitchen", "office"):
        entry = er.async_get(hass).async_get_or_create(
            "assist_satellite",
            "test",
            room,
            suggested_object_id=room,
            device_id=home.satellites[room],
            supported_features=1,
        )
        hass.states.async_set(entry.entity_id, "idle", {"supported_features": 1})
    announced = []

    async def announce(call):
        announced.append((call.data["entity_id"], call.data["message"]))

    hass.services.async_register("assist_satellite", "announce", announce)
    await home.learn(TEXT, CALL, room="kitchen")
    announced.clear()
    return announced


async def test_an_announcement_goes_to_all_but_the_satellite_that_heard_it(home, heard):
    outcome = await home.say(TEXT, room="office")
    assert (outcome.by, outcome.failed) == ("eve", False)
    assert heard == [(["assist_satellite.kitchen"], "Dinner is ready")]


async def test_a_long_announcement_is_no_failure(home, heard):
    async def announce(_):
        await asyncio.sleep(0.5)

    home.hass.services.async_register("assist_satellite", "announce", announce)
    outcome = await home.say(TEXT, room="kitchen")
    assert (outcome.by, outcome.failed) == ("eve", False)


async def test_without_an_audience_or_permission_the_llm_is_asked(home, heard, anna):
    guest = await home.hass.auth.async_create_user("Guest", group_ids=["system-read-only"])
    assert (await home.say(TEXT, user=guest)).reason == "not_permitted"
    home.hass.states.async_set("assist_satellite.office", "unavailable")
    assert (await home.say(TEXT, room="kitchen")).reason == "out_of_reach"
    assert heard == []
