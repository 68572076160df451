"""What every part of one entry is handed."""

from collections.abc import Callable, Coroutine, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
import logging
from typing import Any

from homeassistant.components import conversation
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.util import dt as dt_util
from homeassistant.util.signal_type import SignalTypeFormat
from homeassistant.util.ulid import ulid_now

from .clock import Clock
from .const import DOMAIN, LOGGER, PAUSED
from .errors import NotReadyError
from .live_turns import LiveTurns
from .model.event import Event, EventType, Trace
from .model.forgetting import Gone
from .settings import Settings
from .store import events
from .store.faults import StoreError
from .store.store import Store

type Stop = Callable[[], None]


@dataclass(frozen=True, slots=True)
class FinishedTurn:
    """A turn after its reply."""

    id: str
    root: str
    """The conversation's id."""
    at: datetime
    text: str
    reply: str
    language: str
    user_id: str | None
    """Its owner. A satellite's or an automation's turn has none, and is the household's."""
    speaker: str | None
    """The user, or else the satellite."""
    area_id: str | None
    automated: bool
    handled_by: str
    """`eve`, `llm`, `matcher` or `nobody`."""
    on_record: bool
    """If not, no word of it may be stored: it holds a secret, or forgets, or learning is paused."""
    asks_to_remember: bool = False
    listens: bool = False
    """The agent asked for the conversation to continue."""
    may_echo: bool = False
    """Another satellite had just heard the same words."""
    decision: Mapping[str, Any] = field(default_factory=dict)
    """Why it was handled that way, as JSON. It holds the sentence's words."""
    content: Sequence[conversation.Content] = ()
    """The user's message in the chat log, and all that the turn added."""
    claim_ids: Sequence[str] = ()
    """The claims that were handed to the LLM or stored in it."""

    @property
    def trace(self) -> Trace:
        """What its events belong to."""
        return Trace(self.root, self.id, self.user_id)


TURN_STARTED = SignalTypeFormat[str]("eve_assist_turn_started_{}")
"""Sends the turn's id. Every turn that starts also finishes."""
TURN_FINISHED = SignalTypeFormat[FinishedTurn]("eve_assist_turn_finished_{}")
RECORDED = SignalTypeFormat[Event]("eve_assist_recorded_{}")
FORGOT = SignalTypeFormat[()]("eve_assist_forgot_{}")
"""Sends after turns were deleted from the store."""
LEARNED = SignalTypeFormat[str | None]("eve_assist_learned_{}")
"""Sends the owner of an experience, lesson, verdict or approval that was stored."""
EXPIRED = SignalTypeFormat[Gone]("eve_assist_expired_{}")
"""Sends the experiences that retention has deleted."""
QUEUE_CHANGED = SignalTypeFormat[()]("eve_assist_queue_changed_{}")
"""Sends when the count of waiting turns or of failed extractions has changed."""
HEALTH_UPDATED = SignalTypeFormat[()]("eve_assist_health_updated_{}")


class Runtime:
    """An entry's settings and store, and the signals between its parts."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self.hass = hass
        self.entry = entry
        self.settings = Settings.of(entry.options)
        self.store = Store(hass, entry.entry_id)
        self.clock = Clock(hass, self.store)
        self.paused: bool = entry.data.get(PAUSED, False)
        """Nothing is learned from conversations."""
        self.live_turns = LiveTurns()
        self._unsaved: list[Event] = []
        self._saving_soon = False
        # Not the entry's id: a turn that outlasts a reload must not reach the new parts.
        self._id = ulid_now()
        entry.async_on_unload(self.listen(TURN_STARTED, self.live_turns.add))
        entry.async_on_unload(self.listen(TURN_FINISHED, self._save_turn))

    @callback
    def listen[*Ts](self, signal: SignalTypeFormat[*Ts], listener: Callable[[*Ts], object]) -> Stop:
        """Call a listener in the event loop as soon as this entry sends. Returns what ends that."""

        @callback
        def guarded(*message: *Ts) -> None:
            try:
                listener(*message)
            except Exception:  # noqa: BLE001
                # The dispatcher would log the message and the error's text, with people's words.
                LOGGER.exception("A part of EVE Assist failed")

        return async_dispatcher_connect(self.hass, signal.format(self._id), guarded)

    @callback
    def send[*Ts](self, signal: SignalTypeFormat[*Ts], *message: *Ts) -> None:
        """Tell this entry's listeners."""
        async_dispatcher_send(self.hass, signal.format(self._id), *message)

    @callback
    def in_background(self, work: Coroutine[Any, Any, object]) -> None:
        """Start work that no reply waits for, and whose failure reaches no turn."""

        async def guarded() -> None:
            try:
                await work
            except NotReadyError:
                LOGGER.debug("Nothing is learned, because the database could not be read")
            except StoreError as error:
                # A fault is logged once, with its repair.
                level = logging.DEBUG if self.store.closed or error.fault else logging.ERROR
                LOGGER.log(level, "Cannot use %s: %s", self.store.path, error)
            except Exception:  # noqa: BLE001
                LOGGER.exception("Learning failed")

        self.entry.async_create_background_task(self.hass, guarded(), DOMAIN)

    @callback
    def record(
        self,
        type_: EventType,
        trace: Trace,
        claim_id: str | None = None,
        *,
        derived: bool = False,
        **data: Any,
    ) -> None:
        """Add an event to the timeline. Those of one moment, or of one turn, share a write."""
        event = Event(dt_util.utcnow(), type_, trace, claim_id, data, derived)
        if not (self._saving_soon or trace.turn_id in self.live_turns):
            self._saving_soon = True
            self.hass.loop.call_soon(self._save)
        self._unsaved.append(event)
        self.send(RECORDED, event)

    def _save_turn(self, turn: FinishedTurn) -> None:
        self.live_turns.remove(turn.id)
        self.in_background(self.async_save_events())

    def _save(self) -> None:
        self._saving_soon = False
        self.in_background(self.async_save_events())

    async def async_save_events(self) -> None:
        """Write the events that wait."""
        unsaved = self._unsaved
        self._unsaved = []
        if unsaved:
            await self.store.async_share(events.add, unsaved)
            await self.clock.async_note()
