"""Tells whether some words are an item of a list."""

from collections.abc import Sequence

from ...language.text import read
from ...language.vocabulary import stem_of
from .survey import is_akin


def _stems(words: Sequence[str], code: str) -> list[str]:
    return [stem_of(word, code) for word in words]


def item_among(words: Sequence[str], items: Sequence[str], code: str) -> str | None:
    """Return the item that is these words, give or take an ending or a space."""
    for item in items:
        own = read(item).words
        if "".join(own) == "".join(words) or _stems(own, code) == _stems(words, code):
            return item
    return None


def resembles_one(words: Sequence[str], items: Sequence[str], code: str) -> bool:
    """Return whether an item may be what is meant, as "oat milk" may be for "milk"."""
    listed = {stem for item in items for stem in _stems(read(item).words, code)}
    said = _stems(words, code)
    return any(is_akin(a, b) or b.startswith(a) or a.startswith(b) for a in said for b in listed)
