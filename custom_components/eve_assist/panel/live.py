"""Tells open panels which of their lists have changed. It sends topics, never data."""

from collections import defaultdict
from datetime import timedelta

from homeassistant.components import websocket_api
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import DOMAIN, LOGGER
from ..eve import Eve
from ..memory.manager import CLAIMS_UPDATED, Update
from ..model.event import Event
from ..runtime import FORGOT, HEALTH_UPDATED, LEARNED, QUEUE_CHANGED, RECORDED, Stop
from .base import Json, rights_of

GATHER = timedelta(seconds=0.5)

_TOPICS = {"turn": ["learning"], "learning": ["jobs"], "dream": ["dreams", "learning"]}
_EVERYTHING = ("claims", "events", "learning", "jobs", "dreams")


class _Subscription:
    """Follows the loaded entries for one connection, across their reloads."""

    def __init__(
        self, hass: HomeAssistant, connection: websocket_api.ActiveConnection, message_id: int
    ) -> None:
        self._hass, self._connection, self._id = hass, connection, message_id
        self._changed: defaultdict[str, set[str]] = defaultdict(set)
        self._stops: list[Stop] = []
        self._soon = Debouncer(
            hass, LOGGER, cooldown=GATHER.total_seconds(), immediate=False, function=self._send
        )
        self._disconnect = async_dispatcher_connect(
            hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._entry_changed
        )

    @callback
    def _entry_changed(self, _: object, entry: ConfigEntry) -> None:
        if entry.domain == DOMAIN:
            self.follow()

    def follow(self) -> None:
        """Send the entries, and listen to each."""
        self._stop_listening()
        entries = self._hass.config_entries.async_loaded_entries(DOMAIN)
        self._stops = [stop for entry in entries for stop in self._listen(entry.runtime_data)]
        listed = [{"entry_id": entry.entry_id, "title": entry.title} for entry in entries]
        self._connection.send_event(self._id, {"entries": listed})

    def _listen(self, eve: Eve) -> list[Stop]:
        def note(owner: str | None, *topics: str) -> None:
            if owner in rights_of(self._connection).owners:
                self._changed[eve.entry.entry_id].update(topics)
                self._soon.async_schedule_call()

        def recorded(event: Event) -> None:
            note(event.trace.user_id, "events", *_TOPICS.get(event.type.category, ()))

        def updated(update: Update) -> None:
            for owner in {claim.scope.user_id for claim in update.changed}:
                note(owner, "claims")
            if update.removed:
                note(reader, "claims")

        reader, runtime = self._connection.user.id, eve.runtime
        return [
            runtime.listen(RECORDED, recorded),
            runtime.listen(CLAIMS_UPDATED, updated),
            runtime.listen(LEARNED, lambda owner: note(owner, "learning")),
            runtime.listen(FORGOT, lambda: note(reader, *_EVERYTHING)),
            runtime.listen(QUEUE_CHANGED, lambda: note(reader, "jobs")),
            runtime.listen(HEALTH_UPDATED, lambda: note(None, "health")),
        ]

    @callback
    def _send(self) -> None:
        while self._changed:
            entry_id, topics = self._changed.popitem()
            self._connection.send_event(self._id, {"entry_id": entry_id, "topics": sorted(topics)})

    def _stop_listening(self) -> None:
        while self._stops:
            self._stops.pop()()

    def close(self) -> None:
        """End the subscription."""
        self._disconnect()
        self._stop_listening()
        self._soon.async_shutdown()


@websocket_api.websocket_command({"type": f"{DOMAIN}/subscribe"})
@callback
def subscribe(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, message: Json
) -> None:
    """Send the entries, and from then on the topics that change for this user."""
    subscription = _Subscription(hass, connection, message["id"])
    connection.subscriptions[message["id"]] = subscription.close
    connection.send_result(message["id"])
    subscription.follow()
