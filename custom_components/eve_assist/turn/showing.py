"""Answers "remember this as reading time", and takes it back on "undo"."""

from homeassistant.components import conversation
from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util

from ..commands.learner.learner import Learner
from ..commands.learner.objections import is_undo
from ..commands.learner.showing import ShowingRequest, showing_request
from ..commands.learner.situation import Situation
from ..commands.manager import Commands
from ..commands.showing import RoomState, async_permitted, async_room_state
from ..commands.teach import Teacher
from ..language.replies import Reply, say
from ..language.secrets import holds_secret
from ..language.showing import Shown, say_shown
from ..language.text import MAX_SENTENCE_LENGTH
from ..model.decision import Act, Detail, Forward, Reason, Snapshot, Stage
from ..model.experience import Experience, Feedback, Verdict
from ..model.free_text import slot_names
from ..model.plan import is_a_room_state
from ..settings import Mode
from .agent import Agent
from .deed import KeptPhrase
from .history import PastTurn
from .log_entries import async_fail, async_speak
from .turn import Turn

_MOST_NAMED = 5
_IN_REACH_SECONDS = 300
_MANY = {"light": Shown.MANY_LIGHTS, "cover": Shown.MANY_BLINDS}


def _what_is_kept(agent: Agent, state: RoomState, language: str) -> str:
    entity_ids = dict.fromkeys(member.entity_id for step in state.plan for member in step.members)
    if len(entity_ids) <= _MOST_NAMED:
        return ", ".join(map(agent.home.name_of, entity_ids))
    parts = []
    for domain, reply in _MANY.items():
        if count := sum(entity_id.startswith(f"{domain}.") for entity_id in entity_ids):
            parts.append(say_shown(reply, language, count=count))
    return ", ".join(parts)


async def _async_may_replace(agent: Agent, former: Experience, user_id: str | None) -> bool:
    """Keep a word at a satellite from ending the "good night" that locks the door."""
    home = agent.home
    reached = [member.entity_id for step in former.plan for member in home.members(step, None)]
    is_permitted = await async_permitted(agent.hass, reached, user_id) == reached
    return is_permitted and is_a_room_state(former.plan)


async def _async_objection_to(
    agent: Agent, phrase: str, now: Situation, learner: Learner, user_id: str | None
) -> str | None:
    """Return why some words cannot become the phrase, as a reply."""
    language = now.utterance.language
    taken = say_shown(Shown.TAKEN, language, phrase=phrase)
    if slot_names(phrase):
        return say_shown(Shown.UNUSABLE, language)
    try:
        await Teacher(agent.commands, language, None).async_check_phrase(phrase)
    except ServiceValidationError as error:
        if error.translation_key == "secret":
            return say(Reply.NO_SECRETS, language)
        is_taken = str(error.translation_key).startswith("taken_by")
        return taken if is_taken else say_shown(Shown.UNUSABLE, language)
    if is_undo(learner.hear(phrase, agent.home)):
        return taken
    for former in await agent.commands.async_taught(phrase):
        if not await _async_may_replace(agent, former, user_id):
            return taken
    return None


async def _async_snapshot(
    agent: Agent, request: ShowingRequest, now: Situation, learner: Learner, user_id: str | None
) -> Snapshot:
    language = now.utterance.language
    phrase = request.phrase
    if agent.runtime.paused:
        return Snapshot(phrase, speech=say(Reply.PAUSED, language))
    if holds_secret(now.utterance.text):
        return Snapshot(phrase, speech=say(Reply.NO_SECRETS, language))
    if objection := await _async_objection_to(agent, phrase, now, learner, user_id):
        return Snapshot(phrase, speech=objection)
    if request.room is None:
        return Snapshot(phrase, speech=say_shown(Shown.NO_ROOM, language, phrase=phrase))
    state = await async_room_state(agent.commands, request.room, user_id)
    names = _what_is_kept(agent, state, language)
    opening = Shown.KEPT if state.plan else Shown.NOTHING
    parts = [say_shown(opening, language, phrase=phrase, room=state.room_name, names=names)]
    if state.left_out:
        left_out = ", ".join(map(agent.home.name_of, state.left_out))
        parts.append(say_shown(Shown.LEFT_OUT, language, names=left_out))
    if state.plan and await agent.commands.async_taught(phrase):
        parts.append(say_shown(Shown.REPLACED, language))
    return Snapshot(phrase, plan=state.plan, speech=" ".join(parts))


