"""Decides sentences, and keeps the learners in step with the store."""

import asyncio
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from copy import replace
from functools import partial
from itertools import batched, product

from homeassistant.core import callback
from homeassistant.util import dt as dt_util
from homeassistant.util.color import color_name_to_rgb
from msgspec.structs import asdict

from ..const import LOGGER
from ..errors import NotReadyError
from ..home.access import async_obstacle, without_dead_lamps
from ..home.first_takers import FirstTaker, async_first_taker
from ..home.script_answers import runs_a_query
from ..home.view import HomeView
from ..language.language import language_code, load_language
from ..language.text import read
from ..model.decision import Act, Advise, Decision, Forward, Reason, Stage, Utterance
from ..model.experience import Experience, Feedback, Lesson, Retirement, Source, Verdict
from ..model.forgetting import Gone
from ..model.order import Sequencer
from ..runtime import EXPIRED, LEARNED, Runtime, Stop
from ..settings import Mode
from ..store import history, upkeep
from ..store.store import Record
from .approvals import Approvals
from .learner.decide import decide
from .learner.learner import Learner, ToldNames
from .learner.phrasing import WINDOW
from .learner.removed import is_removed
from .learner.situation import Situation
from .loading import Rebuilding, apply, async_let_go
from .primers import Primers
from .unworded import UnwordedCorrections

_WAIT_FOR_REBUILD = 1.0
_WAIT_FOR_PRIMER = 0.3
_HELD_BACK = 200
_RELEARNED_AT_ONCE = 100
_SUPPOSED: ContextVar[tuple[str, Learner] | None] = ContextVar("supposed", default=None)


