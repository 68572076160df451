"""The entities that answer in an LLM's place during the history and the browser tests."""

from collections.abc import AsyncIterator
import json
from typing import Literal, override

from homeassistant.components import ai_task, conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar, entity_registry as er, llm
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.setup import async_setup_component

from .light import ROOMS
from .script import SCRIPT, SCRIPTED_LLM, SCRIPTED_TASK, Json, Script, satellite_in


class ScriptedAgent(conversation.ConversationEntity):
    """Makes the script's tool calls through the real Assist API."""

    entity_id = SCRIPTED_LLM
    _attr_name = _attr_unique_id = "Scripted LLM"

    @property
    @override
    def supported_languages(self) -> Literal["*"]:
        return "*"

    @override
    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        script = self.hass.data[SCRIPT]
        script.think()
        answer = script.answer_to(user_input.text.rpartition("</eve_assist>\n")[2])
        await chat_log.async_provide_llm_data(
            user_input.as_llm_context("demo_home"), "assist", None, user_input.extra_system_prompt
        )
        offered = chat_log.llm_api.tools if chat_log.llm_api else []
        names = {tool.name.rpartition("__")[2]: tool.name for tool in offered}

        async def deltas() -> AsyncIterator[conversation.AssistantContentDeltaDict]:
            for name, arguments in answer.calls:
                call = llm.ToolInput(names.get(name, name), dict(arguments))
                yield {"role": "assistant", "tool_calls": [call]}
            yield {"role": "assistant", "content": answer.says}

        async for _ in chat_log.async_add_delta_content_stream(self.entity_id, deltas()):
            pass
        return conversation.async_get_result_from_chat_log(user_input, chat_log)


class ScriptedTask(ai_task.AITaskEntity):
    """Proposes the script's memories for the messages in EVE's prompt."""

    entity_id = SCRIPTED_TASK
    _attr_name = _attr_unique_id = "Scripted LLM"
    _attr_supported_features = ai_task.AITaskEntityFeature.GENERATE_DATA

    @override
    async def _async_generate_data(
        self, task: ai_task.GenDataTask, chat_log: conversation.ChatLog
    ) -> ai_task.GenDataTaskResult:
        rows = [json.loads(row) for row in task.instructions.splitlines() if row.startswith('{"')]
        known = {row["text"]: row["known"] for row in rows if "known" in row}
        memories: list[Json] = []
        for row in (row for row in rows if "message" in row):
            extracts = self.hass.data[SCRIPT].answer_to(row["user"]).extracts
            if isinstance(extracts, str):
                # Raises as an LLM's integration does when the answer is no JSON.
                return ai_task.GenDataTaskResult(chat_log.conversation_id, json.loads(extracts))
            memories += (_proposal(each, row, known) for each in extracts)
        return ai_task.GenDataTaskResult(chat_log.conversation_id, {"memories": memories})


def _proposal(given: Json, message: Json, known: dict[str, int]) -> Json:
    """Fill in what the script leaves out. It names an older claim by its text."""
    quote = given.get("quote", message["user"])
    plain = {"quote": quote, "text": quote, "kind": "fact", "certain": True, "relation": "new"}
    numbers = {"message": message["message"], "known": known.get(given.get("known", ""), 0)}
    return plain | given | numbers


class Satellite(Entity):
    """As much of a satellite as it takes to be in a room."""

    _attr_should_poll = False
    _attr_state = "idle"

    def __init__(self, area: ar.AreaEntry) -> None:
        self.entity_id = satellite_in(area.id)
        self._attr_name = self._attr_unique_id = f"{area.name} satellite"


async def async_add_cast(hass: HomeAssistant) -> None:
    """Add the scripted LLM, and a satellite to each room."""
    hass.data[SCRIPT] = Script()
    areas = [ar.async_get(hass).async_get_or_create(room) for room in ROOMS]
    cast: dict[str, list[Entity]] = {
        "conversation": [ScriptedAgent()],
        "ai_task": [ScriptedTask()],
        "assist_satellite": list(map(Satellite, areas)),
    }
    for domain, entities in cast.items():
        await async_setup_component(hass, domain, {})
        await hass.data[DATA_INSTANCES][domain].async_add_entities(entities)
    for area in areas:
        er.async_get(hass).async_update_entity(satellite_in(area.id), area_id=area.id)
