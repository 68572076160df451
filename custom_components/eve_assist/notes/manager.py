"""The Markdown files in the data folder: MEMORY.md, DREAMS.md and the daily notes."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from itertools import batched
from pathlib import Path

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import area_registry as ar, issue_registry as ir
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..const import DOMAIN, LOGGER
from ..memory.claims.erasure import Erased
from ..memory.claims.ledger import Draft
from ..memory.manager import ClaimStore
from ..model.event import Trace
from ..model.forgetting import NoteLine
from ..runtime import Runtime, Stop
from ..store.store import async_finish
from . import writer as note_writing
from .decoding import Cause, NoteError
from .folder import DAILY, OWN_FOLDER, NoteFolder, needs_own_folder
from .markdown import sameness
from .moves import Move, carry_out
from .outline import Line
from .reader import (
    DREAMS,
    LIMITS,
    MEMORY,
    NoteStatements,
    backfilled_moves,
    compare,
    read_lines,
    read_notes,
    statement_of,
    ties_of,
    untie,
)
from .writer import Pages

__all__ = ["NoteStatements", "Notebook", "async_remove_files"]

LOOK_EVERY = timedelta(minutes=2)
_AT_ONCE = 10
_MOST_NUMBERS = 20


def _other_entries(hass: HomeAssistant, entry: ConfigEntry) -> set[str]:
    return set(hass.config_entries.async_entry_ids()) - {entry.entry_id}


class Notebook:
    """One entry's files. `diary` gives the block of DREAMS.md, and nothing before any dream."""

    def __init__(
        self, runtime: Runtime, memory: ClaimStore, diary: Callable[[], Awaitable[str]]
    ) -> None:
        self._runtime = runtime
        self._memory = memory
        self._diary = diary
        self._hass = runtime.hass
        self._files = NoteFolder(runtime.hass, runtime.entry)
        self.folder: Path = self._files.path
        self._lock = asyncio.Lock()
        self._stamp: object = None
        """Of MEMORY.md when it was last read."""
        self._forgotten: list[set[str]] = []
        """The lines that wait to be scrubbed, and must not be read as new meanwhile."""

    @callback
    def async_start(self) -> list[Stop]:
        """Read MEMORY.md, now and whenever it has changed. Returns what stops that."""
        hass = self._hass
        entry = self._runtime.entry
        if needs_own_folder(hass, entry):
            hass.config_entries.async_update_entry(entry, data=entry.data | {OWN_FOLDER: True})
        self._runtime.in_background(self.async_read())
        self._runtime.in_background(self._async_follow_daily_notes())
        self._runtime.in_background(self._async_drop_secrets())
        return [async_track_time_interval(hass, self._look, LOOK_EVERY, cancel_on_shutdown=True)]

    @callback
    def _look(self, _: datetime) -> None:
        self._runtime.in_background(self._async_read_if_changed())

    async def _async_stamp(self) -> object:
        return await self._hass.async_add_executor_job(self._files.stamp, self.folder / MEMORY)

    async def _async_read_if_changed(self) -> None:
        if await self._async_stamp() != self._stamp:
            await self.async_read()

    async def async_read(self) -> None:
        """Let the claims follow the owner's lines. What is wrong with the file becomes a repair."""
        ledger = await self._memory.async_ledger()
        run = self._hass.async_add_executor_job
        async with self._lock:
            claims = list(ledger)
            reading = NoteStatements()
            stamp = await self._async_stamp()
            try:
                lines = await run(read_lines, self._files, self.folder / MEMORY, reading)
            except NoteError as error:
                if error.cause is not Cause.MISSING:
                    reading.skip(MEMORY, None, error.cause)
            else:
                moves, gone, new = await run(compare, claims, lines)
                await self._async_move(moves)
                trace = Trace(ulid_now())
                for ties in batched(gone, 10 * _AT_ONCE, strict=False):
                    await self._memory.async_change(partial(_untie_all, ties), trace)
                for some in batched(new, _AT_ONCE, strict=False):
                    await self._memory.async_change(partial(self._admit, some), trace)
            self._stamp = stamp
            self._report(reading)

    async def _async_move(self, moves: Sequence[Move]) -> None:
        trace = Trace(ulid_now())
        for some in batched(moves, _AT_ONCE, strict=False):
            await self._memory.async_change(partial(carry_out, self._memory, some), trace)

    async def _async_follow_daily_notes(self) -> None:
        ledger = await self._memory.async_ledger()
        run = self._hass.async_add_executor_job
        async with self._lock:
            await self._async_move(await run(backfilled_moves, self._files, list(ledger)))

    async def _async_drop_secrets(self) -> None:
        """Write the blocks anew if they may hold a secret. The next dream may be far off."""
        ledger = await self._memory.async_ledger()
        if not any(claim.secret and claim.scope.user_id is None for claim in ledger):
            return
        if await self._hass.async_add_executor_job(lambda: any(self.folder.rglob("*.md"))):
            try:
                await self.async_write()
            except HomeAssistantError as error:
                LOGGER.warning("A stored secret may still be in the notes: %s", error)

    def _admit(self, lines: Sequence[Line], draft: Draft) -> None:
        language = self._hass.config.language
        for line in lines:
            if not any(sameness(line.text) in request for request in self._forgotten):
                self._memory.admit(draft, statement_of(line, MEMORY, draft.now, language))

    def _report(self, reading: NoteStatements) -> None:
        for cause in Cause:
            issue_id = f"note_{cause}_{self._runtime.entry.entry_id}"
            numbers = [str(each["line"]) for each in reading.skipped if each["reason"] == cause]
            if not numbers:
                ir.async_delete_issue(self._hass, DOMAIN, issue_id)
                continue
            lines = ", ".join(numbers[:_MOST_NUMBERS]) + " …" * (len(numbers) > _MOST_NUMBERS)
            ir.async_create_issue(
                self._hass,
                DOMAIN,
                issue_id,
                is_fixable=False,
                severity=ir.IssueSeverity.WARNING,
                translation_key=f"note_{cause}",
                translation_placeholders={"file": str(self.folder / MEMORY), "lines": lines}
                | LIMITS,
            )

    async def _async_put[T](
        self, diary: str, put: Callable[[NoteFolder, set[str], note_writing.Blocks], T]
    ) -> T:
        hass = self._hass
        rooms = {area.id: area.name for area in ar.async_get(hass).async_list_areas()}
        pages = Pages(dt_util.now(), hass.config.language, rooms)
        claims = list(await self._memory.async_ledger())
        others = _other_entries(hass, self._runtime.entry)
        return await hass.async_add_executor_job(
            lambda: put(self._files, others, note_writing.render(pages, claims, diary))
        )

    async def async_write(self) -> None:
        """Bring the blocks up to date. Raises a translated error."""

        async def write() -> None:
            async with self._lock:
                await self._async_put(await self._diary(), note_writing.write)

        # A cancelled caller must not free the lock while a thread still writes.
        await async_finish(self._hass, write())

    async def async_lines_of(self, erased: Erased) -> list[NoteLine]:
        """Return the owner's lines that would go with some claims."""
        if not erased.in_notes:
            return []
        others = _other_entries(self._hass, self._runtime.entry)
        async with self._lock:
            return await self._hass.async_add_executor_job(
                note_writing.lines_of, self._files, others, erased.in_notes
            )

    async def async_scrub(self, erased: Erased) -> list[NoteLine]:
        """Take forgotten claims out of every file. Raises a translated error."""

        async def scrub() -> list[NoteLine]:
            request = note_writing.wordings(c for c in erased.in_notes if ties_of(c))
            self._forgotten.append(request)
            async with self._lock:
                self._forgotten.remove(request)
                diary = ""
                try:
                    diary = await self._diary()
                finally:
                    put = partial(note_writing.scrub, erased=erased.in_notes)
                    lines = await self._async_put(diary, put)
                return lines

        return await async_finish(self._hass, scrub())

    async def async_statements(self, path: str | None) -> NoteStatements:
        """Read a note or a folder of daily notes for a backfill. Raises a translated error."""
        language = self._hass.config.language
        # A line that is being scrubbed must not be read.
        async with self._lock:
            return await self._hass.async_add_executor_job(read_notes, self._files, path, language)


def _untie_all(ties: Sequence[tuple[str, str]], draft: Draft) -> None:
    for claim_id, quote in ties:
        untie(draft, claim_id, quote)


async def async_remove_files(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Take EVE's blocks out of a removed entry's files. What the owner wrote stays."""
    folder = NoteFolder(hass, entry)
    others = _other_entries(hass, entry)

    def remove() -> None:
        note_writing.write(folder, others, {MEMORY: "", DREAMS: ""})
        for empty in (folder.path / DAILY, Path(hass.config.path(DOMAIN, entry.entry_id))):
            with suppress(OSError):
                empty.rmdir()

    try:
        await hass.async_add_executor_job(remove)
    except HomeAssistantError as error:
        LOGGER.warning("%s", error)
