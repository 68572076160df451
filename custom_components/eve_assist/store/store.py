"""One entry's database. All work happens off the event loop, in the order it was asked for."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from datetime import datetime
from functools import partial
from pathlib import Path
import sqlite3
from typing import Any, cast

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..model.experience import Experience, Feedback, Lesson
from .codec import RANK, decode_experience, decode_lesson, encode, utc
from .database import Database
from .faults import PASSING, StoreError

BACKING_UP: HassKey[bool] = HassKey(f"{DOMAIN}_backing_up")
# Only the last few turns are in reach of a correction.
_CORRECTABLE = 50

type Record = Experience | Lesson
type Write = Callable[[sqlite3.Connection], object]


def together(*writes: Write) -> Write:
    """Join writes, so that they share a transaction."""
    return lambda connection: [write(connection) for write in writes]


def _start[T](hass: HomeAssistant, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    task = hass.async_create_task(work, DOMAIN)
    # Unlike with asyncio.shield, an error that nobody waits for any more is not logged.
    task.add_done_callback(lambda done: done.cancelled() or done.exception())
    return task


async def _outcome[T](task: asyncio.Task[T]) -> T:
    await asyncio.wait([task])
    return task.result()


async def async_finish[T](hass: HomeAssistant, work: Coroutine[Any, Any, T]) -> T:
    """Await work that runs to its end even if the caller is cancelled."""
    return await _outcome(_start(hass, work))


def _write_all(database: Database, writes: list[Write]) -> list[Any]:
    """Return each write's result or error. One that fails takes no other with it."""
    try:
        return database.transact(lambda connection: [write(connection) for write in writes])
    except Exception as error:  # noqa: BLE001 - it is raised to whoever asked for the write
        return [_write_all(database, [w])[0] for w in writes] if writes[1:] else [error]


def _find(connection: sqlite3.Connection, id_: str) -> Record | None:
    for (body,) in connection.execute("SELECT body FROM experiences WHERE id = ?", (id_,)):
        return decode_experience(body)
    for (body,) in connection.execute("SELECT body FROM lessons WHERE id = ?", (id_,)):
        return decode_lesson(body)
    return None


def _add_experience(connection: sqlite3.Connection, experience: Experience, phrase: str) -> None:
    connection.execute(
        "INSERT INTO experiences VALUES (?, ?, ?, ?, ?, ?)",
        (
            experience.id,
            utc(experience.at),
            experience.user_id,
            phrase,
            bool(experience.plan),
            encode(experience),
        ),
    )


def _statement(sql: str, *values: object) -> Write:
    return lambda connection: connection.execute(sql, values)


