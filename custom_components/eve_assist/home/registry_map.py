"""Finds another installation's entities, devices and rooms in this one."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from homeassistant.core import HomeAssistant, callback, valid_entity_id
from homeassistant.helpers import area_registry as ar, device_registry as dr, entity_registry as er

from .sensitivity import fingerprint


@callback
def async_describe(hass: HomeAssistant, marked: Collection[str]) -> dict[str, Any]:
    """Return what the registries' entries can be known by elsewhere."""
    return {
        "entities": [
            [e.id, e.device_id, e.entity_id, e.platform, e.unique_id]
            for e in er.async_get(hass).entities.values()
        ],
        "areas": {area.id: area.name for area in ar.async_get(hass).async_list_areas()},
        "fingerprints": {
            entity_id: fingerprint(hass, entity_id)
            for entity_id in hass.states.async_entity_ids(("script", "scene"))
        },
        "marked": sorted(marked),
    }


def _entries(hass: HomeAssistant, other: Mapping[str, Any]) -> dict[str, er.RegistryEntry]:
    """Return the entries here, by the registry ids that they have there."""
    entities, found = er.async_get(hass), {}
    for id_, _, entity_id, platform, unique_id in other["entities"]:
        same_hardware = entities.async_get_entity_id(entity_id.split(".")[0], platform, unique_id)
        if entry := entities.async_get(id_) or entities.async_get(same_hardware or ""):
            found[id_] = entry
    # Entity ids are given out as devices are paired, so one may now be a known other device's.
    taken = {entry.id for entry in found.values()}
    for id_, _, entity_id, *_ in other["entities"]:
        if id_ not in found and (entry := entities.async_get(entity_id)) and entry.id not in taken:
            found[id_] = entry
    return found


def _entity_ids(hass: HomeAssistant, other: Mapping[str, Any]) -> dict[str, str]:
    found = _entries(hass, other)
    return {old: found[id_].entity_id for id_, _, old, *_ in other["entities"] if id_ in found}


def _pairs(hass: HomeAssistant, other: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    found = _entries(hass, other)
    for id_, device_id, *_ in other["entities"]:
        if entry := found.get(id_):
            yield id_, entry.id
            if device_id and entry.device_id and not dr.async_get(hass).async_get(device_id):
                yield device_id, entry.device_id
    # A room's id is the name that it first had, and so may be another room's here.
    for id_, name in other["areas"].items():
        if area := ar.async_get(hass).async_get_area_by_name(name):
            yield id_, area.id
    # A script that was seen to open a door is known by its fingerprint, which holds its id.
    entity_ids = _entity_ids(hass, other)
    for entity_id, mark in other["fingerprints"].items():
        if hass.states.get(here := entity_ids.get(entity_id, entity_id)):
            yield mark, fingerprint(hass, here)


@callback
def async_new_ids(hass: HomeAssistant, other: Mapping[str, Any]) -> dict[str, str]:
    """Map the ids of a described installation to those here, where they differ."""
    return {old: new for old, new in _pairs(hass, other) if old != new}


@callback
def async_marked(hass: HomeAssistant, other: Mapping[str, Any]) -> set[str]:
    """Return the entity ids here of what a described installation had marked as sensitive."""
    entity_ids = _entity_ids(hass, other)
    return {entity_ids.get(old, old) for old in other["marked"] if valid_entity_id(old)}
