"""Chooses the action and the thing that a sentence's words stand for."""

from functools import cached_property

from msgspec import Struct, field

from ...model.decision import Reason
from ...model.home import Name
from .classifier import Candidate, rank
from .clauses import last_word, preposition
from .contrast import (
    SENTENCES_NEEDED,
    belongs_to,
    favours,
    gives_direction,
    is_accounted_for,
    is_filler,
    is_filler_for,
    names_domain,
    names_domain_alone,
    objects_to,
    stands_for,
    without_fillers,
)
from .corpus import Corpus
from .examples import Action, Example, Reach, slot_marks
from .situation import Refusal, Situation
from .timer_commands import BARE_TIMER_ACTIONS
from .tokens import TokenKind, Tokens

_CERTAINTY = 0.7
_CERTAINTY_TO_AGREE = 0.5
_RIVALS_TO_BEAT = 3
_LONGEST_FRAGMENT = 2
_LACKING_WEIGHT = 0.3
"""A rival whose number, colour or name was not said still counts: the sentence may be cut off."""


class Clause(Struct, frozen=True, dict=True):
    """One command, with its words as the corpus counts them. It holds until that changes."""

    tokens: Tokens
    words: frozenset[str]
    entity: Name | None
    now: Situation
    corpus: Corpus
    seconding: bool
    """The LLM has answered this sentence, and the question is only whether the words agree."""
    has_unknown_words: bool
    _examples: dict[Action | None, list[Example]] = field(default_factory=dict)

    @cached_property
    def content(self) -> frozenset[str]:
        """The words that are no fillers."""
        return without_fillers(self.words, self.corpus)

    @cached_property
    def _kinds(self) -> set[TokenKind]:
        """The kinds of its tokens that may go into the data."""
        kinds = {token.kind for token in self.tokens if token.is_slot}
        return kinds - {TokenKind.ENTITY} if self.entity else kinds

    def uses_values(self, action: Action) -> bool:
        """Return whether an action has a slot for each of its values. A place may be a target."""
        return all(kind is TokenKind.PLACE or action.slot(kind) for kind in self._kinds)

    def fills(self, action: Action) -> bool:
        """Return whether it gives a value for each of an action's slots."""
        return all(slot.kind in self._kinds for slot in action.slots)

    def examples(self, action: Action | None) -> list[Example]:
        """Return an action's latest examples that share a content word or a slot with it."""
        if action not in self._examples:
            features = sorted(self.content | slot_marks(self.tokens))
            found = [e for feature in features for e in self.corpus.examples(feature, action)]
            self._examples[action] = list(dict.fromkeys(found))
        return self._examples[action]


def _target_is_given(clause: Clause, action: Action) -> bool:
    return clause.entity is not None or clause.now.is_alone(action.domain)


def _is_complete(clause: Clause, candidate: Candidate) -> bool:
    unnamed = candidate.needs_name and not _target_is_given(clause, candidate.action)
    return clause.fills(candidate.action) and not unnamed


def _propose(clause: Clause) -> tuple[Candidate, list[Candidate]]:
    """Return the likeliest candidate and its rivals, if it leaves them little room."""
    pool = [
        candidate
        for candidate in rank(clause.words, clause.tokens, clause.corpus)
        if clause.uses_values(candidate.action)
        and (clause.entity is None or candidate.action.domain == clause.entity.domain)
    ]
    if not pool or not clause.fills(pool[0].action):
        raise Refusal(Reason.MISSING_EVIDENCE)
    best = pool[0]
    given = _target_is_given(clause, best.action)
    rivals = [rival for rival in pool[1:] if not (given and rival.action == best.action)]
    for_it = sum(c.weight for c in pool) - sum(rival.weight for rival in rivals)
    against = sum(r.weight * (1 if _is_complete(clause, r) else _LACKING_WEIGHT) for r in rivals)
    certainty = for_it / (for_it + against)
    if certainty < (_CERTAINTY_TO_AGREE if clause.seconding else _CERTAINTY):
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
    )


def _guard_words(clause: Clause, best: Candidate) -> None:
    """Refuse unless every word belongs with the candidate."""
    action, corpus = best.action, clause.corpus
    thing = None if _target_is_given(clause, action) else best.thing
    # A new word may be the very thing that the LLM got wrong, unless another word names the thing.
    lenient = clause.seconding and _says_what(clause, best)
    if clause.has_unknown_words and not lenient:
        raise Refusal(Reason.UNKNOWN_WORD)
    for word in sorted(clause.words):
        if objects_to(word, action.verb, corpus.verbs) or (
            objects_to(word, action.domain, corpus.domains)
            and not stands_for(word, action.verb, corpus.verbs)
        ):
            raise Refusal(Reason.CONFLICTING_EVIDENCE)
        if not (lenient or is_accounted_for(word, action, thing, corpus)):
            raise Refusal(Reason.MISSING_EVIDENCE)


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


def _may_be_missing(word: str, example: Example, action: Action, clause: Clause) -> bool:
    """Return whether a word of a known sentence is a filler, and no particle."""
    if word == last_word(example.tokens) or clause.now.heard.language.finds("outright", word):
        return is_filler_for(word, action.domain, clause.corpus)
    return is_filler(word, clause.corpus)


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
    given = _target_is_given(clause, action)
    # All lamps of a room need no word of their own; one particular lamp does.
    rivals = [r for r in rivals if clause.fills(r.action) and (best.choice or r.action != action)]
    opposites = [
        rival
        for rival in rivals
        if rival.action.domain == action.domain and (given or rival.choice == best.choice)
    ]
    if not clause.seconding and not all(
        _beats(clause, best, rival) for rival in rivals[:_RIVALS_TO_BEAT] + opposites[:1]
    ):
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
    _guard_words(clause, best)
    if not _is_backed(clause, best, rivals):
        raise Refusal(Reason.MISSING_EVIDENCE)
    if not clause.seconding and _has_counter_example(clause):
        raise Refusal(Reason.CONFLICTING_EVIDENCE)
    return best
