"""Tells whether EVE does its work: the figures for the sensors, and two repairs."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from homeassistant.core import callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.event import async_track_time_change
from homeassistant.util import dt as dt_util

from ..const import DOMAIN, LOGGER
from ..extraction.manager import Extraction
from ..memory.manager import CLAIMS_UPDATED, ClaimStore, Update
from ..model.claim import ORDINARY_KINDS, Claim, ClaimChange, Lifecycle
from ..model.counts import Count, Success, no_sums
from ..model.event import Event, EventType
from ..runtime import HEALTH_UPDATED, QUEUE_CHANGED, RECORDED, Runtime, Stop
from .counting import KEPT_DAYS, Counting, first_of_last

PUBLISH_AFTER = timedelta(seconds=2)
SHARE_DAYS = 30
FAILURES_IN_A_ROW = 3
PILE = 10
"""So many active claims should bear on some turn."""
TURNS_IN_VAIN = 20

_TIMED = {
    "eve": (Count.LOCAL_TURNS, Count.LOCAL_SECONDS),
    "llm": (Count.LLM_TURNS, Count.LLM_SECONDS),
}
_UNTIMED = {"matcher": Count.FALLBACK_TURNS, "nobody": Count.UNANSWERED_TURNS}


@dataclass(frozen=True, slots=True)
class HealthReport:
    """The figures of one moment. None stands for what was never measured."""

    sentences: int
    """All that were counted, whoever answered them."""
    handled_locally: float | None
    llm_calls_saved: int
    time_saved: float | None
    claims_stored: int
    claims_delivered: int
    last_store: datetime | None
    last_recall: datetime | None
    queue_length: int
    failures: int
    background_llm_calls: int


@dataclass(frozen=True, slots=True)
class Day:
    """The figures of one local day."""

    day: date
    turns: int
    local_turns: int
    llm_turns: int
    fallback_turns: int
    unanswered_turns: int
    taken_first: int
    is_partial: bool
    """Some of it lies before the last three were counted."""
    seconds_saved: float | None
    claims_created: int
    claims_delivered: int
    background_llm_calls: int


class Health:
    """Watches the events. A turn only adds to counts in memory; all else happens later."""

    def __init__(self, runtime: Runtime, memory: ClaimStore, extraction: Extraction) -> None:
        self._runtime, self._memory, self._extraction = runtime, memory, extraction
        self.report: HealthReport | None = None
        """None until the database has been read, and for good if it could not be."""
        self._counting = Counting(runtime)
        self._active: set[str] = set()
        self._candidates: set[str] = set()
        self._loaded = False
        self._soon = Debouncer(
            runtime.hass,
            LOGGER,
            cooldown=PUBLISH_AFTER.total_seconds(),
            immediate=False,
            function=self._publish,
        )

    @callback
    def async_start(self) -> list[Stop]:
        """Start counting. Returns what stops it."""
        runtime = self._runtime
        runtime.in_background(self._async_load())
        return [
            *self._counting.async_start(),
            runtime.listen(RECORDED, self._count),
            self._runtime.listen(CLAIMS_UPDATED, self._claims_changed),
            runtime.listen(QUEUE_CHANGED, self._soon.async_schedule_call),
            async_track_time_change(runtime.hass, self._new_day, hour=0, minute=0, second=0),
            self._soon.async_shutdown,
        ]

    @callback
    def _new_day(self, _: datetime) -> None:
        self._soon.async_schedule_call()

    def daily(self, days: int = SHARE_DAYS) -> list[Day]:
        """Return the last days up to today, oldest first, quiet ones included."""
        counts, days = self._counting.counts, min(days, KEPT_DAYS)
        series = []
        for day in (first_of_last(back) for back in range(days, 0, -1)):
            sums = counts.days.get(day) or no_sums()
            series.append(
                Day(
                    day,
                    turns=int(sums[Count.TURNS]),
                    local_turns=int(sums[Count.LOCAL_TURNS]),
                    llm_turns=int(sums[Count.LLM_TURNS]),
                    fallback_turns=int(sums[Count.FALLBACK_TURNS]),
                    unanswered_turns=int(sums[Count.UNANSWERED_TURNS]),
                    taken_first=int(sums[Count.TAKEN_FIRST]),
                    is_partial=sums[Count.SORTED_TURNS] < sums[Count.TURNS],
                    seconds_saved=counts.seconds_saved(sums),
                    claims_created=int(sums[Count.CLAIMS_CREATED]),
                    claims_delivered=int(sums[Count.CLAIMS_DELIVERED]),
                    background_llm_calls=int(sums[Count.BACKGROUND_CALLS]),
                )
            )
        return series

    @callback
    def count_taken_first(self) -> None:
        """Count a sentence that Home Assistant answered before EVE was asked."""
        self._counting.add(dt_util.utcnow(), {Count.TAKEN_FIRST: 1})
        self._soon.async_schedule_call()

    async def _async_load(self) -> None:
        await self._counting.async_load()
        self._sort(await self._memory.async_ledger())
        self._loaded = True
        self._publish()

    def _sort(self, claims: Iterable[Claim]) -> None:
        for claim in claims:
            if claim.kind in ORDINARY_KINDS and claim.lifecycle is Lifecycle.ACTIVE:
                self._active.add(claim.id)
            elif claim.kind in ORDINARY_KINDS and claim.lifecycle is Lifecycle.CANDIDATE:
                self._candidates.add(claim.id)

    def _claims_changed(self, update: Update) -> None:
        ids = {*update.removed, *(claim.id for claim in update.changed)}
        self._active -= ids
        self._candidates -= ids
        self._sort(update.changed)
        self._soon.async_schedule_call()

    def _amounts_of_turn(self, event: Event) -> dict[Count, float]:
        handler = event.data["handled_by"]
        amounts: dict[Count, float] = {Count.TURNS: 1, Count.SORTED_TURNS: 1}
        if timed := _TIMED.get(handler):
            amounts |= {timed[0]: 1, timed[1]: event.data["seconds"]}
        else:
            amounts[_UNTIMED[handler]] = 1
        if Count.LLM_TURNS in amounts and len(self._active) >= PILE:
            amounts[Count.LLM_TURNS_WITH_CLAIMS] = 1
        return amounts

    def _count(self, event: Event) -> None:
        counting, data = self._counting, event.data
        match event.type:
            case EventType.TURN:
                counting.add(event.at, self._amounts_of_turn(event))
            case EventType.HANDED:
                counting.add(event.at, {Count.CLAIMS_DELIVERED: 1})
            case EventType.BATCH_DONE | EventType.BATCH_FAILED:
                counting.add(event.at, {Count.BACKGROUND_CALLS: 1})
            case EventType.SEARCHED if data["found"]:
                counting.succeeded(event.at, Success.RECALL)
            case EventType.CHANGED if data["kind"] in ORDINARY_KINDS:
                if data["change"] == ClaimChange.CREATED:
                    counting.add(event.at, {Count.CLAIMS_CREATED: 1})
                if data["change"] in (ClaimChange.CREATED, ClaimChange.SUPPORTED):
                    counting.succeeded(event.at, Success.STORE)
            case _:
                return
        self._soon.async_schedule_call()

    @callback
    def _publish(self) -> None:
        if not self._loaded:
            return
        counts, extraction = self._counting.counts, self._extraction
        totals = counts.totals
        report = HealthReport(
            sentences=int(totals[Count.TURNS] + totals[Count.TAKEN_FIRST]),
            handled_locally=counts.local_share(first_of_last(SHARE_DAYS)),
            llm_calls_saved=int(totals[Count.LOCAL_TURNS]),
            time_saved=counts.seconds_saved(totals),
            claims_stored=len(self._active) + len(self._candidates),
            claims_delivered=int(totals[Count.CLAIMS_DELIVERED]),
            last_store=counts.last.get(Success.STORE),
            last_recall=counts.last.get(Success.RECALL),
            queue_length=extraction.waiting,
            failures=extraction.open_failures,
            background_llm_calls=int(totals[Count.BACKGROUND_CALLS]),
        )
        if report != self.report:
            self.report = report
            self._runtime.send(HEALTH_UPDATED)
        fails = extraction.failures_in_a_row >= FAILURES_IN_A_ROW
        self._repair("learning_fails", needed=fails and bool(self._runtime.settings.ai_task_entity))
        in_vain = totals[Count.LLM_TURNS_WITH_CLAIMS] >= TURNS_IN_VAIN
        piles_up = len(self._active) >= PILE and not report.claims_delivered
        self._repair("never_delivered", needed=in_vain and piles_up)

    def _repair(self, key: str, *, needed: bool) -> None:
        hass, entry = self._runtime.hass, self._runtime.entry
        issue_id = f"{key}_{entry.entry_id}"
        if not needed:
            ir.async_delete_issue(hass, DOMAIN, issue_id)
            return
        ir.async_create_issue(
            *(hass, DOMAIN, issue_id),
            is_fixable=False,
            severity=ir.IssueSeverity.WARNING,
            translation_key=key,
            translation_placeholders={"title": entry.title},
        )
