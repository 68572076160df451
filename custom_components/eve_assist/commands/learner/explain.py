"""Says what each word stood for, and what the evidence for that is."""

from collections.abc import Callable, Hashable
from typing import Any

from ...model.decision import Hypothesis, Role, Witness
from ...model.plan import Target
from .compose import known_parts
from .contrast import SENTENCES_NEEDED, is_filler, stands_for
from .corpus import Corpus, Tally
from .examples import Example, Frame, order_of
from .sentence import ParsedSentence
from .tokens import Token, TokenKind, of_kind

_MOST_SHOWN = 3
_FIELDS: dict[str, Callable[[Frame], Hashable]] = {
    "action": lambda frame: frame.action.verb,
    "target": lambda frame: frame.thing,
    "domain": lambda frame: frame.action.domain,
}


def _label(value: Hashable) -> str:
    match value:
        case "" | ("", _):
            return "timer"
        case (str(domain), Target() as target):
            return f"{domain} {target.scope} {target.id}"
        case (str(domain), tuple(classes)):
            return " ".join((domain, *classes))
    return str(value)


def _best_guess(word: str, corpus: Corpus) -> tuple[str, Hashable, bool]:
    """Return the field and value that a word goes with most, and whether that is proven."""
    tallies: dict[str, Tally[Any]] = {
        "action": corpus.verbs,
        "target": corpus.things,
        "domain": corpus.domains,
    }
    # Each sentence counts once in every tally, so the highest count is the highest share.
    field = max(tallies, key=lambda field: max(tallies[field].of(word).values()))
    most = max((counts := tallies[field].of(word)).values())
    value = min((each for each, seen in counts.items() if seen == most), key=_label)
    return field, value, stands_for(word, value, tallies[field])


def _role(token: Token, heard: ParsedSentence, corpus: Corpus) -> Role:
    if token.names:
        return Role(token.text, token.names[0].scope, token.names[0].text)
    if token.kind is TokenKind.NUMBER:
        return Role(token.text, token.kind, f"{token.number:g}")
    if token.kind is not TokenKind.WORD:
        return Role(token.text, token.kind, ",".join(map(str, token.color or ())))
    parts = known_parts(token.text, heard.language, corpus)
    if not parts:
        return Role(token.text, "unknown")
    for word in parts:
        if not is_filler(word, corpus):
            field, value, proven = _best_guess(word, corpus)
            return Role(token.text, field, _label(value)) if proven else Role(token.text, "known")
    return Role(token.text, "filler")


def roles_of(heard: ParsedSentence, corpus: Corpus) -> tuple[Role, ...]:
    """Return what each word or name of a sentence is to the learner."""
    return tuple(_role(token, heard, corpus) for token in heard.tokens)


def _witness(example: Example) -> Witness:
    experience = example.cases[-1].experience
    return Witness(experience.id, experience.text, experience.user_id)


def _spoken(example: Example) -> set[str]:
    return {token.text for token in example.tokens}


def _hypothesis(word: str, corpus: Corpus) -> Hypothesis:
    field, value, proven = _best_guess(word, corpus)

    def agrees(example: Example) -> bool:
        return example.frame is not None and _FIELDS[field](example.frame) == value

    examples = sorted(corpus.commands(word), key=order_of, reverse=True)
    backers = [example for example in examples if agrees(example)]
    contrasts = []
    for backer in backers[:_MOST_SHOWN]:
        opposites = [
            (len(_spoken(backer) ^ _spoken(other)), order_of(other), other)
            for feature in backer.features
            for other in corpus.commands(feature)
            if word not in other.words and not agrees(other)
        ]
        if opposites:
            contrasts.append((_witness(backer), _witness(min(opposites, key=lambda o: o[:2])[2])))
    roots = tuple(dict.fromkeys(case.experience.root for e in backers for case in e.cases))
    against = [example for example in examples if not agrees(example)]
    lacks = {
        "second_root": len(roots) < SENTENCES_NEEDED,
        "other_companions": len(backers) < SENTENCES_NEEDED,
        "contrast": not contrasts,
        "majority": bool(against) and not proven,
    }
    return Hypothesis(
        word,
        field,
        _label(value),
        tuple(contrasts),
        roots,
        tuple(map(_witness, against[:_MOST_SHOWN])),
        tuple(name for name, lacking in lacks.items() if lacking),
    )


def hypotheses_of(heard: ParsedSentence, corpus: Corpus) -> tuple[Hypothesis, ...]:
    """Return a hypothesis for each known word of a sentence that is no filler."""
    words = dict.fromkeys(
        word
        for token in of_kind(heard.tokens, TokenKind.WORD)
        for word in known_parts(token.text, heard.language, corpus)
    )
    return tuple(_hypothesis(word, corpus) for word in words if not is_filler(word, corpus))
