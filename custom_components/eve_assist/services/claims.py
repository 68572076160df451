"""The actions that store, find, review and forget claims."""

from typing import Any

from homeassistant.const import ATTR_AREA_ID
from homeassistant.core import ServiceCall
from homeassistant.helpers import area_registry as ar, config_validation as cv
from homeassistant.util import dt as dt_util
import probatio

from ..errors import invalid
from ..eve import Eve
from ..home.origins import Origin
from ..memory.claims.selection import Selection
from ..memory.loss import async_loss_view
from ..memory.manager import claim_to_change
from ..memory.recall import Query
from ..memory.review import Ruling, async_review
from ..memory.serialize import claim_details, claim_view, page_of
from ..model.claim import (
    HOUSEHOLD,
    ORDINARY_KINDS,
    Basis,
    ClaimScope,
    Evidence,
    Kind,
    Lifecycle,
    Statement,
    Writer,
)
from ..model.forgetting import ForgetRequest, Stretch
from ..model.search import Method
from ..rights import async_rights
from .base import (
    LANGUAGE,
    Response,
    ServiceAction,
    count,
    language_of,
    moment,
    reader_of,
    schema,
    trace_of,
)


def _is_a_person(eve: Eve, call: ServiceCall) -> bool:
    """Tell a person from a script, which bears the id of the user who started it."""
    return call.context.user_id is not None and eve.origins.of(call.context) is Origin.PERSON


def _scope(eve: Eve, call: ServiceCall) -> ClaimScope:
    user_id, area_id = call.context.user_id, call.data.get(ATTR_AREA_ID)
    usual = "user" if reader_of(eve, call) else "household"
    name = call.data.get("scope") or ("room" if area_id else usual)
    if (name == "room") != bool(area_id):
        raise invalid("room_scope_needs_area")
    if area_id and ar.async_get(call.hass).async_get_area(area_id) is None:
        raise invalid("unknown_area", area=area_id)
    if name == "user" and user_id is None:
        raise invalid("user_scope_needs_user")
    return HOUSEHOLD if name == "household" else ClaimScope(None if area_id else user_id, area_id)


def _check_order(start: Any, end: Any) -> None:
    if start and end and end <= start:
        raise invalid("ends_before_start")


async def _remember(eve: Eve, call: ServiceCall) -> Response:
    data, scope, user_id = call.data, _scope(eve, call), call.context.user_id
    _check_order(data.get("valid_from"), data.get("valid_until"))
    kind, rights = Kind(data["kind"]), await async_rights(call.hass, user_id)
    may_instruct = _is_a_person(eve, call) and scope.user_id in rights.owners
    statement = Statement(
        *(data["text"], Writer.ASKED),
        Evidence(Basis.QUOTE, dt_util.utcnow(), call.context.id, data["text"], user_id=user_id),
        language=language_of(call),
        kind=kind,
        scope=scope,
        valid_from=data.get("valid_from"),
        valid_until=data.get("valid_until"),
        needs_approval=kind is Kind.INSTRUCTION and not may_instruct,
    )
    claim = await eve.memory.async_write(statement, trace_of(call))
    return {"id": claim.id, "lifecycle": claim.lifecycle.value, "scope": claim.scope.name}


def _selection(eve: Eve, call: ServiceCall, **more: Any) -> Selection:
    data = call.data
    return Selection(
        *(reader_of(eve, call), dt_util.utcnow(), data.get("as_of")),
        kinds={Kind(data["kind"])} if "kind" in data else ORDINARY_KINDS,
        scope=data.get("scope"),
        area_id=data.get(ATTR_AREA_ID),
        candidates=data["candidates"],
        **more,
    )


async def _recall(eve: Eve, call: ServiceCall) -> Response:
    query = Query(
        *(call.data["query"], language_of(call), trace_of(call)),
        automated=not _is_a_person(eve, call),
        method=Method(call.data["method"]),
        limit=call.data["limit"],
    )
    hits = await eve.recall.async_search(query, _selection(eve, call))
    return {
        "claims": [claim_view(hit.claim) | {"relevance": round(hit.relevance, 3)} for hit in hits],
        "unindexed": eve.finder.unindexed,
    }


async def _list(eve: Eve, call: ServiceCall) -> Response:
    data, ledger = call.data, await eve.memory.async_ledger()
    rights = await async_rights(call.hass, call.context.user_id)
    selection = _selection(
        eve,
        call,
        audit=data["audit"],
        own_only=data["audit"] and not rights.over_household,
        secrets_of=rights.owners if _is_a_person(eve, call) else (),
        lifecycle=Lifecycle(data["lifecycle"]) if "lifecycle" in data else None,
    )
    page, rest = page_of(selection.newest_first(ledger), data["offset"], data["limit"])
    claims = [
        claim_details(claim, ledger, selection.user_id) if data["audit"] else claim_view(claim)
        for claim in page
    ]
    return {"claims": claims, **rest}


