"""Reads the rows of Home Assistant's action editor, and says which of them cannot be taught."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.template import is_template_string
import probatio

from ..errors import invalid
from ..model.free_text import ROOM, SLOT
from .own_actions import own_action
from .taught_slots import marked

HERE: Literal["here"] = "here"
_DEEPEST = 10

# A plan always goes on after an error, and without templates nothing can read a response.
_WITHOUT_EFFECT = {"alias", "note", "metadata", "enabled", "continue_on_error", "response_variable"}
_OLD_NAMES = {"service": "action", "service_template": "action", "data_template": "data"}
_ROOM_TARGETS = (marked(ROOM), {"area_id": marked(ROOM)}, {"area_id": [marked(ROOM)]})
_BLOCKS = ("sequence", "parallel")
_CALL_SCHEMA = probatio.Schema(
    {
        probatio.Required("action"): cv.service,
        probatio.Optional("target", default=dict): probatio.Any(HERE, cv.TARGET_SERVICE_FIELDS),
        probatio.Optional("data", default=dict): dict,
        probatio.Optional("entity_id"): cv.comp_entity_ids,
    }
)


@dataclass(frozen=True, slots=True)
class TaughtCall:
    """A row that performs an action."""

    action: str
    target: dict[str, Any] | Literal["here"]
    data: dict[str, Any]
    aims_at_slot: bool = False
    """Its target was written as `{room}`."""


def calls_in(rows: list[Any]) -> list[TaughtCall]:
    """Return the calls of the rows that are switched on, in order."""
    return [call for number, row in enumerate(rows, 1) for call in _calls(row, number, depth=0)]


def _calls(row: Any, number: int, depth: int) -> Iterator[TaughtCall]:
    if not isinstance(row, dict) or depth > _DEEPEST:
        raise invalid("row_no_action", row=number)
    if not _is_enabled(row, number):
        return
    fields = {
        name: value
        for name, value in row.items()
        if name not in _WITHOUT_EFFECT and value is not None
    }
    for old, new in _OLD_NAMES.items():
        if old in fields and new not in fields:
            fields[new] = fields.pop(old)
    if len(fields) == 1 and (name := next(iter(fields))) in _BLOCKS:
        for inner in cv.ensure_list(fields[name]):
            yield from _calls(inner, number, depth + 1)
    elif fields.keys() == {"scene"}:
        yield _call({"action": "scene.turn_on", "entity_id": fields["scene"]}, number)
    else:
        yield _call(fields, number)


def _is_enabled(row: dict[str, Any], number: int) -> bool:
    enabled = row.get("enabled", True)
    if _holds_template(enabled):
        raise invalid("row_template", row=number)
    try:
        return cv.boolean(enabled)
    except probatio.Invalid as error:
        raise invalid("row_invalid", row=number, error=error) from error


def _call(fields: dict[str, Any], number: int) -> TaughtCall:
    if not fields.get("action"):
        raise invalid(_why_no_call(fields), row=number)
    if _holds_template(fields):
        raise invalid("row_template", row=number)
    if isinstance(target := fields.get("target"), dict):
        if any(_leaves(target.get("exclude"))):
            raise invalid("row_excludes", row=number)
        fields["target"] = {name: ids for name, ids in target.items() if name != "exclude"}
    aims_at_slot = fields.get("target") in _ROOM_TARGETS
    if aims_at_slot:
        fields["target"] = HERE
    _refuse_slots(fields)
    try:
        call = _CALL_SCHEMA(fields)
    except probatio.Invalid as error:
        raise invalid("row_invalid", row=number, error=error) from error
    if "entity_id" in call:
        call["data"] = call["data"] | {"entity_id": call["entity_id"]}
    action = own_action(call["action"]) or call["action"]
    return TaughtCall(action, call["target"], call["data"], aims_at_slot)


def _refuse_slots(fields: dict[str, Any]) -> None:
    """Never leave it to a slot what is done, or to which device."""
    if found := SLOT.search(str(fields["action"])):
        raise invalid("slot_in_name", slot=found[0])
    for leaf in _leaves([fields.get("target"), fields.get("entity_id")]):
        if found := SLOT.search(str(leaf)):
            raise invalid("slot_in_target", slot=found[0], room=marked(ROOM))


def _why_no_call(fields: dict[str, Any]) -> str:
    try:
        kind = cv.determine_script_action(fields)
    except ValueError:
        return "row_no_action"
    if kind == cv.SCRIPT_ACTION_CALL_SERVICE:
        return "row_no_action"
    return "row_device" if kind == cv.SCRIPT_ACTION_DEVICE_AUTOMATION else "row_building_block"


def _holds_template(value: Any) -> bool:
    return any(is_template_string(str(leaf)) for leaf in _leaves(value))


def _leaves(value: Any) -> list[Any]:
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return [leaf for item in items for leaf in _leaves(item)]
    return [value]
