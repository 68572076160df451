"""Carries out EVE's own plans and takes them back."""

import asyncio
from copy import replace
from typing import Any

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import intent

from ..commands.learner.objections import Objection
from ..commands.serialize import plan_view
from ..home.access import async_obstacle
from ..home.best_hit import async_find_hits
from ..home.execute import Executor, Result
from ..home.footprint import Footprint
from ..home.started_timers import async_timer_ids
from ..language.replies import Reply, say
from ..language.text import read
from ..model.decision import Act, Forward, Reason, Stage
from ..model.experience import Experience, Feedback, Flaw, Source, Verdict
from ..model.free_text import LIST_ACTIONS
from ..model.plan import Plan
from .agent import Agent
from .confirmations import confirmation
from .corrections import set_aside
from .deed import Deed
from .history import PastTurn
from .log_entries import async_log_reply, log_action
from .turn import Turn

_SEPARATE_FRAME = 0.001


async def async_way_back(
    agent: Agent, footprint: Footprint, context: Context, device_id: str | None = None
) -> Act | Forward:
    """Decide how to undo an action."""
    plan = footprint.way_back(agent.home, device_id)
    if plan is None:
        return Forward(Reason.NOT_REPEATABLE)
    if agent.commands.approvals.is_sensitive(plan):
        return Forward(Reason.SENSITIVE, plan=plan)
    if any(not agent.home.is_exposed(m.entity_id) for step in plan for m in step.members):
        return Forward(Reason.OUT_OF_REACH, plan=plan)
    obstacle = await async_obstacle(agent.hass, plan, context.user_id, device_id)
    return Forward(obstacle, plan=plan) if obstacle else Act(plan=plan, stage=Stage.UNDO)


async def async_after_searching(agent: Agent, turn: Turn, act: Act) -> Act | Forward:
    """Make a plan's searches before anything is done, so that the LLM can still take over."""
    hits = await async_find_hits(agent.hass, act.plan, turn.context)
    if hits is None:
        return Forward(Reason.NOTHING_FOUND, act.roles, plan=act.plan)
    turn.hits = hits
    return act


def _follow(agent: Agent, turn: Turn, act: Act, experience: Experience) -> Deed:
    footprint = Footprint.ahead_of(agent.hass, act.plan)
    deed = Deed(
        experience,
        agent.hass.loop.time(),
        is_taught=act.stage is Stage.TAUGHT,
        on_record=turn.on_record,
        footprint=footprint,
        user_id=turn.context.user_id,
        has_sentence=act.stage is not Stage.FOLLOW_UP,
    )

    def reversed_() -> None:
        # Not a clear objection: what a person taught is not untaught by a child at the switch.
        if not deed.is_built_on:
            set_aside(agent, deed, Objection.LIKELY)

    agent.follow_devices(footprint, turn.context, reversed_)
    agent.history.last_footprint = footprint
    return deed


async def _async_run(
    agent: Agent, turn: Turn, act: Act, executor: Executor, deed: Deed | None
) -> Result:
    """Run a plan, and note on its deed and on the last one what came of it."""
    last = turn.last_deed if act.stage is Stage.FOLLOW_UP else None
    # "Turn it off again" may reverse the last action. "A bit less" only adjusts it.
    if last and any(step.amount or step.data for step in act.plan):
        last.is_built_on = True
    timer_ids = async_timer_ids(agent.hass)
    result = await executor.async_run(act.plan)
    if last:
        last.is_built_on = True
    if deed and deed.footprint:
        deed.footprint.note_timers(agent.hass, timer_ids)
        deed.went_wrong = result.went_wrong
    return result


def _speech(agent: Agent, turn: Turn, act: Act, result: Result) -> str:
    language = turn.utterance.language
    troubles = [
        say(reply, language, [agent.home.name_of(id_) for id_ in dict.fromkeys(entity_ids)])
        for reply, entity_ids in (
            (Reply.FAILED, result.failed),
            (Reply.SILENT, result.silent),
            (Reply.SENT, result.unconfirmed),
            (Reply.UNAVAILABLE, result.unavailable),
        )
        if entity_ids
    ]
    if act.stage is Stage.UNDO:
        done = say(Reply.UNDONE, language)
    else:
        done = confirmation(agent.home, act.plan, language, turn.hits)
    return " ".join(troubles if result.went_wrong or result.unconfirmed else [done, *troubles])


