"""The parts from which the patterns for secrets are built. They match folded text."""

import unicodedata

from .loader import LANGUAGES, by_language, joined, whole_words
from .numbers import counting_words
from .text import fold

_READ_OUT = (*range(100), *range(100, 1001, 100), 2000)
# What is left of a shorter word may be another word.
_SHORTEST_BARE = 4


def any_of(*keys: str) -> str:
    """Return a pattern for the words of some lists, in all languages."""
    patterns = [fold(pattern) for key in keys for pattern in joined("secrets", key)]
    return whole_words(dict.fromkeys(patterns))


def _spellings(words: tuple[str, ...]) -> set[str]:
    """Return words with and without their accents, as people type both."""
    bare = {unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode() for word in words}
    return {*words, *(word for word in bare if len(word) >= _SHORTEST_BARE)}


def _spoken_numbers() -> tuple[str, str]:
    """Return patterns for three digits or more, and for two numbers or more, in words.

    A run keeps to one language, or "due to fire" would be two, two, four.
    """
    digit_runs = []
    number_runs = []
    for code, lists in by_language("secrets").items():
        digits = set(map(fold, lists["other_digits"]))
        numbers = set(digits)
        for number, words in counting_words(code, _READ_OUT).items():
            numbers.update(_spellings(words))
            if len(str(number)) == 1:
                digits.update(_spellings(words))
        digit_runs.append(f"(?:[ ,-]{{0,2}}{whole_words(sorted(digits))}){{3,12}}")
        number_runs.append(f"(?:[ ,-]{{0,2}}{whole_words(sorted(numbers))}){{2,12}}")
    return rf"(?=\w)(?:{'|'.join(digit_runs)})", rf"(?=\w)(?:{'|'.join(number_runs)})"


ONE_NUMBER = frozenset(
    words for code in LANGUAGES for words in counting_words(code, _READ_OUT).values()
)
SPOKEN_DIGITS, SPOKEN_NUMBERS = _spoken_numbers()
IS = any_of("is", "becomes")
MEANWHILE = rf"(?:{any_of('meanwhile')} ){{0,2}}+"
# "Old" describes a password, but "old dog" may be one.
_ONE_MORE_WORD = rf"-| (?!{any_of('meanwhile', 'elsewhere')})\w+[.!]?$"
NO_VALUE = rf"(?:{any_of('elsewhere', 'whose')}|{any_of('describing')}(?!{_ONE_MORE_WORD}))"
