"""A turn that EVE does not take: the LLM, or else the strict matcher, or else an apology."""

from datetime import timedelta
from enum import StrEnum

from homeassistant.components import conversation
from homeassistant.helpers import intent
from homeassistant.util import dt as dt_util

from ..const import LOGGER
from ..home.calls import CallWindow
from ..home.observe import observe
from ..home.tool_use import tool_uses
from ..memory.redaction import secret_values
from ..model.decision import Advise, Forward, Reason
from .context import async_context, drew_on_memory, note_delivery
from .delegate import Answer, async_ask
from .eve import Eve
from .fallback import StrictMatcher
from .history import PastTurn, async_log_reply
from .recorder import record_llm_turn
from .replies import Reply, say
from .turn import Turn


class Handler(StrEnum):
    """Who answered a turn."""

    EVE = "eve"
    LLM = "llm"
    MATCHER = "matcher"
    NOBODY = "nobody"


type Handled = tuple[conversation.ConversationResult, Handler]


async def async_apologise(turn: Turn, reply: Reply) -> conversation.ConversationResult:
    """End a turn with a spoken error."""
    speech = say(reply, turn.user_input.language)
    await async_log_reply(turn, speech)
    response = intent.IntentResponse(turn.user_input.language)
    response.async_set_error(intent.IntentResponseErrorCode.FAILED_TO_HANDLE, speech)
    return conversation.ConversationResult(response, turn.chat_log.conversation_id)


async def _async_ask_and_record(eve: Eve, turn: Turn, decision: Advise | Forward) -> Answer:
    hass, chat_log = eve.hass, turn.chat_log
    context = await async_context(eve, turn, decision)
    start, window = len(chat_log.content), CallWindow(hass, turn.context)
    eve.forwarded[turn.context.id] = turn
    try:
        answer = await async_ask(
            hass, turn, eve.llm.agent_id, eve.settings.llm_timeout, context.text
        )
    finally:
        window.close()
        del eve.forwarded[turn.context.id]
    answer.began |= bool(window.own)
    try:
        if answer.result or answer.began:
            note_delivery(eve, turn, context)
        tools = chat_log.llm_api.tools if chat_log.llm_api else ()
        uses = tool_uses(hass, chat_log.content[start:], tools)
        seen = observe(eve.view, window, uses, turn.utterance.room)
        seen.failed |= answer.result is None or answer.result.response.error_code is not None
        passes_code = seen.holds_secret or any(any(secret_values(use.args)) for use in uses)
        turn.on_record &= not passes_code

        def record() -> None:
            turn.leans_on_memory = drew_on_memory(turn, uses)
            record_llm_turn(eve, turn, seen, decision)

        if answer.result:
            eve.runtime.backlog.add(record)
        else:
            # The turn goes on, and may add to the history.
            record()
    except Exception:  # noqa: BLE001 - the LLM's answer stands whatever happens here
        LOGGER.exception("Could not record a turn")
    return answer


async def _async_without_llm(eve: Eve, turn: Turn, decision: Advise | Forward) -> Handled:
    eve.history.add(turn.chat_log.conversation_id, turn.speaker, PastTurn())
    matcher = StrictMatcher(eve.view, eve.approvals)
    turn.spent = True
    if response := await matcher.async_try(turn):
        if speech := response.speech.get("plain", {}).get("speech"):
            await async_log_reply(turn, speech)
        result = conversation.ConversationResult(response, turn.chat_log.conversation_id)
        return result, Handler.MATCHER
    waits = isinstance(decision, Forward) and decision.reason is Reason.NEEDS_APPROVAL
    otherwise = Reply.CANNOT_UNDO if turn.undoes else Reply.LLM_DOWN
    reply = Reply.NEEDS_APPROVAL if waits or matcher.held_back else otherwise
    return await async_apologise(turn, reply), Handler.NOBODY


async def async_try_llm(eve: Eve, turn: Turn, decision: Advise | Forward) -> Handled | None:
    """Return the LLM's answer, or None if it could not be reached and has done nothing."""
    waited, error = timedelta(), "it is not loaded"
    if eve.llm.is_worth_asking:
        asked_at = dt_util.utcnow()
        answer = await _async_ask_and_record(eve, turn, decision)
        if answer.result:
            eve.llm.async_answered()
            return answer.result, Handler.LLM
        if answer.began:
            LOGGER.warning("%s broke off. Debug logging shows its error", eve.llm.agent_id)
            LOGGER.debug("%s failed: %s", eve.llm.agent_id, answer.error)
            return await async_apologise(turn, Reply.UNSURE), Handler.LLM
        waited, error = dt_util.utcnow() - asked_at, answer.error
    eve.llm.async_failed(waited, error)
    return None


async def async_forward(eve: Eve, turn: Turn, decision: Advise | Forward) -> Handled:
    """Get the turn answered by someone else, and by no more than one."""
    try:
        handled = await async_try_llm(eve, turn, decision)
        return handled or await _async_without_llm(eve, turn, decision)
    except Exception:  # noqa: BLE001 - whatever breaks, the turn goes on
        LOGGER.exception("Could not forward a turn")
    if not turn.spent:
        answer = await async_ask(eve.hass, turn, eve.llm.agent_id, eve.settings.llm_timeout)
        if answer.result:
            return answer.result, Handler.LLM
    return await async_apologise(turn, Reply.UNSURE), Handler.NOBODY
