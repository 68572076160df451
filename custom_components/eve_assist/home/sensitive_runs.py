"""Notices scripts and scenes that open the home although their definition does not show it."""

from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from homeassistant.components.homeassistant.scene import entities_in_scene
from homeassistant.const import (
    ATTR_DOMAIN,
    ATTR_ENTITY_ID,
    EVENT_CALL_SERVICE,
    EVENT_STATE_CHANGED,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, callback

from .calls import async_read_call
from .entrances import TRIGGERS, is_entrance
from .sensitivity import fingerprint

_OPEN = frozenset({"open", "opening", "unlocked", "unlocking", "disarmed", "disarming"})
_REMEMBERED = 200
_VENDOR_DELAY = timedelta(seconds=15)


@dataclass(frozen=True, slots=True)
class _Run:
    entity_id: str
    context_id: str
    blind_until: datetime | None = None
    """A vendor's scene acts behind Home Assistant's back, so only the time links it to a door."""


class SensitiveRuns:
    """Blames the scripts and scenes that were running when an entrance opened."""

    def __init__(
        self, hass: HomeAssistant, marked: Collection[str], found: Callable[[str], None]
    ) -> None:
        self._hass, self._marked, self._found = hass, marked, found
        self._runs: deque[_Run] = deque(maxlen=_REMEMBERED)

    @callback
    def async_start(self) -> list[Callable[[], None]]:
        """Start watching. Returns what stops it."""
        listen = self._hass.bus.async_listen
        return [
            listen("script_started", self._script_started),
            listen(EVENT_CALL_SERVICE, self._scene_called),
            listen(EVENT_STATE_CHANGED, self._opened, self._opens),
        ]

    @callback
    def _script_started(self, event: Event) -> None:
        self._runs.append(_Run(event.data[ATTR_ENTITY_ID], event.context.id))

    @callback
    def _scene_called(self, event: Event) -> None:
        if event.data[ATTR_DOMAIN] == "scene":
            for entity_id in async_read_call(self._hass, event).before:
                blind = not entities_in_scene(self._hass, entity_id)
                until = event.time_fired + _VENDOR_DELAY if blind else None
                self._runs.append(_Run(entity_id, event.context.id, until))

    @callback
    def _opens(self, data: EventStateChangedData) -> bool:
        old, new = data["old_state"], data["new_state"]
        if not old or not new or old.state in (new.state, STATE_UNAVAILABLE):
            return False
        if new.entity_id in self._marked:
            return True
        has_opened = new.state in _OPEN and old.state not in (*_OPEN, STATE_UNKNOWN)
        was_triggered = new.domain in TRIGGERS and new.state != STATE_UNAVAILABLE
        return (has_opened or was_triggered) and is_entrance(self._hass, new)

    @callback
    def _opened(self, event: Event[EventStateChangedData]) -> None:
        context = event.context
        anonymous = context.user_id is None and context.parent_id is None
        for run in self._runs:
            if run.context_id in (context.id, context.parent_id) or (
                anonymous and run.blind_until and event.time_fired <= run.blind_until
            ):
                self._found(fingerprint(self._hass, run.entity_id))
