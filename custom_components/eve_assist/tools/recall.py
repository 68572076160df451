"""The tools through which the LLM reads the memory."""

from copy import replace
from typing import Any, ClassVar, override

from homeassistant.helpers import llm
from homeassistant.util import dt as dt_util
import probatio

from ..const import DOMAIN
from ..eve import Eve
from ..memory.claims.prompt import AS_DATA, for_llm
from ..memory.claims.selection import Selection
from ..memory.serialize import page_of
from ..model.claim import ORDINARY_KINDS, Claim, Kind, Lifecycle
from ..model.event import EventType
from ..model.search import Method
from ..turn.context import query_of
from ..turn.turn import Turn
from .base import EveTool

_PAGE = 25
_READS = llm.ToolAnnotations(read_only=True, destructive=False, idempotent=True, open_world=False)


def _hand_over(eve: Eve, turn: Turn, claims: list[Claim]) -> dict[str, Any]:
    now = dt_util.now()
    turn.recalled += claims
    for station in (EventType.COMPILED, EventType.HANDED):
        eve.recall.note(station, turn.trace, claims)
    name_now = eve.memory.things.name_now
    memories = [for_llm(claim, now, name_now, claims) for claim in claims]
    return {"note": AS_DATA, "memories": memories}


class RecallTool(EveTool):
    """Searches the claims that this turn may see."""

    name = f"{DOMAIN}__recall"
    title = "Recall"
    description = "Search what the household told you before."
    annotations = _READS
    parameters = probatio.Schema({probatio.Required("query"): str})
    rare_parameters: ClassVar = {
        probatio.Optional("method"): probatio.In([method.value for method in Method]),
        probatio.Optional("candidates", description="Also unconfirmed memories"): bool,
    }

    @override
    async def async_run(self, eve: Eve, turn: Turn, args: dict[str, Any]) -> dict[str, Any]:
        """Return the best claims."""
        method = Method(args.get("method", Method.HYBRID))
        selection = Selection(
            turn.user_id, dt_util.utcnow(), candidates=args.get("candidates", False)
        )
        query = replace(query_of(turn, args["query"]), method=method)
        hits = await eve.recall.async_search(query, selection)
        return _hand_over(eve, turn, [hit.claim for hit in hits])


class ListTool(EveTool):
    """Lists every claim that fits a filter."""

    name = f"{DOMAIN}__list"
    title = "List memories"
    description = "List all memories, newest first, a page at a time."
    annotations = _READS
    parameters = probatio.Schema(
        {
            probatio.Optional("kind"): probatio.In([kind.value for kind in Kind]),
            probatio.Optional("scope"): probatio.In(["user", "room", "household"]),
            probatio.Optional("lifecycle"): probatio.In([each.value for each in Lifecycle]),
            probatio.Optional("offset"): probatio.All(probatio.Coerce(int), probatio.Range(min=0)),
        }
    )

    @override
    async def async_run(self, eve: Eve, turn: Turn, args: dict[str, Any]) -> dict[str, Any]:
        """Return one page."""
        selection = Selection(
            *(turn.user_id, dt_util.utcnow()),
            kinds={Kind(args["kind"])} if "kind" in args else ORDINARY_KINDS,
            scope=args.get("scope"),
            lifecycle=Lifecycle(args["lifecycle"]) if "lifecycle" in args else None,
        )
        claims = selection.newest_first(await eve.memory.async_ledger())
        page, rest = page_of(claims, args.get("offset", 0), _PAGE)
        return _hand_over(eve, turn, page) | rest
