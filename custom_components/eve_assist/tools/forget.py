"""The tool through which the LLM passes on a user's wish to have something forgotten."""

from datetime import datetime
from typing import Any, override

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import config_validation as cv, llm
from homeassistant.util import dt as dt_util
import probatio

from ..const import DOMAIN
from ..eve import Eve
from ..language.loader import LANGUAGES
from ..memory.claims import phrases
from ..memory.manager import claim_to_change
from ..model.forgetting import ForgetRequest, Stretch
from ..rights import async_rights
from ..turn.turn import Turn
from .base import EveTool, may_be_steered, require_quoted

_SHOWN = 10


def _time(text: str | None) -> datetime | None:
    return dt_util.as_utc(cv.datetime(text)) if text else None


async def _async_request(eve: Eve, turn: Turn, args: dict[str, Any]) -> ForgetRequest:
    rights, ledger = await async_rights(eve.hass, turn.user_id), await eve.memory.async_ledger()
    ids = [claim_to_change(rights, ledger, claim_id).id for claim_id in args.get("ids", ())]
    root = turn.chat_log.conversation_id if args.get("this_conversation") else None
    stretch = Stretch(root, _time(args.get("start")), _time(args.get("end")))
    if stretch != Stretch():
        # "Forget today" is about the speaker's own day, even if the speaker is an admin.
        return ForgetRequest([turn.user_id], ids, stretch)
    if not ids:
        raise HomeAssistantError("Give 'ids', 'this_conversation', or 'start' and 'end'")
    return ForgetRequest(rights.owners, ids)


class ForgetTool(EveTool):
    """Forgets one claim at once, and more only after the user has said yes."""

    name = f"{DOMAIN}__forget"
    title = "Forget"
    description = (
        "Only when the user asks for it: forget memories by their ids, this conversation, or a span"
        " of time (ISO 8601). If it asks for confirmation, ask the user, and after their yes call"
        " it again with confirm."
    )
    annotations = llm.ToolAnnotations(destructive=True, idempotent=True, open_world=False)
    parameters = probatio.Schema(
        {
            probatio.Required("quote", description="From the user's last message, exactly"): str,
            probatio.Optional("ids"): [str],
            probatio.Optional("this_conversation"): bool,
            probatio.Optional("start"): str,
            probatio.Optional("end"): str,
            probatio.Optional("confirm"): bool,
        }
    )

    @override
    async def async_run(self, eve: Eve, turn: Turn, args: dict[str, Any]) -> dict[str, Any]:
        """Forget, or say what a yes would forget."""
        require_quoted(turn, args["quote"])
        said, unlisted = turn.utterance.text, turn.utterance.language not in LANGUAGES
        if turn.to_confirm and args.get("confirm") and (unlisted or phrases.agrees(said)):
            request, turn.to_confirm = turn.to_confirm, None
            return await self._async_forget(eve, turn, request)
        if not (unlisted or phrases.mentions_forgetting(said)):
            raise HomeAssistantError("The user's last message neither asks to forget nor confirms")
        # The wish repeats what is to be forgotten.
        turn.on_record = False
        request = await _async_request(eve, turn, args)
        loss = await eve.forgetting.async_preview(request)
        spans_time = request.stretch is not None and request.stretch.root is None
        # "Clear the shopping list" has the word, and an item on that list may do the rest.
        in_doubt = may_be_steered(turn) and not phrases.is_forget_request(said)
        if len(loss.claims) <= 1 and not (spans_time or turn.has_forgotten or in_doubt):
            return await self._async_forget(eve, turn, request)
        eve.agent.history.await_confirmation(turn, request)
        return {
            "forgotten": False,
            "ask_the_user_to_confirm": {"memories": len(loss.claims), "messages": loss.turns},
            "for_example": [claim.text for claim in loss.claims[:_SHOWN]],
        }

    @staticmethod
    async def _async_forget(eve: Eve, turn: Turn, request: ForgetRequest) -> dict[str, Any]:
        turn.on_record, turn.has_forgotten = False, True
        loss = await eve.forgetting.async_forget(request, turn.trace)
        return {"forgotten": True, "memories": len(loss.claims), "messages": loss.turns}
