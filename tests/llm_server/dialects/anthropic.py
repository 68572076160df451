"""Anthropic's Messages API, with a model that thinks and binds its thoughts to their prefix."""

from hashlib import sha256
from itertools import groupby
import json
import re

from ..answers import Fault, Refusal
from ..request import Part, Request, call_part
from .dialect import Dialect, by_name, require

_MODEL = "claude-haiku-4-5"
_YES = {"supported": True}
_NO = {"supported": False}
_CAPABILITIES = {
    "thinking": _YES | {"types": {"adaptive": _NO, "enabled": _YES}},
    "effort": _NO,
    "structured_outputs": _YES,
}
_SIDES = {"user": "user", "result": "user"}


def _blocks(content):
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def _part(role, block):
    match block["type"]:
        case "thinking":
            return Part("thinking", block["thinking"], block["signature"])
        case "tool_use":
            return call_part(block["name"], block["input"], block["id"])
        case "tool_result":
            return Part("result", block["content"], block["tool_use_id"])
    return Part(role, block["text"])


def _signature(request, before):
    said = [part for part in before if part.kind != "thinking"]
    return sha256(repr((request.system, request.tools, said)).encode()).hexdigest()


def _block(index, start, deltas):
    yield {"type": "content_block_start", "index": index, "content_block": start}
    for delta in deltas:
        yield {"type": "content_block_delta", "index": index, "delta": delta}
    yield {"type": "content_block_stop", "index": index}


def _thinking(reply, request):
    for thought in reply.thoughts():
        yield {"type": "thinking_delta", "thinking": thought}
    yield {"type": "signature_delta", "signature": _signature(request, request.messages)}


class AnthropicDialect(Dialect):
    domain = "anthropic"
    version = (2, 4)
    models_path = "/v1/models"
    chat_path = "/v1/messages"
    models = {
        "data": [
            {
                "type": "model",
                "id": _MODEL,
                "display_name": "Claude",
                "created_at": "2025-10-01T00:00:00Z",
                "capabilities": _CAPABILITIES,
            }
        ],
        "has_more": False,
    }
    faults = {
        Fault.NO_CREDIT: Refusal(
            400, "Your credit balance is too low to access the Anthropic API."
        ),
        Fault.QUOTA: Refusal(400, "You have reached your specified API usage limits."),
        Fault.BAD_KEY: Refusal(401, "invalid x-api-key", "authentication_error"),
        Fault.RATE_LIMIT: Refusal(
            429, "This request would exceed your rate limit per minute.", "rate_limit_error"
        ),
        Fault.OVERLOAD: Refusal(529, "Overloaded", "overloaded_error"),
        Fault.OVERLOAD_IN_STREAM: Refusal(200, "Overloaded", "overloaded_error"),
    }

    def stop_retries(self, runtime_data):
        runtime_data.client.max_retries = 0

    def read(self, body):
        system = "".join(block["text"] for block in _blocks(body["system"]))
        parts = []
        for message in body["messages"]:
            parts += [_part(message["role"], block) for block in _blocks(message["content"])]
        wants_json = "format" in body.get("output_config", {})
        return Request(system, by_name(body.get("tools", [])), parts, wants_json, body)

    def check(self, request):
        parts = request.messages
        for name in request.tools:
            require(re.fullmatch(r"[\w-]{1,128}", name, re.ASCII), f"Invalid tool name {name}")
        for message in request.body["messages"]:
            require(message["role"] in ("user", "assistant"), "Unexpected role")
            require(message["content"], "all messages must have non-empty content")
        require(parts[-1].kind in _SIDES, "The conversation must end with a user message.")
        ids = [part.id for part in parts if part.kind == "call"]
        require(len(ids) == len(set(ids)), "`tool_use` ids must be unique")
        for index, part in enumerate(parts):
            if part.kind == "thinking":
                require(
                    part.id == _signature(request, parts[:index]),
                    "Invalid `signature` in `thinking` block: what came before it has changed",
                )
            elif part.kind == "call":
                require(re.fullmatch(r"[\w-]+", part.id, re.ASCII), "Invalid `tool_use` id")
            elif part.kind != "result":
                require(part.text.strip(), "text content blocks must contain non-whitespace text")
        self._check_results(parts)

    def _check_results(self, parts):
        waiting = []
        for side, group in groupby(parts, lambda part: _SIDES.get(part.kind)):
            turn = list(group)
            if side != "user":
                waiting = [part.id for part in turn if part.kind == "call"]
                continue
            first = [part.id for part in turn[: len(waiting)] if part.kind == "result"]
            require(
                sorted(first) == sorted(waiting),
                "`tool_use` ids were found without `tool_result` blocks immediately after",
            )
            require(
                all(part.kind != "result" for part in turn[len(waiting) :]),
                "unexpected `tool_use_id` found in `tool_result` blocks",
            )

    def events(self, reply, request):
        usage = {"input_tokens": 1, "output_tokens": 1}
        message = {"id": self.new_id("msg_"), "type": "message", "role": "assistant"}
        message |= {"model": _MODEL, "content": [], "usage": usage}
        yield {"type": "message_start", "message": message}
        blocks = []
        writes = reply.text or reply.endless
        if (writes or reply.calls) and request.body.get("thinking") != {"type": "disabled"}:
            start = {"type": "thinking", "thinking": "", "signature": ""}
            blocks.append((start, _thinking(reply, request)))
        if writes:
            deltas = ({"type": "text_delta", "text": text} for text in reply.texts())
            blocks.append(({"type": "text", "text": ""}, deltas))
        for name, arguments in reply.calls:
            start = {"type": "tool_use", "id": self.new_id("toolu_"), "name": name, "input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(arguments)}
            blocks.append((start, [delta]))
        for index, (start, deltas) in enumerate(blocks):
            yield from _block(index, start, deltas)
        reason = "tool_use" if reply.calls else "end_turn"
        delta = {"stop_reason": "refusal" if reply.unsafe else reason}
        yield {"type": "message_delta", "delta": delta, "usage": usage}
        yield {"type": "message_stop"}

    def error(self, refusal):
        return {"type": "error", "error": {"type": refusal.kind, "message": refusal.message}}
