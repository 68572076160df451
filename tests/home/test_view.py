"""The names follow every change to an entity, its device and its room."""

from homeassistant.helpers import area_registry as ar, device_registry as dr, entity_registry as er

from custom_components.eve_assist.home.entrances import _kinds_in, is_entrance


def pendant(home):
    key = home.eve.home.key_of("light.kitchen")
    return [(name.text, name.area_id) for name in home.eve.home.names() if name.id == key]


async def test_a_lamp_follows_its_device_and_its_own_name(home):
    entities, devices = er.async_get(home.hass), dr.async_get(home.hass)
    assert pendant(home) == [("Pendant", "kitchen")]
    entities.async_update_entity("light.kitchen", area_id=None, device_id=home.satellites["hall"])
    assert pendant(home)[0][1] == "hall"
    devices.async_update_device(home.satellites["hall"], area_id="office")
    assert pendant(home)[0][1] == "office"
    entities.async_update_entity("light.kitchen", name="Globe")
    ar.async_get(home.hass).async_delete("office")
    assert pendant(home) == [("Globe", None)]
    home.expose("light.kitchen", exposed=False)
    assert pendant(home) == []


async def test_the_first_turn_finds_the_names_already_checked_for_doors(home):
    _kinds_in.cache_clear()
    await home.reload()
    await home.hass.async_block_till_done(wait_background_tasks=True)
    read_ahead = _kinds_in.cache_info().misses
    assert not is_entrance(home.hass, home.hass.states.get("light.kitchen"))
    assert _kinds_in.cache_info().misses == read_ahead > 0
