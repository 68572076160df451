"""Tells a complaint that leads up to a command, such as "it is too dark", from a report."""

from .clauses import text_of
from .contrast import is_common
from .corpus import Corpus
from .passengers import is_function_word
from .sentence import ParsedSentence
from .tokens import Token, TokenKind

_OPENING_WORDS = 2


def _says_nothing(token: Token, heard: ParsedSentence, corpus: Corpus) -> bool:
    language = heard.language
    return not token.is_slot and (
        token.kind is TokenKind.POLITENESS
        or language.is_exactly("here", token.text)
        or is_function_word(token.text, language)
        or is_common(language.base(token.text), corpus)
    )


def _length_of_complaint(tokens: list[Token], heard: ParsedSentence) -> int:
    ends = range(_OPENING_WORDS, len(tokens) + 1)
    language = heard.language
    return next((n for n in ends if language.is_exactly("impersonal", text_of(tokens[:n]))), 0)


def after_complaint(heard: ParsedSentence, corpus: Corpus) -> str | None:
    """Return what follows an opening complaint that can name no place, or None without one."""
    tokens = list(heard.tokens)
    if not heard.language.finds("impersonal", text_of(tokens)):
        return None
    while tokens and _says_nothing(tokens[0], heard, corpus):
        if _length_of_complaint(tokens, heard):
            break
        del tokens[0]
    length = _length_of_complaint(tokens, heard)
    inside = tokens[_OPENING_WORDS : length - 1]
    if not length or not all(_says_nothing(token, heard, corpus) for token in inside):
        return None
    return text_of(tokens[length:])


def names_its_object(command: ParsedSentence) -> bool:
    """Return whether a command says what it is about. "Turn it down" leans on the complaint."""
    return any(
        token.kind is TokenKind.ENTITY
        or command.language.is_exactly("device_words", token.text)
        or command.language.is_exactly("quantity", token.text)
        for token in command.tokens
    )
