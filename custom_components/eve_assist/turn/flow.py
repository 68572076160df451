"""The course of one turn."""

from dataclasses import replace

from homeassistant.components import conversation
from homeassistant.util import dt as dt_util

from ..const import EVENT_DECISION, LOGGER
from ..learning.language import language_code
from ..learning.text import MAX_SENTENCE_LENGTH
from ..model.decision import Act, Decision, Forward, Reason, Utterance
from .acting import async_act, async_way_back
from .eve import Eve
from .forwarding import Handled, Handler, async_apologise, async_forward, async_try_llm
from .history import awaits_answer, earlier_content
from .knowledge import NotReadyError
from .replies import Reply
from .settings import Mode
from .turn import Turn
from .views import decision_summary


def _open(eve: Eve, user_input: conversation.ConversationInput, log: conversation.ChatLog) -> Turn:
    utterance = Utterance(user_input.text, language_code(user_input.language), dt_util.now())
    return Turn(user_input, log, utterance, eve.origins.child_of(user_input.context))


def _situate(eve: Eve, turn: Turn) -> None:
    earlier = turn.earlier = earlier_content(turn.chat_log)
    past = eve.history.in_conversation(turn.chat_log.conversation_id)
    turn.utterance = replace(
        turn.utterance,
        room=eve.view.room_of(turn.user_input.satellite_id, turn.user_input.device_id),
        follows=bool(earlier),
        answers=awaits_answer(earlier),
        previous=past.experience.plan if past and past.experience else (),
    )


async def _async_decide(eve: Eve, turn: Turn) -> Decision:
    _situate(eve, turn)
    utterance, user_id = turn.utterance, turn.context.user_id
    learner = await eve.knowledge.async_learner(utterance.language, patient=False)
    screen = learner.hear(utterance.text[:MAX_SENTENCE_LENGTH], eve.view).screen
    past, corrects = eve.history.before(turn), screen.corrects(utterance)
    if corrects or screen.refers_back or screen.is_undo:
        eve.origins.note_reaction(turn.context)
    if corrects and eve.is_a_person(turn) and past and past.experience and past.experience.plan:
        eve.in_background(eve.knowledge.async_suspend(past.experience))
    if screen.is_undo:
        turn.undoes = True
        if past and past.aftermath:
            return await async_way_back(eve, past.aftermath, turn.context)
        return Forward(Reason.PREVIOUS_TURN)
    decision = await eve.async_decide(utterance, user_id, turn.user_input.device_id)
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
    turn = _open(eve, user_input, chat_log)
    decision, (result, handler) = await _async_carry_out(eve, turn)
    eve.hass.bus.async_fire(
        EVENT_DECISION,
        {
            "config_entry_id": eve.entry.entry_id,
            "turn_id": turn.id,
            **decision_summary(decision),
            "handled_by": handler.value,
            "area_id": turn.utterance.room,
            "entity_ids": [member.entity_id for step in decision.plan for member in step.members],
        },
        context=turn.context,
    )
    return result
