"""What a dream does for the learned commands."""

import asyncio
from copy import replace
from datetime import datetime
from itertools import batched
from typing import Any

from ..const import DOMAIN
from ..home.removed import async_is_removed
from ..home.view import HomeView
from ..model.decision import Forward
from ..model.dream import CommandFindings, StalePlan, Unsettled
from ..model.experience import Experience, Verdict
from ..model.plan import Plan
from ..runtime import Runtime
from ..store import upkeep
from ..store.store import Write
from .manager import Knowledge
from .serialize import plan_view
from .unsettled import MOST_LISTED, Decide, UnsettledSearch, async_decide_again

_PHRASINGS_AT_ONCE = 100


class Upkeep:
    """Retires plans whose target is gone, and lists what one confirmation would settle."""

    def __init__(
        self, runtime: Runtime, knowledge: Knowledge, view: HomeView, decide: Decide
    ) -> None:
        self._hass, self._store = runtime.hass, runtime.store
        self._knowledge, self._view, self._decide = knowledge, view, decide
        self._search = UnsettledSearch(runtime, knowledge, decide)

    async def async_review(self) -> CommandFindings:
        """Look at every plan that counts. This changes nothing and moves no device."""
        checked, stale = 0, []
        for learner in await self._knowledge.async_learners():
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
        return lambda connection: upkeep.retire(connection, ids, dream_id, now)

    def restoring(self, dream_id: str) -> Write:
        """Return the write that takes one dream's retirements back."""
        return lambda connection: upkeep.restore(connection, dream_id)

    async def async_take_effect(self) -> None:
        """Let decisions follow one of those writes, once it is committed."""
        await self._knowledge.async_load_retired()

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
        action, data = "feedback", {"id": experience.id, "verdict": Verdict.CONFIRM.value}
        if unsettled.approval_id:
            action, data = "approve", {"approval_id": unsettled.approval_id}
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
