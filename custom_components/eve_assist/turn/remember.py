"""Stores what a turn asks to have remembered, with or without the LLM."""

from copy import replace

from homeassistant.components import conversation
from homeassistant.util import dt as dt_util

from ..const import LOGGER
from ..errors import NotReadyError
from ..language.replies import Reply, say
from ..memory.claims import cues, phrases
from ..memory.claims.selection import Selection
from ..memory.search import content_words
from ..model.claim import (
    HOUSEHOLD,
    Basis,
    Claim,
    ClaimScope,
    Evidence,
    Kind,
    Lifecycle,
    Statement,
    Writer,
)
from ..model.decision import Decision, Detail, Forward, Reason, Remember
from ..model.search import Method
from ..rights import async_rights
from ..settings import Mode
from ..store.faults import StoreError
from .agent import Agent
from .finish import tells_secret
from .forward import Handled, Handler, async_apologise, async_try_llm
from .history import PastTurn
from .log_entries import async_speak
from .turn import Turn

_RIVALS_TO_CHECK = 3


def or_remember(decision: Decision, request: phrases.RememberRequest | None) -> Decision:
    """Let a request to remember count only where the sentence is no known command."""
    if request and isinstance(decision, Forward) and not decision.plan:
        return Remember(request.text)
    return decision


def statement_in(turn: Turn, quote: str, kind: Kind) -> Statement:
    """Return the user's words as a statement, in the scope that the turn gives them."""
    utterance, scope = turn.utterance, HOUSEHOLD
    if turn.user_id and not (turn.request and turn.request.for_everyone):
        scope = ClaimScope(user_id=turn.user_id)
    elif utterance.room and phrases.means_this_room(quote):
        scope = ClaimScope(area_id=utterance.room)
    root = turn.chat_log.conversation_id
    evidence = Evidence(Basis.QUOTE, utterance.at, root, quote, turn.id, turn.user_id)
    return Statement(quote, Writer.ASKED, evidence, utterance.language, kind, scope)


async def async_store(agent: Agent, turn: Turn, statement: Statement) -> Claim:
    """Store a statement of this turn. Only an admin gives the whole household an instruction."""
    if statement.kind is Kind.INSTRUCTION and statement.scope.user_id is None:
        rights = await async_rights(agent.hass, turn.user_id)
        statement = replace(
            statement, needs_approval=statement.needs_approval or not rights.over_household
        )
    claim = await agent.memory.async_write(statement, turn.trace)
    turn.stored.append(claim)
    return claim


async def _async_may_correct(agent: Agent, turn: Turn, text: str) -> bool:
    """Return whether a claim says much the same, so that the two may be at odds."""
    current = Selection(turn.user_id, dt_util.utcnow())
    new = set(content_words(text, turn.utterance.language))
    for hit in await agent.finder.async_search(
        text, current.accepts, _RIVALS_TO_CHECK, Method.LEXICAL
    ):
        old = set(content_words(hit.claim.text, hit.claim.language))
        differs = old != new or cues.has("negation", text) != cues.has("negation", hit.claim.text)
        if differs and 2 * len(old & new) >= max(min(len(old), len(new)), 1):
            return True
    return False


async def _async_reason_to_ask(agent: Agent, turn: Turn, text: str) -> Reason | None:
    if agent.llm.loaded_agent and not agent.llm.is_language_model:
        return None
    if agent.settings.mode != Mode.ACT:
        return Reason.OBSERVING
    if not agent.settings.llm_tools:
        return None
    if turn.utterance.follows and phrases.leans_on_talk(text):
        return Reason.PREVIOUS_TURN
    return Reason.CORRECTION if await _async_may_correct(agent, turn, text) else None


async def async_weigh(agent: Agent, turn: Turn, decision: Remember) -> Remember | Forward:
    """Return whether a request is refused, stored or given to the LLM. It changes nothing."""
    if agent.runtime.paused:
        return replace(decision, detail=Detail.PAUSED)
    if tells_secret(turn):
        return replace(decision, detail=Detail.SECRET)
    await agent.memory.async_ledger()
    if reason := await _async_reason_to_ask(agent, turn, decision.text):
        return Forward(reason, detail=None if reason is Reason.OBSERVING else Detail.REMEMBERING)
    return decision


async def _async_reply(turn: Turn, claim: Claim) -> conversation.ConversationResult:
    whose = Reply.REMEMBERED if claim.scope.user_id else Reply.REMEMBERED_FOR_ALL
    speech = say(
        whose if claim.lifecycle is Lifecycle.ACTIVE else Reply.HELD, turn.user_input.language
    )
    return await async_speak(turn, speech)


async def _async_store_now(agent: Agent, turn: Turn, statement: Statement) -> Claim:
    """Store with the agent that runs now, also if a reload begins during the write."""
    agent = await agent.async_successor()
    try:
        return await async_store(agent, turn, statement)
    except StoreError, NotReadyError:
        successor = await agent.async_successor()
        if successor is agent:
            raise
        return await async_store(successor, turn, statement)


async def _async_after_llm(
    agent: Agent, turn: Turn, statement: Statement, handled: Handled
) -> Handled:
    """Keep the promise of an LLM that says "I will remember that" and calls no tool."""
    if turn.on_record and not turn.stored:
        if (await agent.async_successor()).runtime.paused:
            return await async_apologise(turn, Reply.PAUSED), Handler.EVE
        try:
            await _async_store_now(agent, turn, statement)
        except Exception:  # noqa: BLE001 - the turn is spent, and must not be forwarded again
            LOGGER.exception("Could not store a claim")
            return await async_apologise(turn, Reply.UNSURE), Handler.EVE
    if turn.stored and handled[0].response.error_code and not turn.done:
        return await _async_reply(turn, turn.stored[-1]), Handler.EVE
    return handled


async def async_remember(agent: Agent, turn: Turn, decision: Remember) -> tuple[Decision, Handled]:
    """Answer "remember that ...". The LLM gets it only where it can do better."""
    turn.acted = True
    agent.history.add(turn.chat_log.conversation_id, turn.speaker, PastTurn())
    weighed = await async_weigh(agent, turn, decision)
    if isinstance(weighed, Remember) and weighed.detail:
        refusal = Reply.PAUSED if weighed.detail is Detail.PAUSED else Reply.NO_SECRETS
        return weighed, (await async_apologise(turn, refusal), Handler.EVE)
    kind = Kind.INSTRUCTION if phrases.is_instruction(decision.text) else Kind.FACT
    statement = statement_in(turn, decision.text, kind)
    if isinstance(weighed, Forward) and (handled := await async_try_llm(agent, turn, weighed)):
        return weighed, await _async_after_llm(agent, turn, statement, handled)
    return decision, (
        await _async_reply(turn, await _async_store_now(agent, turn, statement)),
        Handler.EVE,
    )
