"""One call to the `ai_task` entity, and what it means when that goes wrong."""

import asyncio
from dataclasses import dataclass
from json import JSONDecodeError
from typing import Any

from homeassistant.components import conversation
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.helpers.chat_session import ChatSession
import probatio

from ..home import llm_errors
from ..home.chat_logs import async_follow_chat_logs
from ..model.batch import Failure, FailureCode
from ..model.failure_cause import FailureCause
from .checks.prompt import KINDS, RELATIONS

SILENCE_SECONDS = 300.0
"""A small computer reads the prompt for minutes before it writes a word."""
MOST_SECONDS = 1200.0
MOST_CHARACTERS = 16_000
MOST_THINKING = 64_000

_MEMORY = {
    "message": int,
    "quote": str,
    "text": str,
    "kind": probatio.In(list(KINDS)),
    "certain": bool,
    "relation": probatio.In(list(RELATIONS)),
    "known": int,
}
_STRUCTURE = probatio.Schema(
    {probatio.Required("memories"): [{probatio.Required(k): v for k, v in _MEMORY.items()}]}
)


class UnreachableError(Exception):
    """The LLM is off, busy or out of quota. That is no failure of the batch."""


@dataclass(frozen=True, slots=True)
class TaskAnswer:
    """The LLM's data, or with a failure as much text as it wrote."""

    data: object
    failure: Failure | None = None


def is_reachable(hass: HomeAssistant, entity_id: str) -> bool:
    """Return whether the entity is there to be asked."""
    state = hass.states.get(entity_id)
    loaded = "ai_task" in hass.config.components
    return loaded and state is not None and state.state != STATE_UNAVAILABLE


class _Output:
    """Follows what the LLM writes for the current task, and ends the call when it is too much."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass, self._task = hass, asyncio.current_task()
        self._end = hass.loop.time() + MOST_SECONDS
        self.deadline = asyncio.timeout(SILENCE_SECONDS)
        self.text, self.thought, self.endless = "", 0, False

    def attach(self, conversation_id: str, event: str, data: dict[str, Any]) -> None:
        """Listen to the chat log that the entity has opened. Only its task can get at it."""
        mine = event == "content_added" and asyncio.current_task() is self._task
        if mine and data["content"]["role"] == "user":
            with conversation.async_get_chat_log(self._hass, ChatSession(conversation_id)) as log:
                log.delta_listener = self._take

    def _take(self, _: conversation.ChatLog, delta: dict[str, Any]) -> None:
        if self.endless or self.deadline.expired():
            return
        self.text += delta.get("content") or ""
        self.thought += len(delta.get("thinking_content") or "")
        now = self._hass.loop.time()
        too_much = len(self.text) > MOST_CHARACTERS or self.thought > MOST_THINKING
        self.endless = too_much or now > self._end
        self.deadline.reschedule(now if self.endless else now + SILENCE_SECONDS)


def _explain(error: Exception, output: _Output) -> TaskAnswer:
    """Say why a call failed. Raises `UnreachableError`."""
    causes = list(llm_errors.causes(error))
    text = output.text

    def failed(code: FailureCode, message: str, detail: str | None = None) -> TaskAnswer:
        return TaskAnswer(text, Failure(code, message, detail))

    if output.endless:
        written = len(text) + output.thought
        return failed(FailureCode.ENDLESS_OUTPUT, FailureCause.ENDLESS.message(written))
    if output.deadline.expired():
        return failed(FailureCode.TIMEOUT, FailureCause.SILENT.message(f"{SILENCE_SECONDS:g}"))
    if llm_errors.is_out_of_quota(error) or llm_errors.is_busy(error):
        raise UnreachableError from error
    if llm_errors.gave_up_waiting(error):
        return failed(FailureCode.TIMEOUT, FailureCause.GAVE_UP.message(), str(error))
    if unreadable := next((each for each in causes if isinstance(each, JSONDecodeError)), None):
        text = text or unreadable.doc
        if text.count("{") > text.count("}"):
            return failed(FailureCode.CUT_OFF, FailureCause.JSON_CUT_OFF.message())
        return failed(FailureCode.WRONG_SHAPE, FailureCause.NOT_JSON.message())
    broken = llm_errors.is_unreachable(error)
    if broken and (text or output.thought):
        return failed(FailureCode.CUT_OFF, FailureCause.CONNECTION_BROKE.message(), str(error))
    if broken:
        raise UnreachableError from error
    status = llm_errors.http_status(error)
    why = f"HTTP {status}" if status else type(causes[-1]).__name__
    return failed(FailureCode.LLM_ERROR, FailureCause.REPORTED.message(why), str(error))


async def async_ask(hass: HomeAssistant, entity_id: str, prompt: str) -> TaskAnswer:
    """Ask for data, and offer no tools. Raises `UnreachableError`."""
    if not is_reachable(hass, entity_id):
        raise UnreachableError
    # It is loaded by now. Where it is not set up, its requirements may be missing.
    from homeassistant.components import ai_task  # noqa: PLC0415

    output = _Output(hass)
    stop = async_follow_chat_logs(hass, output.attach)
    try:
        async with output.deadline:
            result = await ai_task.async_generate_data(
                hass,
                task_name="EVE Assist memory",
                entity_id=entity_id,
                instructions=prompt,
                structure=_STRUCTURE,
            )
    except Exception as error:  # Every client raises its own kinds
        if not is_reachable(hass, entity_id):
            raise UnreachableError from error
        return _explain(error, output)
    finally:
        stop()
    return TaskAnswer(result.data)
