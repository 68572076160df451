"""The time of the history."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
import random
import sys
import time
from unittest.mock import patch

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
import time_machine

from ..script import SCRIPT
from ..timers import async_skip

_MEASURES_TURNS = "custom_components.eve_assist.turn.finish"
_LLM_SECONDS = (1.8, 5.5)


class Clock:
    """Moves the date and the timers together."""

    def __init__(self, hass: HomeAssistant, traveller: time_machine.Traveller) -> None:
        self._hass, self._traveller = hass, traveller

    async def async_go_to(self, moment: datetime) -> None:
        """Jump ahead, and let EVE do what has become due."""
        if (span := moment - dt_util.utcnow()) > timedelta():
            self._traveller.shift(span)
            await async_skip(self._hass, span)

    async def async_wait(self, seconds: float) -> None:
        """Let some time pass."""
        await self.async_go_to(dt_util.utcnow() + timedelta(seconds=seconds))


class _Stopwatch:
    """Stands in for `time` where EVE measures a turn, and adds what an LLM would have taken."""

    def __init__(self, traveller: time_machine.Traveller) -> None:
        self._traveller, self._added = traveller, 0.0
        self._chance = random.Random(0)  # noqa: S311

    def monotonic(self) -> float:
        return time.monotonic() + self._added

    def think(self) -> None:
        seconds = self._chance.uniform(*_LLM_SECONDS)
        self._added += seconds
        self._traveller.shift(seconds)


@contextmanager
def in_the_past(hass: HomeAssistant, start: datetime) -> Iterator[Clock]:
    """Set the whole process's date back during the block."""
    with time_machine.travel(start.timestamp()) as traveller:
        stopwatch = _Stopwatch(traveller)
        with (
            patch.object(sys.modules[_MEASURES_TURNS], "time", stopwatch),
            patch.object(hass.data[SCRIPT], "think", stopwatch.think),
        ):
            yield Clock(hass, traveller)
