"""The demo home's front door."""

from typing import Any, override

from homeassistant.components.lock import LockEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback

from .entity import DemoEntity


async def async_setup_platform(
    _hass: HomeAssistant, _config: object, add_entities: AddEntitiesCallback, _discovery: object
) -> None:
    """Add the lock."""
    add_entities([DemoLock("Front door", "Hallway")])


class DemoLock(DemoEntity, LockEntity):
    """A lock."""

    _attr_is_locked = True

    @override
    async def async_lock(self, **kwargs: Any) -> None:
        self._attr_is_locked = True
        self.async_write_ha_state()

    @override
    async def async_unlock(self, **kwargs: Any) -> None:
        self._attr_is_locked = False
        self.async_write_ha_state()
