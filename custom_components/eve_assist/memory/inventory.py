"""Keeps the claims in step with the registries."""

import asyncio
from collections.abc import Callable, Iterable
from copy import replace
from datetime import datetime, timedelta
from functools import partial
from itertools import batched

from homeassistant.core import CoreState, callback
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..const import LOGGER
from ..home.catalogue import AREA, DEVICE, ENTITY, Thing, is_offered, is_unregistered, look_up
from ..home.things import async_on_change
from ..model.claim import (
    HOUSEHOLD,
    MAX_CLAIM_LENGTH,
    Basis,
    Claim,
    ClaimChange,
    Evidence,
    Kind,
    Lifecycle,
    Link,
    Relation,
    Statement,
    Subject,
    Writer,
)
from ..model.event import Trace
from ..model.expiry import Expiry
from ..runtime import Runtime, Stop
from .claims.admission import checked
from .claims.ledger import Draft, identity
from .claims.lifecycle import end, erase, lift_undue_suspension
from .manager import CLAIMS_UPDATED, ClaimStore, Update
from .restore import as_it_was_said, rewrites
from .subjects import ALIVE, follow, is_behind

DEBOUNCE = timedelta(seconds=5)
GRACE = timedelta(minutes=15)
"""How long an entity without a registry entry may be missing. It may only be loading."""
KEEP_RETIRED = timedelta(days=90)
_AT_ONCE = 100


def key_of(registry: str, id_: str) -> str:
    """Return what stays the same in a thing's inventory claim."""
    return f"{registry}:{id_}"


def _statement(draft: Draft, thing: Thing, language: str) -> Statement:
    # Only names and ids, so that the text reads the same in every language.
    text = f"{' / '.join(thing.names)} ({thing.entity_id or thing.id})"
    text = f"{text}, {thing.place}" if thing.place else text
    room = None
    if thing.registry == ENTITY and thing.area_id:
        room = _listed(draft, Thing(AREA, thing.area_id, ""))
    key = key_of(thing.registry, thing.id)
    return Statement(
        checked(text[-MAX_CLAIM_LENGTH:], may_be_secret=False),
        Writer.REGISTRY,
        Evidence(Basis.REGISTRY, draft.now, key, pointer=thing.id),
        language,
        Kind.INVENTORY,
        HOUSEHOLD,
        relations=(Relation(Link.PART_OF, room.id),) if room else (),
        subjects=(Subject(thing.registry, thing.id, thing.name),),
        key=key,
    )


def _listed(draft: Draft, thing: Thing) -> Claim | None:
    """Return a thing's claim that is not retired. One that a person rejected stays so."""
    key = key_of(thing.registry, thing.id)
    probe = Statement("", Writer.REGISTRY, Evidence(Basis.REGISTRY, draft.now, key), "", key=key)
    twins = draft.saying(identity(probe))
    return next((c for c in twins if c.key == key and c.lifecycle is not Lifecycle.RETIRED), None)


def enlist(memory: ClaimStore, draft: Draft, thing: Thing, language: str) -> None:
    """Start a thing's claim, or bring it up to date. If it is, the draft stays as it was."""
    statement = _statement(draft, thing, language)
    claim = _listed(draft, thing)
    if claim and claim.lifecycle in ALIVE:
        said = (statement.text, statement.subjects, statement.relations)
        if (claim.text, claim.subjects, claim.relations) != said:
            change = (
                ClaimChange.EDITED if claim.subjects == statement.subjects else ClaimChange.RENAMED
            )
            claim = draft.move(claim, change, text=said[0], subjects=said[1], relations=said[2])
    if claim is None or (claim.lifecycle is Lifecycle.CANDIDATE and not draft.holds):
        memory.admit(draft, statement)


def delist(draft: Draft, claim_id: str) -> None:
    """Retire the claim of a thing that is gone, or no longer exposed."""
    if (claim := draft.get(claim_id)) and claim.lifecycle in ALIVE:
        end(draft, claim, ClaimChange.RETIRED)


