"""The words by which a language asks about the home and answers."""

from collections.abc import Mapping
from functools import cache
import re

from ...language.loader import by_language
from ...language.text import fold
from ...language.vocabulary import stop_words

_LISTS = by_language("questions")
_TALK = by_language("talk")
_NOTHING = re.compile("(?!)")
_NOUNS = ("light", "window", "door", "cover", "appliance")
STATE_PAIRS = (("on", "off"), ("open", "closed"), ("unlocked", "locked"))
"""The state that people look out for comes first."""
OPPOSITE = {one: other for pair in STATE_PAIRS for one, other in (pair, pair[::-1])}


class QuestionWords:
    """One language's lists. A language without a file has empty ones."""

    def __init__(self, code: str) -> None:
        lists = _LISTS.get(code, {})
        talk = _TALK.get(code, {})
        self.stop = stop_words(code)
        self.idle = frozenset(fold(lists.get("idle", "")).split())
        """They make no difference to a question."""
        courtesies = f"{talk.get('offer_words', '')} {talk.get('pleasantries', '')}"
        self.plain = (
            self.stop | self.idle | set(fold(f"{lists.get('plain', '')} {courtesies}").split())
        )
        """They add nothing to a reply."""
        self._patterns: Mapping[str, re.Pattern[str]] = {
            kind: re.compile(rf"(?<!\S)(?:{fold('|'.join(patterns))})(?!\S)")
            for kind, patterns in lists.items()
            if isinstance(patterns, list)
        }

    def pattern(self, kind: str) -> re.Pattern[str]:
        """Return a list as one pattern."""
        return self._patterns.get(kind, _NOTHING)

    def finds(self, kind: str, text: str) -> bool:
        """Return whether a pattern of a list occurs in a text."""
        return self.pattern(kind).search(text) is not None

    def states_in(self, text: str, pair: tuple[str, ...]) -> list[str]:
        """Return the states of a pair that a text has words for, in the order of the words."""
        found = [
            (match.start(), state)
            for state in pair
            for match in self.pattern(f"is_{state}").finditer(text)
        ]
        return [state for _, state in sorted(found)]

    def is_state(self, word: str) -> bool:
        """Return whether a word stands for any state."""
        return any(self.finds(f"is_{state}", word) for state in OPPOSITE)

    def is_noun(self, word: str) -> bool:
        """Return whether a word names a whole kind of device."""
        return any(self.finds(kind, word) for kind in _NOUNS)


@cache
def question_words(code: str) -> QuestionWords:
    """Return a language's lists."""
    return QuestionWords(code)
