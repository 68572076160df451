"""Keeps the learners in step with the store."""

import asyncio
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from functools import partial
from itertools import batched, product

from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util import dt as dt_util
from homeassistant.util.color import color_name_to_rgb

from ..const import LOGGER
from ..errors import NotReadyError
from ..health.retention import EXPIRED
from ..language.language import language_code, load_language
from ..language.text import read
from ..model.experience import Experience, Feedback, Lesson, Retirement, Verdict
from ..model.forgetting import Gone
from ..runtime import Runtime
from ..store import history, upkeep
from ..store.store import Record
from .learner.learner import Learner
from .learner.phrasing import WINDOW
from .loading import Rebuilding, apply, async_let_go

_WAIT_FOR_REBUILD = 1.0
_HELD_BACK = 200
_RELEARNED_AT_ONCE = 100
_SUPPOSED: ContextVar[tuple[str, Learner] | None] = ContextVar("supposed", default=None)


def _new_learner(code: str, retired: dict[str, Retirement]) -> Learner:
    learner = Learner(load_language(code, color_name_to_rgb))
    learner.retired = retired
    return learner


class Commands:
    """One learner for each language that has been spoken."""

    def __init__(self, runtime: Runtime) -> None:
        self._hass, self._store, self._learned = runtime.hass, runtime.store, runtime.learned
        self._learners: dict[str, Learner] | None = None
        self._rebuilt = asyncio.Event()
        self._relearning = asyncio.Lock()
        self._held_back: deque[str] = deque(maxlen=_HELD_BACK)
        self._retired: dict[str, Retirement] = {}
        """Shared by all learners."""

        @callback
        def expired(gone: Gone) -> None:
            runtime.in_background(self.async_relearn(gone))

        signal = EXPIRED.format(runtime.entry.entry_id)
        runtime.entry.async_on_unload(async_dispatcher_connect(runtime.hass, signal, expired))

    async def async_rebuild(self, first: Callable[[], Awaitable[None]] | None = None) -> None:
        """Derive everything from the store, in a thread. No turn is decided unless `first` ran."""
        try:
            if first:
                await first()
            new_learner = partial(_new_learner, retired=self._retired)
            learners = await Rebuilding(self._hass, self._store, new_learner).async_run()
            await self.async_load_retired()
            former, self._learners = self._learners, learners
        finally:
            self._rebuilt.set()
        await async_let_go(former or {})

    async def async_stop(self) -> None:
        """Give the memory back, so that a reload does not hold two histories."""
        former, self._learners = self._learners, None
        await async_let_go(former or {})

    async def async_relearn(self, gone: Gone | None = None) -> None:
        """Follow the deletion of some experiences. If it is not known which, derive all anew."""
        async with self._relearning:
            if gone is None:
                await self.async_learner(self._hass.config.language)
                self._rebuilt.clear()
                await self.async_rebuild()
                return
            learners = await self.async_learners()
            for keys in batched(set(gone.values()), _RELEARNED_AT_ONCE, strict=False):
                left: defaultdict[str, list[Experience]] = defaultdict(list)
                for key, experience in await self._store.async_call(
                    history.evidence_for, keys, WINDOW
                ):
                    left[key].append(experience)
                for key, learner in product(keys, learners):
                    learner.forget(key, gone, left[key])
                    await asyncio.sleep(0)
            self.drop_lately_heard()
            for id_ in self._retired.keys() & gone.keys():
                del self._retired[id_]

    async def async_load_retired(self) -> None:
        """Read which experiences are retired."""
        retired = await self._store.async_call(upkeep.retirements)
        self._retired.clear()
        self._retired.update(retired)

    def drop_lately_heard(self) -> None:
        """Empty what only speeds up the reading of a sentence."""
        for learner in (self._learners or {}).values():
            learner.drop_lately_heard()

    def hold_back(self, experience: Experience) -> None:
        """Note a replay that is stored only if it is corrected, which must outlast a restart."""
        self._held_back.append(experience.id)

    async def async_learner(self, language: str, *, patient: bool = True) -> Learner:
        """Return a language's learner. A turn is not patient: it rather goes to the LLM."""
        if not self._rebuilt.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(None if patient else _WAIT_FOR_REBUILD):
                    await self._rebuilt.wait()
        if self._learners is None:
            raise NotReadyError
        code = language_code(language)
        if (supposed := _SUPPOSED.get()) and supposed[0] == code:
            return supposed[1]
        if code not in self._learners:
            LOGGER.debug("Loading the language %s", code)
            learner = await self._hass.async_add_executor_job(_new_learner, code, self._retired)
            if self._learners is None:
                raise NotReadyError
            self._learners.setdefault(code, learner)
        return self._learners[code]

    async def async_learners(self) -> list[Learner]:
        """Return the learner of every language that has been spoken."""
        await self.async_learner(self._hass.config.language)
        return list((self._learners or {}).values())

    @asynccontextmanager
    async def async_supposing_confirmed(self, experience: Experience) -> AsyncIterator[None]:
        """Decide as if a person had confirmed an experience. No other task sees a difference."""
        learner = await self.async_learner(experience.language)
        feedback = Feedback(experience.id, Verdict.CONFIRM, dt_util.utcnow())
        with _SUPPOSED.set((experience.language, learner.supposing(experience, feedback))):
            yield

    async def async_observe(self, experience: Experience) -> None:
        """Learn from a turn at once, and then store it."""
        apply(await self.async_learner(experience.language), experience, None)
        await self._store.async_add_experience(experience, read(experience.text).key)
        self._learned.send(experience.user_id)

    async def async_add(self, record: Record) -> None:
        """Store what a person taught, and learn it only if that worked."""
        learner = await self.async_learner(record.language)
        if isinstance(record, Lesson):
            await self._store.async_add_lesson(record)
        else:
            await self._store.async_add_experience(record, read(record.text).key)
        apply(learner, record, None)
        self._learned.send(record.user_id)

    async def async_judge(self, record: Record, feedback: Feedback) -> None:
        """Apply a verdict at once, because a wrong plan must stop even if the disk is full."""
        apply(await self.async_learner(record.language), record, feedback)
        await self._store.async_add_feedback(feedback)
        self._learned.send(record.user_id)

    async def async_suspend(self, experience: Experience) -> None:
        """Stop using a sentence's plan until there is fresh evidence."""
        await self.async_judge(
            experience, Feedback(experience.id, Verdict.SUSPEND, dt_util.utcnow())
        )
        if experience.id in self._held_back:
            self._held_back.remove(experience.id)
            await self._store.async_add_experience(experience, read(experience.text).key)
