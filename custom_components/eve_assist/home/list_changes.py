"""Finds the steps that take a change to a to-do list back."""

from collections.abc import Iterable, Sequence
from copy import copy
from datetime import datetime
from typing import Any

from homeassistant.components.todo import TodoItem, TodoItemStatus
from homeassistant.components.todo.const import DATA_COMPONENT
from homeassistant.core import HomeAssistant, callback

from ..model.plan import Step
from .inverse import ServiceAndData
from .list_items import items_of

type Items = tuple[TodoItem, ...]


@callback
def async_copy_lists(hass: HomeAssistant, entity_ids: Iterable[str]) -> dict[str, Items]:
    """Return a copy of what is on some lists. Other entities are left out."""
    component = hass.data.get(DATA_COMPONENT)
    lists = {}
    for entity_id in entity_ids:
        entity = component.get_entity(entity_id) if component else None
        if entity:
            lists[entity_id] = tuple(map(copy, entity.todo_items or ()))
    return lists


def _added_again(item: TodoItem) -> ServiceAndData:
    data: dict[str, Any] = {"item": item.summary}
    if item.due:
        data["due_datetime" if isinstance(item.due, datetime) else "due_date"] = str(item.due)
    if item.description:
        data["description"] = item.description
    return "add_item", data


def _is_among(item: TodoItem, names: Sequence[str]) -> bool:
    return any(each and each.casefold() in names for each in (item.uid, item.summary))


def items_back_to(before: Items, now: Items, steps: Sequence[Step]) -> list[ServiceAndData] | None:
    """Return what takes some steps back, or None unless each made one change that still shows."""
    names = [name.casefold() for step in steps for name in items_of(step)]
    old = {item.uid: item for item in before if _is_among(item, names)}
    new = {item.uid: item for item in now if _is_among(item, names)}
    if None in old or None in new or any("rename" in step.data for step in steps):
        return None
    back: list[ServiceAndData] = [("remove_item", {"item": [uid]}) for uid in new if uid not in old]
    for uid, item in old.items():
        if uid not in new:
            if item.status != TodoItemStatus.NEEDS_ACTION:
                # It would come back as something still to do.
                return None
            back.append(_added_again(item))
        elif new[uid].status != item.status:
            back.append(("update_item", {"item": uid, "status": item.status}))
    return back if back and len(back) == len(names) else None
