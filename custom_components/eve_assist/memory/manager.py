"""Keeps the ledger in step with the store. Every change to a claim passes through here."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from copy import replace
from dataclasses import dataclass

from homeassistant.util import dt as dt_util
from homeassistant.util.signal_type import SignalTypeFormat
from homeassistant.util.ulid import ulid_now

from ..errors import NotReadyError, invalid
from ..home.things import Things
from ..model.claim import MAX_CLAIM_LENGTH, ORDINARY_KINDS, Claim, Kind, Statement, Transition
from ..model.event import EventType, Trace
from ..model.rights import Rights
from ..rights import async_rights
from ..runtime import Runtime
from ..store import claims
from ..store.store import Write, async_finish
from .claims.admission import admit, checked
from .claims.ledger import Draft, Ledger
from .claims.phrases import reports_state
from .claims.speaker import needs_speaker
from .claims.stored_secrets import screened_ledger
from .claims.validity import valid_until


@dataclass(frozen=True, slots=True)
class Update:
    """What one stored change did to the ledger."""

    changed: Sequence[Claim]
    removed: Collection[str]


CLAIMS_UPDATED = SignalTypeFormat[Update]("eve_assist_claims_updated_{}")


def _deed(step: Transition) -> tuple[object, ...]:
    """Leave out the lifecycle, which a rollback rewrites in the steps that came later."""
    return step.at, step.change, step.cause, step.former_text


class ClaimStore:
    """One entry's claims."""

    def __init__(self, runtime: Runtime, things: Things) -> None:
        self._runtime, self.things = runtime, things
        self._ledger: Ledger | None = None
        self._loaded = asyncio.Event()
        self._lock = asyncio.Lock()
        self._user_names: dict[str | None, str] = {}

    async def async_load(self) -> None:
        """Read the claims."""
        try:
            stored = await self._runtime.store.async_call(claims.load)
            self._ledger = await self._runtime.hass.async_add_executor_job(screened_ledger, stored)
        finally:
            self._loaded.set()

    async def async_ledger(self, seconds: float | None = None) -> Ledger:
        """Return the claims once they are read. Raises `NotReadyError` or `TimeoutError`."""
        if not self._loaded.is_set():
            await asyncio.wait_for(self._loaded.wait(), seconds)
        if self._ledger is None:
            raise NotReadyError
        return self._ledger

    def speaker_of(self, said: Claim | Statement, user_id: str | None) -> str:
        """Return a user's name, if others need it to understand what that user said."""
        name = "" if said.scope.user_id else self._user_names.get(user_id, "")
        return name if name and needs_speaker(said.text, said.language) else ""

    def admit(self, draft: Draft, statement: Statement) -> Claim:
        """Put a statement into a draft, tied to the things it names. Raises `RefusedError`."""
        if statement.kind in ORDINARY_KINDS:
            subjects = statement.subjects or self.things.named_in(checked(statement.text))
            speaker = self.speaker_of(statement, statement.evidence.user_id)
            statement = replace(statement, subjects=subjects, speaker=speaker)
            names_device = any(subject.registry != "area" for subject in subjects)
            if statement.kind is Kind.FACT and names_device and reports_state(statement.text):
                statement = replace(statement, kind=Kind.OBSERVATION)
        return admit(draft, statement, ulid_now())

    async def async_write(self, statement: Statement, trace: Trace) -> Claim:
        """Store one statement, and return the claim that it started or supports."""
        rights = await async_rights(self._runtime.hass, statement.evidence.user_id)
        statement = replace(statement, over_household=rights.over_household)
        if not (statement.valid_from or statement.valid_until):
            said_at = dt_util.as_local(statement.evidence.at)
            ends = valid_until(statement.text[:MAX_CLAIM_LENGTH], said_at)
            statement = replace(statement, valid_until=ends)
        return await self.async_change(lambda draft: self.admit(draft, statement), trace)

    async def async_change[T](
        self,
        edit: Callable[[Draft], T],
        trace: Trace,
        also: Callable[[T], Write] | None = None,
        *,
        derived: bool = False,
    ) -> T:
        """Let `edit` fill a draft, and store it whole or not at all.

        `also` gets its result, and returns a write for the same transaction.
        """
        ledger, runtime = await self.async_ledger(), self._runtime

        async def change() -> T:
            async with self._lock:
                await self.things.async_prepare()
                users = await runtime.hass.auth.async_get_users()
                self._user_names = {user.id: user.name or "" for user in users}
                holds = runtime.settings.ask_before_remembering
                draft = Draft(ledger, dt_util.utcnow(), holds=holds)
                result = edit(draft)
                await self._async_commit(draft, also(result) if also else None, trace, derived)
                return result

        # A cancelled caller must not leave the ledger behind the store.
        return await async_finish(runtime.hass, change())

    async def _async_commit(
        self,
        draft: Draft,
        also: Write | None,
        trace: Trace,
        derived: bool,  # noqa: FBT001
    ) -> None:
        update, ledger = Update(list(draft.changed), draft.removed), draft.ledger
        if not (update.changed or update.removed or also):
            return
        await self._runtime.store.async_call(claims.save, update.changed, update.removed, also)
        for claim_id in update.removed:
            ledger.remove(claim_id)
        formers = [ledger.get(claim.id) for claim in update.changed]
        for claim in update.changed:
            ledger.put(claim)
        self._runtime.send(CLAIMS_UPDATED, update)
        for claim, former in zip(update.changed, formers, strict=True):
            owned = replace(trace, user_id=claim.scope.user_id)
            known = list(map(_deed, former.transitions)) if former else []
            for step in claim.transitions:
                if _deed(step) not in known:
                    self._runtime.record(
                        *(EventType.CHANGED, owned, claim.id),
                        derived=derived,
                        change=step.change.value,
                        lifecycle=step.lifecycle.value,
                        kind=claim.kind.value,
                    )


def claim_to_change(rights: Rights, claims: Ledger | Draft, claim_id: str) -> Claim:
    """Return a claim that someone may change. Another user's private one does not exist."""
    claim = claims.get(claim_id)
    if claim is None or not claim.scope.is_open_to(rights.user_id):
        raise invalid("unknown_claim", id=claim_id)
    if claim.scope.user_id not in rights.owners:
        raise invalid("household_needs_admin")
    return claim
