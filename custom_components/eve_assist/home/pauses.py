"""Keeps "resume" to what was paused, whoever handles the pause and whoever the resume."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from homeassistant.components.media_player import DOMAIN as MEDIA_PLAYER
from homeassistant.components.media_player.const import INTENT_MEDIA_PAUSE
from homeassistant.const import (
    ATTR_DOMAIN,
    ATTR_SERVICE,
    EVENT_CALL_SERVICE,
    STATE_OFF,
    STATE_PAUSED,
)
from homeassistant.core import Context, Event, HomeAssistant, State, callback
from homeassistant.helpers import intent

from ..const import DOMAIN
from .calls import async_read_call

PAUSE = "media_player.media_pause"
RESUME = "media_player.media_play"


@callback
def _is_pause(data: Mapping[str, Any]) -> bool:
    return data[ATTR_DOMAIN] == MEDIA_PLAYER and f"{MEDIA_PLAYER}.{data[ATTR_SERVICE]}" == PAUSE


class Pauses:
    """Knows which players were paused together, and when. Core keeps that to itself."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._latest: dict[str, Event] = {}

    @callback
    def async_start(self) -> Callable[[], None]:
        """Note every call that pauses. Returns what stops that."""
        return self._hass.bus.async_listen(EVENT_CALL_SERVICE, self._note, _is_pause)

    @callback
    def _note(self, event: Event) -> None:
        self._latest.update(dict.fromkeys(async_read_call(self._hass, event).before, event))

    def to_resume(self, players: Sequence[State]) -> Sequence[State]:
        """Narrow the players of a room, or of the home, to those that were paused last."""
        calls = {
            player.entity_id: self._latest[player.entity_id]
            for player in players
            if player.entity_id in self._latest and player.state != STATE_OFF
        }
        last_call = max(calls.values(), key=lambda call: call.time_fired_timestamp, default=None)
        together = [
            player
            for player in players
            if last_call
            and player.entity_id in calls
            and calls[player.entity_id].context.id == last_call.context.id
        ]
        # A remote control or an app pauses without a call.
        since = last_call.time_fired_timestamp if last_call else 0
        by_hand = [
            player
            for player in players
            if player.state == STATE_PAUSED
            and player not in together
            and player.last_changed_timestamp > since
        ]
        if by_hand:
            return [max(by_hand, key=lambda player: player.last_changed_timestamp)]
        return together or players


@callback
def async_pause_handler(hass: HomeAssistant) -> intent.ServiceIntentHandler | None:
    """Return core's pause intent, unless the owner has replaced it."""
    for handler in intent.async_get(hass):
        if handler.intent_type == INTENT_MEDIA_PAUSE and isinstance(
            handler, intent.ServiceIntentHandler
        ):
            return handler
    return None


async def async_pause(
    hass: HomeAssistant,
    handler: intent.ServiceIntentHandler,
    entity_ids: Sequence[str],
    context: Context,
    language: str,
) -> None:
    """Pause players through the intent, which alone tells Assist's "resume" what to start.

    It keeps only its last use, and no slot can name several players, so it is handed the states.
    """
    states = list(filter(None, map(hass.states.get, entity_ids)))
    await handler.async_handle_states(
        intent.Intent(hass, DOMAIN, INTENT_MEDIA_PAUSE, {}, None, context, language),
        intent.MatchTargetsResult(is_match=True, states=states),
        intent.MatchTargetsConstraints(),
    )
