"""A turn that EVE does not take: the LLM, the strict matcher, the memory, or else an apology."""

from enum import StrEnum

from homeassistant.components import conversation
from homeassistant.helpers import intent

from ..commands.learner.objections import Objection
from ..const import LOGGER
from ..errors import NotReadyError
from ..home.llm_errors import providers_message
from ..language.replies import Reply, say
from ..memory.claims.phrases import is_forget_request
from ..model.decision import Advise, Forward, Reason
from ..transcripts.compaction import take_back
from .agent import Agent
from .delegate import Answer, async_ask
from .fallback import StrictMatcher
from .forget import async_ask_for_llm, async_offer
from .guesses import ONLY_TALK
from .hindrances import hindrance
from .history import PastTurn
from .llm_link import LlmLink
from .llm_turn import async_ask_and_record
from .log_entries import async_fail, async_log_reply, async_speak
from .proposals import async_proposal, async_propose
from .recall import async_read_out
from .turn import Turn


class Handler(StrEnum):
    """Who answered a turn."""

    EVE = "eve"
    LLM = "llm"
    MATCHER = "matcher"
    NOBODY = "nobody"


type Handled = tuple[conversation.ConversationResult, Handler]

_NOT_UNDERSTOOD = (
    intent.IntentResponseErrorCode.NO_INTENT_MATCH,
    intent.IntentResponseErrorCode.NO_VALID_TARGETS,
    intent.IntentResponseErrorCode.UNKNOWN,
)


async def async_apologise(turn: Turn, reply: Reply) -> conversation.ConversationResult:
    """End a turn with one of EVE's own errors."""
    return await async_fail(turn, say(reply, turn.user_input.language))


def _is_unanswered(response: intent.IntentResponse | None) -> bool:
    return response is None or response.error_code in _NOT_UNDERSTOOD


def _providers_message(answer: Answer) -> str:
    return "" if answer.is_outage or not answer.error else providers_message(answer.error)


async def _async_acknowledge(turn: Turn) -> conversation.ConversationResult:
    turn.unanswered = True
    return await async_speak(turn, say(Reply.UNDERSTOOD, turn.user_input.language))


async def _async_from_memory(agent: Agent, turn: Turn) -> Handled | None:
    """Take a wish to forget or a question, where nobody else could."""
    try:
        agent = await agent.async_successor()
        result = await async_offer(agent, turn) or await async_read_out(agent, turn)
    except NotReadyError:
        return None
    return (result, Handler.EVE) if result else None


async def _async_without_llm(agent: Agent, turn: Turn, decision: Advise | Forward) -> Handled:
    agent.history.add(turn.chat_log.conversation_id, turn.speaker, PastTurn())
    matcher = StrictMatcher(agent.home, agent.commands.approvals, agent.commands.async_decide)
    turn.spent = True
    response = await matcher.async_try(turn)
    if (response is None or response.error_code) and (why := hindrance(agent.home, turn, decision)):
        return await async_fail(turn, why), Handler.NOBODY
    if _is_unanswered(response) and (handled := await _async_from_memory(agent, turn)):
        return handled
    if response:
        name = response.intent.intent_type if response.intent else None
        turn.acted = name not in ONLY_TALK
        speech = response.speech.get("plain", {}).get("speech")
        streamed = bool(speech) and response.error_code is None
        closing = speech or say(Reply.DONE, turn.user_input.language)
        await async_log_reply(turn, closing, streamed=streamed)
        result = conversation.ConversationResult(response, turn.chat_log.conversation_id)
        return result, Handler.MATCHER
    if turn.objection >= Objection.HALT and not turn.undoes:
        return await _async_acknowledge(turn), Handler.EVE
    if turn.llm_error:
        return await async_fail(turn, turn.llm_error), Handler.NOBODY
    if not matcher.held_back and (asked := await async_propose(agent, turn, decision)):
        return asked, Handler.NOBODY
    waits = isinstance(decision, Forward) and decision.reason is Reason.NEEDS_APPROVAL
    otherwise = Reply.CANNOT_UNDO if turn.undoes else Reply.LLM_DOWN
    reply = Reply.NEEDS_APPROVAL if waits or matcher.held_back else otherwise
    return await async_apologise(turn, reply), Handler.NOBODY


async def _async_has_another_way(
    agent: Agent, turn: Turn, decision: Advise | Forward, later: list[LlmLink]
) -> bool:
    if any(link.loaded_agent and not link.is_down for link in later):
        return True
    return await async_proposal(agent, turn, decision) is not None


async def _async_first_answer(
    agent: Agent, turn: Turn, decision: Advise | Forward
) -> Answer | None:
    """Ask one LLM after the other, until one is there. None: none was."""
    sentence = turn.chat_log.content[-1]
    waiting = agent.llms
    while waiting:
        link = waiting.pop(0)
        briefly = link.hangs and await _async_has_another_way(agent, turn, decision, waiting)
        answer = await async_ask_and_record(agent, turn, link, decision, briefly=briefly)
        if answer is None:
            link.async_missed(None)
            continue
        if answer.is_outage:
            link.async_missed(answer.error, hung=answer.hung)
        else:
            link.async_reached(answer.error)
        if not answer.is_outage or answer.acted or answer.spoke:
            turn.llm_agent = link.agent_id
            return answer
        take_back(turn.chat_log, sentence)
    return None


async def async_try_llm(agent: Agent, turn: Turn, decision: Advise | Forward) -> Handled | None:
    """Return the LLM's answer, or None if it failed before it had said or done anything."""
    if turn.found_no_llm or (answer := await _async_first_answer(agent, turn, decision)) is None:
        return None
    if turn.offer:
        return await async_ask_for_llm(agent, turn, turn.offer, answer.result), Handler.LLM
    if answer.result:
        is_open = _is_unanswered(answer.result.response) and not (turn.done or answer.spoke)
        if is_open and not turn.request and (handled := await _async_from_memory(agent, turn)):
            return handled
        return answer.result, Handler.LLM
    language = turn.user_input.language
    message = _providers_message(answer)
    if not (answer.acted or answer.spoke):
        turn.llm_error = message or say(Reply.LLM_FAILED, language)
        return None
    if answer.acted or not message:
        message = f"{say(Reply.UNSURE, language)} {message}".strip()
    return await async_fail(turn, message, after_speech=answer.spoke), Handler.LLM


async def async_forward(agent: Agent, turn: Turn, decision: Advise | Forward) -> Handled:
    """Get the turn answered by someone else, and by no more than one."""
    try:
        if is_forget_request(turn.utterance.text):
            # The wish repeats what is to be forgotten.
            turn.on_record = False
            has_tool = agent.settings.llm_tools and agent.llm.is_language_model
            if not has_tool and (handled := await _async_from_memory(agent, turn)):
                return handled
        handled = await async_try_llm(agent, turn, decision)
        return handled or await _async_without_llm(agent, turn, decision)
    except Exception:  # noqa: BLE001 - whatever breaks, the turn goes on
        LOGGER.exception("Could not forward a turn")
    if not turn.spent and (llm := agent.llm.loaded_agent):
        answer = await async_ask(turn, llm, agent.llm.agent_id, agent.settings.llm_timeout)
        if answer.result:
            turn.llm_agent = agent.llm.agent_id
            return answer.result, Handler.LLM
    return await async_apologise(turn, Reply.UNSURE), Handler.NOBODY
