"""With no LLM in reach, EVE asks about its one likely reading. A yes acts and teaches."""

from copy import replace

from homeassistant.components import conversation

from ..commands.learner.likely import OPEN_TO_ASKING, likely_reading
from ..commands.learner.objections import Objection
from ..commands.learner.situation import Situation
from ..errors import NotReadyError
from ..language.consent import consent_in
from ..language.loader import LANGUAGES
from ..language.replies import Reply, say
from ..language.secrets import holds_secret
from ..language.text import read
from ..model.decision import Act, Advise, Decision, Forward, Reason, Stage, Utterance
from ..model.experience import Experience, Source, Verdict
from ..model.plan import Plan, Scope, effect_of
from .agent import Agent
from .local import async_act, async_after_searching, async_keep
from .log_entries import async_fail, async_speak
from .proposal_wording import question_for
from .turn import Proposed, Turn


def _digest(utterance: Utterance, plan: Plan) -> int:
    return hash((read(utterance.text).key, effect_of(plan)))


async def _async_situation(agent: Agent, utterance: Utterance) -> Situation:
    learner = await agent.commands.async_learner(utterance.language, patient=False)
    return learner.situate(utterance, agent.home)


async def _async_reading(agent: Agent, turn: Turn, now: Situation) -> tuple[Act, str] | None:
    """Return the likely plan and its question, if it passes every check at this moment."""
    commands = agent.commands
    learner = await commands.async_learner(now.utterance.language, patient=False)
    found = likely_reading(now, learner, agent.settings.similarity_threshold)
    if found is None or commands.approvals.is_sensitive(found.plan):
        return None
    is_declined = _digest(now.utterance, found.plan) in agent.history.declined
    if is_declined or commands.was_corrected_in_pause(now.heard.sentence.key):
        return None
    act = Act(plan=found.plan, stage=Stage.AGREED, roles=found.roles, evidence=found.evidence)
    checked = await commands.async_check(act, now, turn.context.user_id, turn.user_input.device_id)
    checked, _ = agent.told.check(checked, now, learner)
    if not isinstance(checked, Act):
        return None
    question = question_for(agent.home, checked.plan, now)
    return (checked, question) if question else None


async def async_proposal(agent: Agent, turn: Turn, decision: Advise | Forward) -> Proposed | None:
    """Return what could be offered for a turn. It changes nothing."""
    utterance = turn.utterance
    if not isinstance(decision, Forward) or decision.reason not in OPEN_TO_ASKING:
        return None
    if turn.automated or turn.held or turn.request or turn.objection is not Objection.NONE:
        return None
    if utterance.language not in LANGUAGES or holds_secret(utterance.text):
        return None
    try:
        # The home may have changed while the LLM was waited for.
        reading = await _async_reading(agent, turn, await _async_situation(agent, utterance))
    except NotReadyError:
        return None
    return reading and Proposed(turn.id, utterance, *reading, may_teach=turn.on_record)


async def async_propose(
    agent: Agent, turn: Turn, decision: Advise | Forward
) -> conversation.ConversationResult | None:
    """Ask whether the likely reading is meant, if there is one."""
    agent = await agent.async_successor()
    if (proposed := await async_proposal(agent, turn, decision)) is None:
        return None
    agent.history.await_consent(turn, proposed)
    # Nothing was done, and a caller who cannot answer must not be told "action_done".
    result = await async_fail(turn, proposed.question)
    result.continue_conversation = True
    return result


def _consent(turn: Turn, proposed: Proposed) -> bool | None:
    return consent_in(turn.utterance.text, proposed.utterance.language)


def is_change_of_subject(turn: Turn) -> bool:
    """Return whether EVE has just offered a reading, and the sentence is neither yes nor no."""
    return turn.proposed is not None and _consent(turn, turn.proposed) is None


def _experience(turn: Turn, now: Situation, plan: Plan) -> Experience:
    """Record the sentence that was asked about. As with the LLM, "here" shows only this room."""
    steps = [
        replace(step, target=replace(step.target, scope=Scope.AREA, id=now.room))
        if step.target.scope is Scope.HERE and now.room
        else step
        for step in plan
    ]
    return replace(
        turn.experience(Source.EVE, tuple(steps)),
        text=now.utterance.text,
        language=now.utterance.language,
        names=now.heard.names,
    )


async def _async_decline(
    agent: Agent, turn: Turn, proposed: Proposed, now: Situation
) -> conversation.ConversationResult:
    if turn.on_record:
        # No refutation: whoever says no may only have changed their mind.
        experience = _experience(turn, now, proposed.act.plan)
        agent.runtime.in_background(async_keep(agent, experience, Verdict.REJECT))
    else:
        agent.history.declined[_digest(proposed.utterance, proposed.act.plan)] = True
    return await async_speak(turn, say(Reply.LEFT_ALONE, turn.user_input.language))


async def async_hear_consent(
    agent: Agent, turn: Turn
) -> tuple[Decision, conversation.ConversationResult] | None:
    """Settle what the last turn offered. Any other sentence lets it lapse, and goes its own way."""
    proposed = turn.proposed
    if proposed is None or not proposed.is_open or (agrees := _consent(turn, proposed)) is None:
        return None
    turn.utterance = replace(turn.utterance, room=proposed.utterance.room, user_id=turn.user_id)
    turn.on_record &= proposed.may_teach and not agent.forgetting.has_forgotten(proposed.turn_id)
    now = await _async_situation(agent, replace(proposed.utterance, at=turn.utterance.at))
    left = Forward(Reason.ANSWER, plan=proposed.act.plan)
    if not agrees:
        return left, await _async_decline(agent, turn, proposed, now)
    await agent.told.async_ready(patient=False)
    act, question = await _async_reading(agent, turn, now) or (None, "")
    # The yes holds only for what was read out.
    if act and question == proposed.question and effect_of(act.plan) == effect_of(left.plan):
        ready = await async_after_searching(agent, turn, act)
        if isinstance(ready, Act):
            verdict = None if turn.may_echo else Verdict.CONFIRM
            experience = _experience(turn, now, ready.plan)
            return ready, await async_act(agent, turn, ready, experience, verdict)
    return left, await async_fail(turn, say(Reply.NO_LONGER, turn.user_input.language))
