"""Tells an "all" that opens a command from the remains of a misheard wake word."""

from ....language.language import Language
from ....language.vocabulary import stop_words
from ..tokens import Token, Tokens

_MAY_FOLLOW_ALL = ("articles", "linking", "outright", "manners", "everywhere")


def counts_nothing(token: Token, tokens: Tokens, language: Language) -> bool:
    """Return whether a first word is followed by nothing that it could count: "all I dim…"."""
    if token is not tokens[0] or len(tokens) == 1:
        return False
    following = tokens[1]
    if following.after_break:
        return True
    is_small = following.text in stop_words(language.code)
    return is_small and not any(language.is_exactly(k, following.text) for k in _MAY_FOLLOW_ALL)
