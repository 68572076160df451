"""To be written."""

from typing import Any

from ..runtime import Runtime, Stop


class Journal:
    """To be written."""

    def __init__(self, runtime: Runtime, *parts: Any) -> None:
        self._runtime = runtime

    def async_start(self) -> list[Stop]:
        """Start. Returns what stops it."""
        return []

    async def async_prepare(self, chat_log, user_id, speaker) -> str:
        return ""
