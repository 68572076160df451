"""Forgets claims and turns, everywhere that EVE has put them."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from homeassistant.util.limited_size_dict import LimitedSizeDict

from ..model.claim import Claim, Kind
from ..model.event import EventType, Trace
from ..model.forgetting import ForgetRequest, Gone
from ..runtime import FORGOT, Runtime
from ..store import forgetting
from ..store.store import Write
from .claims.erasure import Erased, doomed_claims, forget
from .manager import ClaimStore

_RECENT_TURNS = 256


@dataclass(frozen=True, slots=True)
class Loss:
    """What is forgotten, or would be."""

    claims: list[Claim]
    turns: int


class Forgetting:
    """One entry's way to forget."""

    def __init__(
        self, runtime: Runtime, memory: ClaimStore, relearn: Callable[[Gone], Awaitable[None]]
    ) -> None:
        self._runtime, self._memory, self._relearn = runtime, memory, relearn
        self.also: list[Callable[[Erased], Awaitable[None]]] = []
        """What cleans the places outside the database."""
        self._recent: LimitedSizeDict[str, None] = LimitedSizeDict(size_limit=_RECENT_TURNS)

    def has_forgotten(self, turn_id: str) -> bool:
        """Return whether a turn was forgotten while its experience still waited for devices."""
        return turn_id in self._recent

    async def async_preview(self, request: ForgetRequest) -> Loss:
        """Return what would be lost."""
        claims = doomed_claims(await self._memory.async_ledger(), request)
        turn_ids = {e.turn_id for claim in claims for e in claim.evidence if e.turn_id}
        if request.stretch:
            await self._runtime.async_save_events()
            store = self._runtime.store
            turn_ids |= await store.async_call(forgetting.turns_in, request.owners, request.stretch)
        return Loss(claims, len(turn_ids))

    async def async_forget(self, request: ForgetRequest, trace: Trace) -> Loss:
        """Forget for good. It returns once no file of EVE's holds the words."""
        runtime, purged = self._runtime, forgetting.Purged()

        def purge(erased: Erased) -> Write:
            # An instruction is in every prompt, and in hardly any reply.
            told = [claim.id for claim in erased.claims if claim.kind is not Kind.INSTRUCTION]
            return partial(
                forgetting.purge,
                request=request,
                turn_ids=erased.turn_ids,
                words=erased.words,
                told_ids=told,
                purged=purged,
            )

        await runtime.async_save_events()
        erased = await self._memory.async_change(partial(forget, request=request), trace, purge)
        # Turn ids rise with time, so the latest ones stay.
        for turn_id in sorted(purged.turn_ids)[-_RECENT_TURNS:]:
            self._recent[turn_id] = None
        runtime.send(FORGOT)
        try:
            for clean in self.also:
                await clean(erased)
        finally:
            await runtime.store.async_scrub()
            if purged.experiences:
                await self._relearn(purged.experiences)
        loss = Loss(list(erased.claims), len(purged.turn_ids))
        runtime.record(EventType.FORGOTTEN, trace, claims=len(loss.claims), turns=loss.turns)
        return loss
