"""A scripted stand-in for an LLM, behind an OpenAI-compatible API on loopback."""

from collections.abc import Iterator
import json
import re
from uuid import uuid4

from aiohttp import web

from . import LOOPBACK
from .client import Json
from .replies import reply

MODEL = "scripted-stand-in"


class StandIn:
    """The server."""

    def __init__(self) -> None:
        app = web.Application()
        app.router.add_get("/v1/models", _list_models)
        app.router.add_post("/v1/chat/completions", _complete)
        self._runner = web.AppRunner(app)

    async def start(self) -> str:
        """Listen on a free port and return the address."""
        await self._runner.setup()
        await web.TCPSite(self._runner, LOOPBACK, 0).start()
        return f"http://{LOOPBACK}:{self._runner.addresses[0][1]}"

    async def stop(self) -> None:
        """Go away, as a PC that is switched off does. Stopping twice is harmless."""
        if self._runner.server:
            await self._runner.cleanup()


async def _list_models(_request: web.Request) -> web.Response:
    return web.json_response({"object": "list", "data": [{"id": MODEL, "object": "model"}]})


async def _complete(request: web.Request) -> web.StreamResponse:
    body = await request.json()
    message = _message(body)
    finish = "tool_calls" if "tool_calls" in message else "stop"
    if not body.get("stream"):
        return web.json_response(_completion("chat.completion", finish, message=message))

    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)
    chunks = [_completion("chat.completion.chunk", None, delta=part) for part in _deltas(message)]
    chunks.append(_completion("chat.completion.chunk", finish, delta={}))
    events = (*map(json.dumps, chunks), "[DONE]")
    await response.write("".join(f"data: {event}\n\n" for event in events).encode())
    return response


def _message(body: Json) -> Json:
    answer = reply(body["messages"])
    if isinstance(answer, str):
        return {"role": "assistant", "content": answer}
    # Home Assistant prefixes each tool with the integration that offers it.
    names = [tool["function"]["name"] for tool in body.get("tools", [])]
    offered = {name.rpartition("__")[2]: name for name in names}
    if any(call.intent not in offered for call in answer):
        return {"role": "assistant", "content": "The stand-in was given no tool for that."}
    calls = [
        {
            "id": uuid4().hex,
            "type": "function",
            "function": {"name": offered[call.intent], "arguments": json.dumps(call.target)},
        }
        for call in answer
    ]
    return {"role": "assistant", "content": None, "tool_calls": calls}


def _deltas(message: Json) -> Iterator[Json]:
    yield {"role": "assistant"}
    for word in re.findall(r"\S+\s*", message["content"] or ""):
        yield {"content": word}
    for index, call in enumerate(message.get("tool_calls", [])):
        yield {"tool_calls": [call | {"index": index}]}


def _completion(kind: str, finish: str | None, **content: Json) -> Json:
    choice = {"index": 0, "finish_reason": finish, **content}
    return {"id": MODEL, "object": kind, "created": 0, "model": MODEL, "choices": [choice]}
