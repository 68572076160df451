"""Dreams, backfills and rolls back. Each is one transaction."""

import asyncio
from collections.abc import Callable
from copy import replace
from datetime import datetime
from functools import partial
from typing import Any, Protocol

from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..const import LOGGER
from ..errors import NotReadyError, invalid
from ..live_turns import StoppedError
from ..memory.claims.ledger import Draft
from ..memory.finder import Finder
from ..memory.manager import ClaimStore
from ..model.claim import Claim
from ..model.dream import CommandFindings, Findings, Score
from ..model.event import EventType, Trace
from ..model.run import Run, RunKind
from ..notes.manager import Notebook
from ..runtime import Runtime
from ..store import events, runs, signals
from ..store.faults import StoreError
from ..store.store import Write, together
from .phases import run as phases
from .phases.deep import FADES_AFTER
from .phases.rollback import deltas_of, roll_back
from .phases.run import standings, with_relatives
from .phases.signals import signals_of
from .report import RUNNERS_UP, DreamReport


class CommandUpkeep(Protocol):
    """The part of a dream that looks after the learned commands."""

    async def async_review(self) -> CommandFindings:
        """Check them, and change nothing."""

    def retiring(self, findings: CommandFindings, dream_id: str, now: datetime) -> Write:
        """Return the write that retires the stale ones."""

    def restoring(self, dream_id: str) -> Write:
        """Return the write that takes that back."""

    async def async_take_effect(self) -> None:
        """Follow what was written."""

    async def async_describe(
        self, findings: CommandFindings, user_id: str | None
    ) -> dict[str, Any]:
        """Describe findings to one reader."""


def _worth_keeping(findings: Findings) -> Findings:
    """Drop the scores of all candidates but the promoted and the next best."""
    waiting = [score for score in findings.scores if score.lacks][: 2 * RUNNERS_UP]
    return replace(findings, scores=[*(s for s in findings.scores if not s.lacks), *waiting])


