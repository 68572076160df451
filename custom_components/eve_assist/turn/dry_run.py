"""The dry run, for the action and the panel. It is a turn that stops before anything is done."""

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar, device_registry as dr, entity_registry as er
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..const import DOMAIN
from ..errors import invalid
from ..home.first_takers import FirstTaker
from ..home.grammar import async_read_by_grammar
from ..home.timers import timer_device_in
from ..language.language import language_code
from ..model.decision import (
    Act,
    Decision,
    Detail,
    Forward,
    Reason,
    Remember,
    Snapshot,
    Stage,
    Utterance,
)
from .agent import Agent
from .corrections import Corrections
from .flow import async_decide
from .local import async_after_searching
from .remember import async_weigh
from .showing import async_undoes_snapshot
from .turn import Turn


def _heard_by(agent: Agent, room: str | None) -> tuple[str | None, str | None]:
    """Return a room's satellite and its device: the one that has just acted, if one has."""
    if room is None:
        return None, None
    hass = agent.hass
    devices = [device.id for device in dr.async_entries_for_area(dr.async_get(hass), room)]
    satellites: list[tuple[str | None, str | None]] = []
    for entity_id in hass.states.async_entity_ids("assist_satellite"):
        entry = er.async_get(hass).async_get(entity_id)
        if entry and agent.home.area_of(entity_id) == room:
            satellites.append((entity_id, entry.device_id))
    speakers = [*satellites, *((None, device_id) for device_id in devices)]
    for satellite_id, device_id in speakers:
        speaker = satellite_id or device_id
        if agent.history.before("", speaker).deed or speaker in agent.kept_phrases:
            return satellite_id, device_id
    if device_id := timer_device_in(hass, room):
        return None, device_id
    return speakers[0] if speakers else (None, None)


def _open(agent: Agent, utterance: Utterance) -> Turn:
    """Return the first turn of a conversation that nobody else knows of."""
    satellite_id, device_id = _heard_by(agent, utterance.room)
    context = Context(user_id=utterance.user_id)
    said = conversation.ConversationInput(
        text=utterance.text,
        context=context,
        conversation_id=None,
        device_id=device_id,
        satellite_id=satellite_id,
        language=utterance.language,
        agent_id=DOMAIN,
    )
    log = conversation.ChatLog(agent.hass, ulid_now())
    turn = Turn(said, log, utterance, context, user_id=utterance.user_id, is_dry=True)
    turn.last_deed = agent.history.last_deed(turn)
    return turn


async def _async_taken_first(agent: Agent, utterance: Utterance, own: Decision) -> Forward | None:
    text = utterance.text
    taker = await agent.commands.async_first_taker(text, utterance.language, [utterance.room])
    if taker is None:
        return None
    if taker is FirstTaker.TRIGGER:
        return Forward(Reason.TAKEN_FIRST, own.roles, own.plan, detail=Detail.TRIGGER)
    instead = await async_read_by_grammar(agent.home, text, utterance.language, utterance.room)
    return Forward(Reason.TAKEN_FIRST, own.roles, own.plan, detail=Detail.MATCHER, instead=instead)


async def async_before_searching(
    agent: Agent, text: str, language: str, room: str | None, user_id: str | None
) -> tuple[Turn, Decision]:
    """Like `async_propose`, without asking a player for music, which takes seconds."""
    if room and ar.async_get(agent.hass).async_get_area(room) is None:
        raise invalid("unknown_area", area=room)
    learner = await agent.commands.async_learner(language)
    await agent.commands.primers.async_wait(learner, None)
    await agent.told.async_ready()
    utterance = Utterance(
        text, language_code(language), dt_util.now(), room or None, user_id=user_id
    )
    turn = _open(agent, utterance)
    decision = await async_decide(agent, turn, Corrections(agent, turn))
    if taken := await _async_taken_first(agent, utterance, decision):
        return turn, taken
    if await async_undoes_snapshot(agent, turn):
        return turn, Act(plan=(), stage=Stage.UNDO)
    if isinstance(decision, Remember) and not isinstance(decision, Snapshot):
        return turn, await async_weigh(agent, turn, decision)
    return turn, decision


async def async_propose(
    agent: Agent, text: str, language: str, room: str | None, user_id: str | None
) -> Decision:
    """Decide a sentence without acting. Unlike a turn, it waits until all is read."""
    turn, decision = await async_before_searching(agent, text, language, room, user_id)
    if isinstance(decision, Act):
        return await async_after_searching(agent, turn, decision)
    return decision
