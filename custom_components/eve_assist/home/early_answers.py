"""Notices that a pipeline has answered a sentence without asking its agent."""

from collections.abc import Callable
from typing import Any

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant, callback
from homeassistant.util.limited_size_dict import LimitedSizeDict

from .chat_logs import async_follow_chat_logs

_OPEN_CONVERSATIONS = 100
_ANSWERING_FIRST = (conversation.HOME_ASSISTANT_AGENT, "sentence_trigger")


@callback
def async_follow_early_answers(
    hass: HomeAssistant, agent_id: str, answered: Callable[[], None]
) -> Callable[[], None]:
    """Call back for each such sentence in the pipelines of an agent. Returns what stops that.

    The pipeline logs the match's result under its agent's id, and the reply under the matcher's.
    If it asks the agent after all, the sentence is logged anew, and the reply is the agent's.
    """
    matched: LimitedSizeDict[str, bool] = LimitedSizeDict(size_limit=_OPEN_CONVERSATIONS)

    def follow(conversation_id: str, event: str, data: dict[str, Any]) -> None:
        if event != "content_added":
            return
        content = data["content"]
        author = content.get("agent_id")
        follows_a_match = matched.pop(conversation_id, False)
        if content["role"] == "tool_result" and author == agent_id:
            matched[conversation_id] = True
        elif follows_a_match and author in _ANSWERING_FIRST:
            answered()

    return async_follow_chat_logs(hass, follow)
