"""Forgets claims and turns, everywhere that EVE has put them."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from functools import partial
from typing import Protocol

from homeassistant.util import dt as dt_util
from homeassistant.util.limited_size_dict import LimitedSizeDict
from homeassistant.util.ulid import ulid_now

from ..model.claim import Kind
from ..model.event import EventType, Trace
from ..model.forgetting import ForgetRequest, Gone, NoteLine
from ..runtime import FORGOT, Runtime
from ..store import forgetting, users
from ..store.forgetting import CommandSentence, ForgetReach, Leads
from ..store.store import Write
from .claims.erasure import Erased, forget, forget_user
from .claims.ledger import Draft
from .loss import Loss
from .manager import ClaimStore

__all__ = ["Forgetting", "Loss"]

_RECENT_TURNS = 256


class NoteFiles(Protocol):
    """The Markdown files."""

    async def async_lines_of(self, erased: Erased) -> list[NoteLine]:
        """Return the owner's lines that would go."""

    async def async_scrub(self, erased: Erased) -> list[NoteLine]:
        """Take the claims out, and return the owner's lines that went."""


def _leads(erased: Erased) -> Leads:
    return Leads(
        claim_ids=[claim.id for claim in erased.claims],
        # An instruction is in every prompt, and in hardly any reply.
        told_ids=[claim.id for claim in erased.claims if claim.kind is not Kind.INSTRUCTION],
        turn_ids=erased.turn_ids,
        words=erased.words,
        spared_turn_ids=erased.spared_turn_ids,
    )


def _shown(sentences: list[CommandSentence], owners: Collection[str | None]) -> list[str]:
    """Hide another user's words, on which a claim of the household may rest."""
    return list(dict.fromkeys(each.text if each.user_id in owners else "…" for each in sentences))


def _loss(
    request: ForgetRequest, erased: Erased, reach: ForgetReach, lines: Sequence[NoteLine]
) -> Loss:
    return Loss(
        claims=list(erased.claims),
        turns=reach.turns,
        copies=erased.copies,
        replies=len(reach.reply_ids),
        quotes=erased.trimmed,
        checkpoints=len(reach.checkpoints),
        proposals=len(reach.proposals),
        commands=_shown(reach.commands, request.owners),
        lines=lines,
        kept_commands=_shown(reach.kept_commands, request.owners),
        stays=erased.stays,
    )


class Forgetting:
    """One entry's way to forget. The preview and the deed find their loss by the same steps."""

    def __init__(
        self,
        runtime: Runtime,
        memory: ClaimStore,
        notes: NoteFiles,
        relearn: Callable[[Gone | None], Awaitable[None]],
        drop_caches: Callable[[], Awaitable[None]],
    ) -> None:
        self._runtime = runtime
        self._memory = memory
        self._notes = notes
        self._relearn = relearn
        self._drop_caches = drop_caches
        self._recent: LimitedSizeDict[str, None] = LimitedSizeDict(size_limit=_RECENT_TURNS)

    def has_forgotten(self, turn_id: str) -> bool:
        """Return whether a turn was forgotten while its experience still waited for devices."""
        return turn_id in self._recent

    async def async_preview(self, request: ForgetRequest) -> Loss:
        """Return what would be lost."""
        await self._runtime.async_save_events()
        erased = forget(Draft(await self._memory.async_ledger(), dt_util.utcnow()), request)
        reach = await self._runtime.store.async_call(forgetting.find, request, _leads(erased))
        return _loss(request, erased, reach, await self._notes.async_lines_of(erased))

    async def async_forget(self, request: ForgetRequest, trace: Trace) -> Loss:
        """Forget for good. It returns once no file of EVE's holds the words."""
        runtime = self._runtime
        told: list[ForgetReach] = []

        def purge(erased: Erased) -> Write:
            return partial(
                forgetting.purge, request=request, leads=_leads(erased), tell=told.append
            )

        await runtime.async_save_events()
        erased = await self._memory.async_change(partial(forget, request=request), trace, purge)
        reach = told[-1]
        self._announce(reach.turn_ids)
        try:
            lines = await self._notes.async_scrub(erased)
        finally:
            await self._drop_caches()
            await runtime.store.async_scrub()
            if reach.experiences:
                await self._relearn(reach.experiences)
        loss = _loss(request, erased, reach, lines)
        runtime.record(EventType.FORGOTTEN, trace, claims=len(loss.claims), turns=loss.turns)
        return loss

    async def async_forget_user(self, user_id: str) -> None:
        """Forget all that was private to a user who has been deleted."""
        turn_ids: set[str] = set()

        def purge(erased: Erased) -> Write:
            claim_ids = [claim.id for claim in erased.claims]
            return partial(users.purge, user_id=user_id, claim_ids=claim_ids, tell=turn_ids.update)

        await self._runtime.async_save_events()
        await self._memory.async_change(
            partial(forget_user, user_id=user_id), Trace(ulid_now()), purge
        )
        self._announce(turn_ids)
        await self._drop_caches()
        await self._runtime.store.async_scrub()
        await self._relearn(None)

    def _announce(self, turn_ids: set[str]) -> None:
        # Turn ids rise with time, so the latest ones stay.
        for turn_id in sorted(turn_ids)[-_RECENT_TURNS:]:
            self._recent[turn_id] = None
        self._runtime.send(FORGOT)