class Commands:
    """One learner for each language that has been spoken, and the approvals."""

    def __init__(self, runtime: Runtime, home: HomeView) -> None:
        self.home = home
        self.sequencer = Sequencer()
        self.approvals = Approvals(runtime, home, self.sequencer)
        self.primers = Primers(runtime, home)
        self._runtime = runtime
        self._hass = runtime.hass
        self.store = runtime.store
        self._learners: dict[str, Learner] | None = None
        self._rebuilt = asyncio.Event()
        self._relearning = asyncio.Lock()
        self._held_back: deque[str] = deque(maxlen=_HELD_BACK)
        self._unworded = UnwordedCorrections(runtime)
        self._retired: dict[str, Retirement] = {}
        """Shared by all learners."""
        self.told_names: ToldNames | None = None
        """Set before the start, by what knows the claims."""

    def _new_learner(self, code: str) -> Learner:
        learner = Learner(load_language(code, color_name_to_rgb))
        learner.retired = self._retired
        learner.told_names = self.told_names or learner.told_names
        return learner

    @callback
    def async_start(self) -> list[Stop]:
        """Read what was learned, in the background. Returns what stops following changes."""
        in_background = self._runtime.in_background
        in_background(self._async_load())
        return [
            *self.approvals.async_start(),
            *self.primers.async_start(),
            self._runtime.listen(EXPIRED, lambda gone: in_background(self.async_relearn(gone))),
        ]

    async def _async_load(self) -> None:
        await self.async_rebuild(first=self.approvals.async_load)
        await self.async_learner(self._hass.config.language)

    async def async_decide(
        self, utterance: Utterance, user_id: str | None, device_id: str | None
    ) -> Decision:
        """Decide a sentence with every check that acting would make. It changes nothing."""
        try:
            learner = await self.async_learner(utterance.language, patient=False)
        except NotReadyError:
            return Forward(Reason.NOT_READY)
        now = learner.situate(utterance, self.home)
        return await self.async_decide_parsed(now, learner, user_id, device_id)

    async def async_decide_parsed(
        self, now: Situation, learner: Learner, user_id: str | None, device_id: str | None
    ) -> Decision:
        """Like `async_decide`, for a sentence that a learner has parsed."""
        settings = self._runtime.settings
        found = decide(now, learner, settings.similarity_threshold)
        needs_primer = isinstance(found, Forward) or found.stage in (Stage.PRIMER, Stage.RESPELLED)
        if needs_primer and await self.primers.async_wait(learner, _WAIT_FOR_PRIMER):
            found = decide(now, learner, settings.similarity_threshold)
        if isinstance(found, Forward):
            return found
        is_own = found.stage in (Stage.EXACT, Stage.TAUGHT)
        if not is_own and now.heard.sentence.key in self._unworded:
            return Forward(Reason.SUSPENDED, found.roles)
        return await self.async_check(found, now, user_id, device_id)

    async def async_check(
        self, found: Act, now: Situation, user_id: str | None, device_id: str | None
    ) -> Decision:
        """Hold a plan against availability, permissions, approvals and the mode."""
        settings = self._runtime.settings
        refuse = partial(Forward, roles=found.roles, plan=found.plan)
        needed = without_dead_lamps(found.plan) if found.stage is Stage.TAUGHT else found.plan
        if obstacle := await async_obstacle(self._hass, needed, user_id, device_id):
            return refuse(obstacle)
        if found.stage is not Stage.TAUGHT and runs_a_query(self._hass, found.plan):
            return refuse(Reason.NOT_REPEATABLE)
        if self.approvals.is_sensitive(found.plan):
            if found.stage not in (Stage.EXACT, Stage.TAUGHT):
                return refuse(Reason.SENSITIVE)
            if approval_id := self.approvals.lacking_for(now.utterance.text, found.plan):
                return refuse(Reason.NEEDS_APPROVAL, approval_id=approval_id)
        if settings.mode == Mode.OBSERVE:
            return refuse(Reason.OBSERVING)
        kind = Advise if settings.mode == Mode.ADVISE else Act
        return kind(**asdict(found))

    async def async_first_taker(
        self, text: str, language: str, rooms: list[str | None]
    ) -> FirstTaker | None:
        """Return who answers a sentence in one of some rooms, so that it never gets here."""
        entry_id = self._runtime.entry.entry_id
        return await async_first_taker(self._hass, entry_id, text, language_code(language), rooms)

    async def async_rebuild(self, first: Callable[[], Awaitable[None]] | None = None) -> None:
        """Derive everything from the store, in a thread. No turn is decided unless `first` ran."""
        try:
            if first:
                await first()
            learners = await Rebuilding(
                self._hass, self.store, self._new_learner, self.sequencer
            ).async_run()
            await self.async_load_retired()
            former, self._learners = self._learners, learners
        finally:
            self._rebuilt.set()
        await async_let_go(former or {})

    async def async_stop(self) -> None:
        """Give the memory back, so that a reload does not hold two histories."""
        self.primers.let_go()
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
            for learner in learners:
                learner.asked.forget(gone)
            for keys in batched(set(gone.values()), _RELEARNED_AT_ONCE, strict=False):
                left: defaultdict[str, list[Experience]] = defaultdict(list)
                for key, experience in await self.store.async_call(history.latest_of, keys, WINDOW):
                    left[key].append(experience)
                for key, learner in product(keys, learners):
                    learner.forget(key, gone, left[key])
                    await asyncio.sleep(0)
            self.drop_lately_heard()
            for id_ in self._retired.keys() & gone.keys():
                del self._retired[id_]

    async def async_load_retired(self) -> None:
        """Read which experiences are retired."""
        retired = await self.store.async_call(upkeep.retirements)
        self._retired.clear()
        self._retired.update(retired)
        for retirement in retired.values():
            self.sequencer.saw(retirement.rank)

    def drop_lately_heard(self) -> None:
        """Empty what only speeds up the reading of a sentence."""
        for learner in (self._learners or {}).values():
            learner.drop_lately_heard()

    def was_corrected_in_pause(self, key: str) -> bool:
        """Return whether a sentence was objected to while its words could not be stored."""
        return key in self._unworded

    def hold_back(self, experience: Experience) -> None:
        """Note a replay in a pause. It is stored only if corrected, and if its words are known."""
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
            learner = await self._hass.async_add_executor_job(self._new_learner, code)
            if self._learners is None:
                raise NotReadyError
            self._learners.setdefault(code, learner)
        self.primers.attach(self._learners[code])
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

    def in_sequence[T: (Experience, Lesson, Feedback)](self, record: T) -> T:
        """Give a new record its place after all others. The learners must have been read."""
        if record.sequence:
            return record
        return replace(record, sequence=self.sequencer.next(dt_util.utcnow()))

    async def async_observe(self, experience: Experience) -> None:
        """Learn from a turn at once, and then store it."""
        learner = await self.async_learner(experience.language)
        experience = self.in_sequence(experience)
        apply(learner, experience, None)
        await self.store.async_add_experience(experience, read(experience.text).key)
        self._runtime.send(LEARNED, experience.user_id)

    async def async_add(self, record: Record) -> None:
        """Store what a person taught, and learn it only if that worked."""
        learner = await self.async_learner(record.language)
        if isinstance(record, Lesson):
            record = self.in_sequence(record)
            await self.store.async_add_lesson(record)
        else:
            record = self.in_sequence(record)
            await self.store.async_add_experience(record, read(record.text).key)
        apply(learner, record, None)
        self._runtime.send(LEARNED, record.user_id)

    async def async_last_taught(self, text: str) -> list[Experience]:
        """Return the version of a phrase that was taught last, for each language that has one."""
        key = read(text).key
        phrasings = [learner.phrasings.get(key) for learner in await self.async_learners()]
        return [each.last_taught for each in phrasings if each and each.last_taught]

    async def async_taught(self, text: str) -> list[Experience]:
        """Like `async_last_taught`, without what has been removed or set aside."""
        key = read(text).key
        decrees: list[Experience] = []
        for learner in await self.async_learners():
            cases = learner.phrasings[key].decreed if key in learner.phrasings else []
            decrees += [case.experience for case in cases if not is_removed(case.heard, learner)]
        return list({each.id: each for each in decrees if each.source is Source.TAUGHT}.values())

    async def async_judge(self, record: Record, feedback: Feedback) -> None:
        """Apply a verdict at once, because a wrong plan must stop even if the disk is full."""
        learner = await self.async_learner(record.language)
        feedback = self.in_sequence(feedback)
        apply(learner, record, feedback)
        await self.store.async_add_feedback(feedback)
        self._runtime.send(LEARNED, record.user_id)

    async def async_suspend(self, experience: Experience) -> None:
        """Stop using a sentence's plan until there is fresh evidence."""
        learner = await self.async_learner(experience.language)
        key = read(experience.text).key
        phrasing = learner.phrasings.get(key)
        if experience.id in self._held_back and not (phrasing and phrasing.cases):
            self._unworded.add(key)
            return
        experience = self.in_sequence(experience)
        feedback = Feedback(experience.id, Verdict.SUSPEND, dt_util.utcnow())
        try:
            await self.async_judge(experience, feedback)
        finally:
            if experience.id in self._held_back:
                self._held_back.remove(experience.id)
                await self.store.async_add_experience(experience, key)
