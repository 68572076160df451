"""The demo home's coffee machine."""

from typing import Any, override

from homeassistant.components.switch import SwitchEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback

from .entity import DemoEntity


async def async_setup_platform(
    _hass: HomeAssistant, _config: object, add_entities: AddEntitiesCallback, _discovery: object
) -> None:
    """Add the coffee machine."""
    add_entities([DemoSwitch("Coffee machine", "Kitchen")])


class DemoSwitch(DemoEntity, SwitchEntity):
    """A switch."""

    _attr_icon = "mdi:coffee-maker"
    _attr_is_on = False

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        self._attr_is_on = True
        self.async_write_ha_state()

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        self._attr_is_on = False
        self.async_write_ha_state()