class Inventory:
    """Lists exposed entities and rooms as claims, and lets the other claims follow them."""

    def __init__(self, runtime: Runtime, memory: ClaimStore) -> None:
        self._runtime = runtime
        self._memory = memory
        self._hass = runtime.hass
        self._soon = Debouncer(
            self._hass,
            LOGGER,
            cooldown=DEBOUNCE.total_seconds(),
            immediate=False,
            function=self._begin,
        )
        self._after_grace = Debouncer(
            self._hass,
            LOGGER,
            cooldown=GRACE.total_seconds(),
            immediate=False,
            function=self._begin,
        )
        self._missing_since: dict[str, datetime] = {}
        self._lock = asyncio.Lock()

    @callback
    def async_start(self) -> list[Stop]:
        """Follow the registries once Home Assistant has started. Returns what stops that."""
        return [
            *async_on_change(self._hass, self._home_changed),
            self._runtime.listen(CLAIMS_UPDATED, self._claims_changed),
            async_at_started(self._hass, self._begin),
            self._soon.async_shutdown,
            self._after_grace.async_shutdown,
        ]

    @callback
    def _home_changed(self, *_: object) -> None:
        self._soon.async_schedule_call()

    @callback
    def _claims_changed(self, update: Update) -> None:
        if any(is_behind(claim, self._name_now) or rewrites(claim) for claim in update.changed):
            self._soon.async_schedule_call()

    @callback
    def _begin(self, *_: object) -> None:
        if self._hass.state is CoreState.running:
            self._runtime.in_background(self._async_catch_up())

    def _may_be_loading(self, subject: Subject) -> bool:
        if not is_unregistered(subject.registry, subject.id):
            return False
        if self._hass.states.get(subject.id):
            self._missing_since.pop(subject.id, None)
            return False
        now = dt_util.utcnow()
        if waits := now - self._missing_since.setdefault(subject.id, now) < GRACE:
            self._after_grace.async_schedule_call()
        return waits

    def _name_now(self, subject: Subject) -> str | None:
        return "" if self._may_be_loading(subject) else self._memory.things.name_now(subject)

    def _has_left(self, claim: Claim) -> bool:
        subject = claim.subjects[0]
        if self._may_be_loading(subject):
            return False
        thing = look_up(self._hass, subject.registry, subject.id)
        if thing is None or thing.id != subject.id:
            return True
        return thing.entity_id is not None and not is_offered(self._hass, thing.entity_id)

    def _mend(self, draft: Draft, claim: Claim) -> None:
        """Hold a stored or imported claim to the rules by which a new one is kept."""
        mended = as_it_was_said(claim)
        if not claim.speaker and claim.evidence and claim.writer is Writer.ASKED:
            speaker = self._memory.speaker_of(mended, claim.evidence[0].user_id)
            mended = replace(mended, speaker=speaker) if speaker else mended
        if mended is not claim:
            draft.put(mended)
        lift_undue_suspension(draft, mended)

    def _review(self, lapsed: Expiry, draft: Draft, claim_id: str) -> None:
        if (claim := draft.get(claim_id)) is None:
            return
        if claim.kind is not Kind.INVENTORY:
            self._mend(draft, claim)
            follow(draft, claim_id, self._name_now)
        elif claim.lifecycle in ALIVE and claim.subjects and self._has_left(claim):
            delist(draft, claim_id)
        elif claim.lifecycle is Lifecycle.RETIRED and lapsed.covers(claim.transitions[-1].at):
            erase(draft, claim)

    async def _async_catch_up(self) -> None:
        async with self._lock:
            memory = self._memory
            trace = Trace(ulid_now())
            ledger = await memory.async_ledger()
            things = [t for t in await memory.things.async_survey() if t.registry != DEVICE]
            edit = partial(enlist, memory, language=self._hass.config.language)
            await self._async_edit(things, edit, trace)
            review = partial(self._review, await self._runtime.clock.async_expiry(KEEP_RETIRED))
            await self._async_edit([claim.id for claim in ledger], review, trace)

    async def _async_edit[T](
        self, items: Iterable[T], edit: Callable[[Draft, T], None], trace: Trace
    ) -> None:
        """Work in batches that leave the loop free. One that changes nothing writes nothing."""

        def edit_all(batch: Iterable[T], draft: Draft) -> None:
            for item in batch:
                edit(draft, item)

        for batch in batched(items, _AT_ONCE, strict=False):
            await self._memory.async_change(partial(edit_all, batch), trace)
            await asyncio.sleep(0)