def _speaks_for_itself(plan: Plan, room: str | None) -> bool:
    if room is None or any(step.action in LIST_ACTIONS for step in plan):
        return False
    return all(
        step.members and all(member.area_id == room for member in step.members) for step in plan
    )


def _response(
    agent: Agent, turn: Turn, act: Act, result: Result, speech: str
) -> intent.IntentResponse:
    response = intent.IntentResponse(turn.user_input.language)
    if result.went_wrong:
        response.async_set_error(intent.IntentResponseErrorCode.FAILED_TO_HANDLE, speech)
        return response
    targets = [
        intent.IntentResponseTarget(
            agent.home.name_of(m.entity_id), intent.IntentResponseTargetType.ENTITY, m.entity_id
        )
        for step in act.plan
        for m in step.members
        if m.entity_id not in result.unconfirmed
    ]
    response.async_set_results(
        [target for target in targets if target.id not in result.unavailable],
        [target for target in targets if target.id in result.unavailable],
    )
    silent = agent.settings.silent_in_room and _speaks_for_itself(act.plan, turn.utterance.room)
    response.async_set_speech("" if silent and not result.unavailable else speech)
    return response


async def async_keep(agent: Agent, experience: Experience, verdict: Verdict | None) -> None:
    """Store what EVE did or offered, with what its speaker has said to that."""
    commands = agent.commands
    if verdict is None:
        await commands.async_observe(experience)
        return
    experience = commands.in_sequence(experience)
    feedback = Feedback(experience.id, verdict, experience.at, experience.user_id)
    await commands.async_observe(experience)
    learner = await commands.async_learner(experience.language)
    phrasing = learner.phrasings.get(read(experience.text).key)
    # It may have been corrected while it was written.
    if not (phrasing and phrasing.verdict_on(experience)):
        await commands.async_judge(experience, feedback)


async def async_act(
    agent: Agent,
    turn: Turn,
    act: Act,
    experience: Experience | None = None,
    verdict: Verdict | None = None,
) -> conversation.ConversationResult:
    """Run a plan, tell the LLM's history about it, and reply.

    A yes brings the `experience` of the sentence that it agrees to, and a `verdict` if that works.
    """
    names = turn.parsed.heard.names if turn.parsed else ()
    experience = experience or replace(turn.experience(Source.EVE, act.plan), names=names)
    undoes = act.stage is Stage.UNDO
    past = PastTurn() if undoes else PastTurn(experience, _follow(agent, turn, act, experience))
    agent.history.add(turn.chat_log.conversation_id, turn.speaker, past)
    steps = plan_view(act.plan, agent.home)

    if turn.chat_log.delta_listener:
        # The chat dialog throws if the reply arrives in one frame with the start of its run.
        await asyncio.sleep(_SEPARATE_FRAME)
    turn.spent = True
    turn.acted = True
    executor = Executor(
        agent.hass, turn.context, turn.user_input.language, turn.user_input.device_id, turn.hits
    )
    result = await _async_run(agent, turn, act, executor, past.deed)

    speech = _speech(agent, turn, act, result)
    not_done = [*result.failed, *result.silent, *result.unavailable]
    report: dict[str, Any] = {"not_done": not_done} if not_done else {}
    if result.unconfirmed:
        report["sent_but_unconfirmed"] = result.unconfirmed
    log_action(turn, steps, report or {"done": True}, failed=result.went_wrong)
    # Without a closing reply, a silent turn would be taken for a failed match and left out.
    closing = speech or say(Reply.DONE, turn.user_input.language)
    await async_log_reply(turn, closing, streamed=bool(speech) and not result.went_wrong)
    if turn.on_record and past.deed and past.deed.has_sentence:
        if result.went_wrong:
            experience = replace(experience, flaw=Flaw.FAILED)
            verdict = None
        agent.runtime.in_background(async_keep(agent, experience, verdict))
        revisit = agent.second_opinion.async_revisit(experience.text, experience.language)
        agent.runtime.in_background(revisit)
    return conversation.ConversationResult(
        _response(agent, turn, act, result, speech), turn.chat_log.conversation_id
    )
