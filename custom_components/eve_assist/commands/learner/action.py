"""Chooses the action and the thing that a sentence's words stand for."""

from collections.abc import Hashable
from copy import replace

from ...model.decision import Reason
from . import boldness
from .classifier import Candidate, rank
from .clause import Clause
from .clauses import last_word, preposition
from .contrast import (
    SENTENCES_NEEDED,
    belongs_to,
    favours,
    gives_direction,
    is_filler,
    is_filler_for,
    names_domain,
    names_domain_alone,
    stands_for,
)
from .corpus import Corpus
from .examples import Action, Example, Reach
from .passengers import is_function_word, is_passenger
from .situation import Refusal
from .stray_words import check_words
from .timer_commands import BARE_TIMER_ACTIONS
from .tokens import TokenKind, Tokens

_CERTAINTY_TO_AGREE = 0.5
_NEGLIGIBLE = 0.02
_BEATEN_WEIGHT = 0.25
_ONE_WAY = 0.6
_LONGEST_FRAGMENT = 2
_LACKING_WEIGHT = 0.3
"""A rival whose number, colour or name was not said still counts: the sentence may be cut off."""


def _is_complete(clause: Clause, candidate: Candidate) -> bool:
    unnamed = candidate.needs_name and not clause.gives_target(candidate.action)
    return clause.fills(candidate.action) and not unnamed


def _merged(clause: Clause, ranked: tuple[Candidate, ...]) -> list[Candidate]:
    """Return the candidates that fit the slots. Where the device is given, an action is one."""
    found: dict[Hashable, Candidate] = {}
    for candidate in ranked:
        action = candidate.action
        if not clause.uses_values(action):
            continue
        if clause.entity and action.domain != clause.entity.domain:
            continue
        key = action if clause.gives_target(action) else (action, candidate.choice)
        if first := found.get(key):
            found[key] = replace(first, weight=first.weight + candidate.weight)
        else:
            found[key] = candidate
    return sorted(found.values(), key=lambda candidate: -candidate.weight)


def _threat(clause: Clause, best: Candidate, rival: Candidate) -> float:
    """Return how much a rival speaks against the best: little if the words only speak for that."""
    weight = rival.weight * (1 if _is_complete(clause, rival) else _LACKING_WEIGHT)
    if weight < _NEGLIGIBLE * best.weight or not _beats(clause, best, rival):
        return weight
    return weight if _beats(clause, rival, best) else weight * _BEATEN_WEIGHT


def _propose(clause: Clause) -> tuple[Candidate, list[Candidate]]:
    """Return the likeliest candidate and its rivals, if it leaves them little room."""
    pool = _merged(clause, rank(clause.words, clause.tokens, clause.corpus))
    if not pool or not clause.fills(pool[0].action):
        raise Refusal(Reason.MISSING_EVIDENCE)
    best, *rivals = pool
    against = sum(_threat(clause, best, rival) for rival in rivals)
    certainty = best.weight / (best.weight + against)
    if certainty < (_CERTAINTY_TO_AGREE if clause.seconding else boldness.CERTAINTY):
        raise Refusal(Reason.AMBIGUOUS)
    return best, rivals


def _names_the_kind(word: str, action: Action, clause: Clause) -> bool:
    """Return whether a word names a kind of device. The "turn" of a bare "turn off" does not."""
    if action.switches and len(clause.tokens) <= _LONGEST_FRAGMENT:
        return names_domain_alone(word, clause.words, action.domain, clause.corpus)
    return names_domain(word, action.domain, clause.corpus)


def _says_what(clause: Clause, best: Candidate) -> bool:
    """Return whether a name or a word tells what kind of device is meant. "Off" does not."""
    action, corpus = best.action, clause.corpus
    return clause.entity is not None or any(
        _names_the_kind(word, action, clause)
        or (best.choice and stands_for(word, best.thing, corpus.things))
        or (not action.switches and belongs_to(word, action.domain, corpus))
        for word in clause.words
        if not clause.now.heard.language.is_exactly("directions", word)
    )


def _tells_apart(word: str, best: Candidate, rival: Candidate, corpus: Corpus) -> bool:
    """Return whether contrasts tie a word to a field in which two candidates differ."""
    one, other = best.action, rival.action
    return (
        favours(word, one.verb, other.verb, corpus.verbs)
        or favours(word, one, other, corpus.actions)
        # A word for the coffee maker says nothing about on against off.
        or (
            (one.verb == other.verb or one.domain != other.domain)
            and favours(word, best.thing, rival.thing, corpus.things)
        )
    )


def _beats(clause: Clause, best: Candidate, rival: Candidate) -> bool:
    """Return whether a word tells two candidates apart, and by itself if they are opposites."""
    corpus = clause.corpus
    one = best.action
    other = rival.action
    telling = (word for word in sorted(clause.words) if _tells_apart(word, best, rival, corpus))
    if one.domain != other.domain or one.verb in (other.verb, "set"):
        return any(telling)
    words = _without_preposition(clause, one)
    return any(
        word in words and gives_direction(word, words, one.verb, other.verb, corpus)
        for word in telling
    )


