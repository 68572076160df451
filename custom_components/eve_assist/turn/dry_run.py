"""The dry run, for the action and the panel."""

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar, device_registry as dr
from homeassistant.util import dt as dt_util

from ..const import DOMAIN
from ..errors import invalid
from ..home.timers import timer_device_in
from ..memory.claims.phrases import request_in
from ..model.decision import Decision, Forward, Reason, Utterance
from .agent import Agent
from .answers import async_or_answer
from .remember import or_remember


async def async_propose(
    agent: Agent, text: str, language: str, room: str | None, user_id: str | None
) -> Decision:
    """Decide a sentence without acting. Unlike a turn, it waits until all is read."""
    if room and ar.async_get(agent.hass).async_get_area(room) is None:
        raise invalid("unknown_area", area=room)
    learner = await agent.commands.async_learner(language)
    await agent.commands.primers.async_wait(learner, None)
    await agent.told.async_ready()
    utterance = Utterance(text, language, dt_util.now(), room, user_id=user_id)
    now = learner.situate(utterance, agent.home)
    device_id = timer_device_in(agent.hass, room)
    decision = await agent.commands.async_decide_parsed(now, learner, user_id, device_id)
    request = request_in(text)
    if request is None:
        # The matcher is told where "here" is by a device.
        devices = dr.async_entries_for_area(dr.async_get(agent.hass), room) if room else []
        said = conversation.ConversationInput(
            text=text,
            context=Context(user_id=user_id),
            conversation_id=None,
            device_id=devices[0].id if devices else None,
            satellite_id=None,
            language=language,
            agent_id=DOMAIN,
        )
        decision = await async_or_answer(agent, decision, now, learner, said)
    promises_a_plan = not isinstance(decision, Forward) or decision.approval_id
    if promises_a_plan and await agent.commands.async_first_taker(text, language, [room]):
        return Forward(Reason.TAKEN_FIRST, decision.roles, decision.plan)
    decision, _ = agent.told.check(decision, now, learner)
    return or_remember(decision, request)
