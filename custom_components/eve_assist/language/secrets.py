"""Tells a secret from talk about one: "the PIN is 4711", but not "the PIN is in the safe"."""

import re

from .loader import by_language, joined, whole_words
from .numbers import counting_words
from .text import fold

_READ_OUT = (*range(100), *range(100, 1001, 100), 2000)


def _any(name: str) -> str:
    return whole_words(map(fold, joined("secrets", name)))


def _spoken_numbers() -> tuple[str, str]:
    """Return patterns for three digits and for two numbers in words.

    A run keeps to one language, or "due to fire" would be two, two, four.
    """
    digit_runs = []
    number_runs = []
    for code, lists in by_language("secrets").items():
        digits = set(map(fold, lists["other_digits"]))
        numbers = set(digits)
        for number, words in counting_words(code, _READ_OUT).items():
            numbers.update(words)
            if len(str(number)) == 1:
                digits.update(words)
        digit_runs.append(f"(?:{whole_words(sorted(digits))}[ ,-]{{0,2}}){{3}}")
        number_runs.append(f"(?:{whole_words(sorted(numbers))}[ -]?){{2}}")
    return "|".join(digit_runs), "|".join(number_runs)


_THREE_DIGITS, _TWO_NUMBERS = _spoken_numbers()
_HARMLESS = re.compile(_any("harmless"))
_NEARBY = r"(?:[^.!?]|\.(?! )){0,60}?"
_DIGITS = rf"(?:(?:\d[ ,.-]{{0,2}}){{3}}\d|(?<!\w)(?:{_THREE_DIGITS}))"
_MIXED = r"(?<!\w)(?=\w{0,40}\d)(?=\w{0,40}[a-z])\w{5,}"
_VALUE = f"(?:{_DIGITS}|{_MIXED})"
_NAME = f"(?:{_any('passwords')}|{_any('codes')})"
_PASSWORD = _any("passwords")
_IS = _any("is")
_NO_VALUE = f"(?:{_any('elsewhere')}|{_any('whose')})"
_LAST = rf"{_any('is_last')}(?=$|[.,!]| und )"
_SHORT_OR_SPOKEN = rf"(?:\d{{3}}(?!\w)|{_TWO_NUMBERS}|{_any('long_numbers')})"
_NAMED = re.compile(_NAME)
_AFTER_NAME = re.compile(
    "|".join(
        (
            _NEARBY + _VALUE,
            rf"{_NEARBY}(?:{_IS}|:) {_SHORT_OR_SPOKEN}",
            rf"[.!?] (?:\S{{1,4}} ){{0,2}}{_DIGITS}",
        )
    )
)
_AFTER_PASSWORD = re.compile(
    "|".join(
        (
            rf"{_NEARBY}(?:{_IS}|[:=])(?: ?[\"„“]\w|\W{{0,3}}+(?!{_NO_VALUE})\w)",
            rf"(?:['’]s)? (?!{_NO_VALUE}|{_IS})\S+$",
            rf" (?:(?!{_any('elsewhere')})\S{{1,60}} ){{1,5}}{_LAST}",
        )
    )
)
_IS_PASSWORD = re.compile(_PASSWORD)
_BEFORE_VALUE = re.compile(rf"{_any('before_value')} (?!{_NO_VALUE})\w")
_VALUE_FIRST = re.compile(
    "|".join(
        (
            rf"{_VALUE}\W{{1,3}}{_IS}{_NEARBY}{_NAME}",
            rf"{_IS} {_any('articles')} (?:\w+[ -])?{_PASSWORD}",
            rf"(?<!\w)dass? \S{{1,60}} {_any('articles')} (?:\w+[ -]){{0,2}}{_PASSWORD} {_LAST}",
        )
    )
)
_UNNAMED = re.compile(
    "|".join(
        (
            rf"{_any('unlocking')}{_NEARBY}{_any('with')} {_DIGITS}",
            r"(?<!\w)[a-z]{2}\d{2}(?: ?[a-z\d]{4})(?: ?\d{4}){2,}",  # IBAN
            r"(?<![\w-])(?:sk-|gh[pos]_|github_pat_|xox[bp]-|akia|aiza|eyj)[\w-]{16,}",
            r"-----begin [a-z ]{0,20}private key",
            r"://[^\s/:@]{1,80}:[^\s/@]{1,80}@",
        )
    )
)
_STATED = re.compile(rf"{_NAME}{_NEARBY}(?:{_IS}|[:=])\W{{0,3}}+(?!{_NO_VALUE})\w")
_CARD = re.compile(r"(?<![\d+])[2-6]\d{3}(?:[ -]?\d){11,15}(?!\d)")


def _passes_luhn(number: str) -> bool:
    digits = [int(char) for char in reversed(number) if char.isdigit()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * d, 10)) for d in digits[1::2])) % 10 == 0


def _gives_value(text: str) -> bool:
    """Look around the words for a secret, so that a text without one costs a single pass."""
    names = list(_NAMED.finditer(text))
    return bool(names) and (
        any(_AFTER_NAME.match(text, name.end()) for name in names)
        or any(_AFTER_PASSWORD.match(text, name.end()) for name in _IS_PASSWORD.finditer(text))
        or any(_IS_PASSWORD.search(words[0]) for words in _BEFORE_VALUE.finditer(text))
        or bool(_VALUE_FIRST.search(text))
    )


def holds_secret(text: str) -> bool:
    """Return whether a text gives away a password, a code, a key or a bank number."""
    folded = _HARMLESS.sub("_", " ".join(fold(text).split()))
    has_card = any(map(_passes_luhn, _CARD.findall(folded)))
    return has_card or bool(_UNNAMED.search(folded)) or _gives_value(folded)


def states_a_code(text: str) -> bool:
    """Return whether a text says what a code is, even if that looks like any other word."""
    return bool(_STATED.search(_HARMLESS.sub("_", " ".join(fold(text).split()))))
