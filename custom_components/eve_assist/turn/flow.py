"""The course of one turn."""

from copy import replace

from homeassistant.components import conversation
from homeassistant.util import dt as dt_util

from ..const import LOGGER
from ..errors import NotReadyError
from ..home.origins import Origin
from ..language.language import language_code
from ..language.replies import Reply
from ..memory.claims.phrases import request_in
from ..model.decision import Act, Decision, Forward, Reason, Remember, Utterance
from ..runtime import TURN_STARTED
from ..settings import Mode
from .agent import Agent
from .finish import TurnFinisher
from .forward import Handled, Handler, async_apologise, async_forward
from .history import awaits_answer, earlier_content
from .local import async_act, async_way_back
from .remember import async_remember, or_remember
from .turn import Turn


def _open(
    agent: Agent, user_input: conversation.ConversationInput, log: conversation.ChatLog
) -> Turn:
    utterance = Utterance(user_input.text, language_code(user_input.language), dt_util.now())
    turn = Turn(user_input, log, utterance, agent.origins.child_of(user_input.context))
    turn.automated = agent.origins.of(turn.context) is Origin.AUTOMATION
    if not (turn.automated or user_input.satellite_id):
        turn.user_id = turn.context.user_id
    turn.on_record = not agent.runtime.paused
    turn.start = len(log.content)
    turn.to_confirm = agent.history.take_offer(turn)
    return turn


def _situate(agent: Agent, turn: Turn) -> None:
    earlier = turn.earlier = earlier_content(turn.chat_log)
    past = agent.history.in_conversation(turn.chat_log.conversation_id)
    turn.utterance = replace(
        turn.utterance,
        room=agent.home.room_of(turn.user_input.satellite_id, turn.user_input.device_id),
        follows=bool(earlier),
        answers=awaits_answer(earlier),
        previous=past.experience.plan if past and past.experience else (),
    )


async def _async_decide(agent: Agent, turn: Turn) -> Decision:
    _situate(agent, turn)
    utterance = turn.utterance
    user_id = turn.context.user_id
    turn.request = request_in(utterance.text)
    learner = await agent.commands.async_learner(utterance.language, patient=False)
    turn.parsed = learner.situate(utterance, agent.home)
    vetoes = turn.parsed.heard.vetoes
    corrects = vetoes.corrects(utterance)
    past = agent.history.before(turn) if corrects or vetoes.is_undo else None
    if corrects or vetoes.refers_back or vetoes.is_undo:
        agent.origins.note_reaction(turn.context)
    if corrects and not turn.automated and past and past.experience and past.experience.plan:
        agent.runtime.in_background(agent.commands.async_suspend(past.experience))
    if vetoes.is_undo:
        turn.undoes = True
        if past and past.aftermath:
            return await async_way_back(agent, past.aftermath, turn.context)
        return Forward(Reason.PREVIOUS_TURN)
    device_id = turn.user_input.device_id
    decision = await agent.commands.async_decide_parsed(turn.parsed, learner, user_id, device_id)
    decision = or_remember(decision, turn.request)
    if utterance.follows and not isinstance(decision, Act):
        agent.origins.note_reaction(turn.context)
    if isinstance(decision, Forward) and decision.approval_id and agent.settings.mode == Mode.ACT:
        agent.commands.approvals.async_notify(
            decision.approval_id, None if user_id else utterance.text
        )
    return decision


async def _async_carry_out(agent: Agent, turn: Turn) -> tuple[Decision, Handled]:
    try:
        decision = await _async_decide(agent, turn)
        if isinstance(decision, Remember):
            return await async_remember(agent, turn, decision)
        if isinstance(decision, Act):
            return decision, (await async_act(agent, turn, decision), Handler.EVE)
    except NotReadyError:
        decision = Forward(Reason.NOT_READY)
    except Exception:  # noqa: BLE001 - whatever breaks, the turn goes on
        LOGGER.exception("Could not handle a turn")
        decision = Forward(Reason.INTERNAL_ERROR)
        if turn.spent:
            return decision, (await async_apologise(turn, Reply.UNSURE), Handler.EVE)
    return decision, await async_forward(agent, turn, decision)


async def async_handle(
    agent: Agent, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
) -> conversation.ConversationResult:
    """Act on a sentence or forward it, and announce the decision."""
    turn = _open(agent, user_input, chat_log)
    agent.runtime.send(TURN_STARTED, turn.id)
    finisher = TurnFinisher(agent, turn)
    try:
        decision, (result, handler) = await _async_carry_out(agent, turn)
    except BaseException:
        finisher.finish(Forward(Reason.INTERNAL_ERROR), Handler.NOBODY, None)
        raise
    finisher.finish(decision, handler, result)
    return result
