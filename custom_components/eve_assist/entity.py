"""What the entities of one entry share."""

from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.entity import Entity, EntityDescription

from .const import DOMAIN
from .eve import EveConfigEntry


def device_info(entry: EveConfigEntry) -> dr.DeviceInfo:
    """Describe the entry's one device."""
    return dr.DeviceInfo(
        identifiers={(DOMAIN, entry.entry_id)},
        name=entry.title,
        entry_type=dr.DeviceEntryType.SERVICE,
    )


class EveEntity(Entity):
    """An entity beside the agent, named by its description's key."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, entry: EveConfigEntry, description: EntityDescription) -> None:
        self.entity_description = description
        self._eve = entry.runtime_data
        self._attr_translation_key = description.key
        self._attr_unique_id = f"{entry.entry_id}_{description.key}"
        self._attr_device_info = device_info(entry)
