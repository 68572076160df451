"""Decides a sentence that has been heard before, by a vote of its cases."""

from collections.abc import Iterable
from copy import replace
from datetime import datetime
from itertools import product
from statistics import median_low

from msgspec import Struct

from ...model.decision import Reason
from ...model.experience import Dependence
from ...model.plan import NO_DATA, Effect, Plan, Scope, calls_of, effect_of, ids_of
from .outside import OTHER_SPEAKER, doubts_of, holds_only_once, may_have_lost_a_field
from .phrasing import Case
from .room import OTHER_ROOM, is_local, moved
from .situation import Situation
from .values import amounts_agree, go_equally_far, has_unsaid_values, shows_a_change, value_readings

_MOST_READINGS = 16

ROOTS_NEEDED = 2
VOTES_PER_DISSENT = 3
_MINUTES_A_DAY = 24 * 60
_SAME_TIME_OF_DAY = 3 * 60
_OTHER_TIME_OF_DAY = 6 * 60


class Carried(Struct, frozen=True):
    """The plans that a case may mean now."""

    case: Case
    plans: dict[Effect, Plan]
    doubts: frozenset[object] = frozenset()
    """Ways in which the present differs. One that all witnesses share has never been tested."""

    left_behind: frozenset[Effect] = frozenset()
    """The effects that keep to the room it was heard in, where others follow the speaker."""

    @property
    def is_from_elsewhere(self) -> bool:
        """Whether the case may only hold for the room that it was heard in, or for its speaker."""
        return OTHER_ROOM in self.doubts or OTHER_SPEAKER in self.doubts

    def doubts_about(self, effect: Effect) -> frozenset[object]:
        """Return its doubts as a witness for one of its effects."""
        return self.doubts | {OTHER_ROOM} if effect in self.left_behind else self.doubts


def still_applies(case: Case, now: Situation) -> bool:
    """Return whether the sentence's names still mean what they meant."""
    experience = case.experience
    if experience.room is None and any(s.target.scope is Scope.HERE for s in experience.plan):
        return False
    if may_have_lost_a_field(case, now):
        return False
    other = {name.id for name in now.heard.names} - {name.id for name in experience.names}
    if other and not other <= ids_of(experience.plan):
        return False
    for step in experience.plan:
        if step.target.scope is Scope.ENTITY and step.members:
            was_in = step.members[0].area_id
            by_place = case.heard.mentions(Scope.AREA, was_in) or is_local(
                step, case.heard, experience.room, now
            )
            if by_place and any(m.area_id != was_in for m in now.resolve(step).members):
                return False
    return True


def _states(plan: Plan) -> frozenset[tuple[str, str]]:
    return frozenset(
        (member.key, member.state) for step in plan if not step.change for member in step.members
    )


def _unreached(plan: Plan) -> Effect:
    """Tell rooms apart in which a step reaches nothing: two silent rooms agree on no player."""
    return tuple(
        (step.target.id, "", NO_DATA, None) for step in plan if step.target.id and not step.members
    )


def carry(case: Case, now: Situation) -> Carried:
    """Read a case in every way that fits what was seen, and resolve each for the present."""
    experience = case.experience
    readings = [value_readings(step, experience, case.heard) for step in experience.plan]
    if not experience.plan or not all(readings) or holds_only_once(case):
        return Carried(case, {})
    plans: dict[Effect, Plan] = {}
    doubts = doubts_of(case, now)
    left_behind: set[Effect] = set()
    for _, fixed in zip(range(_MOST_READINGS), product(*readings), strict=False):
        effect, plan = now.resolve_all(fixed)
        following = tuple(filter(None, (moved(step, case, now) for step in fixed)))
        if len(following) == len(fixed) and following != fixed:
            effect += _unreached(plan)
        plans.setdefault(effect, plan)
        if len(following) < len(fixed):
            doubts.add(OTHER_ROOM)
        elif following != fixed:
            effect_here, plan_here = now.resolve_all(following)
            plans.setdefault(effect_here, plan_here)
            left_behind |= {effect} - {effect_here}
    if Dependence.STATE_READ in experience.depends_on:
        # "Flip the lamp" led to "on" only because the lamp was off.
        then = _states(tuple(reading[0] for reading in readings))
        if all(_states(plan) != then for plan in plans.values()):
            doubts.add(frozenset(state for _, state in then))
    return Carried(case, plans, frozenset(doubts), frozenset(left_behind))


