"""What a dream does for the learned commands: retire stale plans, and find unsettled sentences."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from copy import replace
from datetime import datetime, timedelta
from itertools import batched
from typing import Any

from homeassistant.util import dt as dt_util

from ..const import DOMAIN
from ..home.removed import async_is_removed
from ..home.view import HomeView
from ..model.decision import Act, Decision, Forward, Reason, Utterance
from ..model.dream import CommandFindings, StalePlan, Unsettled
from ..model.experience import Dependence, Experience, Verdict
from ..model.plan import Effect, Plan, effect_of
from ..runtime import Runtime
from ..settings import Mode
from ..store import upkeep
from ..store.store import Write
from .learner.outside import is_repeatable
from .manager import Commands
from .serialize import plan_view

type Decide = Callable[[Utterance, str | None, str | None], Awaitable[Decision]]

MOST_LISTED = 10
"""For each reader."""
_PERIOD = timedelta(days=30)
_MOST_PHRASES = 1000
_MOST_ANSWERS = 24

_PHRASINGS_AT_ONCE = 100


async def async_decide_again(decide: Decide, experience: Experience) -> Decision:
    """Decide a sentence as if the same speaker said it in the same room at the same hour."""
    await asyncio.sleep(0)
    utterance = Utterance(
        experience.text,
        experience.language,
        experience.at,
        experience.room,
        user_id=experience.user_id,
    )
    return await decide(utterance, experience.user_id, None)


def follows_live_state(answers: Sequence[Experience]) -> bool:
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

    def __init__(self, runtime: Runtime, commands: Commands, decide: Decide) -> None:
        self._runtime = runtime
        self._commands = commands
        self._decide = decide

    async def async_find(self) -> tuple[Unsettled, ...]:
        """Return enough for each reader's list, the most frequent first."""
        if self._runtime.settings.mode != Mode.ACT:
            return ()
        store = self._runtime.store
        since = dt_util.utcnow() - _PERIOD
        found: list[Unsettled] = []
        listed: Counter[str | None] = Counter()
        for phrase in await store.async_call(upkeep.most_asked, since, _MOST_PHRASES):
            answers, times = await store.async_call(upkeep.asked, phrase, since, _MOST_ANSWERS)
            if all(listed[owner] >= MOST_LISTED for owner in times):
                continue
            if step := await self.async_step(phrase, answers):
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
            learner = await self._commands.async_learner(language)
            phrasing = learner.phrasings.get(phrase)
            for case in phrasing.answers if phrasing else ():
                if case.experience.plan and case.experience.id not in learner.retired:
                    standing[case.experience.id] = effect_of(case.experience.plan)
        return standing

    async def async_step(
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
                and not follows_live_state(answers)
                and await self._async_settles(answer, working)
            ):
                return answer, decision
        return None

    async def _async_settles(
        self, answer: Experience, working: Sequence[tuple[Experience, Act]]
    ) -> bool:
        """Return whether a confirmed answer would run, and would overrule no other room's plan."""
        async with self._commands.async_supposing_confirmed(answer):
            decision = await async_decide_again(self._decide, answer)
            if not isinstance(decision, Act) or decision.evidence != (answer.id,):
                return False
            for other, before in working:
                after = await async_decide_again(self._decide, other)
                if not isinstance(after, Act) or effect_of(after.plan) != effect_of(before.plan):
                    return False
        return True


class Upkeep:
    """Retires plans whose target is gone, and lists what one confirmation would settle."""

    def __init__(
        self, runtime: Runtime, commands: Commands, view: HomeView, decide: Decide
    ) -> None:
        self._hass = runtime.hass
        self._store = runtime.store
        self._commands = commands
        self._view = view
        self._decide = decide
        self._search = UnsettledSearch(runtime, commands, decide)

    async def async_review(self) -> CommandFindings:
        """Look at every plan that counts. This changes nothing and moves no device."""
        checked = 0
        stale = []
        for learner in await self._commands.async_learners():
            phrasings = list(learner.phrasings.values())
            for some in batched(phrasings, _PHRASINGS_AT_ONCE, strict=False):
                for phrasing in some:
                    standing = {
                        case.experience.id: case.experience.plan
                        for case in (*phrasing.answers, *phrasing.decreed)
                        if case.experience.plan and case.experience.id not in learner.retired
                    }
                    checked += bool(standing)
                    if found := self._stale_among(standing):
                        stale.append(found)
                await asyncio.sleep(0)
        return CommandFindings(checked, tuple(stale), await self._search.async_find())

    def _stale_among(self, plans: dict[str, Plan]) -> StalePlan | None:
        # A turn is replayed whole or not at all, so one lost target is enough.
        reasons = {
            id_: f"{step.target.scope}_removed"
            for id_, plan in plans.items()
            for step in plan
            if async_is_removed(self._hass, step.target)
        }
        return StalePlan(tuple(reasons), [*reasons.values()][-1]) if reasons else None

    def retiring(self, findings: CommandFindings, dream_id: str, now: datetime) -> Write:
        """Return the write that retires what a review found stale."""
        ids = [id_ for stale in findings.stale for id_ in stale.experience_ids]
        sequence = self._commands.sequencer.next(now)
        return lambda connection: upkeep.retire(connection, ids, dream_id, now, sequence)

    def restoring(self, dream_id: str) -> Write:
        """Return the write that takes one dream's retirements back."""
        return lambda connection: upkeep.restore(connection, dream_id)

    async def async_take_effect(self) -> None:
        """Let decisions follow one of those writes, once it is committed."""
        await self._commands.async_load_retired()

    async def async_describe(
        self, findings: CommandFindings, user_id: str | None
    ) -> dict[str, Any]:
        """Put findings into words: the household's sentences and one user's, if still stored."""
        stale = await self._store.async_call(
            upkeep.visible, [each.experience_ids for each in findings.stale], user_id
        )
        unsettled = await self._store.async_call(
            upkeep.visible, [(each.experience_id,) for each in findings.unsettled], user_id
        )
        shown = [(u, e) for u, e in zip(findings.unsettled, unsettled, strict=True) if e]
        return {
            "checked": findings.checked,
            "stale": [
                {"text": experience.text, "reason": each.reason}
                for each, experience in zip(findings.stale, stale, strict=True)
                if experience
            ],
            "unsettled": [await self._async_offer(*pair) for pair in shown[:MOST_LISTED]],
        }

    async def _async_offer(self, unsettled: Unsettled, experience: Experience) -> dict[str, Any]:
        plan = tuple(
            replace(step, members=self._view.members(step, experience.room) or step.members)
            for step in experience.plan
        )
        action = "feedback"
        data = {"id": experience.id, "verdict": Verdict.CONFIRM.value}
        if unsettled.approval_id:
            action = "approve"
            data = {"approval_id": unsettled.approval_id}
            # Deciding also makes the id known again, which a restart has dropped.
            decision = await async_decide_again(self._decide, experience)
            if isinstance(decision, Forward) and decision.approval_id == unsettled.approval_id:
                plan = decision.plan
        return {
            "text": experience.text,
            "times": unsettled.times,
            "reason": unsettled.reason,
            "plan": plan_view(plan, self._view),
            "confirm": {"action": f"{DOMAIN}.{action}", "data": data},
        }
