"""What the registries say of an entity, a device or a room. Nothing here is live state."""

from collections.abc import Iterator

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
)
from msgspec import Struct

ENTITY, DEVICE, AREA = "entity", "device", "area"


class Thing(Struct, frozen=True, gc=False):
    """An entity, a device or a room."""

    registry: str
    id: str
    """An entity without a registry entry has only its entity id."""
    name: str
    aliases: tuple[str, ...] = ()
    area_id: str | None = None
    place: str = ""
    """The name of an entity's room, or of a room's floor."""
    device_id: str | None = None
    entity_id: str | None = None

    @property
    def names(self) -> tuple[str, ...]:
        """Its name, and then its aliases."""
        return (self.name, *self.aliases)


def is_unregistered(registry: str, id_: str) -> bool:
    """Return whether only its state tells that a thing exists."""
    return registry == ENTITY and "." in id_


def _entity(hass: HomeAssistant, id_: str) -> Thing | None:
    entry = er.async_get(hass).async_get(id_)
    if entry is None:
        state = hass.states.get(id_)
        return Thing(ENTITY, id_, state.name.strip(), entity_id=id_) if state else None
    name = er.async_get_full_entity_name(hass, entry).strip()
    name = name or entry.entity_id.partition(".")[2].replace("_", " ")
    aliases = tuple(a for a in er.async_get_entity_aliases(hass, entry) if a and a != name)
    area_id = er.async_get_effective_area_id(hass, entry)
    area = ar.async_get(hass).async_get_area(area_id) if area_id else None
    place = area.name if area else ""
    return Thing(ENTITY, entry.id, name, aliases, area_id, place, entry.device_id, entry.entity_id)


def _device(hass: HomeAssistant, id_: str) -> Thing | None:
    if (device := dr.async_get(hass).async_get(id_)) is None:
        return None
    name = (device.name_by_user or device.name or "").strip()
    area_id = dr.async_get_effective_area_id(hass, device)
    return Thing(DEVICE, id_, name, area_id=area_id, device_id=id_)


def _area(hass: HomeAssistant, id_: str) -> Thing | None:
    if (area := ar.async_get(hass).async_get_area(id_)) is None:
        return None
    floor = fr.async_get(hass).async_get_floor(area.floor_id) if area.floor_id else None
    aliases = tuple(sorted(area.aliases))
    return Thing(AREA, id_, area.name.strip(), aliases, id_, floor.name if floor else "")


_READERS = {ENTITY: _entity, DEVICE: _device, AREA: _area}


def look_up(hass: HomeAssistant, registry: str, id_: str) -> Thing | None:
    """Return a thing as it is at this moment, exposed or not."""
    return _READERS[registry](hass, id_)


def is_offered(hass: HomeAssistant, entity_id: str) -> bool:
    """Return whether an entity is enabled and exposed. It need not be loaded."""
    entry = er.async_get(hass).async_get(entity_id)
    exists = not entry.disabled if entry else hass.states.get(entity_id) is not None
    return exists and async_should_expose(hass, conversation.DOMAIN, entity_id)


def survey(hass: HomeAssistant) -> Iterator[Thing | None]:
    """Go through the rooms, and then the exposed entities and their devices.

    Whatever is passed over yields None, so that a caller can pause at even steps.
    """
    for area_id in list(ar.async_get(hass).areas):
        yield _area(hass, area_id)
    devices: set[str] = set()
    for entity_id in dict.fromkeys([*er.async_get(hass).entities, *hass.states.async_entity_ids()]):
        thing = _entity(hass, entity_id) if is_offered(hass, entity_id) else None
        yield thing
        if thing and thing.device_id and thing.device_id not in devices:
            devices.add(thing.device_id)
            yield _device(hass, thing.device_id)
