"""Talks to Home Assistant over the HTTP and websocket APIs that its frontend uses."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from itertools import count
from typing import Any

import aiohttp

from . import DemoError

type Json = dict[str, Any]

USERNAME = "demo"
_START_SECONDS = 180


class Client:
    """One user's connection. One caller at a time."""

    def __init__(
        self, session: aiohttp.ClientSession, socket: aiohttp.ClientWebSocketResponse[bool]
    ) -> None:
        self._session, self._socket = session, socket
        self._ids = count(1)
        self._unread: defaultdict[int, list[Json]] = defaultdict(list)

    async def post(self, path: str, body: Json) -> Json:
        """Send an HTTP request."""
        return await _post(self._session, path, json=body)

    async def call(self, command: str, **fields: Any) -> Any:
        """Run a websocket command and return its result."""
        return (await self._send(command, fields))["result"]

    async def subscribe(self, command: str, **fields: Any) -> int:
        """Run a websocket command that sends events, and return its id for `next_event`."""
        return int((await self._send(command, fields))["id"])

    async def next_event(self, subscription: int) -> Json:
        """Wait for a subscription's next event."""
        return dict((await self._receive(subscription))["event"])

    async def _send(self, command: str, fields: Json) -> Json:
        message_id = next(self._ids)
        await self._socket.send_json({"id": message_id, "type": command, **fields})
        answer = await self._receive(message_id)
        if not answer["success"]:
            raise DemoError(f"Home Assistant refused {command}: {answer['error']['message']}")
        return answer

    async def _receive(self, message_id: int) -> Json:
        while not self._unread[message_id]:
            frame = await self._socket.receive()
            if frame.type is not aiohttp.WSMsgType.TEXT:
                raise DemoError("Home Assistant closed the connection.")
            message = frame.json()
            self._unread[message["id"]].append(message)
        return self._unread[message_id].pop(0)


async def wait_for[T](what: str, probe: Callable[[], Awaitable[T | None]], seconds: float) -> T:
    """Ask `probe` until it finds something."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while not (found := await probe()):  # noqa: ASYNC110 - another process has no event
                await asyncio.sleep(0.2)
            return found
    raise DemoError(f"Waited {seconds} s in vain for {what}.")


@asynccontextmanager
async def onboard(url: str, password: str) -> AsyncIterator[Client]:
    """Create the owner of a fresh Home Assistant and connect once it has started."""
    async with aiohttp.ClientSession(url) as session:
        await wait_for("Home Assistant to answer", lambda: _answers(session), _START_SECONDS)
        owner = {"name": "Demo", "username": USERNAME, "password": password, "language": "en"}
        created = await _post(session, "/api/onboarding/users", json=owner | _client_id(url))
        async with _connect(session, url, created["auth_code"]) as client:
            await wait_for("Home Assistant to start", lambda: _runs(client), _START_SECONDS)
            yield client


@asynccontextmanager
async def sign_in(url: str, username: str, password: str) -> AsyncIterator[Client]:
    """Connect as a user, the way the login page does."""
    async with aiohttp.ClientSession(url) as session:
        start = {"handler": ["homeassistant", None], "redirect_uri": f"{url}/"}
        flow = await _post(session, "/auth/login_flow", json=start | _client_id(url))
        login = {"username": username, "password": password} | _client_id(url)
        done = await _post(session, f"/auth/login_flow/{flow['flow_id']}", json=login)
        async with _connect(session, url, done["result"]) as client:
            yield client


def _client_id(url: str) -> Json:
    return {"client_id": f"{url}/"}


@asynccontextmanager
async def _connect(session: aiohttp.ClientSession, url: str, code: str) -> AsyncIterator[Client]:
    grant = {"grant_type": "authorization_code", "code": code} | _client_id(url)
    token = (await _post(session, "/auth/token", data=grant))["access_token"]
    session.headers["Authorization"] = f"Bearer {token}"
    async with session.ws_connect("/api/websocket") as socket:
        await socket.receive_json()
        await socket.send_json({"type": "auth", "access_token": token})
        await socket.receive_json()
        yield Client(session, socket)


async def _answers(session: aiohttp.ClientSession) -> bool:
    try:
        async with session.get("/api/onboarding") as response:
            return response.ok
    except aiohttp.ClientConnectionError:
        return False


async def _runs(client: Client) -> bool:
    config = await client.call("get_config")
    if config["recovery_mode"]:
        raise DemoError("Home Assistant started in recovery mode.")
    return bool(config["state"] == "RUNNING")


async def _post(session: aiohttp.ClientSession, path: str, **body: Any) -> Json:
    async with session.post(path, **body) as response:
        if not response.ok:
            raise DemoError(f"Home Assistant refused {path}: {await response.text()}")
        return dict(await response.json())
