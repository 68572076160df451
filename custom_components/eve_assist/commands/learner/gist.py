"""Reduces a sentence to the parts that show whether it is about the last action."""

from collections.abc import Iterator
from enum import StrEnum

from ...language.language import Language
from .sentence import ParsedSentence
from .tokens import TokenKind, Tokens


class Part(StrEnum):
    """What some words are. One letter each, so that a sentence's gist is a short text."""

    CORRECTION = "C"
    """Such as "wrong" and "I meant"."""
    LOOSE_CORRECTION = "L"
    """Such as "I wanted" and "that's not", which are as common in other talk."""
    NO = "N"
    SECOND_THOUGHT = "S"
    HALT = "H"
    CANCEL = "X"
    UNDO = "U"
    ALTERNATIVE = "A"
    NEGATION = "n"
    AGREEMENT = "y"
    THING = "t"
    """A name, a value or a kind of device."""
    TOPIC = "o"
    """Any other word that means something."""
    QUESTION = "q"
    """A whole clause that asks."""
    NOTHING = ""


_OPENERS = (Part.NO, Part.SECOND_THOUGHT, Part.HALT, Part.CANCEL)
_ONLY_AS_OPENERS = (Part.NO, Part.SECOND_THOUGHT)
_CORRECTIONS = (Part.CORRECTION, Part.LOOSE_CORRECTION)
# The first list that fits counts.
_LISTS = (
    ("harmless", Part.TOPIC),
    ("agreement", Part.AGREEMENT),
    ("undo", Part.UNDO),
    ("correction", Part.CORRECTION),
    ("cancel", Part.CANCEL),
    ("halt", Part.HALT),
    ("second_thought", Part.SECOND_THOUGHT),
    ("objection", Part.NO),
    ("alternative", Part.ALTERNATIVE),
    ("negation", Part.NEGATION),
    ("device_words", Part.THING),
    ("places", Part.THING),
    ("here", Part.THING),
    ("topicless", Part.NOTHING),
    ("conjunction", Part.NOTHING),
)
_SLOT = "@"


def _clauses(tokens: Tokens) -> Iterator[Tokens]:
    start = 0
    for index, token in enumerate(tokens):
        if token.after_break:
            yield tokens[start:index]
            start = index
    yield tokens[start:]


def _first_part(text: str, language: Language, *, opens: bool) -> tuple[Part, str] | None:
    """Return what a text begins with, and those words."""
    for kind, part in _LISTS:
        pattern = language.patterns.get(kind)
        match = pattern.match(text) if pattern else None
        if match is None or (part in _ONLY_AS_OPENERS and not opens):
            continue
        words = match.group()
        if part is Part.CORRECTION and (
            language.is_exactly("loose_correction", words) or language.finds("negation", words)
        ):
            return Part.LOOSE_CORRECTION, words
        if part is Part.NO and language.finds("alternative", words):
            return Part.ALTERNATIVE, words
        return part, words
    return None


def _read_clause(tokens: Tokens, language: Language, *, opens: bool) -> list[tuple[Part, str]]:
    words: list[str] = []
    polite: set[int] = set()
    for token in tokens:
        for word in [_SLOT] if token.is_slot else token.text.split():
            if token.kind is TokenKind.POLITENESS:
                polite.add(len(words))
            words.append(word)
    parts = []
    at = 0
    while at < len(words):
        found = _first_part(" ".join(words[at:]), language, opens=opens)
        if at in polite and not (found and found[0] in _CORRECTIONS):
            found = Part.NOTHING, words[at]
        part, text = found or (Part.THING if words[at] == _SLOT else Part.TOPIC, words[at])
        parts.append((part, text))
        if part is not Part.THING and _SLOT in text:
            parts.append((Part.THING, _SLOT))
        opens = opens and (part in _OPENERS or at in polite)
        at += len(text.split())
    return parts


def _asks(parts: list[tuple[Part, str]], language: Language) -> bool:
    """Return whether a clause asks. The "what" of "not what I wanted" does not."""
    words: list[str] = []
    for part, text in parts:
        if part in (*_CORRECTIONS, Part.UNDO):
            # A reproach can begin as a question does: "has entendido mal".
            if part in _CORRECTIONS and language.finds("addressee", " ".join(words)):
                return False
            break
        if part not in _OPENERS:
            words.append(text)
    return language.finds("question", " ".join(words))


def gist_of(heard: ParsedSentence) -> str:
    """Return the letters of a sentence's parts, with a space between its clauses."""
    language = heard.language
    if language.is_exactly("harmless", " ".join(heard.sentence.words)):
        return Part.TOPIC
    clauses = list(_clauses(heard.tokens))
    gists: list[str] = []
    for clause in clauses:
        opens = all(letter in _OPENERS for letter in "".join(gists))
        parts = _read_clause(clause, language, opens=opens)
        gist = "".join(part for part, _ in parts)
        is_request = language.finds("request", " ".join(token.text for token in clause))
        has_mark = heard.sentence.asks and clause is clauses[-1] and not is_request
        gists.append(Part.QUESTION if has_mark or _asks(parts, language) else gist)
    if language.is_exactly("conjunction", "".join(heard.sentence.words[:1])):
        gists.insert(0, Part.AGREEMENT)
    return " ".join(filter(None, gists))
