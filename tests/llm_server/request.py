"""A request in one form for all providers, and what must hold from one to the next."""

from dataclasses import dataclass, field
from itertools import pairwise
import json


@dataclass(frozen=True)
class Part:
    """One block of a message. `kind` is system, user, assistant, thinking, call or result."""

    kind: str
    text: str
    id: str | None = None


def call_part(name, arguments, id_=None):
    if isinstance(arguments, str):
        arguments = json.loads(arguments)
    return Part("call", f"{name} {json.dumps(arguments, ensure_ascii=False)}", id_)


@dataclass
class Request:
    system: str
    tools: dict[str, str]
    """The JSON of each tool's definition by its name, in the order sent."""
    messages: list[Part]
    wants_json: bool
    body: dict = field(repr=False)

    @property
    def text(self):
        """All that the LLM reads, but for its tools."""
        return "\n".join([self.system, *(part.text for part in self.messages)])

    def texts(self, kind):
        return [part.text for part in self.messages if part.kind == kind]

    def tool_named(self, name):
        """Return the full name of a tool that this request offers."""
        for full_name in self.tools:
            if name in (full_name, full_name.rpartition("__")[2]):
                return full_name
        raise LookupError(f"{name} is not among the tools offered: {list(self.tools)}")


def assert_same_prefix(earlier, later):
    """The system text and the tools are the same, so a server's cache of them still holds."""
    assert later.system == earlier.system
    assert list(later.tools.items()) == list(earlier.tools.items())


def assert_append_only(requests):
    """Each request holds the one before it unchanged, and adds to its end."""
    assert len(requests) > 1
    for earlier, later in pairwise(requests):
        assert_same_prefix(earlier, later)
        assert later.messages[: len(earlier.messages)] == earlier.messages
        assert len(later.messages) > len(earlier.messages)
