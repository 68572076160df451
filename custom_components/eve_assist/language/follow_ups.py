"""The words by which a sentence leans on the last turn. See docs/development/languages.md."""

from functools import cache
import re

from .loader import by_language
from .text import fold

_LISTS = by_language("follow_ups")


class FollowUpWords:
    """One language's lists, for folded words that are separated by one space."""

    def __init__(self, code: str) -> None:
        lists = _LISTS.get(code, {})
        self.articles = tuple(map(fold, lists.get("article", ())))
        self._patterns = {
            kind: re.compile(rf"(?<!\S)(?:{fold('|'.join(each))})(?!\S)")
            for kind, each in lists.items()
            if each
        }

    def is_exactly(self, kind: str, text: str) -> bool:
        """Return whether a pattern of a list is the whole text."""
        return kind in self._patterns and self._patterns[kind].fullmatch(text) is not None

    def found(self, kind: str, text: str) -> list[str]:
        """Return each occurrence of a list's patterns."""
        pattern = self._patterns.get(kind)
        return [match.group() for match in pattern.finditer(text)] if pattern else []

    def without(self, text: str, *kinds: str) -> str:
        """Return what is left of a text once some lists' words are taken out, in that order."""
        for kind in kinds:
            if pattern := self._patterns.get(kind):
                text = " ".join(pattern.sub("", text).split())
        return text


@cache
def follow_up_words(code: str) -> FollowUpWords:
    """Return a language's lists. They are empty if it has no file."""
    return FollowUpWords(code)
