"""What the home was like before someone else acted, so that it can be put back."""

from homeassistant.const import ATTR_DOMAIN, EVENT_CALL_SERVICE, EVENT_STATE_CHANGED
from homeassistant.core import Context, Event, EventStateChangedData, HomeAssistant, State, callback

from ..model.plan import Plan
from .calls import Call, CallWindow, async_read_call
from .footprint import Footprint
from .inverse import can_go_back
from .list_changes import async_copy_lists
from .outcome import TRAVELLERS
from .started_timers import async_timer_ids
from .view import HomeView


class Trail:
    """Follows one turn of the LLM or the matcher. Lists and the volume change without a call."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._lists = async_copy_lists(hass, hass.states.async_entity_ids("todo"))
        self._timer_ids = async_timer_ids(hass)
        self._first: dict[str, State] = {}
        self._changes: dict[tuple[str, str], State] = {}
        """By context and entity, the state that was left."""
        self._moves: list[Call] = []
        self._stops = [
            hass.bus.async_listen(EVENT_STATE_CHANGED, self._changed),
            hass.bus.async_listen(EVENT_CALL_SERVICE, self._called),
        ]

    @callback
    def close(self) -> None:
        """Stop following the home."""
        while self._stops:
            self._stops.pop()()

    @callback
    def _changed(self, event: Event[EventStateChangedData]) -> None:
        old = event.data["old_state"]
        if old and can_go_back(old.domain):
            self._first.setdefault(old.entity_id, old)
            self._changes.setdefault((event.context.id, old.entity_id), old)

    @callback
    def _called(self, event: Event) -> None:
        if event.data[ATTR_DOMAIN] in TRAVELLERS:
            self._moves.append(async_read_call(self._hass, event))

    def footprint(
        self, view: HomeView, plan: Plan, window: CallWindow, context: Context | None
    ) -> Footprint:
        """Return what a plan has changed so far, with all that was passed on in its context."""
        footprint = Footprint(plan)
        calls = [*window.own, *window.unsigned]
        for entity_id in {member.entity_id for step in plan for member in step.members}:
            found = (call.before[entity_id] for call in calls if entity_id in call.before)
            state = next(found, self._first.get(entity_id)) or self._hass.states.get(entity_id)
            if state:
                footprint.before[entity_id] = state
            if entity_id in self._lists:
                footprint.lists[entity_id] = self._lists[entity_id]
        for call in self._moves:
            if context and call.context.id == context.id:
                footprint.note_move(view, call)
        for (context_id, entity_id), state in self._changes.items():
            if context and context_id == context.id:
                footprint.before.setdefault(entity_id, state)
        footprint.note_timers(self._hass, self._timer_ids)
        return footprint


def context_of(plan: Plan, window: CallWindow) -> Context | None:
    """Return the context in which a plan's entities were called. A chat log does not show it."""
    entity_ids = {member.entity_id for step in plan for member in step.members}
    calls = (call for call in window.unsigned if not entity_ids.isdisjoint(call.before))
    return next((call.context for call in calls), None)
