"""What the dialects share.

Each adds `domain`, `version`, `models_path`, `models`, `chat_path` and `faults`, and the methods
`read(body)`, `check(request)`, `events(reply, request)` and `error(refusal)`.
"""

from itertools import count
import json


class BrokenRuleError(Exception):
    """The provider would turn this request down."""


def require(holds, rule):
    if not holds:
        raise BrokenRuleError(rule)


def by_name(tools):
    return {tool["name"]: json.dumps(tool) for tool in tools}


class Dialect:
    has_task = True
    broken_rule_status = 400
    content_type = "text/event-stream"

    def __init__(self):
        self.options = {}
        self._numbers = count(1)

    def new_id(self, prefix):
        return f"{prefix}{next(self._numbers):05}"

    def entry_data(self, url):
        return {"api_key": "not-a-key"}

    def frame(self, event):
        name = f"event: {event['type']}\n" if "type" in event else ""
        return f"{name}data: {json.dumps(event)}\n\n"

    def stop_retries(self, runtime_data):
        """Keep the SDK from repeating a request, which takes seconds."""

    async def close(self, runtime_data):
        """Close what the integration leaves open."""
