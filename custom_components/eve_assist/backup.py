"""Keeps the databases whole in a backup, while EVE goes on writing."""

from contextlib import suppress

from homeassistant.core import HomeAssistant

from .const import DOMAIN
from .store.faults import StoreError
from .store.store import BACKING_UP


async def _async_follow(hass: HomeAssistant, *, backing_up: bool) -> None:
    hass.data[BACKING_UP] = backing_up
    for entry in hass.config_entries.async_loaded_entries(DOMAIN):
        # A database that cannot be written does not change, and must not stop the backup.
        with suppress(StoreError):
            await entry.runtime_data.store.async_freeze(frozen=backing_up)


async def async_pre_backup(hass: HomeAssistant) -> None:
    """Freeze each main file."""
    await _async_follow(hass, backing_up=True)


async def async_post_backup(hass: HomeAssistant) -> None:
    """Let them change again."""
    await _async_follow(hass, backing_up=False)
