"""Tells a sentence that is wrapped over several lines from a list that has no bullets."""

from collections.abc import Sequence
from itertools import pairwise

from ..language.loader import by_language
from .markup import indent_of, is_finished, without_bullet

_WRAPPED_FROM = 55
_RAGGED = 15
"""How much the lines of one wrapped paragraph differ in length."""
_LOOK_AROUND = 20
_WORDS_OF_A_TAIL = 2
_OPEN_ENDS = frozenset(
    word for words in by_language("notes").values() for word in words["open_ends"].split()
)
"""Articles, prepositions and conjunctions, with which a statement hardly ends."""


def _starts_small(text: str) -> bool:
    word = text.split(maxsplit=1)[0]
    return word[0].islower() and word.islower()


def _comes_to_a_stop(texts: Sequence[str]) -> bool:
    for text in texts:
        if is_finished(text):
            return True
        if len(text) < _WRAPPED_FROM:
            break
    return False


def _wraps_at(width: int, texts: Sequence[str]) -> bool:
    """Return whether a line of about this width surely breaks off inside a sentence."""
    return any(
        abs(len(before) - width) <= _RAGGED and not is_finished(before) and _starts_small(text)
        for before, text in pairwise(texts)
    )


def continues(texts: Sequence[str], first: int, index: int, paragraph: range) -> bool:
    """Return whether the line at `index` goes on with the statement that began at `first`."""
    before = texts[index - 1]
    text = texts[index]
    said, is_item = without_bullet(texts[first])
    hangs = is_item and indent_of(text) > indent_of(texts[first])
    if is_finished(before):
        return hangs
    if before.rstrip("*_").endswith(":"):
        return False
    if before.endswith(","):
        return True
    rest = texts[index : min(index + _LOOK_AROUND, paragraph.stop)]
    is_long = len(before) >= _WRAPPED_FROM
    is_open = before.split()[-1] in _OPEN_ENDS
    stops = _comes_to_a_stop(rest)
    if _starts_small(text):
        if hangs:
            return len(said.split()) > 1
        if said[:1].islower():
            return is_long and (stops or is_open)
        return stops or is_open or (is_long and text.split()[0] not in _OPEN_ENDS)
    if (hangs and is_long) or (is_open and text.lstrip()[0].isdigit()):
        return True
    # German wraps before a capital as well, and any language does before a name.
    is_tail = len(text.split()) <= _WORDS_OF_A_TAIL and len(said.split()) > _WORDS_OF_A_TAIL
    if not (stops and (is_long or hangs)):
        return False
    around = texts[max(first, index - _LOOK_AROUND) : index + len(rest)]
    return is_open or is_tail or _wraps_at(len(before), around)