class Vote(Struct, frozen=True):
    """The plan that most cases stand for, and how far it is from being settled."""

    plan: Plan = ()
    cases: tuple[Case, ...] = ()
    lacking: int = ROOTS_NEEDED
    """How many more agreeing roots it needs."""
    reason: Reason = Reason.MISSING_EVIDENCE
    candidates: frozenset[Effect] = frozenset()
    """What all of these cases allow. If there are several, something else has to choose."""
    is_open: bool = False
    """The cases agree, but all differ from the present in room, speaker, day or state."""

    @property
    def is_settled(self) -> bool:
        """Whether the plan can run on this vote alone."""
        return self.lacking <= 0 and not self.is_open


def _minutes_apart(one: datetime, other: datetime) -> int:
    apart = abs((one.hour - other.hour) * 60 + one.minute - other.minute)
    return min(apart, _MINUTES_A_DAY - apart)


def _is_the_dissenters_hour(backers: list[Carried], rivals: list[Carried], at: datetime) -> bool:
    """Return whether "cosy" has only ever meant something else at this time of day."""

    def nearest(votes: list[Carried]) -> int:
        times = (_minutes_apart(vote.case.experience.at, at) for vote in votes if vote.plans)
        return min(times, default=_MINUTES_A_DAY)

    return nearest(rivals) < nearest(backers) > _SAME_TIME_OF_DAY


def is_untested_hour(plan: Plan, cases: Iterable[Case], now: Situation) -> bool:
    """Return whether a mood that the LLM picked has only been seen at another time of day."""
    heard, at = now.heard, now.utterance.at
    by_taste = any(
        has_unsaid_values(step, heard)
        or (step.domain == "scene" and not heard.mentions(Scope.ENTITY, step.target.id))
        for step in plan
    )
    return by_taste and all(
        _minutes_apart(case.experience.at, at) > _OTHER_TIME_OF_DAY for case in cases
    )


def _usual_plan(effect: Effect, votes: list[Carried]) -> tuple[Plan, list[Carried]]:
    """Return the commonest way to an effect, and the votes that agree with it.

    Of two that are as common, the shorter and then the older wins. So the choice seldom changes,
    which matters because an approval holds for one way only.
    """
    calls: dict[int, Effect] = {}
    for vote in votes:
        plan = vote.plans[effect]
        # Most votes share one plan, which may reach hundreds of entities.
        if id(plan) not in calls:
            calls[id(plan)] = calls_of(plan)
    if len(set(calls.values())) == 1:
        return votes[-1].plans[effect], votes
    ways: dict[Effect, list[Plan]] = {}
    for vote in votes:
        ways.setdefault(calls[id(vote.plans[effect])], []).append(vote.plans[effect])
    way = max(ways, key=lambda way: (len(ways[way]), -len(way)))
    usual = ways[way][-1]
    agreeing = [
        vote
        for vote in votes
        if calls[id(vote.plans[effect])] == way
        or go_equally_far(vote.plans[effect], usual, vote.case.heard)
    ]
    return usual, agreeing


