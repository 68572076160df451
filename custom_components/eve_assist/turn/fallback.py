"""Answers without the LLM: Home Assistant's strict matcher, kept from sensitive plans."""

from copy import replace

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import State
from homeassistant.helpers import intent

from ..home.tool_use import ToolUse, async_match
from ..home.view import HomeView
from ..model.plan import RUNNERS, Scope, Step, Target
from .approvals import Approvals
from .replies import Reply, say
from .turn import Turn

_SECURING = {
    ("lock", intent.INTENT_TURN_ON): "lock",
    ("cover", intent.INTENT_TURN_OFF): "close_cover",
}
_TARGET_SLOTS = frozenset({"name", "area", "floor", "domain", "device_class"})
_BUILT_IN = "Hass"
_QUERIES = (intent.INTENT_GET_STATE, intent.INTENT_GET_TEMPERATURE)


class StrictMatcher:
    """One turn's try at the built-in sentences."""

    def __init__(self, view: HomeView, approvals: Approvals) -> None:
        self._view, self._approvals = view, approvals
        self.held_back = False
        """A sentence matched, but it would have opened the home."""

    def _would_open(self, name: str, states: list[State]) -> bool:
        steps = []
        for state in states:
            service = _SECURING.get((state.domain, name), "turn_on")
            step = Step(f"{state.domain}.{service}", Target(Scope.ENTITY, domain=state.domain))
            steps.append(replace(step, members=(self._view.member(state, step),)))
        return self._approvals.is_sensitive(tuple(steps))

    def _is_sensitive(self, match: RecognizeResult) -> bool:
        hass, name = self._view.hass, match.intent.name
        if not name.startswith(_BUILT_IN):
            # What an owner's own intent does cannot be seen, so any door in the home counts.
            others = [state for state in hass.states.async_all() if state.domain not in RUNNERS]
            return self._would_open(name, others)
        slots = {slot.name: slot.value for slot in match.entities_list}
        if name in _QUERIES or _TARGET_SLOTS.isdisjoint(slots):
            return False
        domains = next((h.platforms for h in intent.async_get(hass) if h.intent_type == name), None)
        states = async_match(hass, ToolUse(name, slots, {}))
        self.held_back = self._would_open(
            name, [s for s in states if not domains or s.domain in domains]
        )
        return self.held_back

    async def async_try(self, turn: Turn) -> intent.IntentResponse | None:
        """Return the matcher's response, or None if the sentence is not one of its own."""
        response = await conversation.async_handle_intents(
            self._view.hass,
            replace(turn.user_input, context=turn.context),
            turn.chat_log,
            intent_filter=self._is_sensitive,
        )
        if response and response.response_type is intent.IntentResponseType.ACTION_DONE:
            states = self._view.hass.states
            dead = [
                t.name
                for t in response.success_results
                if states.is_state(t.id or "", STATE_UNAVAILABLE)
            ]
            if dead:
                speech = say(Reply.UNAVAILABLE, turn.user_input.language, dead)
                response.async_set_error(intent.IntentResponseErrorCode.FAILED_TO_HANDLE, speech)
        return response
