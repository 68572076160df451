"""Finds the date and the time, which an LLM has from its prompt, in a step's data."""

from datetime import datetime, timedelta
import re

from ...language.text import name_words
from ...model.plan import Step
from .sentence import ParsedSentence
from .unsaid import has_own_fields, holds, unsaid_leaves
from .values import has_unsaid_values

_DATE = re.compile(
    r"(?<!\d)(?:20\d\d-W?\d\d?|20\d\d[./]\d\d?[./]\d\d?|20\d\d[01]\d[0-3]\d"
    r"|\d\d?([./-])\d\d?\1(?:20)?\d\d)(?![\d.]\d|\d)"
)
_DAY_AND_MONTH = re.compile(r"(?<![\d.])(\d\d?)[./-] ?(\d\d?)(?!\d)")
_TIME = re.compile(r"(?<![\d:])(\d\d?):(\d\d)")
_DAYS_AROUND = (timedelta(days=-1), timedelta(), timedelta(days=1))
_HALF_A_DAY = 12 * 60
_MINUTES_OFF = 2


def _tells_the_day(text: str, heard: ParsedSentence, at: datetime) -> bool:
    unsaid = [word for word in name_words(text) if word not in heard.sentence.words]
    if _DATE.search(text) or heard.language.finds("calendar", " ".join(unsaid)):
        return True
    pairs = [{int(one), int(other)} for one, other in _DAY_AND_MONTH.findall(text)]
    for day in (at + distance for distance in _DAYS_AROUND):
        # A script's fields are often English, whatever the household speaks.
        words = f"{day:%A %a %B %b %Y}".lower().split()
        if {day.day, day.month} in pairs or any(word in unsaid for word in words):
            return True
    return False


def _tells_the_time(text: str, heard: ParsedSentence, at: datetime) -> bool:
    for hour, minute in _TIME.findall(text):
        apart = ((int(hour) - at.hour) * 60 + int(minute) - at.minute) % _HALF_A_DAY
        if min(apart, _HALF_A_DAY - apart) <= _MINUTES_OFF and int(hour) not in heard.numbers:
            return True
    return False


def holds_the_clock(step: Step, heard: ParsedSentence, at: datetime) -> bool:
    """Return whether a value was taken from the day or the minute in which it was said."""
    leaves = unsaid_leaves(step, heard)
    if leaves and holds(heard, "today") and has_unsaid_values(step, heard):
        return True
    texts = (leaf for leaf in leaves if isinstance(leaf, str))
    return any(_tells_the_day(t, heard, at) or _tells_the_time(t, heard, at) for t in texts)


def _parts(at: datetime) -> dict[str, int]:
    return {
        "year": at.year,
        "month": at.month,
        "week": at.isocalendar().week,
        "day": at.day,
        "weekday": at.isoweekday(),
        "weekday from 0": at.weekday(),
        "hour": at.hour,
    }


def clock_doubts(step: Step, heard: ParsedSentence, then: datetime, now: datetime) -> set[object]:
    """Return the parts of the date that a bare number matched then, and no longer does."""
    if not has_own_fields(step):
        return set()
    values = {str(leaf).lstrip("0") for leaf in unsaid_leaves(step, heard)}
    present = _parts(now)
    return {
        part
        for part, value in _parts(then).items()
        if str(value).lstrip("0") in values and present[part] != value
    }