def _with_usual_amounts(plan: Plan, effect: Effect, backers: list[Carried]) -> tuple[Plan, bool]:
    """Give each change its median amount, and say whether the cases prove it to be one."""
    steps, proven = [], True
    for step in plan:
        if step.change is None:
            steps.append(step)
            continue
        pairs = [
            (seen, now.amount)
            for vote in backers
            for seen, now in zip(vote.case.experience.plan, vote.plans[effect], strict=True)
            if now.amount is not None and effect_of((now,)) == effect_of((step,))
        ]
        amounts = [amount for _, amount in pairs]
        levels = [member.level for member in step.members]
        proven &= amounts_agree(amounts) and (
            bool(backers[-1].case.heard.numbers)
            or shows_a_change([seen for seen, _ in pairs], amounts)
            or all([member.level for member in seen.members] == levels for seen, _ in pairs)
        )
        steps.append(replace(step, change=replace(step.change, amount=median_low(amounts))))
    return tuple(steps), proven


def _why_no_plan(votes: list[Carried]) -> Reason:
    experiences = [vote.case.experience for vote in votes if vote.case.experience.plan]
    if not experiences:
        return Reason.MISSING_EVIDENCE
    unseen = Dependence.UNSEEN in experiences[-1].depends_on
    return Reason.NOT_REPEATABLE if unseen else Reason.LIVE_STATE


def _standing(effect: Effect, backers: list[Carried], now: Situation) -> tuple[int, int, int]:
    """Rank an effect: what this room keeps getting goes first, and what others got goes last."""
    applying = [vote for vote in backers if not vote.is_from_elsewhere]
    at_home = sum(vote.case.experience.room == now.room for vote in applying)
    for_here = sum(effect not in vote.left_behind for vote in applying)
    return at_home if at_home >= ROOTS_NEEDED else 0, for_here, len(backers)


def _is_untested(effect: Effect, backers: list[Carried], votes: list[Carried]) -> bool:
    doubts = [vote.doubts_about(effect) for vote in backers]
    if frozenset.intersection(*doubts):
        return True
    # Where a third room got something else, two that agree prove nothing about a fourth.
    return all(doubts) and any(v.is_from_elsewhere and effect not in v.plans for v in votes)


def vote_on(cases: list[Case], now: Situation) -> Vote | None:
    """Count the cases that still apply. Return None if none does."""
    votes = [carry(case, now) for case in cases if still_applies(case, now)]
    if not votes:
        return None
    support: dict[Effect, list[Carried]] = {}
    for vote in votes:
        for effect in vote.plans:
            support.setdefault(effect, []).append(vote)
    if not support:
        return Vote(reason=_why_no_plan(votes))
    effect = max(support, key=lambda effect: _standing(effect, support[effect], now))
    backers = support[effect]
    plan, backers = _usual_plan(effect, backers)
    plan, proven = _with_usual_amounts(plan, effect, backers)
    backing = {vote.case.experience.id for vote in backers}
    # An answer given in another room does not speak against one that this room keeps getting.
    at_home = all(vote.case.experience.room == now.room for vote in backers)
    rivals = [
        vote
        for vote in votes
        if vote.case.experience.id not in backing
        and not vote.is_from_elsewhere
        and not (at_home and vote.case.experience.room != now.room)
    ]
    lacking = max(ROOTS_NEEDED, VOTES_PER_DISSENT * len(rivals)) - len(backers)
    if rivals and (
        rivals[-1].case.order > backers[-1].case.order
        or _is_the_dissenters_hour(backers, rivals, now.utterance.at)
    ):
        lacking = max(lacking, ROOTS_NEEDED)
    candidates = frozenset.intersection(*(frozenset(vote.plans) for vote in backers))
    if lacking > 0:
        reason = Reason.CONFLICTING_EVIDENCE if rivals else Reason.MISSING_EVIDENCE
    else:
        reason = Reason.AMBIGUOUS if proven else Reason.LIVE_STATE
    return Vote(
        plan,
        tuple(vote.case for vote in backers),
        lacking,
        reason,
        candidates,
        is_open=len(candidates) > 1 or _is_untested(effect, backers, votes) or not proven,
    )
