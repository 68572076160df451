"""Tells the owner when EVE cannot learn from an agent, whose calls lack the turn's context."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..const import CONF_LLM_AGENT, DOMAIN

_COINCIDENCES = 3
"""Turns with a call that could also have come from someone at a dashboard."""


def context_issue_id(entry: ConfigEntry) -> str:
    """Return the id of the repair."""
    return f"agent_without_context_{entry.entry_id}"


class ContextUse:
    """Whether one entry's agent signs its calls."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass
        self._entry = entry
        self._suspicions = 0

    @callback
    def async_followed(self) -> None:
        """Note a turn whose actions EVE could see."""
        self._suspicions = 0
        ir.async_delete_issue(self._hass, DOMAIN, context_issue_id(self._entry))

    @callback
    def async_strayed(self, *, certain: bool) -> None:
        """Note a turn in which the home was controlled behind EVE's back."""
        self._suspicions += 1
        if not certain and self._suspicions < _COINCIDENCES:
            return
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            context_issue_id(self._entry),
            is_fixable=False,
            severity=ir.IssueSeverity.WARNING,
            translation_key="agent_without_context",
            translation_placeholders={
                "agent": self._entry.data[CONF_LLM_AGENT],
                "title": self._entry.title,
            },
        )
