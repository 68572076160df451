"""Errors that a person reads."""

from collections.abc import Iterator
from contextlib import contextmanager

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from .const import DOMAIN
from .model.claim import MAX_CLAIM_LENGTH, RefusedError
from .store.faults import StoreError


class NotReadyError(Exception):
    """What was learned is still being read, or could not be."""


def invalid(key: str, **placeholders: object) -> ServiceValidationError:
    """Return the translated error with this key under `exceptions`."""
    return ServiceValidationError(
        translation_domain=DOMAIN,
        translation_key=key,
        translation_placeholders={name: str(value) for name, value in placeholders.items()},
    )


@contextmanager
def explained() -> Iterator[None]:
    """Turn EVE's own errors into translated ones."""
    try:
        yield
    except (NotReadyError, StoreError) as error:
        raise HomeAssistantError(translation_domain=DOMAIN, translation_key="store") from error
    except RefusedError as error:
        raise invalid(error.reason, limit=MAX_CLAIM_LENGTH) from error
