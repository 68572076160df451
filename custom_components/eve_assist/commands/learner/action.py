"""Chooses the action and the thing that a sentence's words stand for."""

from collections.abc import Hashable
from copy import replace

from ...model.decision import Reason
from ...model.plan import RUNNERS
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
from .exact import VOTES_PER_DISSENT
from .examples import Action, Example, Reach
from .passengers import is_function_word, is_passenger
from .reversal import may_be_reversed
from .situation import Refusal
from .stray_words import check_words
from .timer_commands import BARE_TIMER_ACTIONS
from .tokens import TokenKind, Tokens
from .unsaid import holds

_CERTAINTY_TO_AGREE = 0.4
_NEGLIGIBLE = 0.02
_PLACELESS_WEIGHT = 0.1
_BEATEN_WEIGHT = 0.25
_LONGEST_FRAGMENT = 2
_LACKING_WEIGHT = 0.3
"""A rival whose number, colour or name was not said still counts: the sentence may be cut off."""


def _completeness(clause: Clause, candidate: Candidate) -> float:
    """Return how much a candidate counts, given what it needs and the sentence lacks."""
    action = candidate.action
    if not clause.fills(action):
        return _LACKING_WEIGHT if action.sets_a_value else _PLACELESS_WEIGHT
    return _LACKING_WEIGHT if candidate.needs_name and not clause.gives_target(action) else 1


def _merged(clause: Clause, ranked: tuple[Candidate, ...]) -> list[Candidate]:
    """Return the candidates that fit the slots. Where the device is given, an action is one."""
    found: dict[Hashable, Candidate] = {}
    for whole in ranked:
        action = whole.action
        if not clause.uses_values(action):
            continue
        if clause.entity and action.domain != clause.entity.domain:
            continue
        candidate = replace(whole, weight=whole.weight * _completeness(clause, whole))
        key = action if clause.gives_target(action) else (action, candidate.choice)
        if first := found.get(key):
            found[key] = replace(first, weight=first.weight + candidate.weight)
        else:
            found[key] = candidate
    return sorted(found.values(), key=lambda candidate: -candidate.weight)


def _threat(clause: Clause, best: Candidate, rival: Candidate) -> float:
    """Return how much a rival speaks against the best: little if the words only speak for that."""
    weight = rival.weight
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
    corpus = clause.corpus
    language = clause.now.heard.language
    if not action.switches:
        return names_domain(word, action.domain, corpus)
    if language.finds("outright", word) or is_function_word(word, language):
        return False
    is_placed = any(token.names for token in clause.tokens)
    if is_placed and len(clause.tokens) > _LONGEST_FRAGMENT:
        return names_domain(word, action.domain, corpus)
    pairs = zip(clause.tokens, clause.parts, strict=True)
    is_listed = any(word in parts and language.finds("device_words", t.text) for t, parts in pairs)
    placed = is_placed or is_listed
    return names_domain_alone(word, clause.words, action.domain, corpus, placed=placed)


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


def _without_preposition(clause: Clause, action: Action) -> frozenset[str]:
    """Return the words, but for a preposition that was only ever heard as a closing particle."""
    word = preposition(clause.tokens, clause.now.heard.language)
    if word and all(last_word(e.tokens) == word for e in clause.corpus.examples(word, action)):
        return clause.words - {word}
    return clause.words


def _is_a_bare_name(clause: Clause) -> bool:
    """Return whether a device is only named. That starts a scene, but no vacuum."""
    if clause.entity is None or clause.entity.domain in RUNNERS:
        return False
    language = clause.now.heard.language
    return all(is_function_word(word, language) for word in clause.words)


def _may_be_missing(word: str, example: Example, action: Action, clause: Clause) -> bool:
    """Return whether a word of a known sentence is a filler, and no particle."""
    if _is_a_bare_name(clause):
        return is_function_word(word, clause.now.heard.language)
    if word == last_word(example.tokens) or clause.now.heard.language.finds("outright", word):
        return is_filler_for(word, action.domain, clause.corpus)
    if is_filler(word, clause.corpus) or is_function_word(word, clause.now.heard.language):
        return True
    # A word for the device may be all that said what to switch.
    return not action.switches and is_passenger(word, clause)


def _covers_a_known_phrasing(clause: Clause, action: Action) -> bool:
    """Return whether nothing is missing that a sentence for this action needed before."""
    # "Turn off the kitchen" does not show what "turn off" is about.
    may_lack_a_name = not action.switches or holds(clause.now.heard, "device_words")
    return any(
        all(_may_be_missing(word, example, action, clause) for word in example.words - clause.words)
        and (
            example.frame is None or example.frame.reach is not Reach.ENTITY or bool(clause.entity)
        )
        and (
            (len(example.words) > 1 and may_lack_a_name)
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
    if not clause.seconding and may_be_reversed(clause, best, closest):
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


def _twins(clause: Clause, action: Action | None) -> list[tuple[int, Example]]:
    """Return the examples that differ only in fillers, each with the number of these."""
    found = []
    for example in clause.examples(action):
        others = example.words ^ clause.words
        has_its_slots = _slot_kinds(example.tokens) == _slot_kinds(clause.tokens)
        if has_its_slots and all(is_filler(word, clause.corpus) for word in others):
            found.append((len(others), example))
    return found


def _has_counter_example(clause: Clause, action: Action) -> bool:
    """Return whether the same words, fillers aside, turned out not to be a plain command.

    Answers to sentences that are at least as close outweigh that, but never a correction.
    """
    for distance, example in _twins(clause, None):
        if set(example.cases[-1].heard.names) != set(clause.now.heard.names):
            continue
        backing = sum(
            len(twin.cases) for apart, twin in _twins(clause, action) if apart <= distance
        )
        if example.doubted or backing < VOTES_PER_DISSENT * len(example.cases):
            return True
    return False


def choose(clause: Clause) -> Candidate:
    """Return what the words stand for, or raise a `Refusal`."""
    best, rivals = _propose(clause)
    roots = {case.experience.root for e in clause.examples(best.action) for case in e.cases}
    if min(len(roots), clause.corpus.actions.sizes[best.action]) < SENTENCES_NEEDED:
        raise Refusal(Reason.MISSING_EVIDENCE)
    check_words(clause, best, is_named=_says_what(clause, best))
    if not _is_backed(clause, best, rivals):
        raise Refusal(Reason.MISSING_EVIDENCE)
    if not clause.seconding and _has_counter_example(clause, best.action):
        raise Refusal(Reason.CONFLICTING_EVIDENCE)
    return best
