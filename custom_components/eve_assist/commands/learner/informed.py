"""What the LLM made of a sentence while it knew a claim that might have changed it."""

from collections.abc import Sequence
from datetime import datetime

from ...model.plan import Plan, effect_of
from .exact import VOTES_PER_DISSENT, carry
from .phrasing import Case, Phrasing
from .situation import Situation


def decreed_at(phrasing: Phrasing | None) -> datetime | None:
    """Return when a person last taught or confirmed a sentence."""
    if not (phrasing and (decrees := phrasing.decreed)):
        return None
    experience = decrees[-1].experience
    return (phrasing.verdict_on(experience) or experience).at


def makes_no_difference(
    claim_id: str, since: datetime, answers: Sequence[Case], plan: Plan, now: Situation
) -> bool:
    """Return whether the LLM kept to a plan although it knew a claim.

    One answer shows that. Where it has also done otherwise, that one may have been a slip.
    """
    effect = effect_of(plan)
    agreeing, dissenting = set(), set()
    last_agrees = False
    for case in answers:
        answer = case.experience
        if claim_id not in answer.knew or answer.at < since:
            continue
        if effect == effect_of(answer.plan) or effect in carry(case, now).plans:
            agreeing.add(answer.root)
            last_agrees = True
        elif answer.room == now.room:
            dissenting.add(answer.root)
            last_agrees = False
    return last_agrees and len(agreeing) >= VOTES_PER_DISSENT * len(dissenting)
