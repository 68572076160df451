"""Carries a plan out, once, and finds out how it went."""

import asyncio
from typing import Any

from homeassistant.components import conversation
from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import entity_registry as er, intent
from msgspec import Struct, field

from ..const import DOMAIN, LOGGER
from ..model.plan import Member, Plan, Step
from .callless import INTENT_PREFIX
from .groups import async_behind
from .outcome import async_await_devices, data_for

PATIENCE = 5.0
"""Seconds that a reply waits for a call to return, and again for the devices to report."""


class Result(Struct):
    """The entities that did not do as told. A step without entities stands as its action."""

    failed: list[str] = field(default_factory=list)
    silent: list[str] = field(default_factory=list)
    """They raised no error, but have not reported the wanted state."""
    unavailable: list[str] = field(default_factory=list)

    @property
    def went_wrong(self) -> bool:
        """Whether a device that was tried has not obeyed."""
        return bool(self.failed or self.silent)


class Executor(Struct, frozen=True):
    """Runs steps on behalf of one speaker."""

    hass: HomeAssistant
    context: Context
    language: str
    device_id: str | None = None

    async def _call(self, step: Step, member: Member | None) -> None:
        hass, service = self.hass, step.service
        data: dict[str, Any] = data_for(step, member) if member else step.data.as_dict()
        if step.action.startswith(INTENT_PREFIX):
            if member:
                data["name"] = member.entity_id
            await intent.async_handle(
                hass,
                DOMAIN,
                service,
                {name: {"value": value} for name, value in data.items()},
                context=self.context,
                language=self.language,
                assistant=conversation.DOMAIN,
                device_id=self.device_id,
            )
            return
        entry = er.async_get(hass).async_get(member.entity_id) if member else None
        if step.action == "script.turn_on" and entry:
            # Called by name, a script reports its errors.
            service, data = entry.unique_id, data.get("variables", {})
        elif member:
            data[ATTR_ENTITY_ID] = member.entity_id
        await hass.services.async_call(
            step.domain, service, data, blocking=True, context=self.context
        )

    async def _succeeds(self, step: Step, member: Member | None) -> bool:
        try:
            await self._call(step, member)
        except Exception as error:  # noqa: BLE001 - integrations raise anything
            subject = member.entity_id if member else "no entity"
            LOGGER.warning("%s failed for %s: %s", step.action, subject, error)
            return False
        return True

    async def _run_step(self, step: Step, result: Result) -> None:
        result.unavailable += [m.entity_id for m in step.members if m.state == STATE_UNAVAILABLE]
        result.unavailable += [
            entity_id
            for member in step.members
            for entity_id in sorted(async_behind(self.hass, member.entity_id))
            if self.hass.states.is_state(entity_id, STATE_UNAVAILABLE)
        ]
        members = [member for member in step.members if member.state != STATE_UNAVAILABLE]
        # One call each, so that a failure is laid at the right door.
        tasks = {
            member.entity_id if member else step.action: self.hass.async_create_background_task(
                self._succeeds(step, member), f"{DOMAIN} {step.action}"
            )
            for member in (members if step.members else [None])
        }
        if pending := [task for task in tasks.values() if not task.done()]:
            await asyncio.wait(pending, timeout=PATIENCE)
        result.failed += [name for name, task in tasks.items() if task.done() and not task.result()]
        # A script may well run for minutes.
        if step.domain != "script":
            result.silent += [name for name, task in tasks.items() if not task.done()]

    async def async_run(self, plan: Plan) -> Result:
        """Run every step in order. A failed step does not stop the rest, and is never repeated."""
        result = Result()
        for step in plan:
            await self._run_step(step, result)
        known = [*result.failed, *result.silent, *result.unavailable]
        result.silent += sorted(await async_await_devices(self.hass, plan, PATIENCE, known))
        return result
