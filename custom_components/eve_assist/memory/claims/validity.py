"""Reads from a statement when it ends."""

from datetime import date, datetime, time, timedelta
import re
import unicodedata

from . import cues


def _any(name: str) -> str:
    return "|".join(cues.LISTS[name])


_DAY = r"\d\d?(?:\.|st|nd|rd|th)?"
_END = re.compile(
    rf"\b(?:{_any('until')}) (?:the )?(?P<end>{_any('tomorrow')}|{_any('weekdays')}"
    rf"|{_DAY} (?:of )?(?:{_any('months')})|(?:{_any('months')}) {_DAY})(?!\w|,? (?:the |den )?\d)",
    re.IGNORECASE,
)


def _last_day(words: str, today: date) -> date | None:
    weekday = cues.place("weekdays", words)
    month = cues.place("months", words)
    coming = (today + timedelta(days=days) for days in range(367))
    if weekday is not None:
        return next(day for day in coming if day > today and day.weekday() == weekday)
    if month is not None:
        wanted = month + 1, int(re.sub(r"\D", "", words))
        return next((day for day in coming if (day.month, day.day) == wanted), None)
    return today + timedelta(days=1)


def valid_until(text: str, said_at: datetime) -> datetime | None:
    """Return the end of the day that "until Friday" names. `said_at` is in the home's zone."""
    ends = list(_END.finditer(unicodedata.normalize("NFC", text)))
    if len(ends) != 1 or cues.has("no_end", text):
        return None
    day = _last_day(ends[0]["end"], said_at.date())
    return datetime.combine(day + timedelta(days=1), time(), said_at.tzinfo) if day else None
