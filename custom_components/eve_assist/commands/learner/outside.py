"""What the LLM may have taken from outside the sentence: room, speaker, date, chance, a state.

A doubt is a way in which the present differs from a case, and that may matter to its plan. One
that all witnesses share has never been tested.
"""

from collections.abc import Iterable

from ...model.decision import Utterance
from ...model.experience import Dependence, Experience, Source
from ...model.plan import PLAY_BEST_HIT, RUNNERS, Plan, Scope, Step, plainly
from .clock import clock_doubts, holds_the_clock
from .phrasing import Case
from .room import OTHER_ROOM, data_doubts, holds_an_unsaid_place, is_local, target_doubts
from .sentence import ParsedSentence
from .situation import Situation
from .unsaid import (
    has_namesakes,
    has_own_fields,
    holds,
    is_named,
    is_singled_out,
    unsaid_leaves,
)
from .values import has_unsaid_values

OTHER_SPEAKER = "other speaker"
"""The doubt of a case that may only hold for who said it."""

_UNSAID_ACTION = "unsaid action"
_UNREPEATABLE = frozenset({Dependence.STATE_PICKED, Dependence.TIME, Dependence.UNSEEN})
_WITH_ONE_ACTION = (*RUNNERS, "button", "input_button")


def is_repeatable(experience: Experience) -> bool:
    """Return whether the plan came from the words, as far as the turn's tools showed."""
    return experience.depends_on.isdisjoint(_UNREPEATABLE)


def _has_free_choice(step: Step, heard: ParsedSentence, room: str | None) -> bool:
    if unsaid_leaves(step, heard) and has_unsaid_values(step, heard):
        return True
    target = step.target
    is_one_of_many = target.scope in (Scope.ENTITY, Scope.AREA, Scope.FLOOR) and target.id != room
    return is_one_of_many and not is_named(step, heard)


def _is_of_the_moment(plan: Plan, heard: ParsedSentence, said: Experience | Utterance) -> bool:
    """Return whether a plan holds the date, or a choice that the sentence leaves to chance."""
    if any(holds_the_clock(step, heard, said.at) for step in plan):
        return True
    # "Something to wake up to" is a wish, and the same search twice shows what it stands for.
    is_wish = holds(heard, "wish") and any(step.action != PLAY_BEST_HIT for step in plan)
    is_open = is_wish or holds(heard, "chance")
    return is_open and any(_has_free_choice(step, heard, said.room) for step in plan)


def follows_circumstances(heard: ParsedSentence) -> bool:
    """Return whether a sentence tells the LLM to do what suits the things that it sees."""
    return holds(heard, "circumstance")


def holds_only_once(case: Case) -> bool:
    """Return whether a case's plan is no guide to any other turn."""
    experience = case.experience
    if experience.source is Source.TAUGHT:
        return False
    if Dependence.STATE_READ in experience.depends_on and follows_circumstances(case.heard):
        return True
    is_of_the_moment = _is_of_the_moment(experience.plan, case.heard, experience)
    return is_of_the_moment or not is_repeatable(experience)


def may_have_lost_a_field(case: Case, now: Situation) -> bool:
    """Return whether a stored plan may lack an `area_id` or the like that its script was given."""
    experience = case.experience
    if experience.has_all_fields or experience.source is Source.TAUGHT:
        return False
    return any(s.domain == "script" and now.home.may_lack_a_field(s) for s in experience.plan)


def leaves_the_action_open(plan: Plan, heard: ParsedSentence) -> bool:
    """Return whether an LLM that knew the states had to pick between on and off, or the like."""
    return any(
        not (step.change or plainly(step).data or step.domain in _WITH_ONE_ACTION) for step in plan
    ) and not (heard.numbers or holds(heard, "outright"))


def may_follow_a_look(case: Case) -> bool:
    """Return whether the action itself may have been chosen from what the LLM looked up."""
    experience = case.experience
    looked = Dependence.STATE_READ in experience.depends_on
    return looked and leaves_the_action_open(experience.plan, case.heard)