class Store:
    """Reads and writes experiences, lessons, verdicts and approvals."""

    def __init__(self, hass: HomeAssistant, entry_id: str) -> None:
        self._hass = hass
        self.path = Path(hass.config.path(DOMAIN, f"{entry_id}.db"))
        self._database = Database(self.path, frozen=hass.data.get(BACKING_UP, False))
        self.trouble: StoreError | None = None
        self.on_trouble: Callable[[StoreError | None], None] = lambda _: None
        """Called when a fault begins, changes or ends."""
        self._lock = asyncio.Lock()
        self._sharing: tuple[list[Write], asyncio.Task[list[Any]]] | None = None
        self._refused: deque[tuple[str, Write]] = deque(maxlen=_CORRECTABLE)
        """Experiences that the disk did not take, by id. A verdict on one needs it stored."""
        self._judged: deque[str] = deque(maxlen=_CORRECTABLE)

    @property
    def closed(self) -> bool:
        """Whether it has been closed."""
        return self._database.closed

    def _follow_trouble(self) -> None:
        before, now = self.trouble, self._database.trouble
        if (before and before.fault) != (now and now.fault):
            self.trouble = now
            self.on_trouble(now)

    async def _in_thread[T](self, job: Callable[[], T]) -> T:
        try:
            return await self._hass.async_add_executor_job(job)
        finally:
            self._follow_trouble()

    async def _run[T](self, job: Callable[[], T]) -> T:
        self._sharing = None

        async def in_turn() -> T:
            async with self._lock:
                return await self._in_thread(job)

        # A cancelled caller must neither lose its write nor free the lock while it runs.
        return await async_finish(self._hass, in_turn())

    async def async_call[*Ts, T](
        self, work: Callable[[sqlite3.Connection, *Ts], T], *args: *Ts
    ) -> T:
        """Run a function of this package in one transaction."""
        return await self._run(
            lambda: self._database.transact(lambda connection: work(connection, *args))
        )

    async def async_insist(self, *writes: Write) -> None:
        """Write what stops a plan. If that fails, it is made up for once the disk works again."""
        await self._run(lambda: self._database.insist(*writes))

    async def async_share[*Ts, T](
        self, work: Callable[[sqlite3.Connection, *Ts], T], *args: *Ts
    ) -> T:
        """Like `async_call`, but writes of one moment share a transaction, and so an fsync.

        If one of them fails the others run again, so they must change nothing but the database.
        """
        if self._sharing is None or self._sharing[1].done():
            writes: list[Write] = []
            self._sharing = writes, _start(self._hass, self._write_shared(writes))
        writes, task = self._sharing
        place = len(writes)
        writes.append(lambda connection: work(connection, *args))
        if isinstance(result := (await _outcome(task))[place], Exception):
            raise result
        return cast("T", result)

    async def _write_shared(self, writes: list[Write]) -> list[Any]:
        async with self._lock:
            try:
                await asyncio.sleep(0)
            finally:
                if self._sharing and self._sharing[0] is writes:
                    self._sharing = None
            return await self._in_thread(lambda: _write_all(self._database, writes))

    async def _query(self, sql: str, *values: object) -> list[Any]:
        return await self.async_call(lambda c: c.execute(sql, values).fetchall())

    async def async_add_experience(self, experience: Experience, phrase: str) -> None:
        """Store an experience under its sentence's key."""
        write = partial(_add_experience, experience=experience, phrase=phrase)
        try:
            await self.async_share(write)
        except StoreError as error:
            if error.fault not in PASSING:
                raise
            if experience.id not in self._judged:
                self._refused.append((experience.id, write))
                raise
            await self.async_insist(write)

    async def async_add_lesson(self, lesson: Lesson) -> None:
        """Store a lesson."""
        await self._query(
            "INSERT INTO lessons VALUES (?, ?, ?, ?)",
            *(lesson.id, utc(lesson.at), lesson.user_id, encode(lesson)),
        )

    async def async_add_feedback(self, feedback: Feedback) -> None:
        """Store a verdict."""
        self._judged.append(feedback.subject)
        missing = [each for each in self._refused if each[0] == feedback.subject]
        for each in missing:
            self._refused.remove(each)
        verdict = _statement(
            "INSERT INTO feedback VALUES (?, ?, ?, ?, ?)",
            feedback.subject,
            feedback.verdict,
            utc(feedback.at),
            feedback.user_id,
            feedback.sequence,
        )
        await self.async_insist(*(write for _, write in missing), verdict)

    async def async_find(self, id_: str) -> Record | None:
        """Return the experience or lesson with an id."""
        return await self.async_call(_find, id_)

    async def async_judged(self, phrase: str) -> list[Experience]:
        """Return a sentence's experiences that have had a verdict."""
        rows = await self._query(
            "SELECT body FROM experiences WHERE phrase = ?"
            " AND id IN (SELECT subject FROM feedback) ORDER BY rowid",
            phrase,
        )
        return [decode_experience(body) for (body,) in rows]

    async def async_last_with_plan(self, phrase: str, user_id: str | None) -> list[Experience]:
        """Return a sentence's last experience with a plan or an answer, of a user or of all."""
        rows = await self._query(
            "SELECT body FROM experiences WHERE phrase = ?"  # noqa: S608
            " AND (has_plan OR json_valid(body) AND body ->> 'asked' IS NOT NULL)"
            f" AND (user_id IS NULL OR user_id = ?) ORDER BY {RANK} DESC, rowid DESC LIMIT 1",
            phrase,
            user_id,
        )
        return [decode_experience(body) for (body,) in rows]

    async def async_stored(self, ids: list[str]) -> set[str]:
        """Return those of some experiences' ids that are stored."""
        query = "SELECT id FROM experiences WHERE id IN (SELECT value FROM json_each(?))"
        return {id_ for (id_,) in await self._query(query, encode(ids))}

    async def async_approve(self, id_: str, at: datetime, user_id: str, sequence: int) -> None:
        """Store an approval."""
        query = "REPLACE INTO approvals VALUES (?, ?, ?, ?)"
        await self._query(query, id_, utc(at), user_id, sequence)

    async def async_revoke(self, id_: str) -> None:
        """Remove an approval."""
        await self.async_insist(_statement("DELETE FROM approvals WHERE id = ?", id_))

    async def async_sensitive_runs(self) -> set[str]:
        """Return the fingerprints of scripts and scenes that were seen to open something."""
        return {mark for (mark,) in await self._query("SELECT fingerprint FROM sensitive_runs")}

    async def async_add_sensitive_run(self, fingerprint: str) -> None:
        """Store such a fingerprint."""
        await self.async_insist(_statement("REPLACE INTO sensitive_runs VALUES (?)", fingerprint))

    async def async_scrub(self) -> None:
        """Take deleted words out of the write-ahead log, or do so once a backup is over."""
        await self._run(self._database.scrub)

    async def async_freeze(self, *, frozen: bool) -> None:
        """Make the files fit to be copied while writes go on, or end that."""
        await self._run(self._database.freeze if frozen else self._database.thaw)

    async def async_set_aside(self) -> Path | None:
        """Close a damaged file and rename it. Returns its new path, if that was done."""
        return await self._run(lambda: self._database.set_aside(dt_util.utcnow()))

    async def async_close(self) -> None:
        """Finish the writes that wait, and close the file."""
        await self._run(self._database.close)

    async def async_delete(self) -> None:
        """Remove the file of a closed store."""
        await self._run(self._database.delete)
