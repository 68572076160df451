"""The tool through which the LLM passes on a user's wish to have something forgotten."""

from copy import replace
from datetime import datetime
from typing import Any, override

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import config_validation as cv, llm
from homeassistant.util import dt as dt_util
import probatio

from ..const import DOMAIN
from ..eve import Eve
from ..language.consent import knows_yes
from ..language.loader import LANGUAGES
from ..memory.claims import phrases
from ..memory.manager import claim_to_change
from ..model.forgetting import ForgetRequest, Stretch
from ..rights import async_rights
from ..turn.forget import async_question
from ..turn.turn import Offer, Turn
from .base import EveTool, require_quoted


def _time(text: str | None) -> datetime | None:
    return dt_util.as_utc(cv.datetime(text)) if text else None


async def _async_request(eve: Eve, turn: Turn, args: dict[str, Any]) -> ForgetRequest:
    rights, ledger = await async_rights(eve.hass, turn.user_id), await eve.memory.async_ledger()
    ids = [claim_to_change(rights, ledger, claim_id).id for claim_id in args.get("ids", ())]
    root = turn.chat_log.conversation_id if args.get("this_conversation") else None
    stretch = Stretch(root, _time(args.get("start")), _time(args.get("end")))
    if stretch != Stretch():
        # It ends here, or the question and its answer would change what the yes is for.
        now = dt_util.as_utc(turn.utterance.at)
        stretch = replace(stretch, end=min(stretch.end or now, now))
        # "Forget today" is about the speaker's own day, even if the speaker is an admin.
        return ForgetRequest([turn.user_id], ids, stretch)
    if not ids:
        raise HomeAssistantError("Give 'ids', 'this_conversation', or 'start' and 'end'")
    return ForgetRequest(rights.owners, ids)


def _joined(earlier: ForgetRequest, later: ForgetRequest) -> ForgetRequest:
    """Make one request of two calls in a turn. One with a stretch has the narrower owners."""
    ids = list(dict.fromkeys([*earlier.claim_ids, *later.claim_ids]))
    return replace(later if later.stretch else earlier, claim_ids=ids)


class ForgetTool(EveTool):
    """Proposes what to forget. EVE reads it back, and hears the answer itself."""

    name = f"{DOMAIN}__forget"
    title = "Forget"
    description = (
        "Only when the user asks for it: forget memories by their ids, this conversation, or a span"
        " of time (ISO 8601). EVE Assist then asks the user, and forgets after their yes."
    )
    annotations = llm.ToolAnnotations(destructive=True, idempotent=True, open_world=False)
    parameters = probatio.Schema(
        {
            probatio.Required("quote", description="From the user's last message, exactly"): str,
            probatio.Optional("ids"): [str],
            probatio.Optional("this_conversation"): bool,
            probatio.Optional("start"): str,
            probatio.Optional("end"): str,
            probatio.Optional("confirm", description="Has no effect"): bool,
        }
    )

    @override
    async def async_run(self, eve: Eve, turn: Turn, args: dict[str, Any]) -> dict[str, Any]:
        """Note what a yes would forget."""
        require_quoted(turn, args["quote"])
        code = turn.utterance.language
        if code in LANGUAGES and not phrases.mentions_forgetting(turn.utterance.text):
            raise HomeAssistantError(
                "Nothing was forgotten: the user's last message does not ask for it"
            )
        # The wish repeats what is to be forgotten.
        turn.on_record = False
        if not knows_yes(code):
            raise HomeAssistantError(
                "Nothing can be forgotten by voice in this language. Tell the user to do it in the"
                " EVE Assist panel"
            )
        request = await _async_request(eve, turn, args)
        if turn.offer:
            request = _joined(turn.offer.request, request)
        if not (question := await async_question(eve.agent, turn, request)):
            raise HomeAssistantError("There is nothing of that to forget")
        turn.offer = Offer(request, question)
        return {
            "forgotten": False,
            "note": "EVE Assist now asks the user to confirm. Do not ask, or say that it is done.",
        }
