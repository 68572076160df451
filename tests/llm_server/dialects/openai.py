"""OpenAI's Responses API."""

import json
import re

from ..answers import Fault, Refusal
from ..request import Part, Request, call_part
from .dialect import Dialect, by_name, require

_NO_QUOTA = "You exceeded your current quota, please check your plan and billing details."


def _part(item):
    match item["type"]:
        case "function_call":
            return call_part(item["name"], item["arguments"], item["call_id"])
        case "function_call_output":
            return Part("result", item["output"], item["call_id"])
    return Part("system" if item["role"] == "developer" else item["role"], item["content"])


class OpenAiDialect(Dialect):
    domain = "openai_conversation"
    version = (2, 7)
    models_path = "/v1/models"
    chat_path = "/v1/responses"
    models = {"object": "list", "data": [{"id": "gpt-4o-mini", "object": "model"}]}
    faults = {
        Fault.NO_CREDIT: Refusal(200, _NO_QUOTA, "insufficient_quota"),
        Fault.QUOTA: Refusal(429, _NO_QUOTA, "insufficient_quota"),
        Fault.BAD_KEY: Refusal(401, "Incorrect API key provided.", "invalid_api_key"),
        Fault.RATE_LIMIT: Refusal(
            429,
            "Rate limit reached for gpt-4o-mini on requests per min (RPM). You can increase your"
            " rate limit by adding a payment method to your account on the billing page.",
            "rate_limit_exceeded",
        ),
        Fault.OVERLOAD: Refusal(503, "The engine is currently overloaded.", "server_error"),
        Fault.OVERLOAD_IN_STREAM: Refusal(
            200, "Our servers are currently overloaded.", "server_is_overloaded"
        ),
    }

    def stop_retries(self, runtime_data):
        runtime_data.max_retries = 0

    def read(self, body):
        parts = [_part(item) for item in body["input"]]
        system = parts.pop(0).text if parts[0].kind == "system" else ""
        wants_json = "format" in body.get("text", {})
        return Request(system, by_name(body.get("tools", [])), parts, wants_json, body)

    def check(self, request):
        waiting = set()
        for name in request.tools:
            require(re.fullmatch(r"[\w-]{1,64}", name, re.ASCII), f"Invalid tool name {name}")
        for part in request.messages:
            if part.kind == "call":
                require(0 < len(part.id) <= 64, "Invalid 'call_id': string too long")
                require(re.match(r"[\w-]+ ", part.text, re.ASCII), "Invalid 'name'")
                waiting.add(part.id)
            elif part.kind == "result":
                require(part.id in waiting, f"No tool call found for output {part.id}")
                waiting.remove(part.id)
        require(not waiting, f"No tool output found for function call {waiting}")

    def events(self, reply, request):
        response = {"id": self.new_id("resp_"), "object": "response", "output": []}
        yield {"type": "response.created", "response": response}
        if reply.text or reply.endless:
            item = {"type": "message", "id": self.new_id("msg_"), "role": "assistant"}
            yield {"type": "response.output_item.added", "item": item | {"content": []}}
            for text in reply.texts():
                yield {"type": "response.output_text.delta", "delta": text}
        for name, arguments in reply.calls:
            item = {"type": "function_call", "call_id": self.new_id("call_"), "name": name}
            text = json.dumps(arguments)
            yield {"type": "response.output_item.added", "item": item | {"arguments": ""}}
            yield {"type": "response.function_call_arguments.delta", "delta": text}
            yield {"type": "response.function_call_arguments.done", "arguments": text}
        if reply.unsafe:
            response["incomplete_details"] = {"reason": "content_filter"}
        ending = "incomplete" if reply.unsafe else "completed"
        yield {"type": f"response.{ending}", "response": response}

    def error(self, refusal):
        error = {"error": {"message": refusal.message, "type": refusal.kind, "code": refusal.kind}}
        return error | {"type": "error"} if refusal.status == 200 else error
