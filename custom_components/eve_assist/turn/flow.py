"""The course of one turn."""

from copy import replace

from homeassistant.components import conversation
from homeassistant.util import dt as dt_util

from ..commands.learner.learner import Learner
from ..commands.learner.objections import Objection, is_undo
from ..commands.learner.sentence import ParsedSentence
from ..commands.learner.situation import Situation
from ..commands.learner.tokens import Gazetteer
from ..const import LOGGER
from ..errors import NotReadyError
from ..home.origins import Origin
from ..language.language import language_code
from ..language.replies import Reply
from ..language.text import MAX_SENTENCE_LENGTH
from ..memory.claims.phrases import is_forget_request, request_in
from ..model.decision import (
    Act,
    Advise,
    Decision,
    Detail,
    Forward,
    Reason,
    Remember,
    Snapshot,
    Tell,
    Utterance,
)
from ..runtime import TURN_STARTED
from ..settings import Mode
from .agent import Agent
from .answers import async_or_answer, async_tell, hear_objection
from .causes import with_cause, with_obstacle
from .corrections import Corrections
from .deed import Deed
from .echo import async_once
from .fallback import bare_language
from .finish import TurnFinisher
from .follow_up import async_follow_up
from .forget import async_hear_answer
from .forward import Handled, Handler, async_apologise, async_forward, async_try_llm
from .history import earlier_content
from .local import async_act, async_after_searching, async_way_back
from .nicknames import shared_if_nickname
from .proposals import async_hear_consent, is_change_of_subject
from .remember import async_remember, or_remember
from .showing import async_decide_showing, async_keep_snapshot, async_take_snapshot_back
from .turn import Turn

_WAIT_FOR_PRIMER = 10.0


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
    agent.journal.note_user(log.conversation_id, turn.user_id)
    turn.to_confirm = agent.history.take_offer(turn)
    turn.proposed = agent.history.take_proposal(turn)
    turn.last_deed = agent.history.take_last_deed(turn)
    return turn


def _situate(agent: Agent, turn: Turn) -> None:
    earlier = turn.earlier = earlier_content(turn.chat_log)
    turn.asked = agent.questions.answered_by(turn, earlier)
    if is_change_of_subject(turn):
        turn.asked = None
    past = agent.history.in_conversation(turn.chat_log.conversation_id)
    turn.utterance = replace(
        turn.utterance,
        room=agent.home.room_of(turn.user_input.satellite_id, turn.user_input.device_id),
        user_id=turn.user_id,
        follows=bool(earlier),
        answers=turn.asked is not None,
        previous=past.experience.plan if past and past.experience else (),
    )


async def _async_undo(agent: Agent, turn: Turn, deed: Deed | None) -> Decision:
    agent.origins.note_reaction(turn.context)
    if deed is None or deed.is_undone or not deed.is_open_to(turn.context.user_id):
        return Forward(Reason.PREVIOUS_TURN, detail=Detail.NOTHING_TO_UNDO)
    if not deed.footprint:
        return Forward(Reason.PREVIOUS_TURN, detail=Detail.CANNOT_UNDO)
    found = await async_way_back(agent, deed.footprint, turn.context, turn.user_input.device_id)
    if isinstance(found, Act):
        return found
    if found.reason in (Reason.NOT_REPEATABLE, Reason.SENSITIVE):
        return replace(found, detail=Detail.CANNOT_UNDO)
    return with_obstacle(agent, found, turn.utterance.room)


async def _async_before_ready(agent: Agent, turn: Turn, corrections: Corrections) -> Decision:
    """Hear an objection or an undo while a reload still reads what was learned."""
    if corrections.deed is None:
        return Forward(Reason.NOT_READY)
    utterance = turn.utterance
    language = await agent.hass.async_add_executor_job(bare_language, utterance.language)
    names = Gazetteer(agent.home.names())
    heard = ParsedSentence.of(utterance.text[:MAX_SENTENCE_LENGTH], names, language)
    turn.undoes = is_undo(heard)
    corrections.hear(heard)
    if turn.undoes:
        return await _async_undo(agent, turn, corrections.deed)
    return Forward(Reason.NOT_READY)


async def _async_by_evidence(
    agent: Agent, turn: Turn, now: Situation, learner: Learner
) -> Decision:
    utterance = turn.utterance
    user_id = turn.context.user_id
    device_id = turn.user_input.device_id
    if not await agent.second_opinion.async_has_spoken(now.heard.sentence.key):
        return Forward(Reason.NOT_READY)
    decision = await async_follow_up(agent, turn, now, learner)
    if decision is None:
        decision = await agent.commands.async_decide_parsed(now, learner, user_id, device_id)
    decision, turn.held = agent.told.check(decision, now, learner)
    decision = or_remember(decision, turn.request)
    decision = await async_or_answer(agent, decision, now, learner, turn.user_input)
    if utterance.follows and not isinstance(decision, Act):
        agent.origins.note_reaction(turn.context)
    notifies = agent.settings.mode == Mode.ACT and not turn.is_dry
    if isinstance(decision, Forward) and decision.approval_id and notifies:
        agent.commands.approvals.async_notify(
            decision.approval_id, None if user_id else utterance.text
        )
    return with_cause(agent, decision, now, learner)


