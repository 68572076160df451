"""Saves the wait for EVE's timers and background work."""

import asyncio
from datetime import timedelta
import heapq
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import debounce, event

_MODULES = (debounce.__name__, event.__name__)


async def async_settle(hass: HomeAssistant) -> None:
    """Wait until EVE has done what it does after a reply."""
    while True:
        # A due timer runs in the loop's next round, and its work is scheduled for the one after.
        for _ in range(3):
            await asyncio.sleep(0)
        entries = hass.config_entries.async_entries("eve_assist")
        tasks = [task for entry in entries for task in entry._background_tasks]  # noqa: SLF001
        if not tasks:
            return
        await asyncio.wait(tasks)


async def async_skip(hass: HomeAssistant, span: timedelta) -> None:
    """Bring the integrations' timers forward. Those of open connections are left alone."""
    scheduled: list[Any] = hass.loop._scheduled  # type: ignore[attr-defined]  # noqa: SLF001
    for timer in scheduled:
        if getattr(timer._callback, "__module__", None) in _MODULES:  # noqa: SLF001
            timer._when -= span.total_seconds()  # noqa: SLF001
    heapq.heapify(scheduled)
    await async_settle(hass)
