"""The button that keeps a room's present state as a phrase."""

from homeassistant.const import ATTR_AREA_ID
from homeassistant.helpers import config_validation as cv
import probatio

from ..commands.showing import async_keep_room, async_room_state
from ..commands.teach import Teacher
from ..language.language import language_code
from .base import Command, Json, Request

_ROOM = {probatio.Required(ATTR_AREA_ID): cv.string}


async def _room_state(request: Request) -> Json:
    eve = request.eve
    state = await async_room_state(eve.commands, request.data[ATTR_AREA_ID], request.rights.user_id)
    return state.view(eve.home)


async def _snapshot(request: Request) -> Json:
    eve = request.eve
    data = request.data
    language = language_code(data.get("language") or eve.hass.config.language)
    replaces = bool(await eve.commands.async_taught(data["text"]))
    teacher = Teacher(eve.commands, language, None)
    room = data[ATTR_AREA_ID]
    taught, state = await async_keep_room(teacher, data["text"], room, request.rights.user_id)
    return {"id": taught.experience.id, "replaced": replaces, **state.view(eve.home)}


COMMANDS = {
    "learning/room_state": Command(_room_state, _ROOM),
    "learning/snapshot": Command(
        _snapshot,
        {**_ROOM, probatio.Required("text"): cv.string, probatio.Optional("language"): cv.language},
    ),
}
