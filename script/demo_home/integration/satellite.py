"""The device in the kitchen that keeps timers, as a voice satellite does. It never rings."""

from homeassistant.components import intent
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar, device_registry as dr

_NAME = "Kitchen satellite"


@callback
def async_add_satellite(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Register the device."""
    devices = dr.async_get(hass)
    device = devices.async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={(entry.domain, _NAME)}, name=_NAME
    )
    kitchen = ar.async_get(hass).async_get_or_create("Kitchen")
    devices.async_update_device(device.id, area_id=kitchen.id)
    entry.async_on_unload(intent.async_register_timer_handler(hass, device.id, lambda *_: None))


@callback
def async_device_in(hass: HomeAssistant, area_id: str | None) -> str | None:
    """Return the id of a room's satellite, if it has a device."""
    devices = dr.async_entries_for_area(dr.async_get(hass), area_id) if area_id else []
    return next((device.id for device in devices if device.name == _NAME), None)
