"""The server, and the config entry that points one of core's integrations at it."""

import asyncio
from collections import deque
from contextlib import asynccontextmanager
from copy import replace
import os
import re
from unittest.mock import patch

from aiohttp import web
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import MockConfigEntry
from pytest_socket import socket_allow_hosts

from .answers import Fault, Refusal, proposes, says
from .dialects import DIALECTS
from .dialects.dialect import BrokenRuleError

AGENT = "conversation.provider"
AI_TASK = "ai_task.librarian"

_LOOPBACK = "127.0.0.1"
_DIVERTS = re.compile(r"(ANTHROPIC|OPENAI|GOOGLE|GEMINI|OLLAMA)_|\w+_PROXY$", re.IGNORECASE)


class LlmServer:
    """Gives the `answers` one by one. After them it says "OK.", or proposes no memories."""

    def __init__(self, provider):
        self.provider = provider
        self.dialect = DIALECTS[provider]()
        self.answers = deque()
        self.requests = []
        self.violations = []
        """Why it turned requests down that broke the provider's rules."""
        self.asked = asyncio.Event()
        self._port = 0
        self._runner = None

    @property
    def url(self):
        return f"http://{_LOOPBACK}:{self._port}"

    @property
    def prompts(self):
        return [request.messages[-1].text for request in self.requests]

    def will(self, *answers):
        """Replace the answers that are still to come."""
        self.answers = deque(answers)

    def words_for(self, fault):
        return self.dialect.faults[fault].message

    async def start(self):
        """Listen, after a stop on the same port."""
        app = web.Application()
        app.router.add_get(self.dialect.models_path, self._models)
        app.router.add_post(self.dialect.chat_path, self._chat)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, _LOOPBACK, self._port).start()
        self._port = self._runner.addresses[0][1]

    async def stop(self):
        """Refuse connections from now on."""
        if self._runner.server:
            await self._runner.cleanup()

    async def install(self, hass, control=True):
        """Set the integration up, with `AGENT` and, where it has one, `AI_TASK`."""
        dialect = self.dialect
        agent = dialect.options | ({"llm_hass_api": ["assist"]} if control else {})
        subentries = [_subentry("conversation", agent)]
        if dialect.has_task:
            subentries.append(_subentry("ai_task_data", dialect.options))
        self.entry = MockConfigEntry(
            domain=dialect.domain,
            data=dialect.entry_data(self.url),
            version=dialect.version[0],
            minor_version=dialect.version[1],
            subentries_data=subentries,
        )
        self.entry.add_to_hass(hass)
        for subentry, entity_id in zip(self.entry.subentries, (AGENT, AI_TASK), strict=False):
            domain, name = entity_id.split(".")
            er.async_get(hass).async_get_or_create(
                domain,
                dialect.domain,
                subentry,
                suggested_object_id=name,
                config_entry=self.entry,
                config_subentry_id=subentry,
            )
        assert await hass.config_entries.async_setup(self.entry.entry_id)
        await hass.async_block_till_done()
        dialect.stop_retries(self.entry.runtime_data)

    async def _models(self, _):
        return web.json_response(self.dialect.models)

    async def _chat(self, http):
        request = self.dialect.read(await http.json())
        self.requests.append(request)
        self.asked.set()
        answer = self._answer(request)
        if isinstance(answer, Refusal):
            error = self.dialect.error(answer)
            if answer.status != 200:
                return web.json_response(error, status=answer.status)
            return await self._stream(http, [error])
        if answer.gate:
            await answer.gate.wait()
        return await self._stream(http, self.dialect.events(answer, request))

    def _answer(self, request):
        try:
            self.dialect.check(request)
            if not self.answers:
                return proposes() if request.wants_json else says("OK.")
            answer = self.answers.popleft()
            if isinstance(answer, Fault):
                return self.dialect.faults[answer]
            if isinstance(answer, Refusal):
                return answer
            named = [(request.tool_named(name), arguments) for name, arguments in answer.calls]
            return replace(answer, calls=named)
        except (BrokenRuleError, LookupError) as error:
            self.violations.append(str(error))
            return Refusal(self.dialect.broken_rule_status, str(error))

    async def _stream(self, http, events):
        response = web.StreamResponse(headers={"Content-Type": self.dialect.content_type})
        await response.prepare(http)
        try:
            for event in events:
                await response.write(self.dialect.frame(event).encode())
                await asyncio.sleep(0)
        except ConnectionError:
            if http.transport:
                http.transport.close()
        return response


def _subentry(kind, data):
    return {"subentry_type": kind, "title": kind, "unique_id": None, "data": data}


def _environment(url):
    """Leave the SDKs no way but to the server: no proxy, and no address or key of the user's."""
    kept = {name: value for name, value in os.environ.items() if not _DIVERTS.match(name)}
    return kept | {
        "ANTHROPIC_BASE_URL": url,
        "OPENAI_BASE_URL": f"{url}/v1",
        "GOOGLE_GEMINI_BASE_URL": url,
    }


@asynccontextmanager
async def serving(hass, provider, control=True):
    """Run a provider, and fail if a request broke its rules. Needs the `socket_enabled` fixture."""
    socket_allow_hosts([_LOOPBACK], allow_unix_socket=True)
    server = LlmServer(provider)
    await server.start()
    try:
        with patch.dict(os.environ, _environment(server.url), clear=True):
            await server.install(hass, control)
            try:
                yield server
            finally:
                await server.dialect.close(getattr(server.entry, "runtime_data", None))
    finally:
        await server.stop()
    assert server.violations == []
