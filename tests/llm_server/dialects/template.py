"""Chat messages as llama.cpp and Ollama take them, and the rules of Mistral's chat templates."""

import re

from ..request import Part, Request, call_part
from .dialect import by_name, require


def read_chat(body, wants_json):
    parts = []
    for message in body["messages"]:
        text = message.get("content") or ""
        if message["role"] == "tool":
            parts.append(Part("result", text, message.get("tool_call_id")))
        elif text:
            parts.append(Part(message["role"], text))
        for call in message.get("tool_calls") or ():
            function = call["function"]
            parts.append(call_part(function["name"], function["arguments"], call.get("id")))
    system = parts.pop(0).text if parts[0].kind == "system" else ""
    tools = by_name(tool["function"] for tool in body.get("tools") or ())
    return Request(system, tools, parts, wants_json, body)


def check_chat(request):
    messages = request.body["messages"]
    expected = "user"
    waiting = []
    for message in messages[1:] if messages[0]["role"] == "system" else messages:
        role = message["role"]
        require(role != "system", "System message must be at the beginning.")
        if role == "tool":
            require(message.get("tool_call_id") in waiting, "Unexpected tool call id in results")
            waiting.remove(message.get("tool_call_id"))
            continue
        require(not waiting, "Not the same number of function calls and responses")
        waiting = [call.get("id") for call in message.get("tool_calls") or ()]
        for id_ in filter(None, waiting):
            require(
                re.fullmatch(r"[a-zA-Z0-9]{9}", id_),
                "Tool call IDs should be alphanumeric strings with length 9!",
            )
        if waiting:
            continue
        require(
            role == expected,
            "After the optional system message, conversation roles must alternate user and"
            " assistant roles except for tool calls and results.",
        )
        require(message.get("content"), "A message must have content or tool calls.")
        expected = "assistant" if role == "user" else "user"
    require(not waiting, "Not the same number of function calls and responses")
    require(messages[-1]["role"] != "assistant", "Expected last role User or Tool")
