"""Turns a chosen action into a step: its target and its values."""

from statistics import median_low

from ...model.decision import Reason
from ...model.plan import Change, Scope, Step, Target, keys_of
from ...model.timers import CANCEL_ALL_TIMERS
from .classifier import Candidate
from .clause import Clause
from .contrast import SENTENCES_NEEDED, stands_for
from .corpus import Corpus
from .examples import Action, Example, Reach
from .hearing.openers import counts_nothing
from .number_checks import check_number
from .outside import has_untested_target
from .situation import Refusal
from .slot_values import needs_variety, value_for
from .slots import with_value
from .timer_commands import BARE_TIMER_ACTIONS, speaks_of_a_timer
from .tokens import TokenKind, of_kind
from .unsaid import holds, names_a_place
from .values import amounts_agree

_ROOMS_NEEDED = 2


def _rooms_of(examples: list[Example]) -> set[str | None]:
    return {case.experience.room for example in examples for case in example.cases}


def _may_be_a_rooms_name(word: str, room: str, corpus: Corpus) -> bool:
    """Return whether a word was only ever said in one other room, and meant that room."""
    if corpus.reaches.share(word, Reach.HERE) < 1:
        return False
    heard_in = _rooms_of(corpus.commands(word))
    return len(heard_in) < _ROOMS_NEEDED and room not in heard_in


def _means_here(clause: Clause, domain: str) -> bool:
    """Return whether leaving the place out has been shown to mean the speaker's room."""
    room, corpus = clause.now.room, clause.corpus
    rooms = corpus.rooms[domain]
    if room is None or (len(rooms) < _ROOMS_NEEDED and room not in rooms):
        return False
    if clause.seconding or holds(clause.now.heard, "here"):
        return True
    return not any(_may_be_a_rooms_name(word, room, corpus) for word in clause.content)


def _means_everywhere(word: str, domain: str, clause: Clause) -> bool:
    """Return whether a word like "all" has reached beyond the room, and never kept to it."""
    reaches = clause.corpus.reaches
    everywhere = reaches.seen(word, Reach.EVERYWHERE)
    if not everywhere or reaches.sizes[Reach.EVERYWHERE] < SENTENCES_NEEDED:
        return False
    frames = (example.frame for example in clause.corpus.commands(word) if example.frame)
    here = sum(frame.reach is Reach.HERE and frame.action.domain == domain for frame in frames)
    return clause.now.room is None or not here


def _may_mean_everywhere(word: str, corpus: Corpus) -> bool:
    """Return whether a word has only reached the whole home, and once with no other word for it."""
    return corpus.reaches.share(word, Reach.EVERYWHERE) == 1 and not all(
        example.cases[-1].heard.vetoes.says_everywhere
        for example in corpus.commands(word)
        if example.frame and example.frame.reach is Reach.EVERYWHERE
    )


def _unplaced_scope(clause: Clause, domain: str) -> Scope:
    vetoes = clause.now.heard.vetoes
    if vetoes.possible_places:
        raise Refusal(Reason.UNKNOWN_PLACE)
    if not vetoes.says_everywhere:
        if any(_may_mean_everywhere(word, clause.corpus) for word in clause.content):
            raise Refusal(Reason.AMBIGUOUS)
        if _means_here(clause, domain):
            return Scope.HERE
        raise Refusal(Reason.MISSING_EVIDENCE)
    language = clause.now.heard.language
    for token in of_kind(clause.tokens, TokenKind.WORD):
        if counts_nothing(token, clause.tokens, language):
            continue
        word = language.base(token.text)
        if language.finds("everywhere", token.text) and _means_everywhere(word, domain, clause):
            return Scope.EVERYWHERE
    raise Refusal(Reason.MISSING_EVIDENCE)


