"""Carries a plan out, once, and finds out how it went."""

import asyncio
from collections.abc import Awaitable
from copy import replace
from typing import Any

from homeassistant.components import conversation
from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er, intent
from msgspec import Struct, field

from ..const import DOMAIN, LOGGER
from ..model.plan import PLAY_BEST_HIT, Member, Plan, Step
from .best_hit import Hits
from .broadcast import BROADCAST
from .callless import INTENT_PREFIX
from .groups import async_behind
from .outcome import async_await_reports, data_for, travellers_of
from .pauses import PAUSE, async_pause, async_pause_handler
from .script_answers import refusals_of

PATIENCE = 5.0
"""Seconds that a reply waits for a call to return, and again for the devices to report."""
# A blind that has not said by then that it moves will say nothing until it has arrived.
_SHARE_FOR_TRAVELLERS = 0.3


class Result(Struct):
    """The entities that did not do as told. A step without entities stands as its action."""

    failed: list[str] = field(default_factory=list)
    silent: list[str] = field(default_factory=list)
    """They raised no error, but have not reported the wanted state."""
    unavailable: list[str] = field(default_factory=list)
    unconfirmed: list[str] = field(default_factory=list)
    """They took the command, and may be travelling in silence. That is neither done nor failed."""

    @property
    def went_wrong(self) -> bool:
        """Whether a device that was tried has not obeyed."""
        return bool(self.failed or self.silent)


async def _succeeds(call: Awaitable[None], action: str, subject: str) -> bool:
    try:
        await call
    except Exception as error:  # noqa: BLE001 - integrations raise anything
        LOGGER.warning("%s failed for %s: %s", action, subject, error)
        return False
    return True


def _with_pauses_joined(plan: Plan) -> list[Step]:
    """Make one step of pauses that follow each other, because "resume" starts the last one's."""
    steps: list[Step] = []
    for step in plan:
        if steps and steps[-1].action == step.action == PAUSE:
            steps[-1] = replace(step, members=steps[-1].members + step.members)
        else:
            steps.append(step)
    return steps


class Executor(Struct, frozen=True):
    """Runs steps on behalf of one speaker."""

    hass: HomeAssistant
    context: Context
    language: str
    device_id: str | None = None
    hits: Hits = field(default_factory=dict)
    """What the plan's searches found."""

    async def _call(self, step: Step, member: Member | None) -> None:
        hass, service = self.hass, step.service
        data: dict[str, Any] = step.data.as_dict()
        if member:
            data = data_for(step, member, hass.states.get(member.entity_id))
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
        if step.action == PLAY_BEST_HIT:
            hit = self.hits[step]
            service = "play_media"
            data = {"media_content_id": hit.content_id, "media_content_type": hit.content_type}
        entry = er.async_get(hass).async_get(member.entity_id) if member else None
        if step.action == "script.turn_on" and entry:
            # Called by name, a script reports its errors.
            service, data = entry.unique_id, data.get("variables", {})
            if refusals := refusals_of(hass, entry.entity_id):
                answer = await hass.services.async_call(
                    step.domain,
                    service,
                    data,
                    blocking=True,
                    context=self.context,
                    return_response=True,
                )
                if answer in refusals:
                    raise HomeAssistantError(answer)
                return
        elif member:
            data[ATTR_ENTITY_ID] = member.entity_id
        await hass.services.async_call(
            step.domain, service, data, blocking=True, context=self.context
        )

    def _start(self, call: Awaitable[None], step: Step, subject: str) -> asyncio.Task[bool]:
        return self.hass.async_create_background_task(
            _succeeds(call, step.action, subject), f"{DOMAIN} {step.action}"
        )

    def _start_calls(self, step: Step) -> dict[str, asyncio.Task[bool]]:
        if not step.members:
            return {step.action: self._start(self._call(step, None), step, "no entity")}
        members = {m.entity_id: m for m in step.members if m.state != STATE_UNAVAILABLE}
        if members and step.action == PAUSE and (handler := async_pause_handler(self.hass)):
            # It raises only if all players fail. A single one shows by its state.
            pause = async_pause(self.hass, handler, list(members), self.context, self.language)
            return dict.fromkeys(members, self._start(pause, step, ", ".join(members)))
        # One call each, so that a failure is laid at the right door.
        return {id_: self._start(self._call(step, m), step, id_) for id_, m in members.items()}

    async def _run_step(self, step: Step, result: Result) -> None:
        result.unavailable += [m.entity_id for m in step.members if m.state == STATE_UNAVAILABLE]
        result.unavailable += [
            entity_id
            for member in step.members
            for entity_id in sorted(async_behind(self.hass, member.entity_id))
            if self.hass.states.is_state(entity_id, STATE_UNAVAILABLE)
        ]
        tasks = self._start_calls(step)
        if pending := [task for task in tasks.values() if not task.done()]:
            await asyncio.wait(pending, timeout=PATIENCE)
        result.failed += [name for name, task in tasks.items() if task.done() and not task.result()]
        # A script may well run for minutes, and an announcement returns once it has been heard.
        if step.domain != "script" and step.action != BROADCAST:
            result.silent += [name for name, task in tasks.items() if not task.done()]

    async def async_run(self, plan: Plan) -> Result:
        """Run every step in order. A failed step does not stop the rest, and is never repeated."""
        result = Result()
        for step in _with_pauses_joined(plan):
            await self._run_step(step, result)
        known = {*result.failed, *result.silent, *result.unavailable}
        travellers = travellers_of(plan)
        result.silent += sorted(
            await async_await_reports(self.hass, plan, PATIENCE, known | travellers)
        )
        others = {member.entity_id for step in plan for member in step.members} - travellers
        moment = PATIENCE * _SHARE_FOR_TRAVELLERS
        for entity_id in sorted(await async_await_reports(self.hass, plan, moment, known | others)):
            is_gone = self.hass.states.is_state(entity_id, STATE_UNAVAILABLE)
            (result.silent if is_gone else result.unconfirmed).append(entity_id)
        return result
