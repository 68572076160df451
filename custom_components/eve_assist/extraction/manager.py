"""Learns from conversations while nobody is talking."""

import asyncio
from collections.abc import Collection
from contextvars import Context
from copy import replace
from datetime import datetime, timedelta
from typing import Any

from homeassistant.core import HassJob, callback
from homeassistant.helpers.event import async_call_later, async_track_time_interval
from homeassistant.util import dt as dt_util

from ..const import DOMAIN, LOGGER
from ..errors import invalid
from ..memory.claims.admission import checked
from ..memory.finder import Finder
from ..memory.manager import ClaimStore
from ..model.batch import BatchState, QueuedTurn
from ..model.claim import MAX_CLAIM_LENGTH, RefusedError
from ..model.event import EventType, Trace
from ..model.rights import Rights
from ..runtime import (
    FORGOT,
    QUEUE_CHANGED,
    TURN_FINISHED,
    TURN_STARTED,
    FinishedTurn,
    Runtime,
    Stop,
)
from ..store import batches, queue
from .ai_task import TaskAnswer, UnreachableError, async_ask, is_reachable
from .batch import BatchRun, async_gather, batch_view
from .checks.prompt import write_prompt
from .intake import Intake
from .quota import QuotaWatch

QUIET_SECONDS = 120
LONGEST_WAIT_SECONDS = 900
BATCH_SIZE = 8
DONE_DAYS = 7
FAILED_DAYS = 90

FAILURES = (BatchState.FAILED, BatchState.REVIEWED, BatchState.RETRIED)
VERDICTS = {
    "retry": BatchState.RETRIED,
    "reviewed": BatchState.REVIEWED,
    "reopen": BatchState.FAILED,
}


def _checked_note(note: str) -> str:
    try:
        return checked(note)
    except RefusedError as error:
        raise invalid("note_refused", limit=MAX_CLAIM_LENGTH) from error