def _check_fixed(clause: Clause, best: Candidate, step: Step) -> None:
    """Refuse a target that may only have been meant for its room, its speaker or a singular."""
    thing, language = best.thing, clause.now.heard.language
    areas = {member.area_id for member in step.members}
    for token in of_kind(clause.tokens, TokenKind.WORD):
        word = language.base(token.text)
        if not stands_for(word, thing, clause.corpus.things):
            continue
        witnesses = [
            example
            for example in clause.corpus.commands(word)
            if example.frame
            and example.frame.thing == thing
            and example.frame.reach is Reach.FIXED
            and any(seen.text == token.text for seen in example.tokens)
        ]
        rooms = _rooms_of(witnesses)
        cases = [case for example in witnesses for case in example.cases]
        if not best.action.slot(TokenKind.PLACE):
            # A place that chose the target does not show what leaving it out means.
            cases = [case for case in cases if not names_a_place(case.heard)]
        is_tried = clause.now.room in rooms or rooms - areas
        if is_tried and not has_untested_target(step, cases, clause.now):
            return
    raise Refusal(Reason.MISSING_EVIDENCE)


def _target(clause: Clause, best: Candidate) -> Target:
    domain = best.action.domain
    if entity := clause.entity:
        needs_variety(clause, TokenKind.ENTITY, entity.id)
        return Target(Scope.ENTITY, entity.id, domain)
    classes = () if isinstance(best.choice, Target) else best.choice
    if isinstance(best.choice, Target) and not clause.now.is_alone(domain):
        return best.choice
    if places := best.action.aiming_tokens(clause.tokens, TokenKind.PLACE):
        if len(places[0].names) > 1:
            raise Refusal(Reason.AMBIGUOUS)
        place = places[0].names[0]
        needs_variety(clause, TokenKind.PLACE, place.id)
        return Target(place.scope, place.id, domain, classes)
    if clause.now.is_alone(domain):
        return Target(Scope.EVERYWHERE, "", domain, classes)
    return Target(_unplaced_scope(clause, domain), "", domain, classes)


def _usual_amount(clause: Clause, action: Action) -> float:
    steps = [step for example in clause.examples(action) for step in example.steps]
    amounts = sorted(step.change.amount for step in steps if step.change)
    quarter = len(amounts) // 4
    if not amounts or not amounts_agree(amounts[quarter : len(amounts) - quarter]):
        raise Refusal(Reason.LIVE_STATE)
    return median_low(amounts)


def _with_values(clause: Clause, action: Action, target: Target) -> Step:
    data = action.data
    change = None
    for slot in action.slots:
        value = value_for(slot, clause, action)
        if action.change_field and slot.path == (action.change_field,):
            change = Change(action.change_field, value if action.rises else -value)
        else:
            data = with_value(data, slot.path, value)
    if action.change_field and change is None:
        change = Change(action.change_field, _usual_amount(clause, action))
    return Step(action.name, target, data, change)


def _timer_step(clause: Clause, action: Action) -> Step:
    """Return the step for "the timer", unless the words may pick among several."""
    heard = clause.now.heard
    if heard.names or heard.vetoes.says_everywhere != (action.name == CANCEL_ALL_TIMERS):
        raise Refusal(Reason.AMBIGUOUS)
    if not speaks_of_a_timer(heard):
        raise Refusal(Reason.MISSING_EVIDENCE)
    return Step(action.name, Target(Scope.NONE))


def aim(clause: Clause, best: Candidate) -> Step:
    """Return the resolved step, or raise a `Refusal`."""
    if best.action.name in BARE_TIMER_ACTIONS:
        return _timer_step(clause, best.action)
    target, now = _target(clause, best), clause.now
    step = now.resolve(_with_values(clause, best.action, target))
    check_number(clause, best.action, step)
    if target is best.choice:
        _check_fixed(clause, best, step)
    elif not clause.entity:
        # Every cover in one room was a blind. In the next, one may be the garage door.
        known = (s for example in clause.examples(best.action) for s in example.steps)
        classes = {member.device_class for seen in known for member in seen.members}
        if any(member.device_class not in classes for member in step.members):
            raise Refusal(Reason.MISSING_EVIDENCE)
    if target is best.choice or clause.entity:
        for place in best.action.aiming_tokens(clause.tokens, TokenKind.PLACE):
            inside = Step(
                step.action, Target(place.names[0].scope, place.names[0].id, target.domain)
            )
            if not keys_of((step,)) <= keys_of((now.resolve(inside),)):
                raise Refusal(Reason.AMBIGUOUS)
    return step
