"""Finds the entities behind a group or a scene."""

from homeassistant.components.homeassistant.scene import entities_in_scene
from homeassistant.const import ATTR_ENTITY_ID, ATTR_GROUP_ENTITIES
from homeassistant.core import HomeAssistant, callback


@callback
def async_behind(hass: HomeAssistant, entity_id: str) -> set[str]:
    """Return every entity that a command to this one is passed on to, however deep."""
    found: set[str] = set()
    waiting = [entity_id]
    while waiting:
        current = waiting.pop()
        state = hass.states.get(current)
        members = set(entities_in_scene(hass, current))
        for attribute in (ATTR_ENTITY_ID, ATTR_GROUP_ENTITIES) if state else ():
            listed = state.attributes.get(attribute) if state else None
            members.update(listed if isinstance(listed, list | tuple | set) else ())
        waiting += members - found
        found |= members
    return found - {entity_id}
