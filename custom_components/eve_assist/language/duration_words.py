"""The words that durations are made of, and how a compound falls into them."""

from collections.abc import Mapping
from functools import lru_cache
import re

from .language import Language
from .loader import by_language
from .text import fold

SECOND = 1
MINUTE = 60
HOUR = 3600

LETTERS = {"m": MINUTE, "s": SECOND}
"""Units only beside another, as in "1m30s". Alone they are metres, or the music of the 80s."""

_SECTIONS = by_language("durations")
_UNITS = {"hours": HOUR, "quarter_hours": HOUR // 4, "minutes": MINUTE, "seconds": SECOND}
_SHORTEST_PIECE = 2
_LONGEST_COMPOUND = 40


class DurationWords:
    """The section `durations` of a language's file, folded. See docs/development/languages.md."""

    def __init__(self, section: Mapping[str, str], numbers: Mapping[str, float]) -> None:
        def words(key: str) -> frozenset[str]:
            return frozenset(fold(section[key]).split())

        self.numbers = numbers
        self.units = {word: seconds for key, seconds in _UNITS.items() for word in words(key)}
        self._unit_endings = tuple(word for word in self.units if len(word) > _SHORTEST_PIECE)
        self.units |= {"h": HOUR, **LETTERS}
        self.after_number = words("after_number") | {"h", *LETTERS}
        self.alone = words("alone")
        self.articles = words("articles")
        self.one = words("one") | self.articles
        self.half = words("half")
        self.quarter = words("quarter")
        self.one_and_a_half = words("one_and_a_half")
        self.hundred = words("hundred")
        self.point = words("point")
        self.plus = words("and")
        self.of = words("of")
        self.either = words("or")
        self.inner = words("inner")
        self.fractions = self.half | self.quarter | self.one_and_a_half
        self.amounts = self.fractions | self.hundred | self.point | words("unreadable")
        self._endings = (*self._unit_endings, *self.fractions)
        self._pieces = {*self._endings, *self.one, *self.plus, *self.hundred, *numbers}
        clock = fold("|".join(section["clock"])).replace("#", "#(?: #)*")
        self.clock = re.compile(rf"(?<!\S)(?:{clock})(?!\S)")

    def may_be_unit(self, word: str) -> bool:
        """Return whether a word is a unit or ends in one."""
        return word in self.units or word.endswith(self._unit_endings)

    def pieces_of(self, word: str) -> tuple[str, ...]:
        """Take a word such as "Dreiviertelstunde" or "centoventi" apart. Any other stays whole."""
        if word in self.units or word in self.amounts or len(word) > _LONGEST_COMPOUND:
            return (word,)
        if word.endswith(self._endings) or any(hundred in word for hundred in self.hundred):
            return self._split(word) or (word,)
        return (word,)

    def _split(self, letters: str) -> tuple[str, ...]:
        if letters in self._pieces:
            return (letters,)
        for cut in range(len(letters) - _SHORTEST_PIECE, _SHORTEST_PIECE - 1, -1):
            if letters[:cut] in self._pieces and (rest := self._split(letters[cut:])):
                return (letters[:cut], *rest)
        return ()


@lru_cache(maxsize=16)
def duration_words(language: Language) -> DurationWords | None:
    """Return a language's words, if it has a file."""
    section = _SECTIONS.get(language.code)
    return DurationWords(section, language.numbers) if section else None
