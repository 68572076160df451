"""Deletes what has outlived its retention, except what is cited, used or judged."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from functools import partial
from itertools import batched

from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..commands.learner.phrasing import WINDOW
from ..memory.claims.ledger import Draft
from ..memory.claims.lifecycle import erase
from ..memory.manager import ClaimStore
from ..model.claim import Claim, Lifecycle
from ..model.event import Trace
from ..model.expiry import Expiry
from ..runtime import EXPIRED, Runtime, Stop
from ..store import archive, events, journal, retention, runs
from ..store.store import Write
from ..transcripts import checkpoints

KEEP_SPENT = timedelta(days=90)
KEEP_SPENT_WHEN_FULL = timedelta(days=1)
MOST_EXPERIENCES = 100_000
KEEP_ENDED_CANDIDATES = timedelta(days=180)

_READ_AT_ONCE = 2000
_DELETED_AT_ONCE = 100

INTERVAL = timedelta(minutes=15)
RETENTION_INTERVAL = timedelta(days=1)
"""For experiences and claims, which have to be gone through."""
JOURNAL_RETENTION = timedelta(days=2)
JOURNAL_BYTES = 20_000_000
EVENT_RETENTION = timedelta(days=90)


def _has_lapsed(claim: Claim, expiry: Expiry) -> bool:
    """Return whether a claim ended long ago and never was active. A rejection is no such end."""
    return (
        claim.lifecycle is Lifecycle.RETIRED
        and expiry.covers(claim.transitions[-1].at)
        and all(step.lifecycle is not Lifecycle.ACTIVE for step in claim.transitions)
    )


def _erase_lapsed(claim_ids: Iterable[str], expiry: Expiry, draft: Draft) -> None:
    for claim_id in claim_ids:
        if (claim := draft.get(claim_id)) and _has_lapsed(claim, expiry):
            erase(draft, claim)


async def async_expire_claims(runtime: Runtime, memory: ClaimStore) -> None:
    """Erase the candidates that faded, or were merged or replaced."""
    claims, trace = list(await memory.async_ledger()), Trace(ulid_now())
    expiry = await runtime.clock.async_expiry(KEEP_ENDED_CANDIDATES)
    lapsed = await runtime.hass.async_add_executor_job(
        lambda: [claim.id for claim in claims if _has_lapsed(claim, expiry)]
    )
    for some in batched(lapsed, _DELETED_AT_ONCE, strict=False):
        await memory.async_change(partial(_erase_lapsed, some, expiry), trace)


async def _async_delete_spent(runtime: Runtime, expiry: Expiry) -> None:
    call = runtime.store.async_call
    after: str | None = None
    while True:
        ids, after = await call(retention.spent, after, _READ_AT_ONCE, expiry, WINDOW)
        for some in batched(ids, _DELETED_AT_ONCE, strict=False):
            gone = await call(retention.delete, some)
            runtime.send(EXPIRED, gone)
        if after is None:
            return


async def async_expire_experiences(runtime: Runtime) -> None:
    """Delete what no decision reads. Only if that is not enough, unlearn sentences."""
    call = runtime.store.async_call
    expiry = await runtime.clock.async_expiry(KEEP_SPENT)
    await call(retention.expire_verdicts, expiry)
    await _async_delete_spent(runtime, expiry)
    if await call(retention.count) <= MOST_EXPERIENCES:
        return
    # An automation that repeats itself must not push out what people say.
    await _async_delete_spent(runtime, await runtime.clock.async_expiry(KEEP_SPENT_WHEN_FULL))
    unused = await call(retention.least_used, await call(retention.count) - MOST_EXPERIENCES)
    for some in batched(unused, _DELETED_AT_ONCE, strict=False):
        gone = await call(retention.delete_sentences, some)
        runtime.send(EXPIRED, gone)


def _cited_turns(claims: Iterable[Claim]) -> set[str]:
    return {each.turn_id for claim in claims for each in claim.evidence if each.turn_id}


class Cleanup:
    """Runs at start and then at intervals. Deleting no row writes nothing to the disk."""

    def __init__(self, runtime: Runtime, memory: ClaimStore) -> None:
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

    async def _async_sweeps(self, cited: Collection[str]) -> list[Write]:
        """Return one deletion for each table."""
        expiry = self._runtime.clock.async_expiry
        of_checkpoints = await expiry(checkpoints.LIFETIME)
        of_journal = await expiry(JOURNAL_RETENTION)
        of_archive = await expiry(timedelta(days=self._runtime.settings.archive_days))
        of_events = await expiry(EVENT_RETENTION)
        return [
            lambda db: journal.expire_checkpoints(db, of_checkpoints),
            lambda db: journal.expire(db, of_journal, JOURNAL_BYTES, cited),
            lambda db: archive.expire(db, of_archive, cited),
            lambda db: events.expire(db, of_events),
            lambda db: runs.expire(db, of_events),
        ]

    async def _async_run(self) -> None:
        runtime, claims = self._runtime, list(await self._memory.async_ledger())
        cited = await runtime.hass.async_add_executor_job(_cited_turns, claims)
        for sweep in await self._async_sweeps(cited):
            await runtime.store.async_call(sweep)
        now = dt_util.utcnow()
        if self._retained_at is None or abs(now - self._retained_at) >= RETENTION_INTERVAL:
            self._retained_at = now
            await async_expire_claims(runtime, self._memory)
            await async_expire_experiences(runtime)
