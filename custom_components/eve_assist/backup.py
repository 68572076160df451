"""Keeps the databases whole in a backup, while EVE goes on writing."""

from contextlib import suppress
from datetime import datetime, timedelta

from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant
from homeassistant.helpers.event import async_call_later
from homeassistant.util.hass_dict import HassKey

from .const import DOMAIN
from .store.faults import StoreError
from .store.store import BACKING_UP

LONGEST_BACKUP = timedelta(hours=12)
"""A Supervisor that dies in a backup never says that it is over."""
_DEADLINE: HassKey[CALLBACK_TYPE] = HassKey(f"{DOMAIN}_backup_deadline")


async def _async_follow(hass: HomeAssistant, *, backing_up: bool) -> None:
    hass.data[BACKING_UP] = backing_up
    if _DEADLINE in hass.data:
        hass.data.pop(_DEADLINE)()
    if backing_up:

        async def give_up(_: datetime) -> None:
            await async_post_backup(hass)

        job = HassJob(give_up, cancel_on_shutdown=True)
        hass.data[_DEADLINE] = async_call_later(hass, LONGEST_BACKUP, job)
    for entry in hass.config_entries.async_entries(DOMAIN):
        # An entry has its store before it counts as loaded.
        if eve := getattr(entry, "runtime_data", None):
            # A database that cannot be written does not change, and must not stop the backup.
            with suppress(StoreError):
                await eve.store.async_freeze(frozen=hass.data[BACKING_UP])


async def async_pre_backup(hass: HomeAssistant) -> None:
    """Freeze each main file."""
    await _async_follow(hass, backing_up=True)


async def async_post_backup(hass: HomeAssistant) -> None:
    """Let them change again."""
    await _async_follow(hass, backing_up=False)
