"""Watches the clock for jumps, so that only time which has really passed makes anything old."""

import asyncio
from contextlib import suppress
from datetime import timedelta

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from .model.expiry import LEEWAY, WRONG_YEAR, Expiry, Span, expiry_of
from .store import clock
from .store.faults import StoreError
from .store.store import Store

_SAVE_EVERY = timedelta(hours=1)
_MOST_SPANS = 200
_DOUBT_FOR = timedelta(days=7)


class Clock:
    """The spans in which the clock ran evenly. A long shutdown looks like a jump, and is one."""

    def __init__(self, hass: HomeAssistant, store: Store) -> None:
        self._hass = hass
        self._store = store
        self._spans: list[Span] = []
        self._saved: Span | None = None
        self._read_at: float | None = None
        self._loading = asyncio.Lock()

    def _read(self) -> None:
        now = dt_util.utcnow()
        monotonic = self._hass.loop.time()
        passed = timedelta(seconds=0 if self._read_at is None else monotonic - self._read_at)
        self._read_at = monotonic
        start, end = self._spans[-1]
        # A virtual machine that is resumed may move its monotonic clock along with a wrong date.
        if abs(now - end - passed) <= LEEWAY and abs(passed) <= WRONG_YEAR and now >= start:
            self._spans[-1] = start, now
        else:
            self._spans = [*self._spans[-_MOST_SPANS:], (now, now)]

    async def _async_read(self) -> None:
        async with self._loading:
            if not self._spans:
                now = dt_util.utcnow()
                self._spans = await self._store.async_call(clock.spans) or [(now, now)]
        self._read()

    async def async_note(self) -> None:
        """Read the clock when something is stored, and now and then store that too."""
        await self._async_read()
        start, end = self._spans[-1]
        if not self._saved or self._saved[0] != start or end - self._saved[1] >= _SAVE_EVERY:
            self._saved = start, end
            # The next write of the same file reports the fault.
            with suppress(StoreError):
                await self._store.async_share(clock.save, list(self._spans))

    async def async_expiry(self, retention: timedelta) -> Expiry:
        """Return the times that lie further back than a retention."""
        await self._async_read()
        return expiry_of(self._spans, retention)

    async def async_is_ahead(self) -> bool:
        """Return whether the clock has lately leapt into another year."""
        expiry = await self.async_expiry(_DOUBT_FOR)
        return dt_util.utcnow() - expiry.before > WRONG_YEAR
