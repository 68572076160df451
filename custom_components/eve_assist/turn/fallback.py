"""Answers without the LLM: Home Assistant's strict matcher, kept from guesses and doors."""

from collections.abc import Awaitable, Callable
from copy import replace
from functools import lru_cache

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import State
from homeassistant.helpers import intent
from homeassistant.util.color import color_name_to_rgb

from ..commands.approvals import Approvals
from ..home.outcome import VANISH_WHEN_OFF
from ..home.tool_use import ToolUse, async_match
from ..home.view import HomeView
from ..language.language import Language, load_language
from ..language.replies import Reply, say
from ..model.decision import Act, Decision, Utterance
from ..model.plan import RUNNERS, Scope, Step, Target
from .guesses import DELAYED_COMMAND, QUERIES, is_guess
from .turn import Turn

type _Decide = Callable[[Utterance, str | None, str | None], Awaitable[Decision]]

_SECURING = {
    ("lock", intent.INTENT_TURN_ON): "lock",
    ("cover", intent.INTENT_TURN_OFF): "close_cover",
}
_TARGET_SLOTS = frozenset({"name", "area", "floor", "domain", "device_class"})
_BUILT_IN = "Hass"


@lru_cache(maxsize=4)
def bare_language(code: str) -> Language:
    """Load a language apart from its learner, which may not be ready."""
    return load_language(code, color_name_to_rgb)


class StrictMatcher:
    """One turn's try at the built-in sentences."""

    def __init__(self, view: HomeView, approvals: Approvals, decide: _Decide | None = None) -> None:
        self._view = view
        self._approvals = approvals
        self._decide = decide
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
        if name in QUERIES or _TARGET_SLOTS.isdisjoint(slots):
            return False
        domains = next((h.platforms for h in intent.async_get(hass) if h.intent_type == name), None)
        states = async_match(hass, ToolUse(name, slots, {}))
        self.held_back = self._would_open(
            name, [s for s in states if not domains or s.domain in domains]
        )
        return self.held_back

    async def _async_recognise(self, turn: Turn, text: str) -> RecognizeResult | None:
        """Return what a text matches, without carrying it out."""
        found: list[RecognizeResult] = []

        def keep(match: RecognizeResult) -> bool:
            found.append(match)
            return True

        user_input = replace(turn.user_input, text=text)
        await conversation.async_handle_intents(
            self._view.hass, user_input, turn.chat_log, intent_filter=keep
        )
        return found[0] if found else None

    async def _async_is_learned(self, turn: Turn, text: str) -> bool:
        if self._decide is None:
            return False
        utterance = replace(turn.utterance, text=text)
        decision = await self._decide(utterance, turn.context.user_id, turn.user_input.device_id)
        return isinstance(decision, Act)

    async def _async_understands(self, turn: Turn, text: str) -> bool:
        hass = self._view.hass
        if (match := await self._async_recognise(turn, text)) is None:
            return False
        # The built-in sentences also cover integrations that the home does not have.
        if all(handler.intent_type != match.intent.name for handler in intent.async_get(hass)):
            return False
        if match.intent.name.startswith(_BUILT_IN):
            language = await hass.async_add_executor_job(bare_language, turn.utterance.language)
            if is_guess(hass, match, text, language):
                return False
        if self._is_sensitive(match):
            return False
        if delayed := match.entities.get(DELAYED_COMMAND):
            # "I am leaving in ten minutes" fits as well as "lights off in ten minutes".
            command = str(delayed.value).strip()
            if await self._async_is_learned(turn, command):
                return True
            return await self._async_understands(turn, command)
        return True

    async def async_try(self, turn: Turn) -> intent.IntentResponse | None:
        """Return the matcher's response, or None if the sentence is not one of its own."""
        hass = self._view.hass
        if not await self._async_understands(turn, turn.user_input.text):
            return None
        may_vanish = {
            state.entity_id
            for state in hass.states.async_all(VANISH_WHEN_OFF)
            if state.state != STATE_UNAVAILABLE
        }
        response = await conversation.async_handle_intents(
            hass,
            replace(turn.user_input, context=turn.context),
            turn.chat_log,
            intent_filter=self._is_sensitive,
        )
        if response and response.response_type is intent.IntentResponseType.ACTION_DONE:
            goes_off = response.intent and response.intent.intent_type == intent.INTENT_TURN_OFF
            dead = [
                target.name
                for target in response.success_results
                if hass.states.is_state(target.id or "", STATE_UNAVAILABLE)
                and not (goes_off and target.id in may_vanish)
            ]
            if dead:
                speech = say(Reply.UNAVAILABLE, turn.user_input.language, dead)
                response.async_set_error(intent.IntentResponseErrorCode.FAILED_TO_HANDLE, speech)
        return response
