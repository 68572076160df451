import json

from pytest_homeassistant_custom_component.components.diagnostics import (
    get_diagnostics_for_config_entry,
)

from .household import on


async def test_diagnostics_count_everything_and_quote_nothing(hass, home, hass_client, ben):
    await home.learn("zazuki lux", on("Lantern"))
    await home.say("Remember that Zazuki is my parrot", user=ben)
    found = await get_diagnostics_for_config_entry(hass, hass_client, home.entry)
    assert (found["store"]["rows"]["experiences"], found["store"]["claims"]["fact active"]) == (
        2,
        1,
    )
    assert "zazuki" not in json.dumps(found).lower()
