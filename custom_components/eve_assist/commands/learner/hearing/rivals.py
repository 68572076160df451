"""Finds what else a misheard word may have been, and would matter."""

from collections.abc import Iterator

from ....language.sounds import Nearness, nearness, one_letter_off
from .lexicon import Lexicon
from .respelling import Respelling

_VETOES = ("negation", "exception", "condition", "delay", "question", "correction", "objection")
_DECISIVE = ("outright", "places", "everywhere")


def _neighbours(respelling: Respelling) -> Iterator[str]:
    """Yield the spellings that are not clearly further from what was heard.

    A replaced letter is further than a single for a double one: "of" is "off", and not "on".
    """
    heard = respelling.letters
    for other in sorted(one_letter_off(heard) - {respelling.text}):
        if respelling.nearness is Nearness.SLIP or nearness(heard, other) is not None:
            yield other


def has_decisive_rival(respelling: Respelling, lexicon: Lexicon) -> bool:
    """Return whether a veto, a value, a name or a word such as "off" is about as near."""
    if respelling.nearness is Nearness.SPACING:
        return False
    language = lexicon.language
    # A list that takes any ending would find a rival in each spelling of the word itself.
    kinds = [
        kind for kind in (*_VETOES, *_DECISIVE) if not language.is_exactly(kind, respelling.letters)
    ]
    meant = language.base(respelling.text)
    for other in _neighbours(respelling):
        is_value = other in language.numbers or other in language.colors or other in lexicon.names
        is_listed = any(language.is_exactly(kind, other) for kind in kinds)
        if (is_value or is_listed) and language.base(other) != meant:
            return True
    return False


def known_rivals(respelling: Respelling, lexicon: Lexicon) -> list[Respelling]:
    """Return the other words of commands that are about as near."""
    if respelling.nearness is Nearness.SPACING:
        return []
    return [
        Respelling(respelling.heard, other, Nearness.SLIP)
        for other in _neighbours(respelling)
        if other in lexicon.commands
    ]
