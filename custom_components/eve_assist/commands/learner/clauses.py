"""Finds where a sentence joins clauses, and where its speaker breaks off."""

from ...language.language import Language
from .sentence import ParsedSentence
from .tokens import Token, TokenKind, Tokens

_LONGEST_PARTICLE = 3
MOST_WORDS_BETWEEN = 2
"""Between two names that stand in one place: "kitchen and *in the* hall"."""


def joins(token: Token, heard: ParsedSentence) -> bool:
    """Return whether a token is a conjunction."""
    return token.kind is TokenKind.WORD and heard.language.is_exactly("conjunction", token.text)


def has_conjunction(heard: ParsedSentence) -> bool:
    """Return whether a sentence holds an "and"."""
    return any(joins(token, heard) for token in heard.tokens)


def text_of(tokens: list[Token]) -> str:
    """Write tokens as a sentence of their own."""
    return " ".join(token.text for token in tokens)


def last_word(tokens: Tokens) -> str:
    """Return what a sentence ends on, politeness aside."""
    return next((t.text for t in reversed(tokens) if t.kind is not TokenKind.POLITENESS), "")


def preposition(tokens: Tokens, language: Language) -> str | None:
    """Return the word that leads to a closing name, as in "Licht aus der Küche", if one does."""
    match [token for token in tokens if token.kind is not TokenKind.POLITENESS]:
        case [*_, word, article, name] if name.names and not (word.is_slot or article.is_slot):
            is_short = max(len(word.text), len(article.text)) <= _LONGEST_PARTICLE
            if is_short and not language.finds("locative", article.text):
                return word.text
    return None


def parts_of(tokens: Tokens, heard: ParsedSentence) -> list[list[Token]]:
    """Split a reading at its commas and conjunctions, and leave out its politeness."""
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.after_break or joins(token, heard):
            parts.append([])
        if token.kind is not TokenKind.POLITENESS and not joins(token, heard):
            parts[-1].append(token)
    return [part for part in parts if part]


def has_unplaced_clause(heard: ParsedSentence, steps: int) -> bool:
    """Return whether one of several commands names nothing, and so may mean the speaker's room."""
    if steps == 1 and not has_conjunction(heard):
        return False
    parts = parts_of(heard.tokens, heard)
    return len(parts) > 1 and not all(any(token.names for token in part) for part in parts)


def _hesitates(token: Token, heard: ParsedSentence) -> bool:
    return not token.is_slot and heard.language.is_exactly("hesitation", token.text)


def before_hesitation(heard: ParsedSentence) -> list[Token]:
    """Return what was said before the last "uh". The speaker may have taken any of it back."""
    said: list[Token] = []
    before: list[Token] = []
    for token in heard.tokens:
        if _hesitates(token, heard):
            before = list(said)
        elif token.kind is not TokenKind.POLITENESS:
            said.append(token)
    return before


def without_first_name(heard: ParsedSentence) -> str | None:
    """Read "floor lamp, uh, night light on" as "night light on". None if it is not that plain."""
    before = before_hesitation(heard)
    if not before or not before[-1].names or has_conjunction(heard):
        return None
    said = [
        token
        for token in heard.tokens
        if token.kind is not TokenKind.POLITENESS and not _hesitates(token, heard)
    ]
    after = said[len(before) :]
    second = next((token for token in after[: MOST_WORDS_BETWEEN + 1] if token.is_slot), None)
    if second is None or second.kind is not before[-1].kind:
        return None
    return text_of(before[:-1] + after)
