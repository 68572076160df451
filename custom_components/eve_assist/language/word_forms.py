"""Rules that lead from one form of a word to another."""

from collections.abc import Iterable, Iterator
import re
import unicodedata

from .text import fold

# The tilde stays: año is not ano.
_ACCENTS = re.compile("[\u0300-\u0302\u0304-\u036f]")


def without_accents(text: str) -> str:
    """Spell a folded text as people type it in a hurry."""
    if text.isascii():
        return text
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", bare).replace("ł", "l")


class Rewrites:
    """Rules written as `pattern > replacement`. A pattern has to match the whole word."""

    def __init__(self, rules: Iterable[str] = ()) -> None:
        pairs = [fold(rule).split(" > ") for rule in rules]
        self._rules = [(re.compile(pattern), replacement) for pattern, replacement in pairs]

    def __bool__(self) -> bool:
        return bool(self._rules)

    def every(self, word: str) -> Iterator[str]:
        """Yield what each rule that fits makes of a word."""
        for pattern, replacement in self._rules:
            if match := pattern.fullmatch(word):
                yield match.expand(replacement)

    def first(self, word: str) -> str | None:
        """Return what the first rule that fits makes of a word."""
        return next(self.every(word), None)
