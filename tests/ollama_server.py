"""A server on loopback that speaks Ollama's protocol, behind the real `ollama` integration."""

import asyncio
from collections import deque
from contextlib import suppress
import json

from aiohttp import web
from pytest_homeassistant_custom_component.common import MockConfigEntry

AI_TASK = "ai_task.librarian"


async def write(response, content="", *, done=False, **more):
    message = {"role": "assistant", "content": content, **more}
    line = json.dumps({"model": "tiny", "message": message, "done": done})
    await response.write(f"{line}\n".encode())


async def stream(request):
    response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson"})
    await response.prepare(request)
    return response


def says(text, gate=None):
    """Answer with a text, in two pieces. With a gate, only once that is open."""

    async def answer(request):
        if gate:
            await gate.wait()
        response = await stream(request)
        await write(response, text[: len(text) // 2])
        await write(response, text[len(text) // 2 :], done=True)
        return response

    return answer


def memory(quote, text=None, **more):
    plain = {"message": 1, "kind": "fact", "certain": True, "relation": "new", "known": 0}
    return plain | {"quote": quote, "text": text or quote} | more


def proposes(*memories, gate=None):
    return says(json.dumps({"memories": memories}), gate)


def refuses(status, error):
    async def answer(_):
        return web.json_response({"error": error}, status=status)

    return answer


def rambles(field):
    async def answer(request):
        response = await stream(request)
        with suppress(ConnectionError):
            while True:
                await write(response, **{field: "and so on " * 100})
                await asyncio.sleep(0.001)
        return response

    return answer


async def stays_silent(_):
    await asyncio.Event().wait()


async def hangs_up(request):
    response = await stream(request)
    await write(response, '{"memories": [')
    request.transport.close()
    return response


class OllamaServer:
    """Gives the answers in `answers` one by one, and then proposes nothing."""

    def __init__(self):
        self.answers, self.requests = deque(), []
        self.asked = asyncio.Event()
        self._port, self._runner = 0, None

    async def start(self):
        app = web.Application()
        app.add_routes([web.get("/api/tags", self._tags), web.post("/api/chat", self._chat)])
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self._port).start()
        self._port = self._runner.addresses[0][1]

    async def stop(self):
        await self._runner.cleanup()

    async def install(self, hass):
        task = {"subentry_type": "ai_task_data", "title": "Librarian", "unique_id": None}
        self.entry = MockConfigEntry(
            domain="ollama",
            data={"url": f"http://127.0.0.1:{self._port}"},
            version=3,
            minor_version=3,
            subentries_data=[task | {"data": {"model": "tiny"}}],
        )
        self.entry.add_to_hass(hass)
        assert await hass.config_entries.async_setup(self.entry.entry_id)

    @property
    def prompts(self):
        return [request["messages"][-1]["content"] for request in self.requests]

    async def _tags(self, _):
        return web.json_response({"models": [{"model": "tiny"}]})

    async def _chat(self, request):
        self.requests.append(await request.json())
        self.asked.set()
        return await (self.answers.popleft() if self.answers else proposes())(request)
