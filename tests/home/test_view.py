"""The names follow every change to an entity, its device and its room."""

from homeassistant.helpers import area_registry as ar, device_registry as dr, entity_registry as er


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
