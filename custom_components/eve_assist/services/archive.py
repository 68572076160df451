"""The action that searches the chat archive."""

from homeassistant.core import ServiceCall
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
import probatio

from ..errors import invalid
from ..eve import Eve
from ..store.archive import ArchivedTurn, TurnSelection
from .base import Response, ServiceAction, count, language_of, moment, reader_of, schema


def turn_view(turn: ArchivedTurn) -> Response:
    """Return an archived turn as JSON, without its decision."""
    return {
        "turn_id": turn.turn_id,
        "conversation_id": turn.root,
        "at": dt_util.as_local(turn.at).isoformat(),
        "text": turn.text,
        "reply": turn.reply,
        "handled_by": turn.handled_by,
        "scope": "user" if turn.user_id else "household",
        "area_id": turn.area_id,
        "language": turn.language,
        "automated": turn.automated,
    }


async def _search(eve: Eve, call: ServiceCall) -> Response:
    data = call.data
    since, until, offset = data.get("since"), data.get("until"), data["offset"]
    if since and until and since > until:
        raise invalid("archive_span")
    page = await eve.archive.async_search(
        data.get("query", ""),
        reader_of(eve, call),
        TurnSelection(since, until, data.get("conversation_id"), data["limit"], offset),
        language=language_of(call),
    )
    end = offset + len(page.turns)
    return {
        "turns": [turn_view(turn) for turn in page.turns],
        "total": page.total,
        "next_offset": end if end < page.total else None,
    }


ACTIONS: dict[str, ServiceAction] = {
    "search_archive": ServiceAction(
        _search,
        schema(
            {
                probatio.Optional("query"): cv.string,
                probatio.Optional("since"): moment,
                probatio.Optional("until"): moment,
                probatio.Optional("conversation_id"): cv.string,
                probatio.Optional("limit", default=20): count(100),
                probatio.Optional("offset", default=0): cv.positive_int,
            }
        ),
        for_everyone=True,
        only_reads=True,
    )
}
