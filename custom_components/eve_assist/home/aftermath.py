"""Follows the devices for a moment after an action: for undo, and to see a reversal."""

from collections.abc import Callable

from homeassistant.const import ATTR_DOMAIN, EVENT_CALL_SERVICE, EVENT_STATE_CHANGED
from homeassistant.core import Context, Event, EventStateChangedData, HassJob, State, callback
from homeassistant.helpers.event import async_call_later

from ..model.plan import RUNNERS, Member, Step
from .calls import async_read_call
from .footprint import Footprint
from .inverse import can_go_back, commands_back_to
from .origins import Origin, Origins
from .outcome import MOVING, TRAVELLERS, has_obeyed
from .view import HomeView

REVERSAL_SECONDS = 15
# A door locks itself again, and a song ends.
_RETURNS_BY_ITSELF = ("lock", "media_player")


class Aftermath:
    """Fills in the footprint of one action."""

    def __init__(
        self,
        view: HomeView,
        origins: Origins,
        footprint: Footprint,
        context: Context,
        reversed_: Callable[[], None],
    ) -> None:
        hass = view.hass
        self._view, self._origins, self._context, self._reversed = view, origins, context, reversed_
        self._plan = plan = footprint.plan
        self._steps = {m.entity_id: (step, m) for step in plan for m in step.members}
        self._before = footprint.before
        self._footprint = footprint
        self._obeyed: set[str] = set()
        self._stops: list[Callable[[], None]] = [
            hass.bus.async_listen(EVENT_CALL_SERVICE, self._called),
            hass.bus.async_listen(EVENT_STATE_CHANGED, self._changed),
            async_call_later(hass, REVERSAL_SECONDS, HassJob(self.close, cancel_on_shutdown=True)),
        ]

    @callback
    def close(self, *_: object) -> None:
        """Stop following the devices."""
        while self._stops:
            self._stops.pop()()

    def _is_by_a_person(self, state: State) -> bool:
        context = state.context
        if state.domain in _RETURNS_BY_ITSELF and context.user_id is None:
            return self._origins.of(context) is Origin.REACTION
        if context.id == self._context.id:
            # For five seconds a wall switch bears the last caller's context, and so does a script.
            return not any(step.domain in RUNNERS for step in self._plan)
        return self._origins.of(context) in (Origin.PERSON, Origin.REACTION)

    def _is_reversal(self, state: State, step: Step, member: Member) -> bool:
        before = self._before.get(state.entity_id)
        if before is None or not can_go_back(state.domain) or has_obeyed(state, step, member):
            return False
        turned_back = state.state in MOVING
        return (turned_back or commands_back_to(before, state) == []) and self._is_by_a_person(
            state
        )

    @callback
    def _called(self, event: Event) -> None:
        if event.context.id != self._context.id or event.data[ATTR_DOMAIN] not in TRAVELLERS:
            return
        self._footprint.note_move(self._view, async_read_call(self._view.hass, event))

    @callback
    def _changed(self, event: Event[EventStateChangedData]) -> None:
        entity_id = event.data["entity_id"]
        old, new = event.data["old_state"], event.data["new_state"]
        if not old or not new:
            return
        if event.context.id == self._context.id:
            self._before.setdefault(entity_id, old)
        if entity_id not in self._steps:
            return
        if entity_id in self._obeyed and self._is_reversal(new, *self._steps[entity_id]):
            self.close()
            self._reversed()
        elif has_obeyed(new, *self._steps[entity_id]):
            self._obeyed.add(entity_id)
