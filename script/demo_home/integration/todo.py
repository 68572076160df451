"""The demo home's shopping list."""

from copy import replace
from typing import override
from uuid import uuid4

from homeassistant.components.todo import TodoItem, TodoListEntity, TodoListEntityFeature
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback

from .entity import DemoEntity


async def async_setup_platform(
    _hass: HomeAssistant, _config: object, add_entities: AddEntitiesCallback, _discovery: object
) -> None:
    """Add the list."""
    add_entities([DemoList("Shopping list", "Kitchen")])


class DemoList(DemoEntity, TodoListEntity):
    """A list that starts empty."""

    _attr_supported_features = (
        TodoListEntityFeature.CREATE_TODO_ITEM
        | TodoListEntityFeature.UPDATE_TODO_ITEM
        | TodoListEntityFeature.DELETE_TODO_ITEM
    )

    def __init__(self, name: str, room: str) -> None:
        super().__init__(name, room)
        self._attr_todo_items = []

    def _show(self, items: list[TodoItem]) -> None:
        self._attr_todo_items = items
        self.async_write_ha_state()

    @override
    async def async_create_todo_item(self, item: TodoItem) -> None:
        self._show([*(self.todo_items or []), replace(item, uid=uuid4().hex)])

    @override
    async def async_update_todo_item(self, item: TodoItem) -> None:
        self._show([item if old.uid == item.uid else old for old in self.todo_items or []])

    @override
    async def async_delete_todo_items(self, uids: list[str]) -> None:
        self._show([item for item in self.todo_items or [] if item.uid not in uids])
