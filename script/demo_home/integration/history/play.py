"""Lives through the history: only turns, actions and the passing of time."""

from collections.abc import Mapping
from datetime import timedelta

from homeassistant.config_entries import SOURCE_USER, ConfigEntry
from homeassistant.core import Context, HomeAssistant
from homeassistant.loader import async_get_integration
from homeassistant.util import dt as dt_util

from ..script import SCRIPTED_LLM, SCRIPTED_TASK, Answer, Json, Speaker, async_say
from ..scripted_llm import async_add_cast
from ..timers import async_settle
from .clock import Clock, in_the_past
from .days import DAYS, Scene, scenes

_EVE = "eve_assist"
_AGENT = "conversation.eve_assist"
_DREAM_TIME = timedelta(hours=3, seconds=1)
_MARGIN = timedelta(minutes=5)
_BETWEEN_STEPS = 6
_UNTIL_EXTRACTION = 130


class _Residents:
    """Act out scenes."""

    def __init__(self, hass: HomeAssistant, users: Mapping[str, str], clock: Clock) -> None:
        self._hass, self._users, self._clock = hass, users, clock

    async def async_act(self, scene: Scene) -> None:
        user_id = self._users.get(scene.by)
        speaker = Speaker(user_id, None if user_id else scene.by)
        conversation_id = None
        for step in scene.steps:
            if "say" in step:
                conversation_id = await self._async_say(speaker, step, conversation_id)
            else:
                await self._async_do(user_id or self._users["demo"], step)
            await async_settle(self._hass)
            await self._clock.async_wait(_BETWEEN_STEPS)
        await self._clock.async_wait(_UNTIL_EXTRACTION)

    async def _async_say(self, speaker: Speaker, step: Json, follows: str | None) -> str | None:
        answer = Answer(**{key: step[key] for key in ("calls", "says", "extracts") if key in step})
        result = await async_say(
            *(self._hass, speaker, step["say"], answer),
            agent_id=_AGENT,
            conversation_id=follows,
            language=step.get("language", "en"),
        )
        return result.conversation_id

    async def _async_do(self, user_id: str, step: Json) -> None:
        """Call an action. Claims and failures are named by their words, as ids are not known."""
        data = dict(step.get("data", {}))
        if text := step.get("claim"):
            found = await self._async_call(user_id, "list_claims", {"audit": True, "limit": 200})
            data["id"] = next(each["id"] for each in found["claims"] if each["text"] == text)
        elif step["do"] == "review_failure":
            found = await self._async_call(user_id, "list_failures", {})
            data["id"] = found["failures"][0]["id"]
        if days := step.get("valid_days"):
            data["valid_until"] = dt_util.now() + timedelta(days)
        await self._async_call(user_id, step["do"], data)

    async def _async_call(self, user_id: str, action: str, data: Json) -> Json:
        response = await self._hass.services.async_call(
            *(_EVE, action, data), blocking=True, context=Context(user_id), return_response=True
        )
        return dict(response or {})


async def _async_reload(hass: HomeAssistant, entry: ConfigEntry, llm_agent: str) -> None:
    data = {"llm_agent": llm_agent}
    # The history shows how EVE learns, so it starts from nothing.
    options = {"ai_task_entity": SCRIPTED_TASK, "primer": False}
    await async_settle(hass)
    hass.config_entries.async_update_entry(entry, data=data, options=options)
    await hass.config_entries.async_reload(entry.entry_id)
    await async_settle(hass)


async def async_play(hass: HomeAssistant, users: Mapping[str, str], llm_agent: str) -> str:
    """Set EVE up and play the history, which ends last night. Returns the entry's id."""
    await async_add_cast(hass)
    # The clock needs the module in which EVE measures a turn.
    await (await async_get_integration(hass, _EVE)).async_get_platform("conversation")
    waiting = await hass.async_add_executor_job(scenes)
    now = dt_util.now()
    first = dt_util.start_of_local_day(now - timedelta(DAYS))
    nights = [timedelta(day) + _DREAM_TIME for day in range(1, DAYS + 1)]
    agenda = [*waiting, *(Scene(at, "", []) for at in nights if first + at + _MARGIN < now)]
    with in_the_past(hass, first + timedelta(hours=6)) as clock:
        flow = await hass.config_entries.flow.async_init(
            _EVE, context={"source": SOURCE_USER}, data={"llm_agent": SCRIPTED_LLM}
        )
        entry = flow["result"]
        await _async_reload(hass, entry, SCRIPTED_LLM)
        residents = _Residents(hass, users, clock)
        for scene in sorted(agenda, key=lambda scene: scene.at):
            await clock.async_go_to(first + scene.at)
            await residents.async_act(scene)
    await _async_reload(hass, entry, llm_agent)
    return entry.entry_id
