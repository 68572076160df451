"""Finds the sentences that keep going to the LLM, and that one step by a person would settle."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta

from homeassistant.util import dt as dt_util

from ..model.decision import Act, Decision, Forward, Reason, Utterance
from ..model.dream import Unsettled
from ..model.experience import Dependence, Experience
from ..model.plan import Effect, effect_of
from ..runtime import Runtime
from ..settings import Mode
from ..store import upkeep
from .learner.carry import is_repeatable
from .manager import Knowledge

type Decide = Callable[[Utterance, str | None, str | None], Awaitable[Decision]]

MOST_LISTED = 10
"""For each reader."""
_PERIOD = timedelta(days=30)
_MOST_PHRASES = 1000
_MOST_ANSWERS = 24


async def async_decide_again(decide: Decide, experience: Experience) -> Decision:
    """Decide a sentence as if the same speaker said it in the same room at the same hour."""
    await asyncio.sleep(0)
    utterance = Utterance(experience.text, experience.language, experience.at, experience.room)
    return await decide(utterance, experience.user_id, None)


def _follows_live_state(answers: Sequence[Experience]) -> bool:
    """Return whether the LLM went by what it saw, so that no one answer is the right one."""
    after_a_look = {
        (answer.room, effect_of(answer.plan))
        for answer in answers
        if answer.plan and Dependence.STATE_READ in answer.depends_on
    }
    varies = len(after_a_look) > len({room for room, _ in after_a_look})
    return varies or not all(is_repeatable(answer) for answer in answers if answer.plan)


class UnsettledSearch:
    """Tries each confirmation out before it is suggested."""

    def __init__(self, runtime: Runtime, knowledge: Knowledge, decide: Decide) -> None:
        self._runtime, self._knowledge, self._decide = runtime, knowledge, decide

    async def async_find(self) -> tuple[Unsettled, ...]:
        """Return enough for each reader's list, the most frequent first."""
        if self._runtime.settings.mode != Mode.ACT:
            return ()
        store, since = self._runtime.store, dt_util.utcnow() - _PERIOD
        found: list[Unsettled] = []
        listed: Counter[str | None] = Counter()
        for phrase in await store.async_call(upkeep.most_asked, since, _MOST_PHRASES):
            answers, times = await store.async_call(upkeep.asked, phrase, since, _MOST_ANSWERS)
            if all(listed[owner] >= MOST_LISTED for owner in times):
                continue
            if step := await self._async_step(phrase, answers):
                answer, refusal = step
                listed[answer.user_id] += 1
                # How often others said it in private is not for this sentence's readers.
                own = sum(times.get(owner, 0) for owner in {None, answer.user_id})
                found.append(Unsettled(answer.id, own, refusal.reason.value, refusal.approval_id))
            if listed[None] >= MOST_LISTED:
                break
        return tuple(sorted(found, key=lambda unsettled: -unsettled.times))

    async def _async_standing(
        self, phrase: str, answers: Sequence[Experience]
    ) -> dict[str, Effect]:
        """Return the plans of the answers that count: not flawed, corrected or retired."""
        standing: dict[str, Effect] = {}
        for language in {answer.language for answer in answers}:
            learner = await self._knowledge.async_learner(language)
            phrasing = learner.phrasings.get(phrase)
            for case in phrasing.answers if phrasing else ():
                if case.experience.plan and case.experience.id not in learner.retired:
                    standing[case.experience.id] = effect_of(case.experience.plan)
        return standing

    async def _async_step(
        self, phrase: str, answers: Sequence[Experience]
    ) -> tuple[Experience, Forward] | None:
        """Return the answer to confirm or approve, and why it does not run yet."""
        standing = await self._async_standing(phrase, answers)
        votes = Counter(standing.values())

        def rank(answer: Experience) -> tuple[int, bool]:
            return votes[standing.get(answer.id, ())], answer.user_id is None

        best_by_place: dict[tuple[str, str | None], Experience] = {}
        for answer in sorted(answers, key=rank, reverse=True):
            best_by_place.setdefault((answer.language, answer.room), answer)
        present = [(a, await async_decide_again(self._decide, a)) for a in best_by_place.values()]
        working = [(answer, decision) for answer, decision in present if isinstance(decision, Act)]
        for answer, decision in sorted(present, key=lambda pair: pair[0].user_id is not None):
            if not isinstance(decision, Forward) or decision.reason is Reason.LIVE_STATE:
                continue
            if decision.approval_id or (
                answer.id in standing
                and not _follows_live_state(answers)
                and await self._async_settles(answer, working)
            ):
                return answer, decision
        return None

    async def _async_settles(
        self, answer: Experience, working: Sequence[tuple[Experience, Act]]
    ) -> bool:
        """Return whether a confirmed answer would run, and would overrule no other room's plan."""
        async with self._knowledge.async_supposing_confirmed(answer):
            decision = await async_decide_again(self._decide, answer)
            if not isinstance(decision, Act) or decision.evidence != (answer.id,):
                return False
            for other, before in working:
                after = await async_decide_again(self._decide, other)
                if not isinstance(after, Act) or effect_of(after.plan) != effect_of(before.plan):
                    return False
        return True
