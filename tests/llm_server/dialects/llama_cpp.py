"""llama.cpp's chat completions. Credit and quotas are those of hosts that offer the same API."""

import json

from ..answers import Fault, Refusal
from .dialect import Dialect
from .template import check_chat, read_chat


def _chunk(delta, finish=None):
    choice = {"index": 0, "delta": delta, "finish_reason": finish}
    return {"id": "chat", "object": "chat.completion.chunk", "model": "tiny", "choices": [choice]}


class LlamaCppDialect(Dialect):
    domain = "llama_cpp"
    version = (1, 1)
    has_task = False
    models_path = "/v1/models"
    chat_path = "/v1/chat/completions"
    models = {"object": "list", "data": [{"id": "tiny", "object": "model"}]}
    broken_rule_status = 500
    faults = {
        Fault.NO_CREDIT: Refusal(402, "Insufficient credits"),
        Fault.QUOTA: Refusal(429, "Daily quota exceeded", "insufficient_quota"),
        Fault.BAD_KEY: Refusal(401, "Invalid API Key", "authentication_error"),
        Fault.RATE_LIMIT: Refusal(429, "Too many requests", "rate_limit_error"),
        Fault.OVERLOAD: Refusal(503, "Loading model", "unavailable_error"),
        Fault.OVERLOAD_IN_STREAM: Refusal(200, "no slot available", "unavailable_error"),
    }

    def entry_data(self, url):
        return {"base_url": f"{url}/v1", "streaming": True}

    def stop_retries(self, runtime_data):
        runtime_data.max_retries = 0

    def read(self, body):
        return read_chat(body, wants_json="response_format" in body)

    def check(self, request):
        check_chat(request)

    def events(self, reply, request):
        yield _chunk({"role": "assistant", "content": None})
        for text in reply.texts():
            yield _chunk({"content": text})
        for index, (name, arguments) in enumerate(reply.calls):
            function = {"name": name, "arguments": json.dumps(arguments)}
            call = {"index": index, "id": self.new_id("call"), "type": "function"}
            yield _chunk({"tool_calls": [call | {"function": function}]})
        finish = "tool_calls" if reply.calls else "stop"
        yield _chunk({}, "content_filter" if reply.unsafe else finish)

    def error(self, refusal):
        return {"error": {"code": refusal.status, "message": refusal.message, "type": refusal.kind}}
