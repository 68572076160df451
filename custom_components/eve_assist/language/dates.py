"""Says a date."""

from datetime import date

from .loader import by_language

_ANSWERS = by_language("answers")


def spoken_date(day: date, code: str) -> str:
    """Return a date as one of EVE's languages writes it out."""
    lists = _ANSWERS[code]
    month = lists["months"].split()[day.month - 1]
    return str(lists["date"].format(day=day.day, month=month, year=day.year))
