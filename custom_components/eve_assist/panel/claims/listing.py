"""Claims page by page: the newest first, or the best matches of a search."""

from collections.abc import Callable
from datetime import datetime
from itertools import islice
from typing import Any

from homeassistant.helpers import config_validation as cv
import probatio

from ...errors import invalid
from ...memory.claims.ledger import Place, Shelf, shelf_of
from ...memory.serialize import claim_view
from ...model.claim import MAX_CLAIM_LENGTH, ORDINARY_KINDS, Claim, Kind, Lifecycle
from ..base import PAGE, PAGED, Json, Request

MOST_MATCHES = 300

_NOISE = 0.05
_KINDS = {"said": ORDINARY_KINDS} | {kind.value: frozenset({kind}) for kind in Kind}

QUERY: dict[Any, Any] = {
    probatio.Optional("query"): cv.string,
    probatio.Optional("scope"): probatio.In(["household", "user", "room"]),
    probatio.Optional("kind"): probatio.In(list(_KINDS)),
    probatio.Optional("lifecycle"): probatio.In([each.value for each in Lifecycle]),
    probatio.Optional("flagged"): cv.boolean,
}
FIELDS = QUERY | PAGED


def filter_of(request: Request) -> Callable[[Shelf], bool]:
    """Return what tells the shelves that the reader may see and has asked for."""
    data, owners = request.data, request.rights.owners
    kinds = _KINDS.get(data.get("kind", ""), frozenset(Kind))
    return lambda shelf: (
        shelf.user_id in owners
        and shelf.kind in kinds
        and data.get("scope") in (None, shelf.scope)
        and data.get("lifecycle") in (None, shelf.lifecycle)
        and (shelf.flagged or not data.get("flagged"))
    )


async def async_matches(request: Request, limit: int = MOST_MATCHES) -> list[Claim]:
    """Search past `Recall`: looking through the memory is no use of it, and no dream's signal."""
    wanted, query = filter_of(request), request.data["query"].strip()[:MAX_CLAIM_LENGTH]
    if named := (await request.eve.memory.async_ledger()).get(query):
        return [named] if wanted(shelf_of(named)) else []
    hits = await request.eve.finder.async_search(query, lambda c: wanted(shelf_of(c)), limit)
    # A word that many claims have counts little in each, so the best hit sets the bar.
    return [hit.claim for hit in hits if hit.relevance >= max(hits[0].relevance / 2, _NOISE)]


def _place(cursor: str) -> Place:
    at, _, claim_id = cursor.partition(" ")
    try:
        created_at = datetime.fromisoformat(at)
    except ValueError:
        raise invalid("bad_cursor") from None
    if not (claim_id and created_at.tzinfo):
        raise invalid("bad_cursor")
    return created_at, claim_id


async def _async_found(request: Request) -> tuple[list[Claim], str | None]:
    starts = {str(start): start for start in range(0, MOST_MATCHES, PAGE)}
    if (start := starts.get(request.data.get("cursor", "0"))) is None:
        raise invalid("bad_cursor")
    end = start + PAGE
    claims = await async_matches(request, min(end + 1, MOST_MATCHES))
    return claims[start:end], str(end) if claims[end:] else None


async def _async_newest(request: Request) -> tuple[list[Claim], str | None]:
    before = _place(request.data["cursor"]) if "cursor" in request.data else None
    ledger = await request.eve.memory.async_ledger()
    claims = list(islice(ledger.newest(filter_of(request), before), PAGE + 1))
    if len(claims) <= PAGE:
        return claims, None
    last = claims[PAGE - 1]
    return claims[:PAGE], f"{last.created_at.isoformat()} {last.id}"


async def async_page(request: Request) -> Json:
    """Answer with one page."""
    searches = request.data.get("query", "").strip()
    claims, cursor = await (_async_found if searches else _async_newest)(request)
    return {"items": [claim_view(claim) for claim in claims], "next": cursor}
