"""To be written."""

from typing import Any

from ..runtime import Runtime, Stop


class Finder:
    """To be written."""

    def __init__(self, runtime: Runtime, *parts: Any) -> None:
        self._runtime = runtime

    def async_start(self) -> list[Stop]:
        """Start. Returns what stops it."""
        return []

    unindexed = 0

    async def async_search(self, query, accept, limit, method="hybrid", seconds=None):
        return []
