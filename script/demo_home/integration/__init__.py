"""The custom integration that furnishes the demo home. It runs inside Home Assistant."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.discovery import async_load_platform
from homeassistant.helpers.typing import ConfigType

from .commands import async_register_commands
from .offline import stay_offline

DOMAIN = "demo_home"
CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Add the devices."""
    stay_offline(hass)
    async_register_commands(hass)
    for platform in (Platform.COVER, Platform.LIGHT, Platform.LOCK, Platform.SWITCH):
        hass.async_create_task(async_load_platform(hass, platform, DOMAIN, {}, config))
    return True
