"""Pausing all learning."""

from homeassistant.helpers import entity_registry as er

from custom_components.eve_assist.runtime import TURN_FINISHED

from .household import on

SWITCH = "switch.eve_assist_learning"


async def turn(home, way):
    await home.hass.services.async_call("switch", f"turn_{way}", {"entity_id": SWITCH}, True)


async def test_a_pause_outlasts_a_reload_and_ends_with_the_switch(hass, home):
    assert hass.states.get(SWITCH).state == "on"
    turns = []
    await turn(home, "off")
    assert home.eve.runtime.paused
    await home.reload(mode="act")
    assert hass.states.get(SWITCH).state == "off"
    home.eve.runtime.listen(TURN_FINISHED, turns.append)
    await home.say("make it cosy", on("Pendant"))
    await turn(home, "on")
    await home.say("make it cosy", on("Pendant"))
    assert [each.on_record for each in turns] == [False, True]


async def test_a_pause_does_not_depend_on_the_switch_being_loaded(hass, home):
    await turn(home, "off")
    er.async_get(hass).async_update_entity(SWITCH, disabled_by=er.RegistryEntryDisabler.USER)
    await home.later()
    await home.reload()
    assert hass.states.get(SWITCH) is None
    assert home.eve.runtime.paused
