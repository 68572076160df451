"""What all websocket commands share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import config_validation as cv
import probatio

from ..const import DOMAIN
from ..errors import explained
from ..eve import Eve, async_get_eve
from ..model.event import Trace
from ..model.rights import Rights

type Json = dict[str, Any]

PAGE = 30
PAGED: dict[Any, Any] = {probatio.Optional("cursor"): cv.string}
"""A list takes this, and answers with `items` and the `next` cursor."""


@dataclass(frozen=True, slots=True)
class Request:
    """One user's command to one entry."""

    eve: Eve
    rights: Rights
    """`rights.owners` is whose data the answer may hold."""
    context: Context
    data: Json

    @property
    def trace(self) -> Trace:
        """What its events belong to."""
        return Trace(self.context.id, user_id=self.rights.user_id)


@dataclass(frozen=True, slots=True)
class Command:
    """A command's handler and fields. One for everyone must keep to `Request.rights` itself."""

    handler: Callable[[Request], Awaitable[Json]]
    fields: dict[Any, Any] = field(default_factory=dict)
    for_everyone: bool = False


def rights_of(connection: websocket_api.ActiveConnection) -> Rights:
    """Return the rights of a connection's user."""
    return Rights(connection.user.id, connection.user.is_admin)


@callback
def async_register(hass: HomeAssistant, name: str, command: Command) -> None:
    """Register a command as `eve_assist/<name>`."""
    schema: dict[Any, Any] = {"type": f"{DOMAIN}/{name}", probatio.Optional("entry_id"): cv.string}

    @websocket_api.websocket_command(schema | command.fields)
    @websocket_api.async_response
    async def serve(
        hass: HomeAssistant, connection: websocket_api.ActiveConnection, message: Json
    ) -> None:
        rights = rights_of(connection)
        if not (command.for_everyone or rights.over_household):
            raise Unauthorized
        eve = async_get_eve(hass, message.get("entry_id"))
        with explained():
            answer = await command.handler(
                Request(eve, rights, connection.context(message), message)
            )
        connection.send_result(message["id"], answer)

    websocket_api.async_register_command(hass, serve)
