"""Holds the LLM's answers against Home Assistant's grammar and the primer. No turn waits for it."""

import asyncio
from contextlib import suppress
from copy import replace
from itertools import batched

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.start import async_at_started
from homeassistant.util.limited_size_dict import LimitedSizeDict

from ..const import LOGGER
from ..home.grammar import async_read_by_grammar
from ..language.text import read
from ..live_turns import StoppedError
from ..model.experience import Experience, Flaw, Opinion, Source
from ..model.plan import Plan, Scope, Step, keys_of
from ..runtime import LEARNED, Runtime, Stop
from ..store import disputes
from .learner.by_name import with_the_name
from .learner.disputes import is_overruled
from .learner.learner import Learner
from .learner.opposites import disagreement, has_an_opposite, sides_with
from .learner.outside import is_repeatable
from .learner.phrasing import Phrasing
from .learner.primer.primer import Primer
from .learner.situation import Refusal, Situation
from .learner.standing import said_again
from .learner.wordings.stage import by_wording
from .manager import Commands

_CHECKED_AT_START = 300
_REMEMBERED = 1000
_AT_ONCE = 200
_MOST_REWORDINGS = 2
_WAIT_FOR_PRIMER = 30
_WAIT_FOR_CHECK = 10


def _is_due(experience: Experience) -> bool:
    return (
        not experience.is_checked
        and experience.source is Source.LLM
        and experience.flaw is None
        and is_repeatable(experience)
        and has_an_opposite(experience.plan)
    )


def _read_by_primer(now: Situation, primer: Primer) -> Plan:
    """Return what the primer alone makes of a sentence. Items and durations need its wordings."""
    alone = Learner(now.heard.language)
    alone.corpus = primer.corpus
    alone.wordings = primer.wordings
    with suppress(Refusal):
        if found := by_wording(now, alone):
            return found.plan
    return primer.read(now) or ()


def _as_said(step: Step, now: Situation) -> Step:
    """Turn a device that only the speaker's room singled out into "here", for teaching it."""
    target = step.target
    if target.scope is not Scope.ENTITY or now.is_alone(target.domain):
        return step
    if any(name.scope is not Scope.ENTITY for name in now.heard.names):
        return step
    if any({name.id for name in token.names} == {target.id} for token in now.heard.tokens):
        return step
    here = now.resolve(replace(step, target=replace(target, scope=Scope.HERE, id="")))
    return here if keys_of((here,)) == keys_of((step,)) else step


def _disputed(experience: Experience, opinion: Opinion) -> Experience:
    return replace(experience, flaw=Flaw.DISPUTED, opinion=opinion, is_checked=True)