async def async_decide(agent: Agent, turn: Turn, corrections: Corrections) -> Decision:
    """Decide a turn. The dry run comes this way too, so a side effect must heed `is_dry`."""
    utterance = turn.utterance
    turn.request = request_in(utterance.text)
    try:
        learner = await agent.commands.async_learner(utterance.language, patient=False)
    except NotReadyError:
        return await _async_before_ready(agent, turn, corrections)
    await agent.told.async_ready(patient=False)
    turn.parsed = learner.situate(utterance, agent.home)
    turn.request = shared_if_nickname(turn.request, agent.home, learner.language)
    if showing := await async_decide_showing(agent, turn.parsed, learner, turn.context.user_id):
        turn.request = None
        return showing
    heard = turn.parsed.heard
    phrasing = learner.phrasings.get(heard.sentence.key)
    turn.is_taught = bool(phrasing and phrasing.decreed)
    turn.undoes = is_undo(heard)
    if not turn.is_dry:
        hear_objection(agent, turn, heard)
    if heard.vetoes.refers_back:
        agent.origins.note_reaction(turn.context)
    # Whoever teaches "wrong way" means those very words.
    # After "Shall I forget …?", "that's wrong" is about the claim that was read back.
    if turn.undoes or not (turn.is_taught or turn.to_confirm or turn.proposed):
        corrections.hear(heard)
    if turn.undoes:
        return await _async_undo(agent, turn, corrections.deed)
    if turn.objection >= Objection.LIKELY:
        return or_remember(Forward(Reason.CORRECTION), turn.request)
    return await _async_by_evidence(agent, turn, turn.parsed, learner)


def _lacks_the_primer(agent: Agent, turn: Turn) -> bool:
    """Return whether a sentence may only be unknown because the primer is still being built."""
    if turn.undoes or turn.objection >= Objection.LIKELY or is_forget_request(turn.utterance.text):
        return False
    return agent.commands.primers.is_due(turn.utterance.language)


async def _async_once_primed(agent: Agent, turn: Turn, now: Situation) -> Decision:
    """Decide again. With no LLM to answer, the primer is worth waiting for."""
    turn.found_no_llm = True
    learner = await agent.commands.async_learner(turn.utterance.language)
    await agent.commands.primers.async_wait(learner, _WAIT_FOR_PRIMER)
    return await _async_by_evidence(agent, turn, now, learner)


async def _async_talk(
    agent: Agent, turn: Turn, decision: Remember | Tell
) -> tuple[Decision, Handled]:
    if isinstance(decision, Snapshot):
        return decision, (await async_keep_snapshot(agent, turn, decision), Handler.EVE)
    if isinstance(decision, Remember):
        return await async_remember(agent, turn, decision)
    return decision, (await async_tell(agent, turn, decision), Handler.EVE)


async def _async_settle(
    agent: Agent, turn: Turn
) -> tuple[Decision, conversation.ConversationResult] | None:
    """Take a yes or a no to a question of EVE's own, or an undo of what it has just kept."""
    if undone := await async_take_snapshot_back(agent, turn):
        return undone
    if result := await async_hear_answer(agent, turn):
        return Forward(Reason.ANSWER), result
    return await async_hear_consent(agent, turn)


async def _async_as_decided(
    agent: Agent, turn: Turn, decision: Decision
) -> tuple[Decision, Handled] | Advise | Forward:
    """Talk or act, or return what is left to be forwarded."""
    if isinstance(decision, Remember | Tell):
        return await _async_talk(agent, turn, decision)
    if (held := turn.held) and not held.is_clear and isinstance(held.proposal, Act):
        if handled := await async_try_llm(agent, turn, Forward(Reason.HELD_BY_CLAIM)):
            return decision, handled
        decision = held.proposal
    if isinstance(decision, Act):
        decision = await async_after_searching(agent, turn, decision)
    if isinstance(decision, Act):
        return decision, (await async_act(agent, turn, decision), Handler.EVE)
    return decision


async def _async_carry_out(
    agent: Agent, turn: Turn, corrections: Corrections
) -> tuple[Decision, Handled]:
    try:
        if settled := await _async_settle(agent, turn):
            return settled[0], (settled[1], Handler.EVE)
        _situate(agent, turn)
        decision = await async_decide(agent, turn, corrections)
        if isinstance(decision, Forward) and turn.parsed and _lacks_the_primer(agent, turn):
            if handled := await async_try_llm(agent, turn, decision):
                return decision, handled
            decision = await _async_once_primed(agent, turn, turn.parsed)
        outcome = await _async_as_decided(agent, turn, decision)
        if isinstance(outcome, tuple):
            return outcome
        decision = outcome
    except NotReadyError:
        decision = Forward(Reason.NOT_READY)
    except Exception:  # noqa: BLE001 - whatever breaks, the turn goes on
        LOGGER.exception("Could not handle a turn")
        decision = Forward(Reason.INTERNAL_ERROR)
        if turn.spent:
            return decision, (await async_apologise(turn, Reply.UNSURE), Handler.EVE)
    return decision, await async_forward(agent, turn, decision)


async def _async_take(agent: Agent, turn: Turn) -> tuple[Decision, Handled]:
    corrections = Corrections(agent, turn)
    decision, (result, handler) = await _async_carry_out(agent, turn, corrections)
    try:
        corrections.close(decision, result)
    except Exception:  # noqa: BLE001 - the reply stands whatever happens here
        LOGGER.exception("Could not hold a turn against the last")
    return decision, (result, handler)


async def async_handle(
    agent: Agent, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
) -> conversation.ConversationResult:
    """Act on a sentence or forward it, and announce the decision."""
    turn = _open(agent, user_input, chat_log)
    agent.runtime.send(TURN_STARTED, turn.id)
    finisher = TurnFinisher(agent, turn)
    try:
        decision, (result, handler) = await async_once(agent, turn, _async_take)
    except BaseException:
        finisher.finish(Forward(Reason.INTERNAL_ERROR), Handler.NOBODY, None)
        raise
    finisher.finish(decision, handler, result)
    return result
