"""Finds words that pull two ways, or of which one may turn the other round."""

from itertools import pairwise

from .classifier import Candidate
from .clause import Clause
from .contrast import favours, gives_direction
from .examples import Action

_ONE_WAY = 0.6
_MOSTLY = 0.5
_NO_QUALITIES = ("device_words", "quantity", "outright", "articles", "manners")


def _were_heard_together(word: str, others: set[str], action: Action, clause: Clause) -> bool:
    return any(others & example.words for example in clause.corpus.examples(word, action))


def _pulls_both_ways(clause: Clause, action: Action, rival: str) -> bool:
    """Return whether a word goes the other way, and no sentence shows that it gives way here.

    "Less bright" is darker once it has been, but "louder softer" is nothing.
    """
    verbs = clause.corpus.verbs
    telling = {word for word in clause.words if favours(word, action.verb, rival, verbs)}
    return any(
        verbs.share(word, rival) > _ONE_WAY
        and favours(word, rival, action.verb, verbs)
        and gives_direction(word, frozenset({word}), rival, action.verb, clause.corpus)
        and not _were_heard_together(word, telling, action, clause)
        for word in clause.words
    )


def _may_turn_the_next(clause: Clause, action: Action) -> bool:
    """Return whether a word for a step stands before a new one, as "less" before "dim"."""
    verbs = clause.corpus.verbs
    language = clause.now.heard.language
    for first, second in pairwise(token.text for token in clause.tokens):
        if any(
            language.is_exactly(kind, text) for kind in _NO_QUALITIES for text in (first, second)
        ):
            continue
        word = language.base(first)
        following = language.base(second)
        if (
            verbs.share(word, action.verb) > _ONE_WAY
            and verbs.share(following, "up") + verbs.share(following, "down") >= _MOSTLY
            and not _were_heard_together(word, {following}, action, clause)
        ):
            return True
    return False


def _may_switch_a_state(clause: Clause, action: Action) -> bool:
    """Return whether a word like "off" may be said of a state such as "mute"."""
    verbs = clause.corpus.verbs
    states = set()
    for word in clause.words:
        actions = clause.corpus.actions.of(word)
        either_way = sum(seen for other, seen in actions.items() if other.name == action.name)
        if either_way > _ONE_WAY * sum(actions.values()):
            states.add(word)
    return bool(states) and any(
        verbs.share(word, "turn_off") > _MOSTLY
        and not _were_heard_together(word, states, action, clause)
        for word in clause.words
    )


def may_be_reversed(clause: Clause, best: Candidate, rivals: list[Candidate]) -> bool:
    """Return whether the words may mean the opposite of a candidate, though some speak for it."""
    action = best.action
    if any(_pulls_both_ways(clause, action, rival.action.verb) for rival in rivals):
        return True
    if action.is_a_step:
        return _may_turn_the_next(clause, action)
    return bool(action.data) and not action.has_a_value and _may_switch_a_state(clause, action)
