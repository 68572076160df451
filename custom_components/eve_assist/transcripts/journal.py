"""Saves the LLM's turns, so that its history can be kept short and a task outlives a restart."""

import asyncio
from collections.abc import Collection
from datetime import datetime
from functools import partial
from typing import Any
import weakref

from homeassistant.components import conversation
from homeassistant.core import callback
from homeassistant.helpers import chat_session
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.limited_size_dict import LimitedSizeDict

from ..const import DOMAIN, LOGGER
from ..runtime import FORGOT, TURN_FINISHED, FinishedTurn, Runtime, Stop
from ..store import journal
from ..store.faults import StoreError
from ..store.journal import Owner
from .checkpoints import Checkpoints
from .compaction import Cut, SavedTurn, compact, exchanges_of, locate, plan_cut, start_afresh
from .journal_entry import entry_of, is_own, may_be_kept
from .preface import prefaced_in
from .references import briefing
from .stored_secrets import screened_entry, screened_messages

PATIENCE = 1.0
"""Seconds that a turn waits for the disk, in the few cases that need it."""
_CONVERSATIONS = 100
_TURNS = 1000
_USERS: HassKey[dict[str, set[str]]] = HassKey(f"{DOMAIN}_conversation_users")
"""By conversation, those whose private turns stand in its history. That outlasts any entry."""


class Journal:
    """One entry's journal and checkpoints."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self.checkpoints = Checkpoints(runtime)
        self._saved: LimitedSizeDict[str, list[SavedTurn]] = LimitedSizeDict(
            size_limit=_CONVERSATIONS
        )
        self._in_step = asyncio.Event()
        self._forgot_at: datetime | None = None
        self._users = runtime.hass.data.setdefault(_USERS, {})
        self._emptied: set[str] = set()
        """The conversations whose running turn has dropped another user's history."""

    @callback
    def async_start(self) -> list[Stop]:
        """Start. Returns what stops it."""
        runtime = self._runtime
        self._catch_up()
        return [runtime.listen(TURN_FINISHED, self._keep), runtime.listen(FORGOT, self._forgot)]

    def _forgot(self) -> None:
        self._forgot_at = dt_util.utcnow()
        self._catch_up()

    def _catch_up(self) -> None:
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
        # Core keeps the old history if a turn is cancelled.
        if turn.root in self._emptied and turn.handled_by != "nobody":
            self._users.get(turn.root, set()).intersection_update({turn.user_id})
        self._emptied.discard(turn.root)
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
            sentence = weakref.ref(turn.content[0])
            saved = SavedTurn(turn.id, owner, sentence, entry.large, entry.whole)
            self._saved[turn.root] = [*self._saved.pop(turn.root, [])[-_TURNS:], saved]

    async def async_read(self, owner: Owner, turn_id: str) -> dict[str, Any] | None:
        """Return a turn's entry, unless it is gone or someone else's."""
        entry = await self._runtime.store.async_call(journal.read, owner, turn_id)
        return entry and await self._runtime.hass.async_add_executor_job(screened_entry, entry)

    def note_user(self, conversation_id: str, user_id: str | None) -> None:
        """Note that a user's turn enters a history, for as long as core keeps that."""
        if user_id is None:
            return
        users = self._users
        if conversation_id not in users and (session := chat_session.current_session.get()):

            def drop() -> None:
                users.pop(conversation_id, None)

            session.async_on_cleanup(drop)
        users.setdefault(conversation_id, set()).add(user_id)

    def keep_apart(self, chat_log: conversation.ChatLog, user_id: str | None) -> None:
        """Drop a history with another user's turns: anyone can give any conversation id."""
        if self._users.get(chat_log.conversation_id, set()) - {user_id}:
            start_afresh(chat_log)
            self._emptied.add(chat_log.conversation_id)

    def drop_prefaces(self, chat_log: conversation.ChatLog) -> None:
        """Take all that EVE added out of a history, because some of it has been forgotten."""
        compact(chat_log, self._saved.get(chat_log.conversation_id, []), Cut())

    def briefed_before_forgetting(self, chat_log: conversation.ChatLog) -> bool:
        """Return whether a history quotes turns that may have been forgotten since."""
        forgot_at = self._forgot_at
        return forgot_at is not None and any(
            sentence.briefs and sentence.created < forgot_at for sentence in prefaced_in(chat_log)
        )

    async def async_prepare(
        self, chat_log: conversation.ChatLog, owner: Owner, llms: Collection[str], needed: int
    ) -> str:
        """Make room for `needed` characters. Returns a briefing on what is out of sight, if any."""
        if not self._runtime.settings.llm_tools:
            return ""
        try:
            is_new = not exchanges_of(chat_log)
            if is_new and self._in_step.is_set() and self.checkpoints.offer(owner) is None:
                self._saved.pop(owner.root, None)
                return ""
            async with asyncio.timeout(PATIENCE):
                await self._in_step.wait()
                return await self._async_prepare(chat_log, owner, llms, needed)
        except (TimeoutError, StoreError) as error:
            LOGGER.debug("The history stays as it is: %r", error)
        except Exception:  # noqa: BLE001 - core may change what a chat log is
            LOGGER.exception("Could not shorten a history")
        return ""

    def _saved_in(self, chat_log: conversation.ChatLog, owner: Owner) -> list[SavedTurn]:
        saved = self._saved.get(owner.root, [])
        if saved and not locate(exchanges_of(chat_log), saved):
            # The conversation timed out, and its id has been used again.
            saved.clear()
        # An agent without the Assist API could not read a reference.
        tools = chat_log.llm_api.tools if chat_log.llm_api else ()
        can_read = any(is_own(tool.name) for tool in tools)
        return [turn for turn in saved if can_read and turn.owner == owner]

    async def _async_prepare(
        self, chat_log: conversation.ChatLog, owner: Owner, llms: Collection[str], needed: int
    ) -> str:
        saved = self._saved_in(chat_log, owner)
        exchanges = exchanges_of(chat_log)
        located = locate(exchanges, saved)
        cut = plan_cut(exchanges, located, llms, needed)
        in_sight = {turn.id for place, turn in located.items() if place not in cut.leaving}
        gone = {turn.id for turn in saved} - in_sight
        checkpoint = self.checkpoints.offer(owner)
        if checkpoint and not gone and checkpoint.turn_id in in_sight and not checkpoint.roots[1:]:
            checkpoint = None
        earlier = []
        if checkpoint or gone:
            roots = [*(checkpoint.roots if checkpoint else ()), owner.root]
            messages = await self._runtime.store.async_call(journal.messages, owner, roots)
            wanted = {turn_id for turn_id, _ in messages} - in_sight if checkpoint else gone
            earlier = [message for message in messages if message[0] in wanted]
            earlier = await self._runtime.hass.async_add_executor_job(screened_messages, earlier)
        if not self._in_step.is_set():
            # Something was forgotten in the meantime.
            return ""
        if cut.shortens:
            compact(chat_log, saved, cut)
        return briefing(checkpoint, earlier)
