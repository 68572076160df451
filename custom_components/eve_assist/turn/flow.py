"""The course of one turn."""

from copy import replace

from homeassistant.components import conversation
from homeassistant.util import dt as dt_util

from ..commands.learner.explain import roles_of
from ..const import LOGGER
from ..errors import NotReadyError
from ..eve import Eve
from ..language.language import language_code
from ..language.replies import Reply
from ..language.text import MAX_SENTENCE_LENGTH
from ..model.decision import Act, Decision, Forward, Reason, Remember, Utterance
from ..settings import Mode
from .finish import TurnFinisher
from .forward import Handled, Handler, async_apologise, async_forward, async_try_llm
from .history import awaits_answer, earlier_content
from .local import async_act, async_way_back
from .remember import async_remember
from .turn import Turn


def _open(eve: Eve, user_input: conversation.ConversationInput, log: conversation.ChatLog) -> Turn:
    utterance = Utterance(user_input.text, language_code(user_input.language), dt_util.now())
    turn = Turn(user_input, log, utterance, eve.origins.child_of(user_input.context))
    turn.automated = not eve.is_a_person(turn)
    if not (turn.automated or user_input.satellite_id):
        turn.user_id = turn.context.user_id
    turn.on_record, turn.start = not eve.runtime.paused, len(log.content)
    turn.to_confirm = eve.history.take_offer(turn)
    return turn


def _situate(eve: Eve, turn: Turn) -> None:
    earlier = turn.earlier = earlier_content(turn.chat_log)
    past = eve.history.in_conversation(turn.chat_log.conversation_id)
    turn.utterance = replace(
        turn.utterance,
        room=eve.home.room_of(turn.user_input.satellite_id, turn.user_input.device_id),
        follows=bool(earlier),
        answers=awaits_answer(earlier),
        previous=past.experience.plan if past and past.experience else (),
    )


async def _async_decide(eve: Eve, turn: Turn) -> Decision:
    _situate(eve, turn)
    utterance, user_id = turn.utterance, turn.context.user_id
    learner = await eve.commands.async_learner(utterance.language, patient=False)
    heard = learner.hear(utterance.text[:MAX_SENTENCE_LENGTH], eve.home)
    vetoes = heard.vetoes
    corrects = vetoes.corrects(utterance)
    past = eve.history.before(turn) if corrects or vetoes.is_undo else None
    if corrects or vetoes.refers_back or vetoes.is_undo:
        eve.origins.note_reaction(turn.context)
    if corrects and eve.is_a_person(turn) and past and past.experience and past.experience.plan:
        eve.in_background(eve.commands.async_suspend(past.experience))
    if vetoes.is_undo:
        turn.undoes = True
        if past and past.aftermath:
            return await async_way_back(eve, past.aftermath, turn.context)
        return Forward(Reason.PREVIOUS_TURN)
    device_id = turn.user_input.device_id
    decision = await eve.async_decide(utterance, user_id, device_id, with_roles=False)
    if len(utterance.text) <= MAX_SENTENCE_LENGTH and not isinstance(decision, Remember):
        # Only the archive needs them. The backlog gets to them before it learns from this turn.
        eve.runtime.backlog.add(lambda: turn.roles.extend(roles_of(heard, learner.corpus)))
    if utterance.follows and not isinstance(decision, Act):
        eve.origins.note_reaction(turn.context)
    if isinstance(decision, Forward) and decision.approval_id and eve.settings.mode == Mode.ACT:
        eve.approvals.async_notify(decision.approval_id, None if user_id else utterance.text)
    return decision


async def _async_carry_out(eve: Eve, turn: Turn) -> tuple[Decision, Handled]:
    try:
        decision = await _async_decide(eve, turn)
        if eve.deferred.take(turn.utterance) and isinstance(decision, Act):
            if handled := await async_try_llm(eve, turn, Forward(Reason.DELAY)):
                return Forward(Reason.DELAY), handled
            # With the LLM off, the lights must still go out. Time has passed, so decide anew.
            decision = await eve.async_decide(
                turn.utterance, turn.context.user_id, turn.user_input.device_id
            )
        if isinstance(decision, Remember):
            return await async_remember(eve, turn, decision)
        if isinstance(decision, Act):
            return decision, (await async_act(eve, turn, decision), Handler.EVE)
    except NotReadyError:
        decision = Forward(Reason.NOT_READY)
    except Exception:  # noqa: BLE001 - whatever breaks, the turn goes on
        LOGGER.exception("Could not handle a turn")
        decision = Forward(Reason.INTERNAL_ERROR)
        if turn.spent:
            return decision, (await async_apologise(turn, Reply.UNSURE), Handler.EVE)
    return decision, await async_forward(eve, turn, decision)


async def async_handle(
    eve: Eve, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
) -> conversation.ConversationResult:
    """Act on a sentence or forward it, and announce the decision."""
    eve.runtime.backlog.catch_up()
    turn = _open(eve, user_input, chat_log)
    eve.runtime.turn_started.send(turn.id)
    ending = TurnFinisher(eve, turn)
    try:
        decision, (result, handler) = await _async_carry_out(eve, turn)
    except BaseException:
        ending.announce(Forward(Reason.INTERNAL_ERROR), Handler.NOBODY, None)
        raise
    ending.announce(decision, handler, result)
    return result
