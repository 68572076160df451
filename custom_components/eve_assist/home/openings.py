"""Notices the conversations that Home Assistant opens itself, even without a word."""

from collections.abc import Callable
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.util.limited_size_dict import LimitedSizeDict

from .chat_logs import async_follow_chat_logs

_REMEMBERED = 100


class Openings:
    """`start_conversation` with only a sound makes a chat log, and drops it again empty."""

    def __init__(self) -> None:
        self._empty: str | None = None
        self._opened: LimitedSizeDict[str, None] = LimitedSizeDict(size_limit=_REMEMBERED)

    @callback
    def async_start(self, hass: HomeAssistant) -> Callable[[], None]:
        """Start listening. Returns what stops it."""
        return async_follow_chat_logs(hass, self._follow)

    @callback
    def _follow(self, conversation_id: str, event: str, data: dict[str, Any]) -> None:
        if event == "deleted" and conversation_id == self._empty:
            self._opened[conversation_id] = None
        is_empty = event == "created" and len(data["chat_log"]["content"]) == 1
        self._empty = conversation_id if is_empty else None

    def take(self, conversation_id: str) -> bool:
        """Return, once, that a conversation was opened so."""
        was_opened = conversation_id in self._opened
        self._opened.pop(conversation_id, None)
        return was_opened
