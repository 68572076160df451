"""Reads from the timeline which claims people have searched for."""

from collections.abc import Iterable

from ...model.dream import Signal
from ...model.event import Event, EventType

_NO_DETAILS = frozenset({"query", "relevance", "automated", "candidate"})


def signals_of(events: Iterable[Event]) -> list[Signal]:
    """Return the finds of people's searches. Automations and words off the record give none."""
    return [
        Signal(
            *(event.claim_id, event.at, event.trace.id, event.trace.turn_id),
            *(event.data["query"], event.data["relevance"]),
            {name: value for name, value in event.data.items() if name not in _NO_DETAILS},
            event.trace.user_id,
        )
        for event in events
        if event.type is EventType.FOUND
        and event.claim_id
        and event.data.get("query")
        and not event.data.get("automated")
    ]
