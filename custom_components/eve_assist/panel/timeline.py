"""The timeline, and the page of one turn."""

import re

from homeassistant.helpers import config_validation as cv
import probatio

from ..errors import invalid
from ..memory.claims.ledger import Ledger
from ..model.event import CATEGORIES, STATIONS, EventType
from ..store import timeline
from ..store.timeline import NEWEST, Filter, TimelineEntry
from .base import PAGE, PAGED, Command, Json, Request
from .explaining import async_turn, claim_named

INVENTORY = "inventory"

_CATEGORIES = {**CATEGORIES, INVENTORY: (EventType.CHANGED,)}
_IDS = ("claim_id", "turn_id", "trace_id")
_DETAILS = (
    *("handled_by", "seconds", "decision", "stage", "reason", "detail", "found", "relevance"),
    *("change", "lifecycle", "kind", "claims", "turns", "code"),
)
_LONGEST_TEXT = 300


def _filter(request: Request) -> Filter:
    data = request.data
    types = _CATEGORIES.get(data.get("category", ""), tuple(EventType))
    named = [data[name] for name in ("event_type", "station") if name in data]
    return Filter(
        request.rights.owners,
        [type_ for type_ in types if all(type_ == name for name in named)],
        inventory=data.get("category") == INVENTORY,
        **{name: data.get(name) for name in _IDS},
    )


def _item(request: Request, ledger: Ledger, entry: TimelineEntry) -> Json:
    event, said = entry.event, entry.said
    return {
        "id": entry.id,
        "at": event.at.isoformat(),
        "type": event.type.value,
        "derived": event.derived,
        "trace_id": event.trace.id if entry.traceable else None,
        "turn_id": event.trace.turn_id if entry.traceable else None,
        "text": f"{said[:_LONGEST_TEXT]}…" if said and len(said) > _LONGEST_TEXT else said,
        "claim": claim_named(request, ledger, event.claim_id),
        "data": {name: event.data[name] for name in _DETAILS if name in event.data},
    }


async def _events(request: Request) -> Json:
    cursor = request.data.get("cursor")
    if cursor is not None and not re.fullmatch(r"[0-9]{1,18}", cursor):
        raise invalid("bad_cursor")
    entries, rest = await request.eve.store.async_call(
        timeline.page, _filter(request), int(cursor or NEWEST), PAGE
    )
    ledger = await request.eve.memory.async_ledger()
    return {
        "items": [_item(request, ledger, entry) for entry in entries],
        "next": str(rest) if rest else None,
    }


async def _turn(request: Request) -> Json:
    if (turn := await async_turn(request, request.data["turn_id"])) is None:
        raise invalid("unknown_turn")
    return turn


COMMANDS = {
    "events": Command(
        _events,
        {
            **PAGED,
            **{probatio.Optional(name): cv.string for name in _IDS},
            probatio.Optional("category"): probatio.In(list(_CATEGORIES)),
            probatio.Optional("event_type"): probatio.In([each.value for each in EventType]),
            probatio.Optional("station"): probatio.In([each.value for each in STATIONS]),
        },
        for_everyone=True,
    ),
    "turn": Command(_turn, {probatio.Required("turn_id"): cv.string}, for_everyone=True),
}
