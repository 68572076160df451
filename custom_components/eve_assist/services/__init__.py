"""The actions for automations."""

from collections.abc import Callable
from typing import Any

from homeassistant.const import ATTR_CONFIG_ENTRY_ID
from homeassistant.core import HomeAssistant, ServiceCall, SupportsResponse, callback
from homeassistant.helpers.service import async_register_admin_service

from ..const import DOMAIN
from ..errors import explained
from ..eve import async_get_eve
from . import archive, claims, commands, dreams, failures, transfer
from .base import Response, ServiceAction

ACTIONS: dict[str, ServiceAction] = (
    commands.ACTIONS
    | claims.ACTIONS
    | archive.ACTIONS
    | failures.ACTIONS
    | dreams.ACTIONS
    | transfer.ACTIONS
)


def _served(action: ServiceAction) -> Callable[[ServiceCall], Any]:
    async def serve(call: ServiceCall) -> Response:
        eve = async_get_eve(call.hass, call.data.get(ATTR_CONFIG_ENTRY_ID))
        with explained():
            return await action.handler(eve, call)

    return serve


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register every action."""
    for name, action in ACTIONS.items():
        response = SupportsResponse.ONLY if action.only_reads else SupportsResponse.OPTIONAL
        details = (DOMAIN, name, _served(action), action.schema, response)
        if action.for_everyone:
            hass.services.async_register(*details)
        else:
            async_register_admin_service(hass, *details)
