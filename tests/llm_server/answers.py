"""What the LLM can be told to do with a request, whichever provider it plays."""

import asyncio
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import repeat
import json


class Fault(StrEnum):
    """Each dialect words these as its provider does."""

    NO_CREDIT = auto()
    QUOTA = auto()
    BAD_KEY = auto()
    RATE_LIMIT = auto()
    OVERLOAD = auto()
    OVERLOAD_IN_STREAM = auto()


@dataclass(frozen=True)
class Refusal:
    """An error. With status 200 it comes as an event, after the stream has begun."""

    status: int
    message: str
    kind: str = "invalid_request_error"
    details: tuple = ()


@dataclass(frozen=True)
class Reply:
    text: str = ""
    calls: tuple = ()
    gate: asyncio.Event | None = None
    unsafe: bool = False
    endless: str | None = None
    breaks_off: bool = False

    def texts(self):
        """Yield the text in the pieces in which it is streamed."""
        if self.endless == "content":
            yield from repeat("and so on " * 100)
        half = len(self.text) // 2
        yield from filter(None, (self.text[:half], self.text[half:]))
        if self.breaks_off:
            raise ConnectionAbortedError

    def thoughts(self):
        return repeat("and so on " * 100) if self.endless == "thinking" else ["Let me see."]


EMPTY = Reply()
SAFETY_STOP = Reply(unsafe=True)
hangs_up = Reply('{"memories": [', breaks_off=True)


class _ClosedGate:
    async def wait(self):
        await asyncio.Event().wait()


stays_silent = Reply(gate=_ClosedGate())


def says(text, gate=None):
    """Answer with a text. With a gate, only once that is open."""
    return Reply(text, gate=gate)


def calls(*tool_calls):
    """Call tools, each given as its name without the integration's prefix and its arguments."""
    return Reply(calls=tool_calls)


def rambles(field):
    """Never stop writing "content" or "thinking"."""
    return Reply(endless=field)


def refuses(status, message):
    return Refusal(status, message)


def memory(quote, text=None, **more):
    plain = {"message": 1, "kind": "fact", "certain": True, "relation": "new", "known": 0}
    return plain | {"quote": quote, "text": text or quote} | more


def proposes(*memories, gate=None):
    return says(json.dumps({"memories": memories}), gate)
