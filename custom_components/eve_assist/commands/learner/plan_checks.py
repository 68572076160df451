"""Reasons to drop a plan that the evidence gave, because of what else the sentence says."""

from collections.abc import Iterable
from itertools import pairwise

from ...language.loader import by_language
from ...language.text import name_words
from ...model.decision import Proposal, Reason, Stage
from ...model.home import Name
from ...model.plan import RUNNERS, Plan, Scope, effect_of, ids_of, keys_of
from ...model.timers import TIMER_ACTIONS
from .contrast import names_domain, without_fillers
from .exact import carry
from .examples import words_of
from .learner import Learner
from .situation import Situation
from .telling import leaves_untold
from .timer_commands import speaks_of_a_timer
from .tokens import TokenKind, of_kind
from .unsaid import holds
from .values import falls_with

_INDEFINITE = {code: lists["indefinite"].split() for code, lists in by_language("answers").items()}


def _are_in_names(places: list[str], names: Iterable[Name]) -> bool:
    spelled = ["".join(name_words(name.text)) for name in names]
    return all(any(place.replace(" ", "") in name for name in spelled) for place in places)


def names_an_unknown_place(now: Situation) -> bool:
    """Return whether the sentence holds a common name of a room that nothing in the home has."""
    places = now.heard.vetoes.unknown_places
    if not places:
        return False
    devices = (name for name in now.home.names() if name.scope is Scope.ENTITY)
    return not _are_in_names(places, devices)


def _drops_a_place(plan: Plan, now: Situation) -> bool:
    """Return whether the sentence names a room that the home lacks, and the plan is a guess."""
    vetoes = now.heard.vetoes
    by_place = any(
        step.target.scope is not Scope.ENTITY and not now.is_alone(step.target.domain)
        for step in plan
    )
    places = vetoes.unknown_places + (vetoes.possible_places if by_place else [])
    if not places:
        return False
    touched = ids_of(plan)
    return not _are_in_names(places, (name for name in now.home.names() if name.id in touched))


def _drops_a_time(plan: Plan, now: Situation) -> bool:
    """Return whether a number went nowhere, as in "lights off in ten"."""
    takes_none = not any(s.data or s.change or s.domain in RUNNERS for s in plan)
    ignored = [
        token
        for token in now.heard.vetoes.vetoing_names
        if keys_of(plan).isdisjoint(name.id for name in token.names)
    ]
    return bool(ignored) or (takes_none and now.heard.vetoes.may_hold_a_time)


def _spares_something(plan: Plan, now: Situation) -> bool:
    """Return whether several steps leave out what the sentence names: "all off bar the hall"."""
    touched = ids_of(plan)
    return len(plan) > 1 and any(
        token.names
        and token.names[0].scope is not Scope.FLOOR
        and touched.isdisjoint(name.id for name in token.names)
        for token in now.heard.tokens
    )


def _takes_several_for_one(plan: Plan, now: Situation) -> bool:
    """Return whether "a light" got all lights of a room."""
    if all(len(step.members) <= 1 for step in plan):
        return False
    language = now.heard.language
    indefinite = _INDEFINITE.get(language.code, ())
    return any(
        (first in indefinite or language.is_one(first))
        and language.is_exactly("device_words", noun)
        for first, noun in pairwise(now.heard.sentence.words)
    )


def _guesses_the_kind(plan: Plan, now: Situation) -> bool:
    """Return whether only an "everything" or a "house" says what to switch in a named room."""
    heard = now.heard
    return (
        all(step.service in ("turn_on", "turn_off") and not step.data for step in plan)
        and all(step.target.scope is Scope.AREA for step in plan)
        and bool(of_kind(heard.tokens, TokenKind.PLACE))
        and heard.vetoes.says_everywhere
        and not holds(heard, "device_words")
    )


def _leans_on_previous(plan: Plan, now: Situation, learner: Learner) -> bool:
    """Return whether "brighter" or "set to 20" may mean the device of a moment ago."""
    previous, heard = now.utterance.previous, now.heard
    if (
        not previous
        or keys_of(previous) == keys_of(plan)
        or of_kind(heard.tokens, TokenKind.ENTITY)
    ):
        return False
    if all(step.action in TIMER_ACTIONS for step in plan) and speaks_of_a_timer(heard):
        return False
    words, before = words_of(heard.tokens, heard.language), {s.target.domain for s in previous}
    if any(step.target.domain in before for step in plan):
        return not (heard.names and words)
    if all(step.target.scope is Scope.ENTITY for step in plan):
        return len(words) <= 1
    return not any(
        names_domain(word, s.target.domain, learner.corpus) for word in words for s in plan
    )


def _was_corrected_in_other_words(found: Proposal, now: Situation, learner: Learner) -> bool:
    """Return whether this very plan was corrected for nearly this sentence, and not heard since."""
    corpus, words = learner.corpus, words_of(now.heard.tokens, now.heard.language)
    if corpus.doubted_words.keys().isdisjoint(words):
        return False
    content, effect = without_fillers(words, corpus), effect_of(found.plan)
    own = learner.phrasings.get(now.heard.sentence.key)
    answers = own.answers if own else []
    for example in {e for word in content for e in corpus.examples(word, None) if e.doubted}:
        theirs = without_fillers(example.words, corpus)
        alike = theirs == content or (not answers and (theirs <= content or content <= theirs))
        if alike and any(
            effect in carry(case, now).plans and not (answers and answers[-1].order > case.order)
            for case in example.cases
        ):
            return True
    return False


def doubt_about(found: Proposal, now: Situation, learner: Learner) -> Reason | None:
    """Return why a plan must not run after all, if there is a reason."""
    plan, own = found.plan, learner.phrasings.get(now.heard.sentence.key)
    for case in own.refuted_against(found.evidence) if own else ():
        for refuted in carry(case, now).plans.values():
            if falls_with(plan, refuted, now.heard, is_decreed=found.stage is Stage.TAUGHT):
                return Reason.REFUTED
    if found.stage is Stage.TAUGHT:
        return None
    if _was_corrected_in_other_words(found, now, learner):
        return Reason.SUSPENDED
    return _left_out(found, now, learner)


def _left_out(found: Proposal, now: Situation, learner: Learner) -> Reason | None:
    """Return why a plan does not do justice to all of its sentence."""
    plan = found.plan
    if leaves_untold(found, now, learner.corpus):
        return Reason.NOT_REPEATABLE
    if _drops_a_place(plan, now):
        return Reason.UNKNOWN_PLACE
    if _spares_something(plan, now):
        return Reason.EXCEPTION
    is_new = found.stage is not Stage.EXACT
    if is_new and (_takes_several_for_one(plan, now) or _guesses_the_kind(plan, now)):
        return Reason.AMBIGUOUS
    if _drops_a_time(plan, now):
        return Reason.DELAY
    return Reason.PREVIOUS_TURN if _leans_on_previous(plan, now, learner) else None
