"""Keeps what was said, and searches it. A chat message is not a claim."""

from homeassistant.core import callback

from ..rights import async_rights
from ..runtime import FinishedTurn, Runtime, Stop
from ..store import archive
from ..store.archive import ArchivedTurn, Page, Selection
from .archive_terms import terms_of
from .journal_entry import may_be_kept


class Archive:
    """One entry's chat archive. Its readers are a user's id, or None for the household."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    @callback
    def async_start(self) -> list[Stop]:
        """Start. Returns what stops it."""
        return [self._runtime.turn_finished.listen(self._keep)]

    def _keep(self, turn: FinishedTurn) -> None:
        runtime = self._runtime
        if runtime.settings.archive_days > 0 and may_be_kept(turn):
            archived = ArchivedTurn(
                *(turn.id, turn.root, turn.user_id, turn.at, turn.area_id, turn.language),
                *(turn.text, turn.reply, turn.handled_by, turn.automated, turn.decision),
            )
            runtime.in_background(runtime.store.async_share(archive.add, archived))

    async def async_get(self, turn_id: str, user_id: str | None) -> ArchivedTurn | None:
        """Return a turn with its decision, unless it is gone or not this reader's to see."""
        viewer = await async_rights(self._runtime.hass, user_id)
        return await self._runtime.store.async_call(archive.get, viewer, turn_id)

    async def async_search(
        self,
        query: str,
        user_id: str | None,
        selection: Selection,
        *,
        language: str,
        every_word: bool = True,
    ) -> Page:
        """Return a page of turns, newest first. A blank query lists them all."""
        terms = terms_of(query, language)
        if query.strip() and not terms:
            return Page((), 0)
        viewer = await async_rights(self._runtime.hass, user_id)
        needed = len(terms) if every_word else min(len(terms), 1)
        return await self._runtime.store.async_call(
            archive.search, viewer, selection, terms, needed
        )
