"""Splits a sentence with several steps into one command each."""

from itertools import pairwise

from .contrast import is_filler
from .corpus import Corpus
from .sentence import Heard
from .tokens import Kind, Token, Tokens

_MOST_CLAUSES = 4
_MOST_WORDS_BETWEEN = 2


def joins(token: Token, heard: Heard) -> bool:
    """Return whether a token is a conjunction."""
    return token.kind is Kind.WORD and heard.language.is_exactly("conjunction", token.text)


def _text(tokens: list[Token]) -> str:
    return " ".join(token.text for token in tokens)


def _parts(tokens: Tokens, heard: Heard) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.after_break or joins(token, heard):
            parts.append([])
        if token.kind is not Kind.POLITENESS and not joins(token, heard):
            parts[-1].append(token)
    return [part for part in parts if part]


def _listed(parts: list[list[Token]], heard: Heard, corpus: Corpus) -> list[str]:
    """Read "light in kitchen and hall off" as the same command once for each name."""
    names = [parts[0][-1]]
    before = {token.text for token in parts[0]}
    rest: list[Token] = []
    for part in parts[1:]:
        at = next((at for at, token in enumerate(part) if token.is_slot), None)
        if rest or at is None or at > _MOST_WORDS_BETWEEN:
            return []
        if not all(
            token.text in before or is_filler(heard.language.base(token.text), corpus)
            for token in part[:at]
        ):
            return []
        names.append(part[at])
        rest = part[at + 1 :]
    if not names[0].names or any(one.kind is not other.kind for one, other in pairwise(names)):
        return []
    return [_text([*parts[0][:-1], name, *rest]) for name in names]


def clause_readings(heard: Heard, corpus: Corpus) -> list[list[str]]:
    """Return the ways to split a sentence into commands, most literal first."""
    readings = []
    for tokens in heard.parses:
        parts = _parts(tokens, heard)
        if 1 < len(parts) <= _MOST_CLAUSES:
            readings += [[_text(part) for part in parts], _listed(parts, heard, corpus)]
    return [reading for reading in readings if reading]
