"""One claim, with nothing in it that points at what the reader may not see."""

from collections.abc import Collection
from typing import Any

from homeassistant.helpers import config_validation as cv
import probatio

from ...memory.claims.ledger import Ledger
from ...memory.manager import claim_to_change
from ...memory.serialize import claim_details
from ...model.claim import ORDINARY_KINDS, Basis, Evidence, Review
from ...model.event import STATIONS
from ...store import activity
from ..base import Json, Request

FIELDS: dict[Any, Any] = {probatio.Required("claim_id"): cv.string}


def _evidence(evidence: Evidence, owners: Collection[str | None], turns: Collection[str]) -> Json:
    """Describe evidence. A claim for everyone may rest on a turn that is its speaker's alone."""
    turn = None
    if evidence.turn_id:
        private = evidence.user_id is not None and evidence.user_id not in owners
        turn = "private" if private else "kept" if evidence.turn_id in turns else "gone"
    hides_pointer = evidence.basis is Basis.TOOL_RESULT and turn != "kept"
    return {
        "basis": evidence.basis.value,
        "at": evidence.at.isoformat(),
        "quote": "" if turn == "private" else evidence.quote,
        "pointer": "" if hides_pointer else evidence.pointer,
        "turn": turn,
        "turn_id": evidence.turn_id if turn == "kept" else None,
    }


def _visible(request: Request, ledger: Ledger, claim_id: str | None) -> Json | None:
    claim = ledger.get(claim_id or "")
    if claim is None or claim.scope.user_id not in request.rights.owners:
        return None
    return {"id": claim.id, "text": claim.text}


async def async_details(request: Request) -> Json:
    """Answer with a claim, its past and its activity."""
    eve, owners = request.eve, request.rights.owners
    ledger = await eve.memory.async_ledger()
    claim = claim_to_change(request.rights, ledger, request.data["claim_id"])
    await eve.runtime.async_save_events()
    turn_ids = {each.turn_id for each in claim.evidence if each.turn_id}
    turns = await eve.store.async_call(activity.known_turns, turn_ids, owners)
    reached = await eve.store.async_call(activity.stations, claim.id, owners)
    names = {user.id: user.name for user in await eve.hass.auth.async_get_users()}
    details = claim_details(claim, ledger, request.rights.user_id)
    for step in details["transitions"]:
        cause = step.pop("cause")
        step |= {"claim": _visible(request, ledger, cause), "user": names.get(cause)}
    return details | {
        "editable": claim.kind in ORDINARY_KINDS and claim.review is not Review.SOURCE,
        "evidence": [_evidence(each, owners, turns) for each in claim.evidence],
        "relations": [r for r in details["relations"] if _visible(request, ledger, r["id"])],
        "activity": [
            {"station": station.value, "count": count, "last_at": at and at.isoformat()}
            for station in STATIONS
            for count, at in [reached.get(station, (0, None))]
        ],
    }
