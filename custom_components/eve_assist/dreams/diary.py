"""Reads the stored runs back, for actions, the panel and DREAMS.md."""

from typing import Any

from homeassistant.util import dt as dt_util

from ..language.language import language_code
from ..memory.manager import Memory
from ..model.run import Run
from ..runtime import Runtime
from ..store import runs
from .diary_part import diary
from .manager import Commands
from .report import Report

ENTRIES_IN_FILE = 14


class Diary:
    """One entry's diary."""

    def __init__(self, runtime: Runtime, memory: Memory, commands: Commands) -> None:
        self._runtime, self._memory, self._commands = runtime, memory, commands

    async def async_describe(self, run: Run, user_id: str | None) -> dict[str, Any]:
        """Describe a run to one reader."""
        commands = await self._commands.async_describe(run.commands, user_id)
        return Report(await self._memory.async_ledger(), user_id).run(run) | {"commands": commands}

    async def async_page(
        self, user_id: str | None, limit: int, offset: int = 0
    ) -> tuple[list[dict[str, Any]], int]:
        """Describe some runs, newest first, and say how many there are."""
        found, total = await self._runtime.store.async_call(runs.page, limit, offset)
        return [await self.async_describe(run, user_id) for run in found], total

    async def async_markdown(self) -> str:
        """Return the latest runs as the household may read them."""
        entries, _ = await self.async_page(None, ENTRIES_IN_FILE)
        language = language_code(self._runtime.hass.config.language)
        return diary(entries, language, dt_util.get_default_time_zone())