class Dreamer:
    """One entry's dreams."""

    def __init__(
        self,
        runtime: Runtime,
        memory: ClaimStore,
        finder: Finder,
        commands: CommandUpkeep,
        notebook: Notebook,
    ) -> None:
        self._runtime, self._memory, self._finder = runtime, memory, finder
        self._commands, self._notebook = commands, notebook
        self.lock = asyncio.Lock()
        self._last_dream: tuple[Run, int | None] | None = None

    async def async_findings(self, limit: int | None = None) -> tuple[Findings, dict[str, Claim]]:
        """Go through the three phases without changing anything. Returns the claims seen, too."""
        runtime, settings = self._runtime, self._runtime.settings
        seen = {claim.id: claim for claim in await self._memory.async_ledger()}
        await runtime.async_save_events()
        found = await runtime.store.async_call(events.of_type, EventType.FOUND)
        gates = settings.gates if limit is None else replace(settings.gates, limit=limit)
        now, pause = dt_util.now(), self._runtime.live_turns.pauser()

        def think() -> Findings | None:
            try:
                pause()
                return phases.dream(
                    list(seen.values()),
                    signals_of(found),
                    gates,
                    now,
                    holds=settings.ask_before_remembering,
                    vector_of=self._finder.vector_of,
                    pause=pause,
                )
            except StoppedError:
                return None

        if (findings := await runtime.hass.async_add_executor_job(think)) is None:
            raise NotReadyError
        quiet = await runtime.clock.async_expiry(FADES_AFTER)
        faded = [
            id_
            for id_ in findings.faded
            if quiet.covers(seen[id_].stated_at) and quiet.covers(seen[id_].transitions[-1].at)
        ]
        return replace(findings, faded=faded), seen

    async def async_scores(self, candidates: list[Claim]) -> list[Score]:
        """Return how some candidates stand."""
        runtime, settings = self._runtime, self._runtime.settings
        relatives = with_relatives(candidates, await self._memory.async_ledger())
        found = signals_of(await runtime.store.async_call(signals.finds_of, relatives.keys()))
        judge = partial(standings, holds=settings.ask_before_remembering)
        return await runtime.hass.async_add_executor_job(
            judge, candidates, relatives, found, settings.gates, dt_util.now()
        )

    async def async_on_request(self, *, preview: bool, limit: int | None = None) -> Run:
        """Dream now, or return what a dream would do."""
        if not preview:
            return await self.async_dream(RunKind.MANUAL, limit)
        findings, seen = await self.async_findings(limit)
        draft = Draft(await self._memory.async_ledger(), dt_util.utcnow())
        findings = phases.apply(draft, findings, seen, "")
        return Run("", RunKind.MANUAL, draft.now, findings, await self._commands.async_review())

    async def async_dream(self, kind: RunKind, limit: int | None = None) -> Run:
        """Dream, and apply all of it or nothing."""
        before = self._last_dream
        async with self.lock:
            # Asking again while a dream is under way is not asking for a second one.
            if kind is RunKind.MANUAL and self._last_dream and self._last_dream is not before:
                run, its_limit = self._last_dream
                if run.kind is kind and its_limit == limit:
                    return run
            await self._notebook.async_read()
            findings, seen = await self.async_findings(limit)
            commands, run_id = await self._commands.async_review(), ulid_now()

            def apply(draft: Draft) -> Run:
                applied = phases.apply(draft, findings, seen, run_id)
                return Run(run_id, kind, draft.now, _worth_keeping(applied), commands)

            run = await self.async_apply(run_id, apply, EventType.DREAMED)
            self._last_dream = (run, limit)
            return run

    async def async_apply(self, run_id: str, edit: Callable[[Draft], Run], event: EventType) -> Run:
        """Store a run's changes together with the way back. The caller holds the lock."""

        def change(draft: Draft) -> tuple[Run, Write]:
            run = edit(draft)
            keep = partial(runs.add, run=run, deltas=deltas_of(draft))
            return run, together(keep, self._commands.retiring(run.commands, run.id, run.at))

        run, _ = await self._memory.async_change(
            change, Trace(run_id), lambda done: done[1], derived=True
        )
        await self._async_follow(run, event)
        return run

    async def async_roll_back(self, run_id: str | None, reader: str | None) -> dict[str, Any]:
        """Take back the run with an id, or the latest one, and tell a reader what that did."""
        store = self._runtime.store
        async with self.lock:
            run = await store.async_call(runs.find, run_id)
            if run is None:
                raise invalid("unknown_dream", id=run_id) if run_id else invalid("no_dream")
            if run.rolled_back_at:
                raise invalid("dream_rolled_back")
            deltas = await store.async_call(runs.deltas, run.id)
            ledger = await self._memory.async_ledger()
            report = DreamReport(ledger, reader)
            seen = {delta.claim_id for delta in deltas if report.sees(delta.claim_id)}
            mark = partial(runs.mark_rolled_back, run_id=run.id, at=dt_util.utcnow())
            undone = await self._memory.async_change(
                partial(roll_back, deltas=deltas, at=run.at),
                Trace(run.id),
                lambda _: together(mark, self._commands.restoring(run.id)),
            )
            for claim in filter(None, map(ledger.get, undone.restored)):
                trace = Trace(run.id, user_id=claim.scope.user_id)
                lifecycle = claim.lifecycle.value
                self._runtime.record(EventType.ROLLED_BACK, trace, claim.id, lifecycle=lifecycle)
            await self._async_follow(run, EventType.ROLLED_BACK)
        return {
            "id": run.id,
            "restored": [id_ for id_ in undone.restored if id_ in seen],
            "kept": [id_ for id_ in undone.kept if id_ in seen],
        }

    async def _async_follow(self, run: Run, event: EventType) -> None:
        self._runtime.record(event, Trace(run.id))
        if run.commands.stale:
            await self._commands.async_take_effect()
        try:
            await self._notebook.async_write()
        except (HomeAssistantError, StoreError) as error:
            # The run stands, and the files are written anew after the next one.
            LOGGER.warning("The diary and the notes were not written: %s", error)
