"""The one user of `async_subscribe_chat_logs`, which is not public API.

If core changes it, EVE stops learning from the matcher's turns, misses a conversation that
only a sound opened, and takes an LLM's endless output for a timeout.
"""

from collections.abc import Callable
from typing import Any

from homeassistant.components.conversation import chat_log
from homeassistant.core import HomeAssistant, callback

from ..const import LOGGER


@callback
def async_follow_chat_logs(
    hass: HomeAssistant, listener: Callable[[str, str, dict[str, Any]], None]
) -> Callable[[], None]:
    """Hand the conversation id, event and data of every change on. Returns what stops it."""

    @callback
    def guarded(conversation_id: str, event: str, data: dict[str, Any]) -> None:
        try:
            listener(conversation_id, event, data)
        except Exception:  # noqa: BLE001 - it would break someone else's turn
            LOGGER.exception("Could not follow a chat log")

    subscribe = getattr(chat_log, "async_subscribe_chat_logs", None)
    return subscribe(hass, guarded) if subscribe else lambda: None
