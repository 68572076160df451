"""Checks, at the moment of acting, that a plan can run and that its speaker may run it."""

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.components.intent import async_device_supports_timers
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant

from ..model.decision import Reason
from ..model.plan import PLAY_BEST_HIT, Plan, Step
from .callless import INTENT_PREFIX


def _can_run(hass: HomeAssistant, step: Step, device_id: str | None) -> bool:
    by_intent = step.action.startswith(INTENT_PREFIX)
    if by_intent and not step.members:
        return device_id is not None and async_device_supports_timers(hass, device_id)
    # One dead bulb does not stop a room. It is named in the reply instead.
    reachable = not step.members or any(m.state != STATE_UNAVAILABLE for m in step.members)
    needs_no_service = by_intent or step.action == PLAY_BEST_HIT
    return reachable and (needs_no_service or hass.services.has_service(step.domain, step.service))


async def async_obstacle(
    hass: HomeAssistant, plan: Plan, user_id: str | None, device_id: str | None
) -> Reason | None:
    """Return why a freshly resolved plan cannot run whole, if there is a reason."""
    if not all(_can_run(hass, step, device_id) for step in plan):
        return Reason.OUT_OF_REACH
    if user_id is None:
        return None
    user = await hass.auth.async_get_user(user_id)
    allowed = user is not None and all(
        user.permissions.check_entity(member.entity_id, POLICY_CONTROL)
        for step in plan
        for member in step.members
    )
    return None if allowed else Reason.NOT_PERMITTED
