"""The demo home's lights."""

from typing import Any, override

from homeassistant.components.light import ATTR_BRIGHTNESS, ColorMode, LightEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback

from .entity import DemoEntity

ROOMS = ("Kitchen", "Bedroom", "Hallway", "Office", "Living Room")


async def async_setup_platform(
    _hass: HomeAssistant, _config: object, add_entities: AddEntitiesCallback, _discovery: object
) -> None:
    """Add a light to each room."""
    add_entities(DemoLight(f"{room} light", room) for room in ROOMS)


class DemoLight(DemoEntity, LightEntity):
    """A dimmable light."""

    _attr_brightness = 255
    _attr_color_mode = ColorMode.BRIGHTNESS
    _attr_is_on = False
    _attr_supported_color_modes = {ColorMode.BRIGHTNESS}  # noqa: RUF012 - core declares a set

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        self._attr_is_on = True
        self._attr_brightness = kwargs.get(ATTR_BRIGHTNESS, self._attr_brightness)
        self.async_write_ha_state()

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        self._attr_is_on = False
        self.async_write_ha_state()
