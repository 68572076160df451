"""Starts a dream when it is due, and once after a time in which it could not."""

from collections.abc import Callable, Coroutine
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Any

from cronsim import CronSim, CronSimError
from homeassistant.core import HassJob, callback
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ..const import LOGGER
from ..runtime import Runtime, Stop
from ..settings import Settings
from ..store import runs

_FIELDS = 5
# A missed dream is not made up for when the next is this near, as a share of the time between two.
_NEARLY_DUE = 0.25

# Integrations are still loading right after the start.
SETTLING = timedelta(minutes=2)
# A timer does not notice when the clock is set, as on a Raspberry Pi after its start.
_LOOK_AGAIN = timedelta(hours=1)


def is_schedule(text: str, now: datetime) -> bool:
    """Return whether a text is a cron expression of five fields that will ever come true."""
    try:
        return len(text.split()) == _FIELDS and next(CronSim(text, now), None) is not None
    except CronSimError:
        return False


def next_due(schedule: str, zone: tzinfo, last: datetime, now: datetime) -> datetime | None:
    """Return when to dream after the last time. A time in the past means: at once."""

    def after(at: datetime) -> datetime | None:
        # In the repeated hour of autumn, the next time on the clock may lie behind.
        times = (each.astimezone(UTC) for each in CronSim(schedule, at.astimezone(zone)))
        return next((each for each in times if each > at), None)

    # A clock that was once far ahead must not put every dream off.
    due = after(last if last < now + timedelta(days=1) else now)
    if due is None or due > now:
        return due
    coming = after(now)
    following = coming and after(coming)
    if not (coming and following):
        return due
    # Gaps can differ: Saturday's dream is not near Sunday's, though six days follow that one.
    gap = min(following - coming, coming - due)
    return coming if coming - now < gap * _NEARLY_DUE else due


async def async_zone(name: str) -> tzinfo | None:
    """Return the time zone with a name, if there is one."""
    try:
        return await dt_util.async_get_time_zone(name.strip())
    except ValueError, OSError:
        return None


class DreamSchedule:
    """One entry's schedule."""

    def __init__(self, runtime: Runtime, dream: Callable[[], Coroutine[Any, Any, object]]) -> None:
        self._runtime = runtime
        self._dream = dream
        self._schedule = runtime.settings.dream_schedule
        self._zone: tzinfo | None = None
        self._last: datetime | None = None
        self._cancel: Stop | None = None
        self._stopped = False
        self._job = HassJob(self._ring, cancel_on_shutdown=True)

    @callback
    def async_start(self) -> list[Stop]:
        """Start, unless dreaming is switched off. Returns what stops it."""
        runtime = self._runtime
        if not runtime.settings.dreaming:
            return []

        @callback
        def started(_: object) -> None:
            runtime.in_background(self._async_set())

        return [async_at_started(runtime.hass, started), self._stop]

    @property
    def due(self) -> datetime | None:
        """When the next dream is due."""
        if self._last is None:
            return None
        zone = self._zone or dt_util.get_default_time_zone()
        return next_due(self._schedule, zone, self._last, dt_util.utcnow())

    async def _async_set(self) -> None:
        runtime = self._runtime
        if not is_schedule(self._schedule, dt_util.utcnow()):
            LOGGER.warning("'%s' is no cron schedule, so the default is used", self._schedule)
            self._schedule = Settings().dream_schedule
        if name := runtime.settings.dream_time_zone:
            self._zone = await async_zone(name)
        self._last = await runtime.store.async_call(runs.last_scheduled) or runtime.entry.created_at
        self._arm(SETTLING)

    def _arm(self, if_overdue: timedelta = timedelta()) -> None:
        if (due := self.due) and not self._stopped:
            now = dt_util.utcnow()
            at = min(due, now + _LOOK_AGAIN) if due > now else now + if_overdue
            self._cancel = async_track_point_in_utc_time(self._runtime.hass, self._job, at)

    @callback
    def _ring(self, _: datetime) -> None:
        self._cancel = None
        now = dt_util.utcnow()
        due = self.due
        if due and due <= now:
            # A dream that fails is not tried again before the next one is due.
            self._last = now
            if not self._runtime.paused:
                self._runtime.in_background(self._async_dream())
        self._arm()

    async def _async_dream(self) -> None:
        # In a wrong year every claim with an end would seem to be over.
        if not await self._runtime.clock.async_is_ahead():
            await self._dream()

    def _stop(self) -> None:
        self._stopped = True
        if self._cancel:
            self._cancel()
