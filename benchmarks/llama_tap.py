"""Stands between Home Assistant and a llama-server, and notes the server's counts of tokens."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
import json
from typing import Any

from aiohttp import ClientSession, ClientTimeout, TCPConnector, web


@dataclass(frozen=True)
class Counted:
    """One request that the server answered."""

    request: dict[str, Any]
    prompt: int
    cached: int
    written: int
    tools_called: list[str]


def _chunks(answer: str) -> list[dict[str, Any]]:
    lines = answer.splitlines()
    return [json.loads(line.removeprefix("data: ")) for line in lines if line.startswith("data: {")]


def count(request: dict[str, Any], answer: str) -> Counted | None:
    """Read a streamed answer. One that failed has no counts."""
    chunks = _chunks(answer)
    if not chunks or "timings" not in chunks[-1]:
        return None
    tools_called = []
    for chunk in chunks:
        for choice in chunk["choices"]:
            functions = [call["function"] for call in choice["delta"].get("tool_calls", [])]
            tools_called += [function["name"] for function in functions if function.get("name")]
    timings = chunks[-1]["timings"]
    return Counted(
        request=request,
        # prompt_n is only the part that the server had to read.
        prompt=timings["cache_n"] + timings["prompt_n"],
        cached=timings["cache_n"],
        written=timings["predicted_n"],
        tools_called=tools_called,
    )


@dataclass
class Tap:
    """Passes requests and answers on unchanged."""

    session: ClientSession
    url: str = ""
    counted: list[Counted] = field(default_factory=list)

    async def pass_on(self, request: web.Request) -> web.Response:
        """Ask the server, and answer when it has finished."""
        body = await request.read()
        headers = {"Content-Type": request.content_type}
        async with self.session.request(
            request.method, request.path, data=body, headers=headers
        ) as response:
            answer = await response.text(encoding="utf-8")
        if body and (counted := count(json.loads(body), answer)):
            self.counted.append(counted)
        return web.Response(text=answer, status=response.status, content_type=response.content_type)


@asynccontextmanager
async def tapping(server_url: str) -> AsyncIterator[Tap]:
    """Listen on a free port of loopback."""
    # The server closes connections that it has kept alive, which fails the next request.
    connector = TCPConnector(force_close=True)
    async with ClientSession(server_url, connector=connector, timeout=ClientTimeout()) as session:
        tap = Tap(session)
        app = web.Application()
        app.router.add_route("*", "/v1/{path:.*}", tap.pass_on)
        runner = web.AppRunner(app)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            tap.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
            yield tap
        finally:
            await runner.cleanup()