def _points_both_ways(clause: Clause, best: Candidate, rival: Candidate) -> bool:
    """Return whether a word goes the other way, and no sentence shows that it gives way here.

    "Less bright" is darker once it has been, but "louder softer" is nothing.
    """
    corpus = clause.corpus
    verb = best.action.verb
    other = rival.action.verb
    against = [
        word
        for word in clause.words
        if favours(word, other, verb, corpus.verbs)
        and corpus.verbs.share(word, other) > _ONE_WAY
        and gives_direction(word, frozenset({word}), other, verb, corpus)
    ]
    telling = {word for word in clause.words if favours(word, verb, other, corpus.verbs)}
    return not all(
        any(telling & example.words for example in corpus.examples(word, best.action))
        for word in against
    )


def _without_preposition(clause: Clause, action: Action) -> frozenset[str]:
    """Return the words, but for a preposition that was only ever heard as a closing particle."""
    word = preposition(clause.tokens, clause.now.heard.language)
    if word and all(last_word(e.tokens) == word for e in clause.corpus.examples(word, action)):
        return clause.words - {word}
    return clause.words


def _may_be_missing(word: str, example: Example, action: Action, clause: Clause) -> bool:
    """Return whether a word of a known sentence is a filler, and no particle."""
    if word == last_word(example.tokens) or clause.now.heard.language.finds("outright", word):
        return is_filler_for(word, action.domain, clause.corpus)
    return (
        is_filler(word, clause.corpus)
        or is_function_word(word, clause.now.heard.language)
        or is_passenger(word, clause)
    )


def _covers_a_known_phrasing(clause: Clause, action: Action) -> bool:
    """Return whether nothing is missing that a sentence for this action needed before."""
    return any(
        all(_may_be_missing(word, example, action, clause) for word in example.words - clause.words)
        and (
            example.frame is None or example.frame.reach is not Reach.ENTITY or bool(clause.entity)
        )
        and (
            len(example.words) > 1
            or set(_slot_kinds(example.tokens)) <= set(_slot_kinds(clause.tokens))
        )
        for example in clause.examples(action)
    )


def _is_backed(clause: Clause, best: Candidate, rivals: list[Candidate]) -> bool:
    """Return whether contrasts back the action and the thing."""
    action, corpus = best.action, clause.corpus
    given = clause.gives_target(action)
    # All lamps of a room need no word of their own; one particular lamp does.
    rivals = [r for r in rivals if clause.fills(r.action) and (best.choice or r.action != action)]
    opposites = [
        rival
        for rival in rivals
        if rival.action.domain == action.domain and (given or rival.choice == best.choice)
    ]
    closest = [r for r in opposites if action.has_a_value or not r.action.has_a_value][:1]
    if not clause.seconding and not all(_beats(clause, best, rival) for rival in closest):
        return False
    if any(_points_both_ways(clause, best, rival) for rival in closest):
        return False
    named = any(stands_for(word, best.thing, corpus.things) for word in clause.words)
    if best.choice and not (given or named):
        return False
    # "Set a timer" has most words of "cancel the timer", and no example to tell against it.
    if action.name in BARE_TIMER_ACTIONS:
        return _covers_a_known_phrasing(clause, action)
    # "Turn off" and "hall off" are fragments, unless such words have been a whole command before.
    if not (_says_what(clause, best) or action.slot(TokenKind.COLOR)):
        return _covers_a_known_phrasing(clause, action)
    # With no opposite ever heard, "lights off" gives no way to know that "off" matters.
    return bool(
        opposites
        or action.slot(TokenKind.COLOR)
        or (action.slot(TokenKind.NUMBER) and rivals)
        or _covers_a_known_phrasing(clause, action)
    )


def _slot_kinds(tokens: Tokens) -> list[TokenKind]:
    return sorted(token.kind for token in tokens if token.is_slot)


def _has_counter_example(clause: Clause) -> bool:
    """Return whether the same words, fillers aside, turned out not to be a plain command."""
    return any(
        all(is_filler(word, clause.corpus) for word in example.words ^ clause.words)
        and _slot_kinds(example.tokens) == _slot_kinds(clause.tokens)
        and set(example.cases[-1].heard.names) == set(clause.now.heard.names)
        for example in clause.examples(None)
    )


def choose(clause: Clause) -> Candidate:
    """Return what the words stand for, or raise a `Refusal`."""
    best, rivals = _propose(clause)
    roots = {case.experience.root for e in clause.examples(best.action) for case in e.cases}
    if min(len(roots), clause.corpus.actions.sizes[best.action]) < SENTENCES_NEEDED:
        raise Refusal(Reason.MISSING_EVIDENCE)
    check_words(clause, best, is_named=_says_what(clause, best))
    if not _is_backed(clause, best, rivals):
        raise Refusal(Reason.MISSING_EVIDENCE)
    if not clause.seconding and _has_counter_example(clause):
        raise Refusal(Reason.CONFLICTING_EVIDENCE)
    return best
