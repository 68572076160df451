"""Verdicts, edits and forgetting."""

from typing import Any

from homeassistant.helpers import config_validation as cv
import probatio

from ...errors import invalid
from ...memory.loss import async_loss_view
from ...memory.manager import claim_to_change
from ...memory.review import Ruling, async_review
from ...model.forgetting import ForgetRequest, Stretch
from ..base import Json, Request

REVIEW: dict[Any, Any] = {
    probatio.Required("claim_id"): cv.string,
    probatio.Optional("verdict"): probatio.In([each.value for each in Ruling]),
    probatio.Optional("text"): cv.string,
}
FORGET: dict[Any, Any] = {
    probatio.Optional("claim_id"): cv.string,
    probatio.Optional("conversation_id"): cv.string,
    probatio.Optional("confirm", default=False): cv.boolean,
}


async def async_rule(request: Request) -> Json:
    """Answer with the claim that came of it. A shared one is beyond a user who is no admin."""
    data = request.data
    if "verdict" not in data and "text" not in data:
        raise invalid("review_needs_change")
    claim = await async_review(
        *(request.eve.memory, request.rights, request.trace, data["claim_id"]),
        ruling=Ruling(data["verdict"]) if "verdict" in data else None,
        text=data.get("text"),
    )
    visible = claim.scope.user_id in request.rights.owners
    return {"id": claim.id if visible else None, "lifecycle": claim.lifecycle.value}


async def async_forget(request: Request) -> Json:
    """Answer with what is lost and what stays, or without `confirm` would be."""
    eve, rights = request.eve, request.rights
    claim_id, root = request.data.get("claim_id"), request.data.get("conversation_id")
    if bool(claim_id) == bool(root):
        raise invalid("forget_needs_one")
    ledger = await eve.memory.async_ledger()
    if claim_id:
        to_forget = ForgetRequest(rights.owners, [claim_to_change(rights, ledger, claim_id).id])
    else:
        to_forget = ForgetRequest(rights.owners, stretch=Stretch(root))
    if request.data["confirm"]:
        loss = await eve.forgetting.async_forget(to_forget, request.trace)
    else:
        loss = await eve.forgetting.async_preview(to_forget)
    more = await async_loss_view(eve.hass, loss)
    more["shared"] = loss.copies > 0 and len({c.scope.user_id for c in loss.claims}) > 1
    named = {name: value for name, value in more.items() if value}
    return {"claims": len(loss.claims), "turns": loss.turns, **named}
