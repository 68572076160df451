"""Deletes what has outlived its retention, except what a claim cites."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta

from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util import dt as dt_util

from ..memory.manager import Memory
from ..model.claim import Claim
from ..runtime import Runtime, Stop
from ..store import archive, events, journal, runs
from ..store.store import Write
from ..transcripts import checkpoints
from .retention_part import async_expire_claims, async_expire_experiences

INTERVAL = timedelta(minutes=15)
RETENTION_INTERVAL = timedelta(days=1)
"""For experiences and claims, which have to be gone through."""
JOURNAL_RETENTION = timedelta(days=2)
JOURNAL_BYTES = 20_000_000
EVENT_RETENTION = timedelta(days=90)


def _cited_turns(claims: Iterable[Claim]) -> set[str]:
    return {each.turn_id for claim in claims for each in claim.evidence if each.turn_id}


class Cleanup:
    """Runs at start and then at intervals. Deleting no row writes nothing to the disk."""

    def __init__(self, runtime: Runtime, memory: Memory) -> None:
        self._runtime, self._memory = runtime, memory
        self._retained_at: datetime | None = None

    @callback
    def async_start(self) -> list[Stop]:
        """Start. Returns what stops it."""
        hass = self._runtime.hass
        self._tick()
        return [async_track_time_interval(hass, self._tick, INTERVAL, cancel_on_shutdown=True)]

    @callback
    def _tick(self, _: datetime | None = None) -> None:
        self._runtime.in_background(self._async_run())

    def _sweeps(self, now: datetime, cited: Collection[str]) -> list[Write]:
        """Return one deletion for each table."""
        archive_retention = timedelta(days=self._runtime.settings.archive_days)
        return [
            lambda db: journal.expire_checkpoints(db, now - checkpoints.LIFETIME),
            lambda db: journal.expire(db, now - JOURNAL_RETENTION, JOURNAL_BYTES, cited),
            lambda db: archive.expire(db, now - archive_retention, cited),
            lambda db: events.expire(db, now - EVENT_RETENTION),
            lambda db: runs.expire(db, now - EVENT_RETENTION),
        ]

    async def _async_run(self) -> None:
        runtime, claims = self._runtime, list(await self._memory.async_ledger())
        cited = await runtime.hass.async_add_executor_job(_cited_turns, claims)
        for sweep in self._sweeps(dt_util.utcnow(), cited):
            await runtime.store.async_call(sweep)
        now = dt_util.utcnow()
        if self._retained_at is None or abs(now - self._retained_at) >= RETENTION_INTERVAL:
            self._retained_at = now
            await async_expire_claims(runtime, self._memory, now)
            await async_expire_experiences(runtime, now)
