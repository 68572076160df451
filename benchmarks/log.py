"""Shows the errors logged in a run, except those that the test home provokes in core."""

import logging
import re
from typing import TextIO

from homeassistant.components.intent.timers import TimerNotFoundError, TimersNotSupportedError
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.intent import IntentHandleError

from .world import PRODUCT

# The product's loggers, its files in a traceback, and core's "Error setting up entry … for …".
_NAMES_PRODUCT = re.compile(rf"(custom_components[./]| ){PRODUCT}\b")


def _is_provoked(error: BaseException | None) -> bool:
    """Whether a tool was tried on what cannot take it, or a device was broken on purpose."""
    return isinstance(error, TimerNotFoundError | TimersNotSupportedError | IntentHandleError) or (
        isinstance(error, HomeAssistantError) and str(error).endswith(" does not answer")
    )


class _Handler(logging.StreamHandler[TextIO]):
    def __init__(self) -> None:
        super().__init__()
        self.product_errors: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        # The text names the logger and holds the traceback, so this also finds what the product
        # let escape and core logged for it, such as a failed task.
        text = self.format(record)
        if _NAMES_PRODUCT.search(text):
            self.product_errors.append(text)
        elif record.exc_info and _is_provoked(record.exc_info[1]):
            return
        super().emit(record)


def watch() -> list[str]:
    """Log errors to stderr, and return a list that fills with the product's."""
    handler = _Handler()
    logging.basicConfig(level=logging.ERROR, handlers=[handler])
    return handler.product_errors
