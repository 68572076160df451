"""EVE Assist: a conversation agent that learns from the LLM behind it."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv, issue_registry as ir
from homeassistant.helpers.typing import ConfigType

from .commands.primers import async_drop_primers
from .const import DOMAIN
from .eve import Eve, EveConfigEntry
from .home.assistants import (
    async_follow_disabling,
    async_follow_renaming,
    async_leave_assistants,
    async_lend_assistants,
    async_reclaim_assistants,
)
from .notes.manager import async_remove_files
from .panel import async_hide_panel, async_setup_panel, async_show_panel
from .services import async_setup_services
from .store.store import Store
from .turn.history import async_drop_history

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = (Platform.BUTTON, Platform.CONVERSATION, Platform.SENSOR, Platform.SWITCH)


async def async_setup(hass: HomeAssistant, _: ConfigType) -> bool:
    """Register the actions and the panel's commands."""
    async_setup_services(hass)
    async_follow_renaming(hass)
    async_follow_disabling(hass)
    await async_setup_panel(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: EveConfigEntry) -> bool:
    """Start an agent."""
    try:
        entry.runtime_data = Eve(hass, entry)
        entry.runtime_data.async_start()
        await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
        await async_show_panel(hass)
    except Exception:
        await async_lend_assistants(hass, entry)
        raise
    await async_reclaim_assistants(hass, entry)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: EveConfigEntry) -> bool:
    """Stop an agent."""
    if unloaded := await hass.config_entries.async_unload_platforms(entry, PLATFORMS):
        await entry.runtime_data.async_unload()
    return unloaded


async def async_remove_entry(hass: HomeAssistant, entry: EveConfigEntry) -> None:
    """Give the voice assistants their LLM back, and delete what the agent has learned."""
    await async_leave_assistants(hass, entry)
    for domain, issue_id in list(ir.async_get(hass).issues):
        if domain == DOMAIN and issue_id.endswith(entry.entry_id):
            ir.async_delete_issue(hass, DOMAIN, issue_id)
    async_hide_panel(hass, entry)
    async_drop_history(hass, entry.entry_id)
    async_drop_primers(hass, entry.entry_id)
    await async_remove_files(hass, entry)
    await Store(hass, entry.entry_id).async_delete()
