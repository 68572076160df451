"""Reads Home Assistant's log."""

import re

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_RECORD_START = re.compile(r"^(?=\d{4}-\d\d-\d\d \d\d:)", re.MULTILINE)
_ERROR = re.compile(r"\S+ \S+ (ERROR|CRITICAL) ")
_MISUSE = re.compile(
    r"deprecat|blocking call|detected (code )?that|will (stop working|be removed)", re.IGNORECASE
)


def errors(log: str) -> list[str]:
    """Return the error records, or all output if Home Assistant never got to log."""
    records = _records(log)
    if not any(_RECORD_START.match(record) for record in records):
        return records
    return [record for record in records if _ERROR.match(record)]


def complaints_about_eve(log: str) -> list[str]:
    """Return the errors and the reports of misuse that name EVE, even in a traceback."""
    return [
        record
        for record in _records(log)
        if "eve_assist" in record and (_ERROR.match(record) or _MISUSE.search(record))
    ]


def _records(log: str) -> list[str]:
    return [part.strip() for part in _RECORD_START.split(_COLOUR.sub("", log)) if part.strip()]
