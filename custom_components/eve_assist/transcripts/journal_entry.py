"""What the journal keeps of a turn: `{"text", "calls": [{"tool", "arguments", ...}], "reply"}`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
import json
import re
from typing import Any

from homeassistant.helpers import llm

from ..const import DOMAIN
from ..home.tool_use import reports_error
from ..language.redaction import Redactor, secret_values
from ..runtime import FinishedTurn

LARGE = 2000
"""Characters from which a result is replaced by a reference."""
LARGEST_ENTRY = 500_000


@dataclass(frozen=True, slots=True)
class JournalEntry:
    """A turn as it is stored, and what may therefore leave the history."""

    text: str
    body: str
    large: Mapping[str, str | None]
    """Pointers to the results that can go, by the id of their call. EVE's own have none."""
    whole: bool
    """Nothing was withheld, so the entry can stand in for the turn."""


def is_own(tool_name: str) -> bool:
    """Return whether a tool is one of EVE's."""
    return DOMAIN in tool_name.split("__")[:-1]


def calls_of(turn: FinishedTurn) -> Iterator[llm.ToolInput]:
    """Go through a turn's tool calls."""
    for content in turn.content:
        if content.role == "assistant":
            yield from content.tool_calls or ()


def may_be_kept(turn: FinishedTurn) -> bool:
    """Return whether a turn may be stored. A bare "4711" is a secret once it is used as a code."""
    if not turn.on_record:
        return False
    secrets = [value for call in calls_of(turn) for value in secret_values(call.tool_args)]
    if not secrets:
        return True
    said = _run_together(f"{turn.text} {turn.reply}")
    return not any(_run_together(secret) in said for secret in secrets)


def _run_together(text: str) -> str:
    return re.sub(r"[\s,.-]", "", text.casefold())


def _length(value: object) -> int:
    return len(json.dumps(value, ensure_ascii=False, default=str, skipkeys=True))


def entry_of(turn: FinishedTurn) -> JournalEntry:
    """Write a turn out. This is slow for large results, so it belongs in a thread."""
    redactor = Redactor(LARGEST_ENTRY)
    calls: list[dict[str, Any]] = []
    open_calls: dict[str, tuple[int, llm.ToolInput]] = {}
    large: dict[str, str | None] = {}
    remarks: list[str] = []
    for content in turn.content:
        if content.role == "assistant":
            if (remark := (content.content or "").strip()) and remark != turn.reply:
                remarks.append(redactor.copy(remark))
            for call in content.tool_calls or ():
                open_calls[call.id] = len(calls), call
                calls.append({"tool": call.tool_name})
                if not is_own(call.tool_name):
                    calls[-1]["arguments"] = redactor.copy(call.tool_args)
        elif content.role == "tool_result" and content.tool_call_id in open_calls:
            number, call = open_calls.pop(content.tool_call_id)
            data, withheld, pointer = content.result.data, redactor.withheld, None
            # What EVE's own tools return is a copy of something that it has stored already.
            if not is_own(call.tool_name):
                failed = content.result.error or (isinstance(data, Mapping) and reports_error(data))
                calls[number] |= {"result": redactor.copy(data), "failed": failed}
                pointer = f"/calls/{number}/result"
            # A provider that ran a tool itself wants its result back as it was.
            if _length(data) >= LARGE and redactor.withheld == withheld and not call.external:
                large[call.id] = pointer
    body = {"text": turn.text, "calls": calls, "remarks": remarks, "reply": turn.reply}
    whole = not (redactor.withheld or open_calls)
    return JournalEntry(turn.text, json.dumps(body, ensure_ascii=False), large, whole)
