"""Derives the learners from the store in short steps, between which others get to use it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from itertools import islice

from homeassistant.core import HomeAssistant

from ..model.experience import Experience, Feedback, Lesson, Verdict
from ..model.order import Sequencer
from ..model.sharing import Pool
from ..store import history
from ..store.codec import ExperienceReader
from ..store.store import Record, Store
from .learner.learner import Learner
from .learner.rebuild import Rebuild

_AT_ONCE = 200
_FREED_AT_ONCE = 2000


def apply(learner: Learner, record: Record, feedback: Feedback | None) -> None:
    """Let a learner take a record, or a verdict on one."""
    if isinstance(record, Lesson):
        stands = feedback is None or feedback.verdict in (Verdict.CONFIRM, Verdict.WITHDRAW)
        learner.lessons.set(record, stands=stands)
    elif feedback:
        learner.judge(record, feedback)
    else:
        learner.add(record)


def _advance(steps: Iterator[None]) -> int:
    return len(list(islice(steps, _AT_ONCE)))


async def async_let_go(learners: dict[str, Learner]) -> None:
    """Empty `learners`, and free what they knew bit by bit. All at once it would hold the loop."""
    parts = [part for learner in learners.values() for part in learner.parts()]
    learners.clear()
    while parts:
        await asyncio.sleep(0)
        del parts[-_FREED_AT_ONCE:]


class Rebuilding:
    """One pass over the history. All the work is done in threads."""

    def __init__(
        self,
        hass: HomeAssistant,
        store: Store,
        new_learner: Callable[[str], Learner],
        sequencer: Sequencer,
    ) -> None:
        self._sequencer = sequencer
        self._hass, self._store, self._new_learner = hass, store, new_learner
        self._pool = Pool()
        self._rebuilds: dict[str, Rebuild] = {}

    def _of(self, language: str) -> Rebuild:
        if language not in self._rebuilds:
            self._rebuilds[language] = Rebuild(self._new_learner(language), self._pool)
        return self._rebuilds[language]

    async def _async_pages[T](self, page: history.Pager[T]) -> AsyncIterator[list[T]]:
        after = 0
        while rows := await self._store.async_call(page, after):
            after = rows[-1][0]
            yield [row for _, row in rows]

    def _take(self, records: Sequence[tuple[Record, Feedback | None]]) -> None:
        for record, feedback in records:
            self._sequencer.saw((feedback or record).rank)
            apply(self._of(record.language).learner, record, feedback)

    def _file(self, experiences: list[Experience]) -> None:
        for experience in experiences:
            self._sequencer.saw(experience.rank)
            self._of(experience.language).add(experience)

    async def async_run(self) -> dict[str, Learner]:
        """Return the learner of every language that has been spoken."""
        run, read = self._hass.async_add_executor_job, ExperienceReader(self._pool)
        async for found in self._async_pages(
            lambda db, after: history.experiences(db, after, _AT_ONCE, read)
        ):
            await run(self._file, found)
        # What follows takes the memory that this frees, which the process would not give back.
        read = ExperienceReader()
        self._pool.clear()
        for rebuild in self._rebuilds.values():
            steps = rebuild.finish()
            while await run(_advance, steps):
                pass
        lessons = await self._store.async_call(history.lessons)
        await run(self._take, [(lesson, None) for lesson in lessons])
        async for judged in self._async_pages(
            lambda db, after: history.verdicts(db, after, _AT_ONCE, read)
        ):
            await run(self._take, judged)
        return {code: rebuild.learner for code, rebuild in self._rebuilds.items()}
