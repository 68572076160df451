"""Checks, at the moment of acting, that a plan can run and that its speaker may run it."""

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant

from ..model.decision import Reason
from ..model.plan import PLAY_BEST_HIT, Plan, Step, is_a_room_state
from .broadcast import BROADCAST, async_audience
from .callless import INTENT_PREFIX
from .list_items import missing_items
from .timers import Snag, timer_trouble


def _can_run(hass: HomeAssistant, step: Step) -> bool:
    by_intent = step.action.startswith(INTENT_PREFIX)
    # One dead bulb does not stop a room. It is named in the reply instead.
    reachable = not step.members or any(m.state != STATE_UNAVAILABLE for m in step.members)
    needs_no_service = by_intent or step.action == PLAY_BEST_HIT
    return reachable and (needs_no_service or hass.services.has_service(step.domain, step.service))


def without_dead_lamps(plan: Plan) -> Plan:
    """Let a lamp that is off at the wall not stop a plan that only sets a room's mood."""
    if not is_a_room_state(plan):
        return plan
    alive = (step for step in plan if any(m.state != STATE_UNAVAILABLE for m in step.members))
    return tuple(alive) or plan


async def _async_is_allowed(hass: HomeAssistant, entity_ids: list[str], user_id: str) -> bool:
    user = await hass.auth.async_get_user(user_id)
    return user is not None and all(
        user.permissions.check_entity(entity_id, POLICY_CONTROL) for entity_id in entity_ids
    )


async def async_obstacle(
    hass: HomeAssistant, plan: Plan, user_id: str | None, device_id: str | None
) -> Reason | None:
    """Return why a freshly resolved plan cannot run whole, if there is a reason."""
    if not all(_can_run(hass, step) for step in plan):
        return Reason.OUT_OF_REACH
    entity_ids = [member.entity_id for step in plan for member in step.members]
    if any(step.action == BROADCAST for step in plan):
        if not (audience := async_audience(hass, device_id)):
            return Reason.OUT_OF_REACH
        entity_ids += audience
    # Before the items, because what a list lacks is not for everyone to know.
    if user_id is not None and not await _async_is_allowed(hass, entity_ids, user_id):
        return Reason.NOT_PERMITTED
    if trouble := timer_trouble(hass, plan, device_id):
        is_the_time = trouble.snag in (Snag.NO_TIME, Snag.TOO_LITTLE_LEFT)
        return Reason.OUT_OF_RANGE if is_the_time else Reason.NO_TIMER
    return Reason.NOT_ON_LIST if missing_items(hass, plan) else None
