"""Tells a secret from talk about one: "the PIN is 4711", but not "the PIN is in the safe"."""

import re

from .secret_words import IS, MEANWHILE, NO_VALUE, SPOKEN_DIGITS, SPOKEN_NUMBERS, any_of
from .text import fold
from .unnamed_secrets import opens_something

_HARMLESS = re.compile(any_of("harmless"))
_NEARBY = r"(?:[^.!?]|\.(?! )){0,60}?"
_DIGITS = rf"(?:(?:\d[ ,.-]{{0,2}}){{3}}\d|(?<!\w)(?:{SPOKEN_DIGITS}))"
_MIXED = r"(?<!\w)(?=\w{0,40}\d)(?=\w{0,40}[a-z])\w{5,}"
_VALUE = f"(?:{_DIGITS}|{_MIXED})"
_NAME = f"(?:{any_of('passwords')}|{any_of('codes')})"
_PASSWORD = any_of("passwords")
_LAST = rf"{any_of('is_last')}(?=$|[.,!]| und )"
_SHORT_OR_SPOKEN = rf"(?:\d{{3}}(?!\w)|{SPOKEN_NUMBERS}|{any_of('long_numbers')})"
_NAMED = re.compile(_NAME)
_AFTER_NAME = re.compile(
    "|".join(
        (
            _NEARBY + _VALUE,
            rf"{_NEARBY}(?:{IS}|:) {MEANWHILE}{_SHORT_OR_SPOKEN}",
            rf"[.!?] (?:\S{{1,4}} ){{0,2}}{_DIGITS}",
        )
    )
)
_AFTER_PASSWORD = re.compile(
    "|".join(
        (
            rf"{_NEARBY}(?:{IS}|[:=])(?: ?[\"„“]\w|\W{{0,3}}+{MEANWHILE}(?!{NO_VALUE})\w)",
            rf"(?:['’]s)? (?!{NO_VALUE}|{IS}|{any_of('meanwhile')})\S+$",
            rf" (?:(?!{any_of('elsewhere')})\S{{1,60}} ){{1,5}}{_LAST}",
        )
    )
)
_IS_PASSWORD = re.compile(_PASSWORD)
_BEFORE_VALUE = re.compile(rf"{any_of('before_value')} (?!{NO_VALUE})\w")
_VALUE_FIRST = re.compile(
    "|".join(
        (
            rf"{_VALUE}\W{{1,3}}{IS}{_NEARBY}{_NAME}",
            rf"{IS} {any_of('articles')} (?:\w+[ -])?{_PASSWORD}",
            rf"(?<!\w)dass? \S{{1,60}} {any_of('articles')} (?:\w+[ -]){{0,2}}{_PASSWORD} {_LAST}",
        )
    )
)
_UNNAMED = re.compile(
    "|".join(
        (
            rf"{any_of('unlocking')}{_NEARBY}{any_of('with')} {_DIGITS}",
            r"(?<!\w)[a-z]{2}\d{2}(?: ?[a-z\d]{4})(?: ?\d{4}){2,}",  # IBAN
            r"(?<![\w-])(?:sk-|gh[pos]_|github_pat_|xox[bp]-|akia|aiza|eyj)[\w-]{16,}",
            r"-----begin [a-z ]{0,20}private key",
            r"://[^\s/:@]{1,80}:[^\s/@]{1,80}@",
        )
    )
)
_STATED = re.compile(rf"{_NAME}{_NEARBY}(?:{IS}|[:=])\W{{0,3}}+{MEANWHILE}(?!{NO_VALUE})\w")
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
    if has_card or _UNNAMED.search(folded):
        return True
    return _gives_value(folded) or opens_something(folded)


def states_a_code(text: str) -> bool:
    """Return whether a text says what a code is, even if that looks like any other word."""
    return bool(_STATED.search(_HARMLESS.sub("_", " ".join(fold(text).split()))))
