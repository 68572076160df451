import pytest

from tests.nights import Nights


@pytest.fixture
async def nights(freezer, bare_home):
    """EVE in Berlin at noon, four days before the clocks go back."""
    freezer.move_to("2026-10-21 12:00+02:00")
    await bare_home.hass.config.async_set_time_zone("Europe/Berlin")
    await bare_home.install(dreaming=True)
    return Nights(bare_home, freezer)


@pytest.fixture
async def awake(nights):
    """The same, with dreams on request alone."""
    await nights.home.reload(dreaming=False)
    return nights
