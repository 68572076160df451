"""Proposes other spellings for the words of a sentence."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
import re

from msgspec import Struct

from ....language.sounds import Nearness
from ....language.text import fold
from ..sentence import ParsedSentence
from ..tokens import TokenKind
from .lexicon import Lexicon

_WORD = re.compile(r"[^\W\d_]+")
_GAP = re.compile(r"[\s-]+")
_MOST_WORDS = 20
_MOST_UNKNOWN = 3
_LONGEST_WORD = 40
_SHORTEST_PIECE = 2
_SHORTEST_PART = 4


class Word(Struct, frozen=True):
    """A word, folded, and where it stands in its text."""

    start: int
    end: int
    text: str


class Respelling(Struct, frozen=True):
    """What may have been said where one word was heard, or two."""

    heard: tuple[Word, ...]
    text: str
    nearness: Nearness

    @property
    def letters(self) -> str:
        """What was heard, without its space."""
        return "".join(word.text for word in self.heard)

    def overlaps(self, other: Respelling) -> bool:
        """Return whether both would replace the same word."""
        return not set(self.heard).isdisjoint(other.heard)


def words_in(text: str) -> list[Word]:
    """Return the words of a text in composed Unicode form."""
    return [Word(*match.span(), fold(match.group())) for match in _WORD.finditer(text)]


def respelled(text: str, respellings: Iterable[Respelling]) -> str:
    """Return a text with some words replaced. The rest keeps its capitals and punctuation."""
    for each in sorted(respellings, key=lambda each: -each.heard[0].start):
        text = text[: each.heard[0].start] + each.text + text[each.heard[-1].end :]
    return text


def _as_a_compound(word: str, lexicon: Lexicon) -> Iterator[tuple[str, Nearness]]:
    """Yield what a word may be if one of its halves was heard right: "Wohnzimerlicht"."""
    for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
        head = word[:cut]
        tail = word[cut:]
        for joint in ("", *lexicon.language.joints):
            stem = head.removesuffix(joint)
            if len(stem) < _SHORTEST_PART or (joint and stem == head):
                continue
            if stem in lexicon.names and not lexicon.is_real(tail):
                yield from ((head + other, n) for other, n in lexicon.near(tail).items())
            elif tail in lexicon and stem not in lexicon.names:
                is_real = lexicon.is_real(stem)
                for other, nearness in lexicon.near(stem).items():
                    if other in lexicon.names and not (is_real and nearness is Nearness.SLIP):
                        yield other + joint + tail, nearness


def _of_a_word(word: Word, lexicon: Lexicon) -> Iterator[Respelling]:
    heard = word.text
    is_real = lexicon.is_real(heard)
    found = lexicon.near(heard)
    if not found and not lexicon.is_known(heard):
        found = dict(_as_a_compound(heard, lexicon))
    base = lexicon.language.base
    for text, nearness in found.items():
        is_the_same = text == heard or (text not in lexicon.names and base(text) == base(heard))
        if not is_the_same and not (is_real and nearness is Nearness.SLIP):
            yield Respelling((word,), text, nearness)
    for cut in () if is_real else range(_SHORTEST_PIECE, len(heard) - _SHORTEST_PIECE + 1):
        if heard[:cut] in lexicon and heard[cut:] in lexicon:
            yield Respelling((word,), f"{heard[:cut]} {heard[cut:]}", Nearness.SPACING)


def _of_a_pair(first: Word, second: Word, lexicon: Lexicon) -> Iterator[Respelling]:
    letters = first.text + second.text
    if letters in lexicon:
        yield Respelling((first, second), letters, Nearness.SPACING)
    elif not (lexicon.is_known(first.text) and lexicon.is_known(second.text)):
        alone = lexicon.near(first.text).keys() | lexicon.near(second.text).keys()
        # A whole word must not get lost as a slip, as the "A" of "Stehlampe A" would.
        is_one_letter = min(len(first.text), len(second.text)) == 1
        for text, nearness in lexicon.near(letters).items():
            if text not in alone and not (is_one_letter and nearness is Nearness.SLIP):
                yield Respelling((first, second), text, nearness)


def respellings_of(text: str, heard: ParsedSentence, lexicon: Lexicon) -> list[Respelling]:
    """Return the near spellings of the words that are no name, number or colour already."""
    words = words_in(text)
    if len(words) > _MOST_WORDS or any(len(word.text) > _LONGEST_WORD for word in words):
        return []
    plain = [token.text for token in heard.tokens if token.kind is TokenKind.WORD]
    if sum(not lexicon.is_known(word) for word in plain) > _MOST_UNKNOWN:
        return []
    taken = {word for token in heard.tokens if token.is_slot for word in token.text.split()}
    found: list[Respelling] = []
    for word in words:
        if word.text not in taken:
            found += _of_a_word(word, lexicon)
    for first, second in pairwise(words):
        is_free = first.text not in taken or second.text not in taken
        if is_free and _GAP.fullmatch(text[first.end : second.start]):
            found += _of_a_pair(first, second, lexicon)
    return found