async def _review(eve: Eve, call: ServiceCall) -> Response:
    ruling = Ruling(call.data["verdict"]) if "verdict" in call.data else None
    text = call.data.get("text")
    if (text is not None or ruling in (Ruling.APPROVE, Ruling.SHARE)) and not _is_a_person(
        eve, call
    ):
        raise invalid("review_needs_person")
    rights = await async_rights(call.hass, call.context.user_id)
    claim = await async_review(
        eve.memory, rights, trace_of(call), call.data["id"], ruling=ruling, text=text
    )
    if claim.scope.is_open_to(reader_of(eve, call)) and not claim.secret:
        return claim_view(claim)
    return {"id": claim.id, "lifecycle": claim.lifecycle.value}


async def _forget(eve: Eve, call: ServiceCall) -> Response:
    data, ledger = call.data, await eve.memory.async_ledger()
    _check_order(data.get("start"), data.get("end"))
    rights = await async_rights(call.hass, call.context.user_id)
    stretch = Stretch(data.get("conversation_id"), data.get("start"), data.get("end"))
    ids = [claim_to_change(rights, ledger, claim_id).id for claim_id in data.get("id", ())]
    request = ForgetRequest(rights.owners, ids, None if stretch == Stretch() else stretch)
    loss = await eve.forgetting.async_preview(request)
    spans_time = request.stretch is not None and stretch.root is None
    is_slight = len(loss.claims) - loss.copies <= 1 and not spans_time
    if done := not data["preview"] and (data["confirm"] or is_slight):
        loss = await eve.forgetting.async_forget(request, trace_of(call))
    elif not (call.return_response or data["preview"]):
        raise invalid("forget_needs_confirm", claims=len(loss.claims), turns=loss.turns)
    return {
        "forgotten": done,
        "ids": [claim.id for claim in loss.claims],
        "turns": loss.turns,
        **await async_loss_view(call.hass, loss),
    }


_SCOPE: dict[Any, Any] = {
    probatio.Optional("scope"): probatio.In(["household", "user", "room"]),
    probatio.Optional(ATTR_AREA_ID): cv.string,
}
_FILTER: dict[Any, Any] = {
    **_SCOPE,
    probatio.Optional("kind"): probatio.In([kind.value for kind in Kind]),
    probatio.Optional("candidates", default=False): cv.boolean,
    probatio.Optional("as_of"): moment,
}
_REMEMBER = {
    probatio.Required("text"): cv.string,
    probatio.Optional("kind", default="fact"): probatio.In(sorted(map(str, ORDINARY_KINDS))),
    probatio.Optional("valid_from"): moment,
    probatio.Optional("valid_until"): moment,
    **_SCOPE,
    **LANGUAGE,
}
_RECALL = {
    probatio.Required("query"): cv.string,
    probatio.Optional("limit", default=5): count(100),
    probatio.Optional("method", default="hybrid"): probatio.In([each.value for each in Method]),
    **_FILTER,
    **LANGUAGE,
}
_LIST = {
    **_FILTER,
    probatio.Optional("lifecycle"): probatio.In([each.value for each in Lifecycle]),
    probatio.Optional("audit", default=False): cv.boolean,
    probatio.Optional("limit", default=50): count(200),
    probatio.Optional("offset", default=0): cv.positive_int,
}
_REVIEW = {
    probatio.Required("id"): cv.string,
    probatio.Optional("verdict"): probatio.In([each.value for each in Ruling]),
    probatio.Optional("text"): cv.string,
}
_FORGET = {
    probatio.Optional("id"): probatio.All(cv.ensure_list, [cv.string]),
    probatio.Optional("conversation_id"): cv.string,
    probatio.Optional("start"): moment,
    probatio.Optional("end"): moment,
    probatio.Optional("confirm", default=False): cv.boolean,
    probatio.Optional("preview", default=False): cv.boolean,
}

ACTIONS = {
    "remember": ServiceAction(_remember, schema(_REMEMBER), for_everyone=True),
    "recall": ServiceAction(_recall, schema(_RECALL), for_everyone=True, only_reads=True),
    "list_claims": ServiceAction(_list, schema(_LIST), for_everyone=True, only_reads=True),
    "review_claim": ServiceAction(
        _review, schema(_REVIEW, cv.has_at_least_one_key("verdict", "text")), for_everyone=True
    ),
    "forget": ServiceAction(
        _forget,
        schema(_FORGET, cv.has_at_least_one_key("id", "conversation_id", "start", "end")),
        for_everyone=True,
    ),
}
