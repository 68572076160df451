"""The conversation entity."""

from typing import Literal, override

from homeassistant.components import conversation
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import device_info
from .eve import EveConfigEntry
from .home.early_answers import async_follow_early_answers
from .home.matcher_turns import MatcherTurn, MatcherTurns
from .turn.flow import async_handle
from .turn.record import async_record_matcher_turn

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _: HomeAssistant, entry: EveConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the entry's one agent. A pause is in force before it can take a turn."""
    async_add_entities([EveConversationEntity(entry)])


class EveConversationEntity(conversation.ConversationEntity):
    """Stands in front of the LLM."""

    _attr_has_entity_name = True
    _attr_name = None
    _attr_supports_streaming = True

    def __init__(self, entry: EveConfigEntry) -> None:
        self._eve = entry.runtime_data
        self._attr_unique_id = entry.entry_id
        self._attr_device_info = device_info(entry)

    @property
    @override
    def supported_languages(self) -> Literal["*"]:
        """Any language can be forwarded, and its exact sentences learned."""
        return MATCH_ALL

    @property
    @override
    def supported_features(self) -> conversation.ConversationEntityFeature:
        """A pipeline keeps state questions from its matcher only for an agent that has control."""
        features = conversation.ConversationEntityFeature
        return features.CONTROL if self._eve.agent.controls_home else features(0)

    @override
    async def async_added_to_hass(self) -> None:
        """Learn from the turns that never reach this entity, too."""
        await super().async_added_to_hass()
        self.async_on_remove(
            async_dispatcher_connect(
                self.hass, self._eve.agent.llm.changed, self.async_write_ha_state
            )
        )

        @callback
        def record(turn: MatcherTurn) -> None:
            self._eve.runtime.in_background(
                async_record_matcher_turn(self._eve.agent, turn, self.entity_id)
            )

        self.async_on_remove(MatcherTurns(self.hass, self.entity_id, record).async_start())
        count = self._eve.health.count_taken_first
        self.async_on_remove(async_follow_early_answers(self.hass, self.entity_id, count))

    @override
    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        return await async_handle(self._eve.agent, user_input, chat_log)
