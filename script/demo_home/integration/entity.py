"""What the demo's devices have in common."""

from typing import override

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import area_registry as ar, entity_registry as er
from homeassistant.helpers.entity import Entity


class DemoEntity(Entity):
    """A device that stands in a room and is exposed to Assist."""

    _attr_should_poll = False

    def __init__(self, name: str, room: str) -> None:
        self._attr_name = self._attr_unique_id = name
        self._room = room

    @override
    async def async_added_to_hass(self) -> None:
        if self.registry_entry and self.registry_entry.area_id:
            return  # After a restart, the owner's changes stand.
        area = ar.async_get(self.hass).async_get_or_create(self._room)
        er.async_get(self.hass).async_update_entity(self.entity_id, area_id=area.id)
        async_expose_entity(self.hass, "conversation", self.entity_id, should_expose=True)
