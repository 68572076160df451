"""Knows which agent the LLM is, whether it is worth asking, and whether it still exists."""

from collections.abc import Callable
from datetime import datetime, timedelta

from homeassistant.components import conversation
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_STATE_CHANGED, STATE_UNAVAILABLE
from homeassistant.core import CoreState, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er, issue_registry as ir
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ..const import CONF_LLM_AGENT, DOMAIN, EVENT_LLM_UNREACHABLE, LOGGER

# A refused connection costs nothing, so the next turn just tries again.
_CHEAP_FAILURE = timedelta(seconds=1)
_FIRST_REST = timedelta(minutes=1)
_LONGEST_REST = timedelta(minutes=5)


def deleted_issue_id(entry: ConfigEntry) -> str:
    """Return the id of the repair for an entry whose LLM is gone."""
    return f"llm_deleted_{entry.entry_id}"


class LlmLink:
    """The way to one entry's LLM."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass, self._entry = hass, entry
        self._down = self._is_deleted = False
        self._rest = timedelta()
        self._resting_until: datetime | None = None

    @property
    def agent_id(self) -> str:
        """The LLM's conversation agent."""
        return str(self._entry.data[CONF_LLM_AGENT])

    @property
    def is_worth_asking(self) -> bool:
        """False while the agent is not loaded, or a wait for it has just been in vain."""
        hass, agent_id = self._hass, self.agent_id
        if state := hass.states.get(agent_id):
            is_loaded = state.state != STATE_UNAVAILABLE
        else:
            is_loaded = conversation.async_get_agent_info(hass, agent_id) is not None
        entry = er.async_get(hass).async_get(agent_id)
        return (
            is_loaded
            # An entity id can pass to an EVE, which might hand the turn back.
            and not (entry and entry.platform == DOMAIN)
            and not (self._resting_until and dt_util.utcnow() < self._resting_until)
        )

    @callback
    def async_start(self) -> list[Callable[[], None]]:
        """Follow the agent's entity. Returns what stops that."""

        @callback
        def comes_back(data: EventStateChangedData) -> bool:
            old = data["old_state"]
            return data["entity_id"] == self.agent_id and (
                not old or old.state == STATE_UNAVAILABLE
            )

        bus = self._hass.bus
        return [
            bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._registry_updated),
            bus.async_listen(EVENT_STATE_CHANGED, self.async_answered, comes_back),
            async_at_started(self._hass, self._check_existence),
        ]

    @callback
    def _registry_updated(self, event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        data = event.data
        if data.get("old_entity_id") == self.agent_id:
            self._hass.config_entries.async_update_entry(
                self._entry, data=self._entry.data | {CONF_LLM_AGENT: data["entity_id"]}
            )
        elif data["entity_id"] == self.agent_id:
            self._report(deleted=data["action"] == "remove")

    @callback
    def _check_existence(self, *_: object) -> None:
        hass, agent_id = self._hass, self.agent_id
        # An agent whose server is off is not loaded, but keeps its registry or config entry.
        if hass.state is CoreState.running:
            self._report(
                deleted=conversation.async_get_agent_info(hass, agent_id) is None
                and er.async_get(hass).async_get(agent_id) is None
                and hass.config_entries.async_get_entry(agent_id) is None
            )

    def _report(self, *, deleted: bool) -> None:
        self._is_deleted = deleted
        if not deleted:
            ir.async_delete_issue(self._hass, DOMAIN, deleted_issue_id(self._entry))
            return
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            deleted_issue_id(self._entry),
            is_fixable=False,
            severity=ir.IssueSeverity.ERROR,
            translation_key="llm_deleted",
            translation_placeholders={"agent": self.agent_id, "title": self._entry.title},
        )

    @callback
    def async_answered(self, *_: object) -> None:
        """End an outage."""
        if self._down:
            LOGGER.info("%s is back", self.agent_id)
            self._down, self._rest, self._resting_until = False, timedelta(), None
        if self._is_deleted:
            self._report(deleted=False)

    @callback
    def async_failed(self, waited: timedelta, error: str) -> None:
        """Note that a turn needed the LLM and did not get it."""
        if not self._down:
            LOGGER.warning("%s cannot be reached. Debug logging shows its error", self.agent_id)
        # A provider's error may repeat the request.
        LOGGER.debug("%s failed: %s", self.agent_id, error)
        if waited > _CHEAP_FAILURE:
            self._rest = min(max(2 * self._rest, _FIRST_REST), _LONGEST_REST)
            self._resting_until = dt_util.utcnow() + self._rest
        self._hass.bus.async_fire(
            EVENT_LLM_UNREACHABLE,
            {"config_entry_id": self._entry.entry_id, "llm_agent": self.agent_id},
        )
        self._down = True
        self._check_existence()
