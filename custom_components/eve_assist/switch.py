"""The switch that pauses learning."""

from typing import Any, override

from homeassistant.components.switch import SwitchEntity, SwitchEntityDescription
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .const import PAUSED
from .entity import EveEntity
from .eve import EveConfigEntry

PARALLEL_UPDATES = 0
_PAUSED_AT = "paused_at"

# The category also keeps it from Assist, where "turn everything on" would end a pause.
LEARNING = SwitchEntityDescription(key="learning", entity_category=EntityCategory.CONFIG)


async def async_setup_entry(
    _: HomeAssistant, entry: EveConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the switch."""
    async_add_entities([LearningSwitch(entry, LEARNING)])


class LearningSwitch(EveEntity, SwitchEntity):
    """While it is off, nothing is learned from conversations."""

    @property
    @override
    def is_on(self) -> bool:
        """Whether EVE learns."""
        return not self._eve.entry.data.get(PAUSED)

    @property
    @override
    def extra_state_attributes(self) -> dict[str, str | None]:
        """When it was last told to pause. By that, an automation knows its own after a restart."""
        return {_PAUSED_AT: None if self.is_on else self._eve.entry.data.get(_PAUSED_AT)}

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        """Go on learning."""
        self._set(paused=False)

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        """Pause learning."""
        self._set(paused=True)

    def _set(self, *, paused: bool) -> None:
        entry = self._eve.entry
        self._eve.runtime.paused = paused
        changes = {PAUSED: paused, _PAUSED_AT: dt_util.utcnow().isoformat() if paused else None}
        self.hass.config_entries.async_update_entry(entry, data=entry.data | changes)
        self.async_write_ha_state()
