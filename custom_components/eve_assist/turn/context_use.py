"""Tells the owner when EVE cannot learn from an agent, whose calls lack the turn's context."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN

_COINCIDENCES = 3
"""Turns with a call that could also have come from someone at a dashboard."""


class ContextUse:
    """Whether one agent signs its calls."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, role: str) -> None:
        self._hass = hass
        self._entry = entry
        self._issue_id = f"agent_without_context_{role}{entry.entry_id}"
        self._suspicions = 0

    @callback
    def async_followed(self) -> None:
        """Note a turn whose actions EVE could see."""
        self._suspicions = 0
        self.async_withdraw()

    @callback
    def async_withdraw(self) -> None:
        """Take the repair away."""
        ir.async_delete_issue(self._hass, DOMAIN, self._issue_id)

    @callback
    def async_strayed(self, agent_id: str, *, certain: bool) -> None:
        """Note a turn in which the home was controlled behind EVE's back."""
        self._suspicions += 1
        if not certain and self._suspicions < _COINCIDENCES:
            return
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            self._issue_id,
            is_fixable=False,
            severity=ir.IssueSeverity.WARNING,
            translation_key="agent_without_context",
            translation_placeholders={"agent": agent_id, "title": self._entry.title},
        )
