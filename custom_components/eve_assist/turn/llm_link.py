"""Knows which agent the LLM is, what it can do, and whether it still exists."""

import asyncio
from collections.abc import Callable
from typing import override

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

from ..const import CONF_LLM_AGENT, CONF_SECOND_LLM, DOMAIN, EVENT_LLM_UNREACHABLE, LOGGER
from ..home.agent_call import AnyAgent, async_find_agent
from .context_use import ContextUse

_SET_UP_SECONDS = 5
BRIEF_SECONDS = 10.0
"""How long an LLM that hung is waited for, if the turn has somewhere else to go."""
# After that it gets its whole deadline again, or one that is only slow would never come back.
_HANGS_FOR_SECONDS = 1800


class LlmLink:
    """The way to one entry's LLM."""

    _role = ""
    """Tells its repairs from those of the entry's other LLM."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self.hass = hass
        self._entry = entry
        self.is_down = False
        self.reads_chat_log = False
        self.context_use = ContextUse(hass, entry, self._role)
        self._deleted_issue_id = f"{self._role}llm_deleted_{entry.entry_id}"
        self._hung_at: float | None = None
        self._announced: tuple[bool, bool] | None = None
        self.changed = SignalType[()](f"eve_assist_llm_changed_{entry.entry_id}")

    @property
    def agent_id(self) -> str:
        """The LLM's conversation agent."""
        return str(self._entry.data[CONF_LLM_AGENT])

    @property
    def loaded_agent(self) -> AnyAgent | None:
        """The agent, unless its entity id has passed to an EVE, which might hand the turn back."""
        entity = er.async_get(self.hass).async_get(self.agent_id)
        if entity and entity.platform == DOMAIN:
            return None
        return async_find_agent(self.hass, self.agent_id)

    @property
    def controls_home(self) -> bool:
        """Whether the agent says that it can control the home."""
        try:
            features = get_supported_features(self.hass, self.agent_id)
        except HomeAssistantError:
            return False
        return bool(features & conversation.ConversationEntityFeature.CONTROL)

    @property
    def is_language_model(self) -> bool:
        """False for an agent that matches sentences, and so must get them as they were said."""
        agent = self.loaded_agent
        return self.reads_chat_log or (agent is not None and agent.supported_languages == MATCH_ALL)

    @property
    def hangs(self) -> bool:
        """Whether it has lately kept a turn waiting in vain, and has not answered since."""
        hung_at = self._hung_at
        return hung_at is not None and self.hass.loop.time() - hung_at < _HANGS_FOR_SECONDS

    async def async_agent(self) -> AnyAgent | None:
        """Return the agent. One whose server was off at its set-up gets another try first."""
        if agent := self.loaded_agent:
            return agent
        entries = self.hass.config_entries
        entity = er.async_get(self.hass).async_get(self.agent_id)
        entry = entries.async_get_entry((entity and entity.config_entry_id) or self.agent_id)
        if entry and entry.state is ConfigEntryState.SETUP_RETRY:
            reload = self.hass.async_create_task(entries.async_reload(entry.entry_id))
            await asyncio.wait([reload], timeout=_SET_UP_SECONDS)
        return self.loaded_agent

    @callback
    def async_start(self) -> list[Callable[[], None]]:
        """Follow the agent's entity. Returns what stops that."""
        hass = self.hass

        @callback
        def is_about_agent(data: EventStateChangedData) -> bool:
            return data["entity_id"] == self.agent_id

        return [
            hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._registry_updated),
            hass.bus.async_listen(EVENT_STATE_CHANGED, self._look_again, is_about_agent),
            async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._look_again),
            async_at_started(hass, self._look_again),
            self._withdraw_repairs,
        ]

    @callback
    def _withdraw_repairs(self) -> None:
        self.context_use.async_withdraw()

    def _follow_renaming(self, agent_id: str) -> None:
        data = self._entry.data | {CONF_LLM_AGENT: agent_id}
        self.hass.config_entries.async_update_entry(self._entry, data=data)

    @callback
    def _registry_updated(self, event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        data = event.data
        if data.get("old_entity_id") == self.agent_id:
            self._follow_renaming(data["entity_id"])
        elif data["entity_id"] == self.agent_id:
            self._look_again()

    @property
    def exists(self) -> bool:
        """False once the agent has been deleted."""
        hass = self.hass
        agent_id = self.agent_id
        # An agent whose server is off is not loaded, but keeps its registry or config entry.
        return bool(
            er.async_get(hass).async_get(agent_id)
            or hass.config_entries.async_get_entry(agent_id)
            or async_find_agent(hass, agent_id)
        )

    @callback
    def _look_again(self, *_: object) -> None:
        exists = self.exists
        # The agent's state changes with every turn, and EVE's shows nothing of that.
        if (shown := (exists, self.controls_home)) != self._announced:
            self._announced = shown
            async_dispatcher_send(self.hass, self.changed)
        if exists:
            ir.async_delete_issue(self.hass, DOMAIN, self._deleted_issue_id)
        elif self.hass.state is CoreState.running:
            ir.async_create_issue(
                self.hass,
                DOMAIN,
                self._deleted_issue_id,
                is_fixable=False,
                severity=ir.IssueSeverity.ERROR,
                translation_key=f"{self._role}llm_deleted",
                translation_placeholders={"agent": self.agent_id, "title": self._entry.title},
            )

    @callback
    def async_reached(self, error: Exception | None) -> None:
        """End an outage. A provider that refuses a turn is there all the same."""
        self._hung_at = None
        if self.is_down:
            LOGGER.info("%s is back", self.agent_id)
            self.is_down = False
        if error:
            LOGGER.warning("%s failed. Debug logging shows its error", self.agent_id)
            # A provider's error may repeat the request.
            LOGGER.debug("%s failed", self.agent_id, exc_info=error)

    @callback
    def async_missed(self, error: Exception | None, *, hung: bool = False) -> None:
        """Note that a turn needed the LLM and could not reach it."""
        if not (hung and self.hangs):
            self._hung_at = self.hass.loop.time() if hung else None
        if not self.is_down:
            LOGGER.warning("%s cannot be reached. Debug logging shows its error", self.agent_id)
        LOGGER.debug("%s cannot be reached: %r", self.agent_id, error or "it is not loaded")
        self.hass.bus.async_fire(
            EVENT_LLM_UNREACHABLE,
            {"config_entry_id": self._entry.entry_id, "llm_agent": self.agent_id},
        )
        self.is_down = True
        self._look_again()


class SecondLlmLink(LlmLink):
    """The way to the LLM that steps in while the first cannot be reached."""

    _role = "second_"

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        super().__init__(hass, entry)
        # The option is gone a moment before the entry reloads.
        self._agent_id = str(entry.options[CONF_SECOND_LLM])

    @property
    @override
    def agent_id(self) -> str:
        """The second LLM's conversation agent."""
        return self._agent_id

    @callback
    @override
    def _withdraw_repairs(self) -> None:
        super()._withdraw_repairs()
        ir.async_delete_issue(self.hass, DOMAIN, self._deleted_issue_id)

    @override
    def _follow_renaming(self, agent_id: str) -> None:
        self._agent_id = agent_id
        options = self._entry.options | {CONF_SECOND_LLM: agent_id}
        self.hass.config_entries.async_update_entry(self._entry, options=options)
