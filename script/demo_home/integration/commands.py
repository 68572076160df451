"""The websocket commands with which the demo and the browser tests direct the home."""

from datetime import timedelta

from homeassistant.components import websocket_api
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import (
    config_validation as cv,
    entity_registry as er,
    issue_registry as ir,
)
import probatio

from .history.play import async_play
from .script import Answer, Json, Speaker, async_say
from .timers import async_settle, async_skip

type Connection = websocket_api.ActiveConnection


@websocket_api.require_admin
@websocket_api.websocket_command(
    {"type": "demo_home/play_history", "demo": str, "guest": str, "llm_agent": str}
)
@websocket_api.async_response
async def _play_history(hass: HomeAssistant, connection: Connection, message: Json) -> None:
    """Set EVE up some weeks ago, live until now, and put it in front of `llm_agent`."""
    users = {name: message[name] for name in ("demo", "guest")}
    entry_id = await async_play(hass, users, message["llm_agent"])
    connection.send_result(message["id"], {"entry_id": entry_id})


@websocket_api.require_admin
@websocket_api.websocket_command(
    {
        "type": "demo_home/say",
        probatio.Required("entry_id"): str,
        probatio.Required("text"): str,
        probatio.Exclusive("user_id", "speaker"): str,
        probatio.Exclusive("area_id", "speaker"): str,
        probatio.Optional("conversation_id"): str,
        probatio.Optional("language"): str,
        probatio.Optional("calls"): [probatio.ExactSequence([str, dict])],
        probatio.Optional("says"): str,
        probatio.Optional("extracts"): probatio.Any(str, [dict]),
    }
)
@websocket_api.async_response
async def _say(hass: HomeAssistant, connection: Connection, message: Json) -> None:
    """Say a sentence with a scripted answer ready, and wait until EVE has learned from it."""

    def given(*names: str) -> Json:
        return {name: message[name] for name in names if name in message}

    @callback
    def decided(event: Event) -> None:
        decision.update(event.data)

    entities = er.async_entries_for_config_entry(er.async_get(hass), message["entry_id"])
    decision: Json = {}
    stop = hass.bus.async_listen("eve_assist_decision", decided)
    try:
        result = await async_say(
            *(hass, Speaker(**given("user_id", "area_id")), message["text"]),
            Answer(**given("calls", "says", "extracts")),
            agent_id=next(each.entity_id for each in entities if each.domain == "conversation"),
            **given("conversation_id", "language"),
        )
        await async_settle(hass)
    finally:
        stop()
    speech = result.response.speech.get("plain", {}).get("speech", "")
    connection.send_result(
        message["id"], decision | {"conversation_id": result.conversation_id, "speech": speech}
    )


@websocket_api.require_admin
@websocket_api.websocket_command({"type": "demo_home/skip", "seconds": cv.positive_float})
@websocket_api.async_response
async def _skip(hass: HomeAssistant, connection: Connection, message: Json) -> None:
    """Run what is due in the next seconds. The clock stays."""
    await async_settle(hass)
    await async_skip(hass, timedelta(seconds=message["seconds"]))
    connection.send_result(message["id"])


@websocket_api.require_admin
@websocket_api.websocket_command(
    {"type": "demo_home/raise_repair", "key": str, "placeholders": {str: str}}
)
@callback
def _raise_repair(hass: HomeAssistant, connection: Connection, message: Json) -> None:
    """Show one of EVE's repairs without its cause, such as a full disk. It goes with the entry."""
    entry = hass.config_entries.async_entries("eve_assist")[0]
    ir.async_create_issue(
        hass,
        "eve_assist",
        f"demo_{message['key']}_{entry.entry_id}",
        is_fixable=False,
        severity=ir.IssueSeverity.WARNING,
        translation_key=message["key"],
        translation_placeholders=message["placeholders"],
    )
    connection.send_result(message["id"])


@websocket_api.websocket_command({"type": "recorder/info"})
@callback
def _recorder_info(_: HomeAssistant, connection: Connection, message: Json) -> None:
    """Answer in the missing recorder's place, or the frontend logs an error on every page."""
    connection.send_result(message["id"], {"migration_in_progress": False, "recording": False})


@callback
def async_register_commands(hass: HomeAssistant) -> None:
    """Register the commands."""
    for command in (_play_history, _say, _skip, _raise_repair, _recorder_info):
        websocket_api.async_register_command(hass, command)
