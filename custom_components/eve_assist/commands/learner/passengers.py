"""Tells words that only came along with a command from those that decided it."""

from ...language.language import Language
from .classifier import Candidate
from .clause import Clause
from .examples import Action, Example, Frame, Reach, order_of
from .tokens import TokenKind, Tokens

_FUNCTION_WORDS = ("articles", "manners", "first_person", "addressee", "auxiliaries")
_PHRASES = ("manners", "request")
_SURE = 0.7
_IDLE_SHARE = 0.75
_EXAMPLES_READ = 12


def is_function_word(word: str, language: Language) -> bool:
    """Return whether a word is an article, a pronoun for who speaks or listens, or good manners."""
    is_listed = any(language.is_exactly(kind, word) for kind in _FUNCTION_WORDS)
    return is_listed and not language.finds("outright", word)


def function_words(tokens: Tokens, language: Language) -> frozenset[int]:
    """Return where such words stand, and those of a phrase like "can we"."""
    found = {at for at, token in enumerate(tokens) if is_function_word(token.text, language)}
    for at in range(len(tokens) - 1):
        phrase = f"{tokens[at].text} {tokens[at + 1].text}"
        is_listed = any(language.is_exactly(kind, phrase) for kind in _PHRASES)
        if is_listed and not language.finds("outright", phrase):
            found.update((at, at + 1))
    return frozenset(found)


def _states_its_action(example: Example, word: str, language: Language) -> bool:
    """Return whether another word of an example is one like "off"."""
    others = (token.text for token in example.tokens if language.base(token.text) != word)
    return language.finds("outright", " ".join(others))


def _gave_the_action(other: str, word: str, action: Action, clause: Clause) -> bool:
    corpus = clause.corpus
    seen = corpus.actions.seen(other, action)
    # Two words that always come together do not excuse each other.
    if seen <= corpus.actions.seen(word, action):
        return False
    return seen >= _SURE * corpus.domains.seen(other, action.domain)


def _gave_the_thing(other: str, word: str, frame: Frame, clause: Clause) -> bool:
    if clause.now.heard.language.is_exactly("directions", other):
        return False
    domain = frame.action.domain
    if frame.choice and not clause.now.is_alone(domain):
        things = clause.corpus.things
        is_wider = things.seen(other, frame.thing) > things.seen(word, frame.thing)
        return is_wider and things.share(other, frame.thing) >= _SURE
    domains = clause.corpus.domains
    is_wider = domains.seen(other, domain) > domains.seen(word, domain)
    return is_wider and domains.share(other, domain) >= _SURE


def _was_idle(word: str, example: Example, clause: Clause, best: Candidate | None) -> bool:
    """Return whether other words gave all in which an example differs from a candidate."""
    if (frame := example.frame) is None:
        return False
    action = frame.action
    others = example.words - {word}
    language = clause.now.heard.language
    same_verb = best is not None and best.action.verb == action.verb
    if not (
        same_verb
        or (action.sets_a_value and (best is None or best.action.sets_a_value))
        or (not action.has_a_value and _states_its_action(example, word, language))
        or any(_gave_the_action(other, word, action, clause) for other in others)
    ):
        return False
    is_alone = clause.now.is_alone(action.domain)
    if best and best.action.domain == action.domain and (is_alone or best.choice == frame.choice):
        return True
    if frame.reach is Reach.ENTITY or (action.slot(TokenKind.COLOR) and not frame.choice):
        return True
    return any(_gave_the_thing(other, word, frame, clause) for other in others)


def is_passenger(
    word: str, clause: Clause, best: Candidate | None = None, *, domain: str | None = None
) -> bool:
    """Return whether a word's commands would have been the same without it.

    With `best`, it may also have stood for that very verb or thing. With `domain`, only the
    commands for that kind of device are read.
    """
    examples = [
        example
        for example in clause.corpus.commands(word)
        if example.frame and domain in (None, example.frame.action.domain)
    ]
    examples = sorted(examples, key=order_of)[-_EXAMPLES_READ:]
    idle = sum(_was_idle(word, example, clause, best) for example in examples)
    return idle >= _IDLE_SHARE * len(examples)
