"""The tools that a turn used, as the chat log shows them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import config_validation as cv, intent, llm

from ..const import DOMAIN


@dataclass(frozen=True, slots=True)
class ToolUse:
    """One tool call and its result."""

    name: str
    """Without its integration's prefix."""
    args: Mapping[str, Any]
    result: Mapping[str, Any]
    failed: bool = False
    reads_only: bool = False
    is_script: bool = False
    is_made_up: bool = False
    """The LLM was offered no such tool."""

    def _entity_ids(self, outcome: str) -> list[str]:
        data = self.result.get("data")
        targets = data.get(outcome, ()) if isinstance(data, Mapping) else ()
        return [target["id"] for target in targets if target["type"] == "entity" and target["id"]]

    @property
    def entity_ids(self) -> list[str]:
        """The entities that an intent was tried on. Which of them failed, it does not know well."""
        return self._entity_ids("success") + self._entity_ids("failed")

    @property
    def came_to_nothing(self) -> bool:
        """Whether it failed for every entity. Given a room, an intent calls that a success."""
        return self.failed or (bool(self._entity_ids("failed")) and not self._entity_ids("success"))

    def arg(self, name: str) -> Any:
        """Return an argument, or None if it was left blank."""
        value = self.args.get(name)
        return None if intent.is_blank_slot_value(value) or value in ([], "all") else value


def reports_error(result: Mapping[str, Any]) -> bool:
    """Return whether an intent's result is an error."""
    return bool(result.get("response_type") == intent.IntentResponseType.ERROR.value)


def has_worked(result: llm.ToolResult) -> bool:
    """Return whether a tool has neither raised an error nor reported one."""
    return not (result.error or reports_error(result.data))


def has_acted(content: conversation.ToolResultContent, api: llm.APIInstance | None) -> bool:
    """Return whether a tool has worked that was offered as doing more than read."""
    tools = api.tools if api else ()
    acts = any(t.name == content.tool_name and not t.annotations.read_only for t in tools)
    return acts and has_worked(content.result)


def tool_uses(
    hass: HomeAssistant, content: Sequence[conversation.Content], tools: Iterable[llm.Tool]
) -> list[ToolUse]:
    """Pair the tool calls in a stretch of a chat log with their results, leaving out EVE's own."""
    calls = [call for c in content if c.role == "assistant" for call in c.tool_calls or ()]
    if not calls:
        return []
    only_reads = {tool.name: tool.annotations.read_only for tool in tools}
    intents = {handler.intent_type for handler in intent.async_get(hass)}
    results = {c.tool_call_id: c.result for c in content if c.role == "tool_result"}
    uses = []
    for call in calls:
        *prefixes, name = call.tool_name.split("__")
        if DOMAIN in prefixes:
            continue
        result = results.get(call.id, llm.ToolResult(data={}, error=True))
        uses.append(
            ToolUse(
                name,
                call.tool_args,
                result.data,
                failed=not has_worked(result),
                # What the provider runs itself, such as a web search, cannot touch the home.
                reads_only=only_reads.get(call.tool_name, False)
                or (call.external and name not in intents),
                is_script="script" in prefixes,
                is_made_up=bool(only_reads)
                and not call.external
                and call.tool_name not in only_reads,
            )
        )
    return uses


@callback
def async_match(hass: HomeAssistant, use: ToolUse, domain: str | None = None) -> list[State]:
    """Return the exposed entities that an intent's arguments stand for."""
    constraints = intent.MatchTargetsConstraints(
        name=use.arg("name"),
        area_name=use.arg("area"),
        floor_name=use.arg("floor"),
        domains=[domain] if domain else cv.ensure_list(use.arg("domain")) or None,
        device_classes=cv.ensure_list(use.arg("device_class")) or None,
        assistant=conversation.DOMAIN,
        allow_duplicate_names=True,
    )
    return intent.async_match_targets(hass, constraints).states
