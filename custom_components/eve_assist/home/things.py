"""The exposed entities, their devices and the rooms, as subjects of claims."""

from collections.abc import Callable

from homeassistant.core import HomeAssistant

from ..model.claim import Subject


class Things:
    """Finds what a text names."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass

    def async_start(self) -> list[Callable[[], None]]:
        """Follow the registries. Returns what stops that."""
        return []

    def named_in(self, text: str) -> tuple[Subject, ...]:
        """Return the things that a text names beyond doubt."""
        return ()

    def name_now(self, subject: Subject) -> str | None:
        """Return what a subject is called today, or None if it is gone."""
        return subject.name
