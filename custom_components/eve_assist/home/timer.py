"""Gathers many occasions into one late call."""

from collections.abc import Callable
from datetime import timedelta

from homeassistant.core import HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later


class Timer:
    """Calls back once, a fixed time after it was first started."""

    def __init__(self, hass: HomeAssistant, delay: timedelta, due: Callable[[], object]) -> None:
        self._hass, self._delay, self._due = hass, delay, due
        self._job = HassJob(self._ring, cancel_on_shutdown=True)
        self._cancel: Callable[[], None] | None = None
        self._closed = False

    @callback
    def start(self, *_: object) -> None:
        """Start it, unless it is running."""
        if not (self._cancel or self._closed):
            self._cancel = async_call_later(self._hass, self._delay, self._job)

    @callback
    def _ring(self, _: object) -> None:
        self._cancel = None
        self._due()

    @callback
    def close(self) -> None:
        """Stop it for good."""
        self._closed = True
        if self._cancel:
            self._cancel()
