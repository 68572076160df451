"""Announcements, which Assist sends to every satellite but the one that heard them."""

from homeassistant.const import ATTR_SUPPORTED_FEATURES, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

BROADCAST = "intent.HassBroadcast"
ANNOUNCE = "assist_satellite.announce"
# Importing core's names for these would load the whole voice pipeline.
_CAN_ANNOUNCE = 1
_NEVER_CALLED = "voip"


@callback
def async_audience(hass: HomeAssistant, device_id: str | None) -> list[str]:
    """Return the satellites that would play an announcement from a device now."""
    registry = er.async_get(hass)
    audience = []
    for state in hass.states.async_all("assist_satellite"):
        entry = registry.async_get(state.entity_id)
        if entry is None or entry.platform == _NEVER_CALLED or state.state == STATE_UNAVAILABLE:
            continue
        is_the_speakers = device_id is not None and entry.device_id == device_id
        if state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & _CAN_ANNOUNCE and not is_the_speakers:
            audience.append(state.entity_id)
    return audience
