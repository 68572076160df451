"""Decides a sentence that has been heard before, by a vote of its cases."""

from collections.abc import Iterable
from copy import replace
from datetime import datetime
from itertools import product
from statistics import median_low

from msgspec import Struct

from ...model.decision import Reason
from ...model.experience import Dependence, Experience, Source
from ...model.plan import Effect, Plan, Scope, Step, Target, calls_of, effect_of, ids_of, keys_of
from .phrasing import Case
from .situation import Situation
from .values import amounts_agree, go_equally_far, has_unsaid_values, shows_a_change, value_readings

_OTHER_ROOM = "other room"
_MOST_READINGS = 16
_UNREPEATABLE = frozenset({Dependence.STATE_PICKED, Dependence.TIME, Dependence.UNSEEN})

ROOTS_NEEDED = 2
_VOTES_PER_DISSENT = 3
_MINUTES_A_DAY = 24 * 60
_SAME_TIME_OF_DAY = 3 * 60
_OTHER_TIME_OF_DAY = 6 * 60


class Carried(Struct, frozen=True):
    """The plans that a case may mean now."""

    case: Case
    plans: dict[Effect, Plan]
    doubts: frozenset[object] = frozenset()
    """Ways in which the present differs. One that all witnesses share has never been tested."""

    @property
    def is_from_elsewhere(self) -> bool:
        """Whether the case may only hold for the room that it was heard in."""
        return _OTHER_ROOM in self.doubts


def is_repeatable(experience: Experience) -> bool:
    """Return whether the plan came from the words, as far as was seen."""
    return experience.depends_on.isdisjoint(_UNREPEATABLE)


def still_applies(case: Case, now: Situation) -> bool:
    """Return whether the sentence's names still mean what they meant."""
    experience = case.experience
    if experience.room is None and any(s.target.scope is Scope.HERE for s in experience.plan):
        return False
    other = {name.id for name in now.heard.names} - {name.id for name in experience.names}
    if other and not other <= ids_of(experience.plan):
        return False
    for step in experience.plan:
        if step.target.scope is Scope.ENTITY and step.members:
            was_in = step.members[0].area_id
            by_place = case.heard.mentions(Scope.AREA, was_in) or _is_local(step, case, now)
            if by_place and any(m.area_id != was_in for m in now.resolve(step).members):
                return False
    return True


def _is_local(step: Step, case: Case, now: Situation) -> bool:
    """Return whether the target may have been chosen for being where the speaker was."""
    target, heard, room = step.target, case.heard, case.experience.room
    if room is None or all(member.area_id != room for member in step.members):
        return False
    if heard.mentions(Scope.AREA, room):
        return False
    if target.scope is not Scope.ENTITY:
        return target.scope in (Scope.AREA, Scope.FLOOR) and not heard.mentions(
            target.scope, target.id
        )
    for token in heard.tokens:
        if any(name.id == target.id for name in token.names):
            return len(token.names) > 1
    return not now.is_alone(target.domain)


def _moved(step: Step, case: Case, now: Situation) -> Step | None:
    """Return the step as it would be if it follows the speaker, or None if that is unknown."""
    target, room = step.target, case.experience.room
    if room == now.room or case.experience.source is Source.TAUGHT:
        return step
    if target.scope is Scope.EVERYWHERE:
        # Typed, "lights off" has no room to keep to.
        open_ended = room is None and not case.heard.vetoes.says_everywhere
        return None if open_ended and not now.is_alone(target.domain) else step
    if room is None and target.scope is Scope.AREA and not case.heard.names:
        # Typed, "blinds up" got some room, and this one has blinds of its own.
        own = now.resolve(replace(step, target=Target(Scope.HERE, domain=target.domain)))
        if not keys_of((own,)) <= keys_of((now.resolve(step),)):
            return None
    if not _is_local(step, case, now):
        reading = case.experience.reading
        return None if reading and reading.needs_room and not case.heard.names else step
    if target.scope is Scope.AREA and now.room:
        return replace(step, target=replace(target, scope=Scope.HERE, id=""))
    for token in now.heard.tokens:
        here = [name for name in token.names if now.room and name.area_id == now.room]
        if len(here) == 1 and any(name.id == target.id for name in token.names):
            return replace(step, target=Target(Scope.ENTITY, here[0].id, target.domain))
    return None


def _states(plan: Plan) -> frozenset[tuple[str, str]]:
    return frozenset(
        (member.key, member.state) for step in plan if not step.change for member in step.members
    )


def carry(case: Case, now: Situation) -> Carried:
    """Read a case in every way that fits what was seen, and resolve each for the present."""
    experience = case.experience
    readings = [value_readings(step, experience, case.heard) for step in experience.plan]
    if not experience.plan or not all(readings) or not is_repeatable(experience):
        return Carried(case, {})
    plans: dict[Effect, Plan] = {}
    doubts: set[object] = set()
    for _, fixed in zip(range(_MOST_READINGS), product(*readings), strict=False):
        moved = tuple(filter(None, (_moved(step, case, now) for step in fixed)))
        if len(moved) < len(fixed):
            doubts.add(_OTHER_ROOM)
        for steps in (fixed, moved) if len(moved) == len(fixed) and moved != fixed else (fixed,):
            plans.setdefault(*now.resolve_all(steps))
    if Dependence.STATE_READ in experience.depends_on:
        # "Flip the lamp" led to "on" only because the lamp was off.
        then = _states(tuple(reading[0] for reading in readings))
        if all(_states(plan) != then for plan in plans.values()):
            doubts.add(frozenset(state for _, state in then))
    return Carried(case, plans, frozenset(doubts))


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
    """The cases agree, but were all heard in one room or state, which is not the present one."""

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
    effect, backers = max(support.items(), key=lambda entry: len(entry[1]))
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
    lacking = max(ROOTS_NEEDED, _VOTES_PER_DISSENT * len(rivals)) - len(backers)
    if rivals and (
        rivals[-1].case.order > backers[-1].case.order
        or _is_the_dissenters_hour(backers, rivals, now.utterance.at)
    ):
        lacking = max(lacking, ROOTS_NEEDED)
    candidates = frozenset.intersection(*(frozenset(vote.plans) for vote in backers))
    untested = frozenset.intersection(*(vote.doubts for vote in backers))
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
        is_open=len(candidates) > 1 or bool(untested) or not proven,
    )
