"""Brainwatch: the sidebar panel and its websocket commands."""

from hashlib import sha256
from pathlib import Path

from homeassistant.components import frontend, panel_custom, websocket_api
from homeassistant.components.http import StaticPathConfig
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ..const import DOMAIN
from . import (
    claims,
    dreams,
    learning,
    live,
    mending,
    needs_llm,
    overview,
    showing,
    statistics,
    timeline,
)
from .base import Command, async_register

URL_PATH = "eve-assist"
COMMANDS: dict[str, Command] = {
    name: command
    for module in (
        overview,
        needs_llm,
        learning,
        showing,
        claims,
        timeline,
        mending,
        dreams,
        statistics,
    )
    for name, command in module.COMMANDS.items()
}

_BUNDLE = Path(__file__).with_name("bundle")


def _bundle_url() -> str:
    """Return an address that changes with the bundle, so that browsers may cache it for good."""
    digest = sha256(b"".join(path.read_bytes() for path in sorted(_BUNDLE.glob("*.js"))))
    return f"/{DOMAIN}_panel/{digest.hexdigest()[:12]}"


async def async_setup_panel(hass: HomeAssistant) -> None:
    """Serve the bundle and register the commands."""
    hass.data[DOMAIN] = url = await hass.async_add_executor_job(_bundle_url)
    await hass.http.async_register_static_paths([StaticPathConfig(url, str(_BUNDLE))])
    websocket_api.async_register_command(hass, live.subscribe)
    for name, command in COMMANDS.items():
        async_register(hass, name, command)


async def async_show_panel(hass: HomeAssistant) -> None:
    """Put the panel into the sidebar, for every user: each may see their own memories."""
    if not frontend.async_panel_exists(hass, URL_PATH):
        await panel_custom.async_register_panel(
            *(hass, URL_PATH, "eve-brainwatch", "Brainwatch", "mdi:brain"),
            module_url=f"{hass.data[DOMAIN]}/brainwatch.js",
        )


@callback
def async_hide_panel(hass: HomeAssistant, removed: ConfigEntry) -> None:
    """Take the panel away with the last entry. A mere reload would throw its readers out."""
    if all(entry is removed for entry in hass.config_entries.async_entries(DOMAIN)):
        frontend.async_remove_panel(hass, URL_PATH, warn_if_unknown=False)
