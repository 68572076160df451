"""All of a reader's claims as columns, without their texts."""

from collections.abc import Callable

from ...memory.claims.ledger import Shelf, shelf_of
from ...model.claim import Claim
from ..base import Json, Request
from .listing import async_matches, filter_of


def _columns(claims: list[Claim], wanted: Callable[[Shelf], bool]) -> Json:
    shown = [(claim, shelf) for claim in claims if wanted(shelf := shelf_of(claim))]
    rows = {claim.id: row for row, (claim, _) in enumerate(shown)}
    groups: dict[Shelf, int] = {}
    group_of = [groups.setdefault(shelf, len(groups)) for _, shelf in shown]
    return {
        "ids": list(rows),
        "group_of": group_of,
        "groups": [
            {"scope": g.scope, "kind": g.kind, "lifecycle": g.lifecycle, "flagged": g.flagged}
            for g in groups
        ],
        "relations": [
            (row, rows[relation.claim_id])
            for row, (claim, _) in enumerate(shown)
            for relation in claim.relations
            if relation.claim_id in rows
        ],
    }


async def async_cloud(request: Request) -> Json:
    """Answer with the ids, the group of each, and the relations as pairs of rows."""
    eve, searches = request.eve, request.data.get("query", "").strip()
    claims = await async_matches(request) if searches else list(await eve.memory.async_ledger())
    return await eve.hass.async_add_executor_job(_columns, claims, filter_of(request))
