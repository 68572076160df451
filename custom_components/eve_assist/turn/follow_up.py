"""Takes a sentence as a follow-up to the turn before it."""

from ..commands.learner.follow_ups.last_action import LastAction
from ..commands.learner.follow_ups.resolve import resolve_follow_up
from ..commands.learner.learner import Learner
from ..commands.learner.objections import Objection
from ..commands.learner.situation import Situation
from ..home.outcome import has_obeyed
from ..model.decision import Act, Decision
from .agent import Agent
from .deed import Deed
from .turn import Turn


def _still_stands(agent: Agent, deed: Deed) -> bool:
    """Return whether an action was seen whole, worked, and has not been taken back."""
    if deed.footprint is None or deed.went_wrong or deed.is_undone or deed.is_set_aside:
        return False
    latest = {m.entity_id: (step, m) for step in deed.experience.plan for m in step.members}
    states = agent.hass.states
    return all(has_obeyed(states.get(id_), step, member) for id_, (step, member) in latest.items())


async def async_follow_up(
    agent: Agent, turn: Turn, now: Situation, learner: Learner
) -> Decision | None:
    """Decide a follow-up with the checks of any plan. None: the sentence stands for itself."""
    deed = turn.last_deed
    if deed is None or turn.automated or turn.is_taught or turn.objection is not Objection.NONE:
        return None
    if not _still_stands(agent, deed):
        return None
    experience = deed.experience
    last = LastAction(experience, learner.hear(experience.text, agent.home), deed.followed)
    found = resolve_follow_up(now, last, learner, agent.settings.similarity_threshold)
    if not isinstance(found, Act):
        return found
    turn.follows_up = True
    agent.origins.note_reaction(turn.context)
    device_id = turn.user_input.device_id
    return await agent.commands.async_check(found, now, turn.context.user_id, device_id)
