"""The demo home's blind."""

from typing import Any, override

from homeassistant.components.cover import CoverDeviceClass, CoverEntity, CoverEntityFeature
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback

from .entity import DemoEntity


async def async_setup_platform(
    _hass: HomeAssistant, _config: object, add_entities: AddEntitiesCallback, _discovery: object
) -> None:
    """Add the blind."""
    add_entities([DemoBlind("Living Room blind", "Living Room")])


class DemoBlind(DemoEntity, CoverEntity):
    """A blind that is either open or closed."""

    _attr_device_class = CoverDeviceClass.BLIND
    _attr_is_closed = False
    _attr_supported_features = CoverEntityFeature.OPEN | CoverEntityFeature.CLOSE

    @override
    async def async_open_cover(self, **kwargs: Any) -> None:
        self._attr_is_closed = False
        self.async_write_ha_state()

    @override
    async def async_close_cover(self, **kwargs: Any) -> None:
        self._attr_is_closed = True
        self.async_write_ha_state()
