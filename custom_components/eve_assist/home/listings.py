"""Each entity's names and room, worked out again only when something about it has changed."""

from collections.abc import Callable, Iterable
from typing import Any

from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar, device_registry as dr, entity_registry as er
from msgspec import Struct

from ..model.home import Name
from ..model.plan import Scope


class Listing(Struct, frozen=True, gc=False):
    """What an entity is called, and where it is."""

    names: tuple[Name, ...]
    area_id: str | None
    entry: er.RegistryEntry | None
    sources: tuple[str | None, ...]
    """The ids of the devices and the area that it was derived from."""


class Listings:
    """A registry replaces an entry that changes, so only devices and areas need listening to."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._known: dict[str, Listing] = {}
        self._changed: set[str] = set()

    @callback
    def async_start(self) -> list[Callable[[], None]]:
        """Follow the registries. Returns what stops that."""
        events: tuple[Any, ...] = (ar.EVENT_AREA_REGISTRY_UPDATED, dr.EVENT_DEVICE_REGISTRY_UPDATED)
        return [self._hass.bus.async_listen(event, self._note_change) for event in events]

    @callback
    def _note_change(self, event: Event) -> None:
        if id_ := event.data.get("device_id") or event.data.get("area_id"):
            self._changed.add(id_)

    def _read(self, entity_id: str, entry: er.RegistryEntry | None) -> Listing:
        hass, domain = self._hass, entity_id.partition(".")[0]
        if entry is None:
            state = hass.states.get(entity_id)
            name = Name(state.name.strip() if state else "", Scope.ENTITY, entity_id, domain)
            return Listing((name,), None, None, ())
        area_id = er.async_get_effective_area_id(hass, entry)
        device = dr.async_get(hass).async_get(entry.device_id) if entry.device_id else None
        parent_id = device.parent_device_id if isinstance(device, dr.ChildDeviceEntry) else None
        names = tuple(
            Name(text, Scope.ENTITY, entry.id, domain, area_id)
            for text in er.async_get_entity_aliases(hass, entry)
        )
        return Listing(names, area_id, entry, (entry.device_id, parent_id, area_id))

    def get(self, entity_id: str) -> Listing:
        """Return an entity's listing as it is now."""
        entry, known = er.async_get(self._hass).async_get(entity_id), self._known.get(entity_id)
        if not (
            known and entry and known.entry is entry and self._changed.isdisjoint(known.sources)
        ):
            known = self._known[entity_id] = self._read(entity_id, entry)
        return known

    def of(self, entity_ids: Iterable[str]) -> dict[str, Listing]:
        """Return the listings of some entities, and keep no others."""
        self._known = {entity_id: self.get(entity_id) for entity_id in entity_ids}
        self._changed.clear()
        return self._known
