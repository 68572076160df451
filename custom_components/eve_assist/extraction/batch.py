"""One batch: what the LLM is shown, and what is stored of its answer."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import replace
from functools import partial
from itertools import chain, zip_longest
from typing import Any

from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..const import LOGGER
from ..memory.claims.ledger import Draft
from ..memory.finder import Finder
from ..memory.manager import ClaimStore
from ..model.batch import Batch, BatchState, Failure, FailureCode, QueuedTurn
from ..model.claim import ORDINARY_KINDS, Claim, Lifecycle, RefusedError, Statement
from ..model.event import EventType, Trace
from ..model.failure_cause import FailureCause, cause_of
from ..model.rights import Rights
from ..rights import async_rights
from ..runtime import Runtime
from ..store import batches
from ..store.store import Write
from .ai_task import TaskAnswer
from .checks.prompt import ShapeError, keepable, read_proposals
from .checks.statement import Material, check, was_stored_in

_KNOWN_PER_TURN = 5
_MOST_KNOWN = 20
_ALIVE = (Lifecycle.ACTIVE, Lifecycle.CANDIDATE)


def may_read(batch: Batch, viewer: Rights) -> bool:
    """Return whether a batch's words are open to a viewer: their own, or an admin's household's."""
    return batch.user_id == viewer.user_id if batch.user_id else viewer.over_household


def batch_view(batch: Batch, viewer: Rights, texts: Mapping[str, str]) -> dict[str, Any]:
    """Describe a batch. Of one that is not open to the viewer, only that it failed and why."""
    readable = may_read(batch, viewer)
    failure = batch.failure
    turns = [{"id": id_, "text": texts[id_]} for id_ in batch.turn_ids if id_ in texts]
    error = failure and {
        "code": failure.code.value,
        "message": failure.message,
        "cause": cause_of(failure.message),
        "detail": failure.detail if readable else None,
    }
    return {
        "id": batch.id,
        "state": batch.state.value,
        "private": batch.user_id is not None,
        "started_at": batch.started_at.isoformat(),
        "finished_at": batch.finished_at.isoformat(),
        "error": error,
        "turns": turns if readable else None,
        "proposal": batch.proposal if readable else None,
        "claims": batch.stored,
        "note": batch.note if readable or batch.noted_by == viewer.user_id else None,
        "reviewed_at": batch.reviewed_at and batch.reviewed_at.isoformat(),
    }


class _PausedError(Exception):
    """Learning was paused while the LLM was working."""


async def async_gather(
    runtime: Runtime, memory: ClaimStore, finder: Finder, turns: Sequence[QueuedTurn]
) -> Material:
    """Find the claims that one owner's turns may bear on, among those that the owner may see."""
    ledger = await memory.async_ledger()
    now = dt_util.utcnow()

    def accept(claim: Claim) -> bool:
        alive = claim.lifecycle in _ALIVE and not claim.has_expired(now) and not claim.secret
        return alive and claim.kind in ORDINARY_KINDS and claim.scope.is_open_to(turns[0].user_id)

    def stored_in_turns(claims: list[Claim]) -> list[Claim]:
        roots = {turn.root for turn in turns}
        near = (c for c in claims if not c.secret and any(e.root in roots for e in c.evidence))
        return [
            claim
            for claim in near
            if claim.kind in ORDINARY_KINDS and any(was_stored_in(claim, t) for t in turns)
        ]

    rankings = []
    for turn in turns:
        query = f"{turn.answers.text} {turn.text}" if turn.answers else turn.text
        hits = await finder.async_search(query, accept, _KNOWN_PER_TURN)
        rankings.append([*(hit.claim.id for hit in hits), *turn.claim_ids])
    # Every turn gets its best match before any gets its second.
    ranked = dict.fromkeys(filter(None, chain(*zip_longest(*rankings))))
    known = [claim for id_ in ranked if (claim := ledger.get(id_)) and accept(claim)]
    stored = await runtime.hass.async_add_executor_job(stored_in_turns, list(ledger))
    return Material(turns, known[:_MOST_KNOWN], stored, dt_util.get_default_time_zone())


class BatchRun:
    """Made when the LLM is asked."""

    def __init__(self, runtime: Runtime, memory: ClaimStore, material: Material) -> None:
        self._runtime = runtime
        self._memory = memory
        self._material = material
        turns = material.turns
        now = dt_util.utcnow()
        self._trace = Trace(ulid_now(), user_id=turns[0].user_id)
        self._batch = Batch(
            self._trace.id, turns[0].user_id, now, now, tuple(t.id for t in turns), BatchState.DONE
        )

    def _check(self, answer: TaskAnswer) -> tuple[Batch, list[Statement]]:
        failure = answer.failure
        statements = []
        try:
            if not failure:
                checked = (check(each, self._material) for each in read_proposals(answer.data))
                statements = sorted(filter(None, checked), key=lambda each: each.evidence.at)
        except ShapeError as error:
            failure = Failure(FailureCode.WRONG_SHAPE, str(error))
        except Exception:  # noqa: BLE001 - or this batch would hold up the queue for ever
            LOGGER.exception("Could not check what the LLM proposed")
            failure = Failure(FailureCode.INTERNAL_ERROR, FailureCause.INTERNAL.message())
        batch = replace(self._batch, finished_at=dt_util.utcnow(), proposal=keepable(answer.data))
        if failure:
            failure = replace(failure, detail=keepable(failure.detail or ""))
            batch = replace(batch, state=BatchState.FAILED, failure=failure)
        return batch, statements

    def _admit(self, statements: list[Statement], draft: Draft) -> set[str]:
        made = set()
        for statement in statements:
            with suppress(RefusedError):
                claim = self._memory.admit(draft, statement)
                if claim.lifecycle in _ALIVE:
                    made.add(claim.id)
        return made

    async def async_finish(self, answer: TaskAnswer) -> None:
        """Store the claims and the batch, and take its turns out of the queue, all or nothing."""
        runtime = self._runtime
        batch, statements = await runtime.hass.async_add_executor_job(self._check, answer)
        rights = await async_rights(runtime.hass, batch.user_id)
        statements = [replace(each, over_household=rights.over_household) for each in statements]

        def dequeue(made: set[str]) -> Write:
            if runtime.paused:
                raise _PausedError
            done = replace(batch, stored=len(made))
            return partial(batches.finish, batch=done, shown=self._material.ids, made=made)

        made: set[str] | None = None
        try:
            # Either way nothing is stored, and the turns that remain are sent again.
            with suppress(batches.ForgottenError, _PausedError):
                edit = partial(self._admit, statements)
                made = await self._memory.async_change(edit, self._trace, dequeue, derived=True)
        finally:
            failure = batch.failure
            outcome: dict[str, Any] = {"code": failure.code.value} if failure else {}
            runtime.record(
                EventType.BATCH_FAILED if batch.failure else EventType.BATCH_DONE,
                self._trace,
                turns=len(batch.turn_ids),
                seconds=round((batch.finished_at - batch.started_at).total_seconds(), 3),
                discarded=made is None,
                claims=len(made or ()),
                **outcome,
            )
        if batch.failure:
            LOGGER.warning("Could not learn from a conversation: %s", batch.failure.message)
