"""Knows which agent the LLM is, what it can do, and whether it still exists."""

import asyncio
from collections.abc import Callable

from homeassistant.components import conversation
from homeassistant.config_entries import (
    SIGNAL_CONFIG_ENTRY_CHANGED,
    ConfigEntry,
    ConfigEntryState,
)
from homeassistant.const import EVENT_STATE_CHANGED, MATCH_ALL
from homeassistant.core import CoreState, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er, issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.helpers.entity import get_supported_features
from homeassistant.helpers.start import async_at_started
from homeassistant.util.signal_type import SignalType

from ..const import CONF_LLM_AGENT, DOMAIN, EVENT_LLM_UNREACHABLE, LOGGER
from ..home.agent_call import AnyAgent, async_find_agent
from .context_use import ContextUse, context_issue_id

_SET_UP_SECONDS = 5


def deleted_issue_id(entry: ConfigEntry) -> str:
    """Return the id of the repair for an entry whose LLM is gone."""
    return f"llm_deleted_{entry.entry_id}"


class LlmLink:
    """The way to one entry's LLM."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass
        self._entry = entry
        self.is_down = False
        self.reads_chat_log = False
        self.context_use = ContextUse(hass, entry)
        self.changed = SignalType[()](f"eve_assist_llm_changed_{entry.entry_id}")

    @property
    def agent_id(self) -> str:
        """The LLM's conversation agent."""
        return str(self._entry.data[CONF_LLM_AGENT])

    @property
    def loaded_agent(self) -> AnyAgent | None:
        """The agent, unless its entity id has passed to an EVE, which might hand the turn back."""
        entity = er.async_get(self._hass).async_get(self.agent_id)
        if entity and entity.platform == DOMAIN:
            return None
        return async_find_agent(self._hass, self.agent_id)

    @property
    def controls_home(self) -> bool:
        """Whether the agent says that it can control the home."""
        try:
            features = get_supported_features(self._hass, self.agent_id)
        except HomeAssistantError:
            return False
        return bool(features & conversation.ConversationEntityFeature.CONTROL)

    @property
    def is_language_model(self) -> bool:
        """False for an agent that matches sentences, and so must get them as they were said."""
        agent = self.loaded_agent
        return self.reads_chat_log or (agent is not None and agent.supported_languages == MATCH_ALL)

    async def async_agent(self) -> AnyAgent | None:
        """Return the agent. One whose server was off at its set-up gets another try first."""
        if agent := self.loaded_agent:
            return agent
        entries = self._hass.config_entries
        entity = er.async_get(self._hass).async_get(self.agent_id)
        entry = entries.async_get_entry((entity and entity.config_entry_id) or self.agent_id)
        if entry and entry.state is ConfigEntryState.SETUP_RETRY:
            reload = self._hass.async_create_task(entries.async_reload(entry.entry_id))
            await asyncio.wait([reload], timeout=_SET_UP_SECONDS)
        return self.loaded_agent

    @callback
    def async_start(self) -> list[Callable[[], None]]:
        """Follow the agent's entity. Returns what stops that."""
        hass = self._hass

        @callback
        def is_about_agent(data: EventStateChangedData) -> bool:
            return data["entity_id"] == self.agent_id

        @callback
        def withdraw_repair() -> None:
            ir.async_delete_issue(hass, DOMAIN, context_issue_id(self._entry))

        return [
            hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._registry_updated),
            hass.bus.async_listen(EVENT_STATE_CHANGED, self._look_again, is_about_agent),
            async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._look_again),
            async_at_started(hass, self._look_again),
            withdraw_repair,
        ]

    @callback
    def _registry_updated(self, event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        data = event.data
        if data.get("old_entity_id") == self.agent_id:
            self._hass.config_entries.async_update_entry(
                self._entry, data=self._entry.data | {CONF_LLM_AGENT: data["entity_id"]}
            )
        elif data["entity_id"] == self.agent_id:
            self._look_again()

    def _exists(self) -> bool:
        hass = self._hass
        agent_id = self.agent_id
        # An agent whose server is off is not loaded, but keeps its registry or config entry.
        return bool(
            er.async_get(hass).async_get(agent_id)
            or hass.config_entries.async_get_entry(agent_id)
            or async_find_agent(hass, agent_id)
        )

    @callback
    def _look_again(self, *_: object) -> None:
        async_dispatcher_send(self._hass, self.changed)
        if self._exists():
            ir.async_delete_issue(self._hass, DOMAIN, deleted_issue_id(self._entry))
        elif self._hass.state is CoreState.running:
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
    def async_reached(self, error: Exception | None) -> None:
        """End an outage. A provider that refuses a turn is there all the same."""
        if self.is_down:
            LOGGER.info("%s is back", self.agent_id)
            self.is_down = False
        if error:
            LOGGER.warning("%s failed. Debug logging shows its error", self.agent_id)
            # A provider's error may repeat the request.
            LOGGER.debug("%s failed", self.agent_id, exc_info=error)

    @callback
    def async_missed(self, error: Exception | None) -> None:
        """Note that a turn needed the LLM and could not reach it."""
        if not self.is_down:
            LOGGER.warning("%s cannot be reached. Debug logging shows its error", self.agent_id)
        LOGGER.debug("%s cannot be reached: %r", self.agent_id, error or "it is not loaded")
        self._hass.bus.async_fire(
            EVENT_LLM_UNREACHABLE,
            {"config_entry_id": self._entry.entry_id, "llm_agent": self.agent_id},
        )
        self.is_down = True
        self._look_again()