async def async_decide_showing(
    agent: Agent, now: Situation, learner: Learner, user_id: str | None
) -> Snapshot | Forward | None:
    """Decide a request to keep a room's state, if the sentence is one. It changes nothing."""
    phrasing = learner.phrasings.get(now.heard.sentence.key)
    request = None if phrasing and phrasing.decreed else showing_request(now, learner)
    if request is None:
        return None
    if agent.settings.mode != Mode.ACT:
        return Forward(Reason.OBSERVING)
    return await _async_snapshot(agent, request, now, learner, user_id)


async def async_keep_snapshot(
    agent: Agent, turn: Turn, snapshot: Snapshot
) -> conversation.ConversationResult:
    """Teach the phrase. Like a spoken nickname, it is the household's."""
    language = turn.utterance.language
    turn.acted = True
    agent.history.add(turn.chat_log.conversation_id, turn.speaker, PastTurn())
    if not snapshot.plan:
        turn.on_record &= snapshot.speech != say(Reply.NO_SECRETS, language)
        return await async_fail(turn, snapshot.speech)
    former = await agent.commands.async_taught(snapshot.text)
    turn.spent = True
    taught = await Teacher(agent.commands, language, None).async_teach(snapshot.text, snapshot.plan)
    replaced = next((each.id for each in former if each.language == language), None)
    kept = KeptPhrase(taught.experience.id, replaced, agent.hass.loop.time())
    agent.kept_phrases[turn.speaker or turn.chat_log.conversation_id] = kept
    return await async_speak(turn, snapshot.speech)


async def _async_take_back(commands: Commands, kept: KeptPhrase) -> bool:
    """Return False if the phrase has been changed since, or its former plan is out of reach."""
    taught = await commands.store.async_find(kept.taught_id)
    if not isinstance(taught, Experience):
        return False
    if all(each.id != taught.id for each in await commands.async_taught(taught.text)):
        return False
    former = await commands.store.async_find(kept.replaced_id) if kept.replaced_id else None
    if not isinstance(former, Experience):
        await commands.async_judge(taught, Feedback(taught.id, Verdict.REJECT, dt_util.utcnow()))
        return True
    teacher = Teacher(commands, former.language, former.user_id)
    try:
        await teacher.async_teach(former.text, former.plan)
    except ServiceValidationError:
        return False
    return True


async def async_undoes_snapshot(agent: Agent, turn: Turn) -> bool:
    """Return whether a turn is an "undo" right after a room was kept. It changes nothing."""
    kept = agent.kept_phrases.get(turn.speaker or turn.chat_log.conversation_id)
    if kept is None or agent.hass.loop.time() - kept.at > _IN_REACH_SECONDS:
        return False
    learner = await agent.commands.async_learner(turn.utterance.language, patient=False)
    if not is_undo(learner.hear(turn.utterance.text[:MAX_SENTENCE_LENGTH], agent.home)):
        return False
    # The matcher may have acted since.
    return agent.history.before(turn.chat_log.conversation_id, turn.speaker).deed is None


async def async_take_snapshot_back(
    agent: Agent, turn: Turn
) -> tuple[Act | Forward, conversation.ConversationResult] | None:
    """On an "undo" right after it, give the phrase what it had before."""
    commands = agent.commands
    undoes = await async_undoes_snapshot(agent, turn)
    kept = agent.kept_phrases.pop(turn.speaker or turn.chat_log.conversation_id, None)
    if kept is None or not undoes:
        return None
    turn.acted = True
    turn.spent = True
    if await _async_take_back(commands, kept):
        result = await async_speak(turn, say(Reply.UNDONE, turn.user_input.language))
        return Act(plan=(), stage=Stage.UNDO), result
    refusal = await async_fail(turn, say(Reply.CANNOT_UNDO, turn.user_input.language))
    return Forward(Reason.NOT_REPEATABLE, detail=Detail.CANNOT_UNDO), refusal
