"""A turn that asks about the home: answers it, and stops an answer that is objected to."""

from copy import replace

from homeassistant.components import conversation
from homeassistant.helpers import intent

from ..commands.learner.learner import Learner
from ..commands.learner.objections import Objection, Occasion, objection_in
from ..commands.learner.removed import is_removed_question
from ..commands.learner.sentence import ParsedSentence
from ..commands.learner.situation import Situation
from ..model.decision import Decision, Forward, Reason, Tell
from ..model.experience import Experience, Flaw, Source
from ..questions.marks import async_sealed
from ..settings import Mode
from .agent import Agent
from .guesses import is_guess
from .history import PastTurn
from .log_entries import async_speak
from .turn import Turn

_PROMPT_SECONDS = 30
_TOPICAL_SECONDS = 120
_NEVER_A_QUESTION = (Reason.SECRET, Reason.TOO_LONG, Reason.ANSWER, Reason.CORRECTION)


async def async_or_answer(
    agent: Agent,
    decision: Decision,
    now: Situation,
    learner: Learner,
    said: conversation.ConversationInput,
) -> Decision:
    """Put an answer in place of the LLM, if the sentence is no command but a known question."""
    if not isinstance(decision, Forward) or decision.plan or decision.reason in _NEVER_A_QUESTION:
        return decision
    found = await agent.answers.async_decide(
        now.utterance,
        learner,
        said,
        lambda match: is_guess(agent.hass, match, said.text, learner.language),
    )
    if not isinstance(found, Tell):
        return found or decision
    if is_removed_question(found.asked.wording, learner):
        return Forward(Reason.REMOVED)
    if agent.commands.was_corrected_in_pause(now.heard.sentence.key):
        return Forward(Reason.SUSPENDED)
    return found if agent.settings.mode == Mode.ACT else Forward(Reason.OBSERVING)


async def async_tell(agent: Agent, turn: Turn, tell: Tell) -> conversation.ConversationResult:
    """Give an answer. Its experience is no evidence, but can be judged."""
    experience = replace(turn.experience(Source.EVE, ()), asked=tell.asked)
    conversation_id = turn.chat_log.conversation_id
    agent.history.add(conversation_id, turn.speaker, PastTurn(experience))
    for key in filter(None, (conversation_id, turn.speaker)):
        agent.last_answers[key] = agent.hass.loop.time(), experience, turn.on_record
    if turn.on_record:
        agent.runtime.in_background(agent.commands.async_observe(experience))
    result = await async_speak(turn, tell.speech)
    result.response.response_type = intent.IntentResponseType.QUERY_ANSWER
    states = map(agent.hass.states.get, tell.entity_ids)
    result.response.async_set_states(list(filter(None, states)))
    return result


def hear_objection(agent: Agent, turn: Turn, heard: ParsedSentence) -> None:
    """Suspend the wording behind the last turn's answer, if this sentence objects to it."""
    keys = filter(None, (turn.chat_log.conversation_id, turn.speaker))
    last = next(filter(None, [agent.last_answers.pop(key, None) for key in keys]), None)
    if last is None or turn.automated or turn.undoes:
        return
    at, experience, on_record = last
    age = agent.hass.loop.time() - at
    objection = objection_in(heard, Occasion(plan=(), promptly=age < _PROMPT_SECONDS))
    if age >= _TOPICAL_SECONDS or objection < Objection.LIKELY:
        return
    if not on_record:
        agent.commands.hold_back(experience)
    agent.runtime.in_background(agent.commands.async_suspend(experience))


async def async_with_question(
    agent: Agent, turn: Turn, experience: Experience, learner: Learner
) -> Experience:
    """Add to the experience of an LLM's turn what it shows about a question."""
    is_own_turn = not (turn.may_echo or turn.leans_on_memory or turn.objection >= Objection.LIKELY)
    if experience.flaw is Flaw.FAILED or not is_own_turn:
        return experience
    asked = await agent.answers.async_asked(turn.utterance, learner, turn.tool_uses, turn.reply)
    if asked and asked.clues:
        asked = async_sealed(agent.hass, agent.runtime.entry, asked)
    return replace(experience, asked=asked)
