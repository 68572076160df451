"""Finds another installation's entities, devices and rooms in this one."""

from collections.abc import Iterator, Mapping
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar, device_registry as dr, entity_registry as er


@callback
def async_describe(hass: HomeAssistant) -> dict[str, Any]:
    """Return what the registries' entries can be known by elsewhere."""
    return {
        "entities": [
            [e.id, e.device_id, e.entity_id, e.platform, e.unique_id]
            for e in er.async_get(hass).entities.values()
        ],
        "areas": {area.id: area.name for area in ar.async_get(hass).async_list_areas()},
    }


def _pairs(hass: HomeAssistant, other: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    entities, areas = er.async_get(hass), ar.async_get(hass)
    for id_, device_id, entity_id, platform, unique_id in other["entities"]:
        same_hardware = entities.async_get_entity_id(entity_id.split(".")[0], platform, unique_id)
        entry = entities.async_get(id_) or entities.async_get(same_hardware or entity_id)
        if entry:
            yield id_, entry.id
            if device_id and entry.device_id and not dr.async_get(hass).async_get(device_id):
                yield device_id, entry.device_id
    for id_, name in other["areas"].items():
        if not areas.async_get_area(id_) and (area := areas.async_get_area_by_name(name)):
            yield id_, area.id


@callback
def async_new_ids(hass: HomeAssistant, other: Mapping[str, Any]) -> dict[str, str]:
    """Map the ids of a described installation to those here, where they differ."""
    return {old: new for old, new in _pairs(hass, other) if old != new}
