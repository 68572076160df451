"""Writes a plan as the rows of Home Assistant's action editor, which teaching reads back."""

from typing import Any

from homeassistant.const import ATTR_ENTITY_ID, ENTITY_MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ..model.plan import Plan, Scope, Step
from .editor_rows import HERE


def _target(hass: HomeAssistant, step: Step) -> object:
    target = step.target
    if target.scope is Scope.ENTITY:
        entity_id = er.async_resolve_entity_id(er.async_get(hass), target.id)
        return {ATTR_ENTITY_ID: entity_id or next((m.entity_id for m in step.members), target.id)}
    if target.device_classes and step.members:
        # A room's blinds must not become all of its covers.
        entity_ids = [member.entity_id for member in step.members]
        return {ATTR_ENTITY_ID: entity_ids[0] if len(entity_ids) == 1 else entity_ids}
    if target.scope is Scope.HERE:
        return HERE
    if target.scope is Scope.EVERYWHERE:
        return {ATTR_ENTITY_ID: ENTITY_MATCH_ALL}
    return None if target.scope is Scope.NONE else {f"{target.scope}_id": target.id}


def _row(hass: HomeAssistant, step: Step) -> dict[str, Any]:
    row: dict[str, Any] = {"action": step.action, "data": step.data.as_dict()}
    if step.change:
        row["data"].pop(step.change.field, None)
        if step.change.field in ("brightness", "brightness_pct"):
            field = step.change.field.replace("brightness", "brightness_step")
            row["data"][field] = step.change.amount
        elif step.change.field == "volume_level":
            row["action"] = f"media_player.volume_{'up' if step.change.amount > 0 else 'down'}"
    if target := _target(hass, step):
        row["target"] = target
    return row


def rows_of(hass: HomeAssistant, plan: Plan) -> list[dict[str, Any]]:
    """Return a row for each step."""
    rows: list[dict[str, Any]] = []
    for step in plan:
        row = _row(hass, step)
        # One such row became a step for each kind of device in its room.
        if (
            step.domain != "homeassistant"
            or step.target.scope is Scope.ENTITY
            or [row] != rows[-1:]
        ):
            rows.append(row)
    return rows


def fits_rows(plan: Plan) -> bool:
    """Return whether rows say all of a plan. They have no "a degree more" and no "only blinds"."""
    return not any(step.change or step.target.device_classes for step in plan)
