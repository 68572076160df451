"""Whether a list holds the items that a plan takes off it or ticks off."""

from homeassistant.components.todo import TodoItem, TodoItemStatus
from homeassistant.components.todo.const import DATA_COMPONENT
from homeassistant.core import HomeAssistant

from ..model.plan import Plan, Step

_COMPLETE = "intent.HassListCompleteItem"
_BY_INTENT = (_COMPLETE, "intent.HassListRemoveItem")
_NEED_THE_ITEM = (*_BY_INTENT, "todo.remove_item", "todo.update_item")


def items_of(step: Step) -> list[str]:
    """Return the items that a step names. `todo.remove_item` takes several."""
    named = step.data.get("item", [])
    return [str(item).strip() for item in (named if isinstance(named, list) else [named])]


def _is_meant(entry: TodoItem, item: str, action: str) -> bool:
    """Compare as Home Assistant does: its intents ignore case, and its actions do not."""
    if action == _COMPLETE and entry.status != TodoItemStatus.NEEDS_ACTION:
        return False
    if item in (entry.uid, entry.summary):
        return True
    return action in _BY_INTENT and item.casefold() == (entry.summary or "").casefold()


def _entries(hass: HomeAssistant, list_id: str) -> list[TodoItem]:
    component = hass.data.get(DATA_COMPONENT)
    entity = component.get_entity(list_id) if component else None
    return list(entity.todo_items or ()) if entity else []


def missing_items(hass: HomeAssistant, plan: Plan) -> dict[str, list[str]]:
    """Return the items that a plan needs and does not find, by the entity id of their list."""
    left: dict[str, list[TodoItem]] = {}
    missing: dict[str, list[str]] = {}
    for step in plan:
        for member in step.members if step.action in _NEED_THE_ITEM else ():
            entries = left.setdefault(member.entity_id, _entries(hass, member.entity_id))
            for item in items_of(step):
                meant = [entry for entry in entries if _is_meant(entry, item, step.action)]
                if meant:
                    entries.remove(meant[0])
                else:
                    missing.setdefault(member.entity_id, []).append(item)
    return missing
