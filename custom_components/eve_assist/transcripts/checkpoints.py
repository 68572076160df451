"""Each user's and each satellite's unfinished task, and the conversations that are told of it."""

from collections import defaultdict
from datetime import timedelta

from homeassistant.util import dt as dt_util

from ..runtime import FinishedTurn, Runtime
from ..store import journal
from ..store.journal import Checkpoint, Owner
from .references import LONGEST_REQUEST
from .stored_secrets import any_secret

LIFETIME = timedelta(hours=24)
MOST_OFFERS = 5
"""New conversations that are told of one checkpoint."""


class Checkpoints:
    """A copy of the stored checkpoints, so that a turn need not ask the disk."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._by_speaker: dict[str | None, Checkpoint] = {}
        self._offers: defaultdict[str | None, set[str]] = defaultdict(set)
        self._replaced: dict[str, Checkpoint | None] = {}
        """By the id of a running turn that saved a checkpoint, the one that it found."""

    def drop_copies(self) -> None:
        """Hold no words until the next load."""
        self._by_speaker, self._replaced = {}, dict.fromkeys(self._replaced)

    async def async_load(self) -> None:
        """Read the checkpoints."""
        stored = await self._runtime.store.async_call(journal.checkpoints)
        self._by_speaker = {
            each.owner.speaker: each
            for each in stored
            if not any_secret(each.request, each.quote, each.notes)
        }

    def _of(self, owner: Owner) -> Checkpoint | None:
        found = self._by_speaker.get(owner.speaker)
        is_theirs = found and found.owner.user_id == owner.user_id
        return found if found and is_theirs and dt_util.utcnow() - found.at < LIFETIME else None

    def known_in(self, owner: Owner) -> Checkpoint | None:
        """Return the checkpoint that a conversation has saved or was told of."""
        found = self._of(owner)
        told = found and (owner.root in found.roots or owner.root in self._offers[owner.speaker])
        return found if told else None

    def offer(self, owner: Owner) -> Checkpoint | None:
        """Return a speaker's checkpoint, unless too many conversations have passed it over."""
        found = self._of(owner)
        if found and owner.root not in found.roots:
            offers = self._offers[owner.speaker]
            if len(offers) < MOST_OFFERS:
                offers.add(owner.root)
        return self.known_in(owner)

    async def async_save(  # noqa: PLR0913
        self, owner: Owner, turn_id: str, text: str, *, quote: str, notes: str, new_task: bool
    ) -> None:
        """Store how far a task has come. `text` is the user's message in this turn."""
        store, roots = self._runtime.store, [owner.root]
        if not new_task and (known := self.known_in(owner)):
            text, roots = known.request, list(dict.fromkeys([*known.roots, owner.root]))
        elif not new_task and (earlier := await store.async_call(journal.messages, owner, roots)):
            text = earlier[0][1]
        checkpoint = Checkpoint(
            owner, turn_id, dt_util.utcnow(), roots, text[:LONGEST_REQUEST], quote, notes
        )
        self._replaced.setdefault(turn_id, self._of(owner))
        await self._async_put(owner, checkpoint)

    async def async_clear(self, owner: Owner) -> bool:
        """End a speaker's task. Returns whether there was one."""
        found = self._of(owner)
        await self._async_put(owner, None)
        return found is not None

    async def _async_put(self, owner: Owner, checkpoint: Checkpoint | None) -> None:
        if checkpoint:
            await self._runtime.store.async_call(journal.save_checkpoint, checkpoint)
        else:
            await self._runtime.store.async_call(journal.clear_checkpoint, owner)
        self._offers.pop(owner.speaker, None)
        await self.async_load()

    def end_turn(self, turn: FinishedTurn, *, kept: bool) -> None:
        """Take back the checkpoint of a turn that went off the record after saving it."""
        if turn.id in self._replaced:
            former = self._replaced.pop(turn.id)
            if not kept:
                owner = Owner(turn.root, turn.user_id, turn.speaker)
                self._runtime.in_background(self._async_put(owner, former))
