"""Ollama's chat API. Keys, credit and quotas are those of its hosted models."""

import json

from ..answers import Fault, Refusal
from .dialect import Dialect
from .template import check_chat, read_chat

_BUSY = "server busy, please try again.  maximum pending requests exceeded"


def _line(content="", done=False, **more):
    message = {"role": "assistant", "content": content, **more}
    return {"model": "tiny", "message": message, "done": done}


class OllamaDialect(Dialect):
    domain = "ollama"
    version = (3, 3)
    models_path = "/api/tags"
    chat_path = "/api/chat"
    models = {"models": [{"model": "tiny"}]}
    broken_rule_status = 500
    content_type = "application/x-ndjson"
    faults = {
        Fault.NO_CREDIT: Refusal(402, "payment required"),
        Fault.QUOTA: Refusal(429, "you have reached your weekly usage limit"),
        Fault.BAD_KEY: Refusal(401, "unauthorized"),
        Fault.RATE_LIMIT: Refusal(429, "too many concurrent requests"),
        Fault.OVERLOAD: Refusal(503, _BUSY),
        Fault.OVERLOAD_IN_STREAM: Refusal(200, _BUSY),
    }

    def __init__(self):
        super().__init__()
        self.options = {"model": "tiny"}

    def entry_data(self, url):
        return {"url": url}

    def frame(self, event):
        return f"{json.dumps(event)}\n"

    def read(self, body):
        return read_chat(body, wants_json=bool(body.get("format")))

    def check(self, request):
        check_chat(request)

    def events(self, reply, request):
        """A safety stop is an empty reply: Ollama has no filter of its own."""
        if reply.endless == "thinking":
            for thought in reply.thoughts():
                yield _line(thinking=thought)
        for text in reply.texts():
            yield _line(text)
        for name, arguments in reply.calls:
            yield _line(tool_calls=[{"function": {"name": name, "arguments": arguments}}])
        yield _line(done=True)

    def error(self, refusal):
        return {"error": refusal.message}
