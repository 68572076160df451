"""Counts in memory, and writes the counts down now and then."""

from contextlib import suppress
from datetime import date, datetime, timedelta

from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.core import callback
from homeassistant.helpers.debounce import Debouncer
from homeassistant.util import dt as dt_util

from ..const import LOGGER
from ..model.counts import Count, Counts, Success
from ..runtime import Runtime, Stop
from ..store import health
from ..store.faults import StoreError

SAVE_AFTER = timedelta(minutes=2)
KEPT_DAYS = 400


def first_of_last(days: int) -> date:
    """Return the first of so many local days that end with today."""
    return dt_util.now().date() - timedelta(days=days - 1)


class Counting:
    """One entry's counts."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self.counts = Counts()
        self._unsaved = Counts()
        self._save = Debouncer(
            runtime.hass,
            LOGGER,
            cooldown=SAVE_AFTER.total_seconds(),
            immediate=False,
            function=self._save_now,
        )

    @callback
    def async_start(self) -> list[Stop]:
        """Save before the store closes, too. Returns what stops that."""
        runtime = self._runtime
        return [
            runtime.hass.bus.async_listen(EVENT_HOMEASSISTANT_FINAL_WRITE, self._async_save_last),
            runtime.entry.async_on_state_change(self._entry_changed),
            self._save.async_shutdown,
        ]

    async def async_load(self) -> None:
        """Read the stored counts. What has been counted meanwhile is kept."""
        self.counts.merge(await self._runtime.store.async_call(health.load))

    def add(self, at: datetime, amounts: dict[Count, float]) -> None:
        """Count what happened at some moment."""
        day = dt_util.as_local(at).date()
        for count, amount in amounts.items():
            self.counts.add(day, count, amount)
            self._unsaved.add(day, count, amount)
        self._save.async_schedule_call()

    def succeeded(self, at: datetime, success: Success) -> None:
        """Note the last time that something worked."""
        self.counts.last[success] = self._unsaved.last[success] = at
        self._save.async_schedule_call()

    @callback
    def _entry_changed(self) -> None:
        # What an entry runs on unload comes too late: the store is closed by then.
        if self._runtime.entry.state is ConfigEntryState.UNLOAD_IN_PROGRESS:
            self._save_now()

    @callback
    def _save_now(self) -> None:
        self._runtime.in_background(self._async_save())

    async def _async_save_last(self, _: object) -> None:
        with suppress(StoreError):
            await self._async_save()

    async def _async_save(self) -> None:
        unsaved, self._unsaved = self._unsaved, Counts()
        if not (unsaved.totals or unsaved.last):
            return
        try:
            expiry = await self._runtime.clock.async_expiry(timedelta(days=KEPT_DAYS - 1))
            keep_from = dt_util.as_local(expiry.before).date()
            await self._runtime.store.async_call(health.add, unsaved, keep_from)
        except StoreError:
            self._unsaved.merge(unsaved)
            raise