def _speaks_of_oneself(heard: ParsedSentence) -> bool:
    return not heard.language.has_vetoes or holds(heard, "first_person")


def _speaker_doubts(step: Step, heard: ParsedSentence, case: Case, now: Situation) -> set[object]:
    speaker = case.experience.user_id
    if speaker == now.utterance.user_id:
        return set()
    unsaid = bool(unsaid_leaves(step, heard))
    unnamed = not is_singled_out(step, heard, now)
    if _speaks_of_oneself(case.heard) or _speaks_of_oneself(now.heard):
        # "My bedroom" is not the Bedroom for whoever sleeps in the Small Bedroom.
        by_taste = unsaid and has_unsaid_values(step, heard)
        # Each phone has an action of its own.
        by_action = step.target.scope is Scope.NONE and has_own_fields(step)
        is_personal = unnamed or by_taste or by_action or has_namesakes(step, heard, now)
        return {OTHER_SPEAKER} if is_personal else set()
    if speaker is None:
        return set()
    if (unsaid and has_own_fields(step)) or (unnamed and has_namesakes(step, heard, now)):
        return {(OTHER_SPEAKER, speaker)}
    return set()


def _value_doubts(step: Step, heard: ParsedSentence, case: Case, now: Situation) -> set[object]:
    experience = case.experience
    doubts = data_doubts(step, heard, experience.room, now)
    return doubts | clock_doubts(step, heard, experience.at, now.utterance.at)


def doubts_of(case: Case, now: Situation) -> set[object]:
    """Return the doubts about using a case's plan for the present sentence."""
    experience = case.experience
    doubts: set[object] = set()
    if experience.source is Source.TAUGHT:
        return doubts
    for step in experience.plan:
        doubts |= target_doubts(step, experience.plan, case.heard, experience.room, now)
        doubts |= _value_doubts(step, case.heard, case, now)
        doubts |= _speaker_doubts(step, case.heard, case, now)
    if may_follow_a_look(case):
        doubts.add(_UNSAID_ACTION)
    return doubts


def _share_a_doubt(witnesses: Iterable[set[object]]) -> bool:
    """Return whether one doubt is in all. With no witness, nothing has been tested."""
    shared: set[object] | None = None
    for doubts in witnesses:
        shared = doubts if shared is None else shared & doubts
        if not shared:
            return False
    return True


def has_untested_values(step: Step, cases: list[Case], now: Situation) -> bool:
    """Return whether a composed step's values may belong to other rooms, speakers or days."""
    heard = now.heard
    if _is_of_the_moment((step,), heard, now.utterance):
        return True
    if step.domain == "script" and all(may_have_lost_a_field(case, now) for case in cases):
        return True
    if not unsaid_leaves(step, heard):
        return False
    if holds_an_unsaid_place(step, heard, now):
        # A sentence that named the place does not show what leaving it out means.
        cases = [case for case in cases if set(case.heard.names) == set(heard.names)]
    return _share_a_doubt(
        _value_doubts(step, heard, case, now) | _speaker_doubts(step, heard, case, now)
        for case in cases
    )


def _choice_doubts(step: Step, case: Case, now: Situation) -> set[object]:
    heard = now.heard
    room = case.experience.room
    doubts = target_doubts(step, (step,), heard, room, now)
    if room != now.room and is_local(step, heard, room, now):
        doubts.add(OTHER_ROOM)
    if now.utterance.user_id and _speaks_of_oneself(heard) and not _speaks_of_oneself(case.heard):
        doubts.add(OTHER_SPEAKER)
    return doubts | _speaker_doubts(step, heard, case, now)


def has_untested_target(step: Step, cases: Iterable[Case], now: Situation) -> bool:
    """Return whether a target that other sentences meant may belong to their room or speaker."""
    if is_singled_out(step, now.heard, now):
        return False
    return _share_a_doubt(_choice_doubts(step, case, now) for case in cases)
