"""Overhears the turns that Home Assistant's own matcher takes before EVE is asked."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util
from homeassistant.util.limited_size_dict import LimitedSizeDict

from ..const import DOMAIN
from ..language.text import read
from .calls import CallWindow
from .chat_logs import async_follow_chat_logs
from .tool_use import ToolUse, reports_error
from .trail import Trail

type _Running = tuple[dict[str, Any], CallWindow, Trail]

_OPEN_CONVERSATIONS = 100
ONE_UTTERANCE = timedelta(seconds=3)
"""How far apart two satellites may deliver it. Waking one and speaking again takes longer."""


def are_simultaneous(one: datetime, other: datetime) -> bool:
    """Return whether two sentences came so close together that they may be one utterance."""
    return abs(one - other) < ONE_UTTERANCE


@dataclass(frozen=True, slots=True)
class MatcherTurn:
    """A sentence, the intent that it matched and the calls that were made meanwhile."""

    conversation_id: str
    text: str
    use: ToolUse
    window: CallWindow
    trail: Trail
    may_echo: bool = False
    """The same words have just been matched, perhaps for another satellite."""


class MatcherTurns:
    """Reports the matcher's turns in the conversations of one agent."""

    def __init__(
        self, hass: HomeAssistant, agent_id: str, take: Callable[[MatcherTurn], None]
    ) -> None:
        self._hass, self._agent_id, self._take = hass, agent_id, take
        self._texts: LimitedSizeDict[str, str] = LimitedSizeDict(size_limit=_OPEN_CONVERSATIONS)
        self._running: dict[str, _Running] = {}
        self._last: tuple[int, datetime] | None = None

    @callback
    def async_start(self) -> Callable[[], None]:
        """Start listening. Returns what stops it."""
        unsubscribe = async_follow_chat_logs(self._hass, self._follow)

        @callback
        def stop() -> None:
            unsubscribe()
            for conversation_id in list(self._running):
                self._finish(conversation_id)

        return stop

    @callback
    def _follow(self, conversation_id: str, event: str, data: dict[str, Any]) -> None:
        if event == "content_added":
            self._read(conversation_id, data["content"])
        elif event == "created":
            self._read(conversation_id, data["chat_log"]["content"][-1])
        elif event == "deleted":
            self._finish(conversation_id)
            self._texts.pop(conversation_id, None)

    def _finish(self, conversation_id: str) -> _Running | None:
        if running := self._running.pop(conversation_id, None):
            running[1].close()
            running[2].close()
        return running

    def _read(self, conversation_id: str, content: dict[str, Any]) -> None:
        running = self._finish(conversation_id)
        if content["role"] == "user":
            self._texts[conversation_id] = content["content"]
        elif content.get("agent_id") != self._agent_id:
            return
        elif calls := content.get("tool_calls"):
            if not calls[0].tool_name.startswith(DOMAIN):
                window = CallWindow(self._hass, None)
                self._running[conversation_id] = calls[0].tool_args, window, Trail(self._hass)
        elif running and content["role"] == "tool_result" and conversation_id in self._texts:
            result = content["result"]["data"]
            args, window, trail = running
            use = ToolUse(content["tool_name"], args, result, failed=reports_error(result))
            text = self._texts[conversation_id]
            self._take(MatcherTurn(conversation_id, text, use, window, trail, self._repeats(text)))

    def _repeats(self, text: str) -> bool:
        last = self._last
        words = hash(read(text).key)
        now = dt_util.utcnow()
        self._last = words, now
        return last is not None and last[0] == words and are_simultaneous(last[1], now)
