"""A home with things to ask about."""

import pytest


@pytest.fixture
async def flat(home):
    """Two rooms with a thermometer and a window each."""
    for room in ("kitchen", "bedroom"):
        name = room.title()
        sensor = await home.add(f"sensor.{room}", f"{name} Thermometer", room, "temperature")
        sensor._attr_native_unit_of_measurement = "°C"  # noqa: SLF001
        sensor.reset(on=False, level=20)
        await home.add(f"binary_sensor.{room}", f"{name} Contact", room, "window")
    await home.settle()
    return home