class Extraction:
    """The queue of turns, the work on it, and its failures."""

    def __init__(self, runtime: Runtime, memory: ClaimStore, finder: Finder) -> None:
        self._runtime, self._memory, self._finder = runtime, memory, finder
        self.waiting = self.open_failures = self.failures_in_a_row = 0
        self._intake = Intake()
        self._quota = QuotaWatch(runtime)
        self._timer: Stop | None = None
        self._call: asyncio.Task[TaskAnswer] | None = None
        self._working = self._interrupted = self._stopped = False
        self._wait = QUIET_SECONDS
        self._reviewing = asyncio.Lock()

    @callback
    def async_start(self) -> list[Stop]:
        """Start. Returns what stops it."""
        runtime = self._runtime
        self._quota.start()
        self._tidy()
        return [
            runtime.listen(TURN_STARTED, lambda _: self._interrupt()),
            runtime.listen(TURN_FINISHED, self._turn_finished),
            runtime.listen(FORGOT, self._forgot),
            async_track_time_interval(
                runtime.hass, self._tidy, timedelta(hours=6), cancel_on_shutdown=True
            ),
            self._stop,
        ]

    def _stop(self) -> None:
        self._stopped = True
        self._interrupt()

    def _interrupt(self) -> None:
        """Give way. An answer that has arrived is still stored."""
        self._interrupted = True
        if self._timer:
            self._timer()
            self._timer = None
        if self._call:
            self._call.cancel()

    def _turn_finished(self, turn: FinishedTurn) -> None:
        self._interrupt()
        self._wait, runtime = QUIET_SECONDS, self._runtime
        self._schedule()
        if runtime.settings.ai_task_entity and (
            queued := self._intake.take(turn, paused=runtime.paused)
        ):
            runtime.in_background(self._async_add(queued, turn.trace))

    def _forgot(self) -> None:
        self._intake.forget()
        self._interrupt()
        self._runtime.in_background(self._async_count())

    async def _async_add(self, turn: QueuedTurn, trace: Trace) -> None:
        await self._runtime.store.async_call(queue.add, turn)
        self._runtime.record(EventType.QUEUED, trace)
        await self._async_count()

    @callback
    def _tidy(self, _: datetime | None = None) -> None:
        self._runtime.in_background(self._async_tidy())

    async def _async_tidy(self) -> None:
        store = self._runtime.store
        clock = self._runtime.clock
        # Who keeps no archive does not expect finished turns to be kept here.
        days = min(DONE_DAYS, self._runtime.settings.archive_days)
        done = await clock.async_expiry(timedelta(days=days))
        failed = await clock.async_expiry(timedelta(days=FAILED_DAYS))
        await store.async_call(batches.expire, done, failed)
        await store.async_call(queue.expire, failed)
        await self._async_count()

    async def _async_count(self) -> None:
        counts = await self._runtime.store.async_call(batches.counts)
        if counts != (self.waiting, self.open_failures, self.failures_in_a_row):
            self.waiting, self.open_failures, self.failures_in_a_row = counts
            self._runtime.send(QUEUE_CHANGED)
        self._schedule()

    def _schedule(self) -> None:
        busy = self._timer or self._working or self._runtime.live_turns or self._stopped
        if self.waiting and self._runtime.settings.ai_task_entity and not busy:
            job = HassJob(self._wake, cancel_on_shutdown=True)
            self._timer = async_call_later(self._runtime.hass, self._wait, job)

    @callback
    def _wake(self, _: datetime) -> None:
        self._timer, self._working, self._interrupted = None, True, False
        # The timer has inherited a turn's chat session and trace, which the call must not join.
        Context().run(self._runtime.in_background, self._async_work())

    async def _async_work(self) -> None:
        try:
            while await self._async_next_batch():
                self._wait = QUIET_SECONDS
                await self._async_tidy()
        except UnreachableError as error:
            self._quota.refused(error)
            LOGGER.debug("The LLM cannot be reached, so %s turns wait", self.waiting)
            self._wait = min(2 * self._wait, LONGEST_WAIT_SECONDS)
        except Exception:
            self._wait = LONGEST_WAIT_SECONDS
            raise
        finally:
            self._working = False
            self._schedule()

    def _must_wait(self) -> bool:
        return self._interrupted or self._runtime.paused

    async def _async_next_batch(self) -> bool:
        """Send the oldest turns. Returns whether they were answered. Raises `UnreachableError`."""
        runtime, hass = self._runtime, self._runtime.hass
        entity_id = runtime.settings.ai_task_entity
        if self._must_wait() or not entity_id:
            return False
        if not is_reachable(hass, entity_id):
            raise UnreachableError
        if not (turns := await runtime.store.async_call(queue.oldest, BATCH_SIZE)):
            await self._async_count()
            return False
        material = await async_gather(runtime, self._memory, self._finder, turns)
        if self._must_wait():
            return False
        run = BatchRun(runtime, self._memory, material)
        asking = async_ask(hass, entity_id, write_prompt(turns, material.known))
        call = self._call = runtime.entry.async_create_background_task(hass, asking, DOMAIN)
        try:
            await asyncio.wait([call])
        finally:
            self._call = None
        if call.cancelled():
            return False
        answer = call.result()
        self._quota.answered()
        await run.async_finish(answer)
        return True

    async def async_list(
        self,
        viewer: Rights,
        states: Collection[BatchState] = tuple(BatchState),
        limit: int = 20,
        offset: int = 0,
    ) -> tuple[list[dict[str, Any]], int]:
        """Return a page of the batches that a viewer may see, newest first, and their total."""
        store = self._runtime.store
        found = await store.async_call(batches.visible, viewer, states)
        page = found[offset : offset + limit]
        texts = await store.async_call(batches.texts, [id_ for b in page for id_ in b.turn_ids])
        return [batch_view(batch, viewer, texts) for batch in page], len(found)

    async def async_review(
        self, viewer: Rights, batch_id: str, verdict: str, note: str | None = None
    ) -> BatchState:
        """Pass one of the `VERDICTS` on a failure, as its owner or an admin."""
        store, state = self._runtime.store, VERDICTS[verdict]
        async with self._reviewing:
            found = await store.async_call(batches.visible, viewer, FAILURES)
            batch = next((each for each in found if each.id == batch_id), None)
            if batch is None:
                raise invalid("unknown_failure")
            if batch.state is BatchState.RETRIED:
                raise invalid("failure_retried")
            batch = replace(batch, state=state, reviewed_at=dt_util.utcnow())
            if note and note.strip():
                batch = replace(batch, note=_checked_note(note), noted_by=viewer.user_id)
            await store.async_call(batches.review, batch)
        await self._async_count()
        return state
