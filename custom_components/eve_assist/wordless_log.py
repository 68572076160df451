"""Keeps people's words out of the log. An error's message may quote them, as a KeyError does."""

import logging
import traceback


def without_messages(record: logging.LogRecord) -> bool:
    """Reduce a record's error to its type and its frames, unless debug logging is on."""
    error = record.exc_info and record.exc_info[1]
    if error and not logging.getLogger(record.name).isEnabledFor(logging.DEBUG):
        frames = "".join(traceback.format_tb(error.__traceback__))
        record.msg = f"{record.getMessage()}: {type(error).__name__}\n{frames}"
        record.args = record.exc_info = None
    return True
