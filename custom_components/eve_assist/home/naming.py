"""Finds names in a text, and where they stand."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
import re

from ..language.text import fold

type Words = tuple[str, ...]

_JOINERS = r"\s_\-\u2010\u2011'\u2018\u2019\u02bc`\u00b4"
# Punctuation, symbols, emoji, and the scripts that are written without spaces.
_ALONE = (
    r"\x00-/:-@\[-`{-\xa9\xab\xac\xae-\xb1\xbb\xbf\u060c\u061f\u0964"
    r"\u2012-\u9fff\uff01-\uff0f\uff1a-\uff1f\U0001f000-\U0002ffff"
)
# A word is what is left, because \w leaves out the vowel marks of many scripts.
_WORD = re.compile(rf"(?:[^{_JOINERS}{_ALONE}]|(?<=\d)[.,:](?=\d))+|[^{_JOINERS}]")


@lru_cache(maxsize=8192)
def words_of(name: str) -> Words:
    """Return what is equal for all spellings of a name."""
    return tuple(map(fold, _WORD.findall(name)))


def is_part_of(part: str, name: str) -> bool:
    """Return whether a name holds another, as whole words."""
    inner, outer = words_of(part), words_of(name)
    return any(outer[at : at + len(inner)] == inner for at in range(len(outer)))


@dataclass(frozen=True, slots=True)
class Mention[T]:
    """A stretch of a text, with all that bear it as a name."""

    start: int
    end: int
    bearers: list[T]


class Names[T]:
    """Names and their bearers."""

    def __init__(self) -> None:
        self._bearers: dict[Words, list[T]] = {}
        self._lengths: dict[str, set[int]] = {}
        """How many words the names have that begin with a word."""

    def add(self, name: str, bearer: T) -> None:
        """Add a name. All names of one bearer have to be added in a row."""
        if words := words_of(name):
            bearers = self._bearers.setdefault(words, [])
            if not bearers or bearers[-1] is not bearer:
                bearers.append(bearer)
            self._lengths.setdefault(words[0], set()).add(len(words))

    def bearers_of(self, name: str) -> list[T]:
        """Return all that bear a name."""
        return self._bearers.get(words_of(name), [])

    def _spans(self, words: Words) -> Iterator[range]:
        for at, word in enumerate(words):
            for length in self._lengths.get(word, ()):
                if at + length <= len(words) and words[at : at + length] in self._bearers:
                    yield range(at, at + length)

    def find(self, text: str) -> list[Mention[T]]:
        """Return the names in a text, in order. Of two that overlap, the longer counts."""
        matches = list(_WORD.finditer(text))
        words = tuple(fold(match.group()) for match in matches)
        taken: set[int] = set()
        mentions = []
        for span in sorted(self._spans(words), key=len, reverse=True):
            if taken.isdisjoint(span):
                taken.update(span)
                bearers = self._bearers[words[span.start : span.stop]]
                mentions.append(Mention(matches[span[0]].start(), matches[span[-1]].end(), bearers))
        return sorted(mentions, key=lambda mention: mention.start)
