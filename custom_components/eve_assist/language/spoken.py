"""Durations and enumerations as EVE says them."""

from collections.abc import Sequence

from ..model.timers import in_units
from .language import language_code
from .loader import Section, by_language

_SECTIONS = by_language("durations")


def _section(language: str) -> Section:
    return _SECTIONS.get(language_code(language), _SECTIONS["en"])


def enumeration(parts: Sequence[str], language: str) -> str:
    """Return "milk, eggs and flour"."""
    conjunction = _section(language)["and"].split()[0]
    return f" {conjunction} ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def _counted(count: int, forms: Sequence[str]) -> str:
    if count == 1:
        return forms[0]
    # Polish has a plural of its own for these.
    is_few = count % 10 in (2, 3, 4) and count % 100 not in (12, 13, 14)
    return f"{count} {forms[1] if is_few else forms[-1]}"


def spoken_duration(seconds: int, language: str) -> str:
    """Return "1 hour and 5 minutes". Where a language has cases, it is the accusative."""
    section = _section(language)
    counts = in_units(seconds) or {"seconds": 0}
    parts = [_counted(count, section[f"said_{unit}"]) for unit, count in counts.items()]
    return enumeration(parts, language)
