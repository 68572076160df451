"""Answers without the LLM: Home Assistant's strict matcher, kept from sensitive plans."""

from dataclasses import replace

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.helpers import intent

from ..home.tool_use import ToolUse, async_match
from ..home.view import HomeView
from ..model.plan import Scope, Step, Target
from .approvals import Approvals
from .turn import Turn

_SECURING = {
    ("lock", intent.INTENT_TURN_ON): "lock",
    ("cover", intent.INTENT_TURN_OFF): "close_cover",
}
_TARGET_SLOTS = frozenset({"name", "area", "floor", "domain", "device_class"})
_SWITCHING = (
    intent.INTENT_TURN_ON,
    intent.INTENT_TURN_OFF,
    intent.INTENT_TOGGLE,
    intent.INTENT_SET_POSITION,
)


class StrictMatcher:
    """One turn's try at the built-in sentences."""

    def __init__(self, view: HomeView, approvals: Approvals) -> None:
        self._view, self._approvals = view, approvals
        self.held_back = False
        """A sentence matched, but it would have opened the home."""

    def _is_sensitive(self, match: RecognizeResult) -> bool:
        slots = {name: slot.value for name, slot in match.entities.items()}
        if match.intent.name not in _SWITCHING or _TARGET_SLOTS.isdisjoint(slots):
            return False
        steps = []
        for state in async_match(self._view.hass, ToolUse(match.intent.name, slots, {})):
            service = _SECURING.get((state.domain, match.intent.name), "turn_on")
            step = Step(f"{state.domain}.{service}", Target(Scope.ENTITY, domain=state.domain))
            steps.append(replace(step, members=(self._view.member(state, step),)))
        self.held_back = self._approvals.is_sensitive(tuple(steps))
        return self.held_back

    async def async_try(self, turn: Turn) -> intent.IntentResponse | None:
        """Return the matcher's response, or None if the sentence is not one of its own."""
        return await conversation.async_handle_intents(
            self._view.hass,
            replace(turn.user_input, context=turn.context),
            turn.chat_log,
            intent_filter=self._is_sensitive,
        )
