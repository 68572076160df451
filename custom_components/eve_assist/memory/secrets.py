"""Tells a secret from talk about one: "the PIN is 4711", but not "the PIN is in the safe"."""

from pathlib import Path
import re

import yaml

from ..learning.text import fold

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
_SECRET = re.compile(
    "|".join(
        (
            _NAME + _NEARBY + _VALUE,
            rf"{_VALUE}\W{{1,3}}{_any('is')}{_NEARBY}{_NAME}",
            rf"{_any('passwords')}{_NEARBY}(?:{_any('is')}|[:=])\W{{0,3}}+(?!{_any('elsewhere')})\w",
            rf"{_any('passwords')} (?!{_any('elsewhere')}|{_any('is')})\S+$",
            rf"{_any('is')} {_any('articles')} (?:\w+[ -])?{_any('passwords')}",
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


def holds_secret(text: str) -> bool:
    """Return whether a text gives away a password, a code, a key or a bank number."""
    folded = _HARMLESS.sub("_", " ".join(fold(text).split()))
    return bool(_SECRET.search(folded)) or any(map(_passes_luhn, _CARD.findall(folded)))
