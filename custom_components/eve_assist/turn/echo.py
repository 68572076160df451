"""Carries an utterance out once, however many satellites heard it."""

from collections.abc import Awaitable, Callable
from copy import copy, replace

from homeassistant.components import conversation

from ..commands.learner.situation import Situation
from ..const import LOGGER
from ..errors import NotReadyError
from ..language.replies import Reply, say
from ..model.decision import Act, Decision, Forward, Reason
from ..model.plan import Scope, Step, Target, keys_of
from .agent import Agent
from .forward import Handled, Handler, async_apologise
from .hearings import Hearing
from .log_entries import async_log_reply
from .questions import speech_of
from .turn import Turn

type _CarryOut = Callable[[Agent, Turn], Awaitable[tuple[Decision, Handled]]]

_OF_EVERY_ROOM = frozenset({"climate", "cover", "fan", "light", "media_player"})
_SAME_IF_REPEATED = frozenset({"turn_on", "turn_off", "open_cover", "close_cover", "media_pause"})


def _is_harmless_twice(step: Step) -> bool:
    is_plain = step.service in _SAME_IF_REPEATED and not (step.data or step.change)
    return is_plain and step.target.domain in _OF_EVERY_ROOM


def _values(now: Situation) -> list[object]:
    return [(t.names, t.number, t.color) for t in now.heard.tokens if t.is_slot]


def _may_mean_own_room(first: Hearing, now: Situation) -> bool:
    """Return whether the first turn kept to its room, and this room has such devices too."""
    room = first.turn.utterance.room
    names_its_target = any(len(token.names) == 1 for token in now.heard.tokens)
    leans_on_last = first.turn.undoes or first.turn.follows_up
    if room is None or now.room in (None, room) or names_its_target or leans_on_last:
        return False
    if not first.plan:
        # The matcher that stands in for the LLM keeps to each satellite's room.
        return first.by_matcher
    for step in first.plan:
        if not step.members or any(member.area_id != room for member in step.members):
            return False
        # An LLM that picked one device may pick it again, from whichever room it is asked.
        if step.target.scope is Scope.ENTITY and not _is_harmless_twice(step):
            return False
        here = Target(Scope.HERE, domain=step.target.domain)
        if not now.resolve(replace(step, target=here)).members:
            return False
    return True


async def _async_is_done_by(agent: Agent, turn: Turn, first: Hearing) -> bool:
    """Return whether another satellite's turn has done what this one would do."""
    if first.plan is None:
        return False
    room = agent.home.room_of(turn.user_input.satellite_id, turn.user_input.device_id)
    utterance = replace(turn.utterance, room=room, user_id=turn.user_id)
    try:
        learner = await agent.commands.async_learner(utterance.language, patient=False)
    except NotReadyError:
        return room == first.turn.utterance.room
    now = learner.situate(utterance, agent.home)
    if _values(now) != _values(learner.situate(first.turn.utterance, agent.home)):
        return False
    own = await agent.commands.async_decide_parsed(
        now, learner, turn.context.user_id, turn.user_input.device_id
    )
    if room != first.turn.utterance.room and keys_of(own.plan) and keys_of(first.plan):
        return not keys_of(own.plan).isdisjoint(keys_of(first.plan))
    return not _may_mean_own_room(first, now)


async def _async_original(agent: Agent, turn: Turn, alike: list[Hearing]) -> Hearing | None:
    for first in alike:
        await first.ended.wait()
        try:
            if await _async_is_done_by(agent, turn, first):
                return first
        except Exception:  # noqa: BLE001 - whatever breaks, the turn goes on
            LOGGER.exception("Could not compare two satellites' turns")
    return None


async def _async_repeat_reply(agent: Agent, turn: Turn, first: Hearing) -> Handled:
    """Say what the other satellite says. Only that one listens on."""
    if past := agent.history.in_conversation(first.turn.chat_log.conversation_id):
        agent.history.add(turn.chat_log.conversation_id, turn.speaker, past)
    if first.result is None:
        return await async_apologise(turn, Reply.UNSURE), Handler.EVE
    speech = speech_of(first.result)
    streamed = bool(speech) and first.result.response.error_code is None
    closing = speech or say(Reply.DONE, turn.user_input.language)
    await async_log_reply(turn, closing, streamed=streamed)
    response = copy(first.result.response)
    return conversation.ConversationResult(response, turn.chat_log.conversation_id), Handler.EVE


async def async_once(agent: Agent, turn: Turn, carry_out: _CarryOut) -> tuple[Decision, Handled]:
    """Carry a turn out, unless it is the echo of one that has acted."""
    hearing, alike = agent.hearings.add(turn)
    turn.may_echo = bool(alike)
    try:
        if first := await _async_original(agent, turn, alike):
            turn.on_record &= first.turn.on_record
            return Forward(Reason.ECHO), await _async_repeat_reply(agent, turn, first)
        decision, (result, handler) = await carry_out(agent, turn)
        hearing.result = result
        hearing.by_matcher = handler is Handler.MATCHER
        if turn.acted or turn.stored:
            hearing.plan = decision.plan if isinstance(decision, Act) else turn.done
    except BaseException:
        # It was cancelled, and may have acted.
        hearing.plan = () if turn.spent else None
        raise
    finally:
        hearing.ended.set()
    return decision, (result, handler)
