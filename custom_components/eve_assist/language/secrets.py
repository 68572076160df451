"""Tells a secret from talk about one: "the PIN is 4711", but not "the PIN is in the safe"."""

from pathlib import Path
import re

import yaml

from .text import fold

_LISTS: dict[str, list[str]] = yaml.safe_load(
    Path(__file__).with_name("secrets.yaml").read_text(encoding="utf-8")
)


def _any(name: str) -> str:
    return rf"(?<!\w)(?:{'|'.join(map(fold, _LISTS[name]))})(?!\w)"


_HARMLESS = re.compile(_any("harmless"))
_NEARBY = r"(?:[^.!?]|\.(?! )){0,60}?"
_DIGITS = rf"(?:(?:\d[ ,.-]{{0,2}}){{3}}\d|(?:{_any('digits')}[ ,-]{{0,2}}){{3}})"
_MIXED = r"(?<!\w)(?=\w{0,40}\d)(?=\w{0,40}[a-z])\w{5,}"
_VALUE = f"(?:{_DIGITS}|{_MIXED})"
_NAME = f"(?:{_any('passwords')}|{_any('codes')})"
_PASSWORD, _IS = _any("passwords"), _any("is")
_NO_VALUE = f"(?:{_any('elsewhere')}|{_any('whose')})"
_LAST = rf"{_any('is_last')}(?=$|[.,!]| und )"
_NUMBER = f"(?:{_any('numbers')}|{_any('digits')})"
_SHORT_OR_SPOKEN = rf"(?:\d{{3}}(?!\w)|{_NUMBER}[ -]{_NUMBER}|{_any('thousands')})"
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
        or bool(_VALUE_FIRST.search(text))
    )


def holds_secret(text: str) -> bool:
    """Return whether a text gives away a password, a code, a key or a bank number."""
    folded = _HARMLESS.sub("_", " ".join(fold(text).split()))
    has_card = any(map(_passes_luhn, _CARD.findall(folded)))
    return has_card or bool(_UNNAMED.search(folded)) or _gives_value(folded)
