"""Notices an agent that controls the home without the context of its turn."""

from contextvars import ContextVar
from typing import Self

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Context, Event, HomeAssistant, callback
from homeassistant.helpers.script import script_stack_cv

from .calls import async_read_call

_WATCHING: ContextVar[object] = ContextVar("eve_assist_stray_calls", default=None)


class StrayCalls:
    """Watches the calls to exposed entities while an agent works on a turn."""

    def __init__(self, hass: HomeAssistant, context: Context) -> None:
        self._hass = hass
        self._context = context
        self._scripts = set(script_stack_cv.get() or ())
        self.by_agent = False
        """The agent's own task made such a call."""
        self.by_api = False
        """A user made one: the agent through REST or MCP, or someone at a dashboard."""

    def __enter__(self) -> Self:
        """Start watching."""
        self._token = _WATCHING.set(self)
        self._stop = self._hass.bus.async_listen(EVENT_CALL_SERVICE, self._take)
        return self

    def __exit__(self, *_: object) -> None:
        """Stop watching."""
        self._stop()
        _WATCHING.reset(self._token)

    @callback
    def _take(self, event: Event) -> None:
        context = event.context
        in_script = not self._scripts.issuperset(script_stack_cv.get() or ())
        if context.id == self._context.id or in_script:
            return
        in_task = _WATCHING.get() is self
        from_outside = context.user_id is not None and context.parent_id is None
        if (in_task or from_outside) and self._reaches_exposed(event):
            self.by_agent |= in_task
            self.by_api |= not in_task

    def _reaches_exposed(self, event: Event) -> bool:
        call = async_read_call(self._hass, event)
        entity_ids = [call.action] if call.domain == "script" and not call.before else call.before
        return any(async_should_expose(self._hass, conversation.DOMAIN, id_) for id_ in entity_ids)
