"""Saves the LLM's turns, so that its history can be kept short and a task outlives a restart."""

import asyncio
from functools import partial
from typing import Any
import weakref

from homeassistant.components import conversation
from homeassistant.core import callback
from homeassistant.util.limited_size_dict import LimitedSizeDict

from ..const import LOGGER
from ..runtime import FinishedTurn, Runtime, Stop
from ..store import journal
from ..store.faults import StoreError
from ..store.journal import Owner
from .checkpoints import Checkpoints
from .compaction import SavedTurn, beyond_budget, compact, locate, start_afresh
from .journal_entry import entry_of, is_own, may_be_kept
from .references import briefing

PATIENCE = 1.0
"""Seconds that a turn waits for the disk, in the few cases that need it."""
_CONVERSATIONS = 100
_TURNS = 1000


class Journal:
    """One entry's journal and checkpoints."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self.checkpoints = Checkpoints(runtime)
        self._saved: LimitedSizeDict[str, list[SavedTurn]] = LimitedSizeDict(
            size_limit=_CONVERSATIONS
        )
        self._in_step = asyncio.Event()
        self._users: LimitedSizeDict[str, set[str]] = LimitedSizeDict(size_limit=_TURNS)
        """By conversation, those whose private turns stand in its history."""

    @callback
    def async_start(self) -> list[Stop]:
        """Start. Returns what stops it."""
        runtime = self._runtime
        self._catch_up(None)
        return [runtime.turn_finished.listen(self._keep), runtime.forgot.listen(self._catch_up)]

    def _catch_up(self, _: None) -> None:
        self._in_step.clear()
        self.checkpoints.drop_copies()
        self._runtime.in_background(self._async_load())

    async def _async_load(self) -> None:
        stored: set[str] = set()
        try:
            await self.checkpoints.async_load()
            if self._saved:
                stored = await self._runtime.store.async_call(journal.turn_ids)
        except StoreError as error:
            LOGGER.debug("Cannot read the journal: %s", error)
        finally:
            for turns in self._saved.values():
                turns[:] = [turn for turn in turns if turn.id in stored]
            self._in_step.set()

    def _keep(self, turn: FinishedTurn) -> None:
        if turn.user_id:
            self._users[turn.root] = self._users.pop(turn.root, set()) | {turn.user_id}
        kept = may_be_kept(turn)
        self.checkpoints.end_turn(turn, kept=kept)
        if kept and turn.handled_by == "llm":
            self._runtime.in_background(self._async_save(turn))

    async def _async_save(self, turn: FinishedTurn) -> None:
        owner = Owner(turn.root, turn.user_id, turn.speaker)
        entry = await self._runtime.store.async_share(
            journal.add, owner, turn.id, turn.at, partial(entry_of, turn)
        )
        if turn.content:
            saved = SavedTurn(
                *(turn.id, owner, weakref.ref(turn.content[0])),
                [content.role for content in turn.content],
                *(entry.large, entry.whole, entry.size),
            )
            self._saved[turn.root] = [*self._saved.pop(turn.root, [])[-_TURNS:], saved]

    async def async_read(self, owner: Owner, turn_id: str) -> dict[str, Any] | None:
        """Return a turn's entry, unless it is gone or someone else's."""
        return await self._runtime.store.async_call(journal.read, owner, turn_id)

    def keep_apart(self, chat_log: conversation.ChatLog, user_id: str | None) -> None:
        """Drop a history with another user's turns: anyone can give any conversation id."""
        if self._users.get(chat_log.conversation_id, set()) - {user_id}:
            start_afresh(chat_log)
            del self._users[chat_log.conversation_id]

    async def async_prepare(
        self, chat_log: conversation.ChatLog, user_id: str | None, speaker: str | None
    ) -> str:
        """Shorten the history before the LLM sees it. Returns text for its prompt, or nothing."""
        if not self._runtime.settings.llm_tools:
            return ""
        owner = Owner(chat_log.conversation_id, user_id, speaker)
        try:
            is_fresh = self._in_step.is_set() and owner.root not in self._saved
            if is_fresh and self.checkpoints.offer(owner) is None:
                return ""
            async with asyncio.timeout(PATIENCE):
                await self._in_step.wait()
                return await self._async_prepare(chat_log, owner)
        except (TimeoutError, StoreError) as error:
            LOGGER.debug("The history stays as it is: %r", error)
        except Exception:  # noqa: BLE001 - core may change what a chat log is
            LOGGER.exception("Could not shorten a history")
        return ""

    def _saved_in(self, chat_log: conversation.ChatLog, owner: Owner) -> list[SavedTurn]:
        saved = self._saved.get(owner.root, [])
        if saved and not locate(chat_log, saved):
            # The conversation timed out, and its id has been used again.
            saved.clear()
        # An agent without the Assist API could not read a reference.
        tools = chat_log.llm_api.tools if chat_log.llm_api else ()
        can_read = any(is_own(tool.name) for tool in tools)
        return [turn for turn in saved if can_read and turn.owner == owner]

    async def _async_prepare(self, chat_log: conversation.ChatLog, owner: Owner) -> str:
        saved = self._saved_in(chat_log, owner)
        places = locate(chat_log, saved)
        leaving = beyond_budget(places)
        in_sight = {turn.id for turn, _ in places} - leaving
        gone = {turn.id for turn in saved} - in_sight
        checkpoint, earlier = self.checkpoints.offer(owner), []
        if checkpoint and not gone and checkpoint.turn_id in in_sight and not checkpoint.roots[1:]:
            checkpoint = None
        if checkpoint or gone:
            roots = [*(checkpoint.roots if checkpoint else ()), owner.root]
            messages = await self._runtime.store.async_call(journal.messages, owner, roots)
            wanted = {turn_id for turn_id, _ in messages} - in_sight if checkpoint else gone
            earlier = [message for message in messages if message[0] in wanted]
            leaving &= {turn_id for turn_id, _ in earlier}
        if not self._in_step.is_set():
            # Something was forgotten in the meantime.
            return ""
        compact(chat_log, saved, leaving)
        return briefing(checkpoint, earlier)