class SecondOpinion:
    """Checks each new answer, and those that were stored before there was such a check."""

    def __init__(self, runtime: Runtime, commands: Commands) -> None:
        self._runtime = runtime
        self._commands = commands
        self._revisited: LimitedSizeDict[str, None] = LimitedSizeDict(size_limit=_REMEMBERED)
        """The ids of old answers. Nothing is written for one that is found to be in order."""
        self._under_way: dict[asyncio.Event, str] = {}
        """The checks of new answers, each with its sentence."""

    @callback
    def async_start(self) -> list[Stop]:
        """Look at old answers once all devices are there. Returns what stops waiting for that."""

        @callback
        def started(_: HomeAssistant) -> None:
            self._runtime.in_background(self._async_revisit_the_likeliest())

        return [async_at_started(self._runtime.hass, started)]

    async def _async_readings(self, now: Situation, learner: Learner) -> dict[Source, Plan]:
        said = now.utterance
        readings: dict[Source, Plan] = {}
        try:
            readings[Source.MATCHER] = await async_read_by_grammar(
                self._commands.home, said.text, said.language, said.room
            )
            await self._commands.primers.async_wait(learner, _WAIT_FOR_PRIMER)
            if learner.primer:
                readings[Source.PRIMER] = _read_by_primer(now, learner.primer)
        except Exception:  # noqa: BLE001 - such as an owner's broken sentence file
            LOGGER.exception("Could not get a second opinion")
        return {source: plan for source, plan in readings.items() if plan}

    async def _async_opinion(self, experience: Experience) -> Opinion | None:
        """Return the reading that clearly disagrees, unless another sides with the LLM."""
        learner = await self._commands.async_learner(experience.language)
        now = learner.situate(said_again(experience), self._commands.home)
        readings = await self._async_readings(now, learner)
        for text in with_the_name(now, experience.plan)[-_MOST_REWORDINGS:]:
            if not readings:
                reworded = learner.situate(replace(now.utterance, text=text), now.home)
                readings = await self._async_readings(reworded, learner)
        if any(sides_with(plan, experience) for plan in readings.values()):
            return None
        for source, plan in readings.items():
            if kind := disagreement(plan, experience, now.heard):
                opinion = Opinion(source, kind, tuple(_as_said(step, now) for step in plan))
                phrasing = learner.phrasings.get(now.heard.sentence.key)
                return None if is_overruled(phrasing, opinion) else opinion
        return None

    async def async_observe(self, experience: Experience) -> None:
        """Learn from a turn at once, and take that back if it turns out to be disputed."""
        if not _is_due(experience):
            await self._commands.async_observe(experience)
            return
        checked = asyncio.Event()
        self._under_way[checked] = read(experience.text).key

        async def check() -> Opinion | None:
            opinion = await self._async_opinion(experience)
            if opinion is None:
                # No turn need wait for the disk.
                checked.set()
            return opinion

        checking = asyncio.create_task(check())
        try:
            await self._commands.async_observe(replace(experience, is_checked=True))
            if opinion := await checking:
                learner = await self._commands.async_learner(experience.language)
                await self._async_dispute(experience, opinion, learner)
        finally:
            checking.cancel()
            checked.set()
            del self._under_way[checked]

    async def async_has_spoken(self, key: str) -> bool:
        """Wait a while for the checks of a sentence's answers, and return whether they ended."""
        checks = [checked for checked, own in self._under_way.items() if own == key]
        with suppress(TimeoutError):
            async with asyncio.timeout(_WAIT_FOR_CHECK if checks else None):
                for checked in checks:
                    await checked.wait()
        return all(checked.is_set() for checked in checks)

    def _unvisited(self, phrasing: Phrasing | None) -> list[Experience]:
        """Return one old answer for each room and plan, if the latest has not been looked at."""
        due = [case.experience for case in phrasing.answers] if phrasing else []
        due = list(filter(_is_due, due))
        if not due or due[-1].id in self._revisited:
            return []
        return sorted({(e.room, e.plan): e for e in due}.values(), key=lambda each: each.rank)

    async def async_revisit(self, text: str, language: str) -> None:
        """Check a sentence's old answers, and take the disputed ones out of the evidence."""
        learner = await self._commands.async_learner(language)
        key = read(text).key
        for answer in self._unvisited(learner.phrasings.get(key)):
            self._revisited[answer.id] = None
            if opinion := await self._async_opinion(answer):
                await self._async_dispute(answer, opinion, learner)

    async def _async_dispute(self, answer: Experience, opinion: Opinion, learner: Learner) -> None:
        commands = self._commands
        heard = learner.hear(answer.text, commands.home)
        key = heard.sentence.key
        alike = [
            _disputed(each, opinion)
            for each in await commands.store.async_call(disputes.unjudged_answers, key)
            if (each.source, each.language, each.room) == (Source.LLM, answer.language, answer.room)
            and disagreement(opinion.plan, each, heard) is opinion.kind
        ]
        rewritten = await commands.store.async_call(disputes.rewrite, alike)
        await commands.async_relearn({each.id: key for each in rewritten})
        learner = await commands.async_learner(answer.language)
        for each in rewritten:
            learner.add(each)
        for owner in {each.user_id for each in rewritten}:
            self._runtime.send(LEARNED, owner)

    async def _async_revisit_the_likeliest(self) -> None:
        """Begin with what EVE would act on. Any other sentence is checked when EVE does."""
        waiting: list[tuple[bool, Experience]] = []
        for learner in await self._commands.async_learners():
            for some in batched(list(learner.phrasings.values()), _AT_ONCE, strict=False):
                await asyncio.sleep(0)
                for phrasing in some:
                    latest = self._unvisited(phrasing)[-1:]
                    waiting += [(phrasing.is_familiar, answer) for answer in latest]
        waiting.sort(key=lambda entry: (entry[0], entry[1].rank), reverse=True)
        for _, answer in waiting[:_CHECKED_AT_START]:
            if self._runtime.live_turns:
                await self._runtime.hass.async_add_executor_job(self._give_way)
            await self.async_revisit(answer.text, answer.language)

    def _give_way(self) -> None:
        with suppress(StoppedError):
            self._runtime.live_turns.pauser()()
