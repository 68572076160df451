"""Tells a target that was deleted from one that is only out of reach."""

from homeassistant.core import HomeAssistant, callback, valid_entity_id
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
    label_registry as lr,
)

from ..model.plan import Scope, Target


@callback
def async_is_removed(hass: HomeAssistant, target: Target) -> bool:
    """Return whether a target has left its registry. They are loaded before any integration."""
    match target.scope:
        case Scope.ENTITY:
            # An entity that was never registered may just not be loaded yet.
            return not valid_entity_id(target.id) and not er.async_get(hass).async_get(target.id)
        case Scope.DEVICE:
            return dr.async_get(hass).async_get(target.id) is None
        case Scope.AREA:
            return ar.async_get(hass).async_get_area(target.id) is None
        case Scope.FLOOR:
            return fr.async_get(hass).async_get_floor(target.id) is None
        case Scope.LABEL:
            return lr.async_get(hass).async_get_label(target.id) is None
    return False
