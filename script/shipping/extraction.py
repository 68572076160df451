"""Lets EVE learn from a conversation through core's Ollama integration, which is off at first."""

import json

from aiohttp import web

from script.demo_home import LOOPBACK
from script.demo_home.client import Client, wait_for
from script.demo_home.install import ENTRY_FLOWS, SUBENTRY_FLOWS, run_flow

from . import ShippingError

_FACT = "My tortoise is called Archibald"
_MODEL = "librarian"
_OPTION_FLOWS = "/api/config/config_entries/options/flow"
_AFTER_ANY_PAUSE = 1000


async def _list_models(_: web.Request) -> web.Response:
    return web.json_response({"models": [{"model": _MODEL}]})


async def _propose(request: web.Request) -> web.Response:
    memories = []
    for row in (await request.json())["messages"][-1]["content"].splitlines():
        if row.startswith('{"message"') and _FACT in row:
            memory = {"message": json.loads(row)["message"], "quote": _FACT, "text": _FACT}
            memories.append(memory | {"kind": "fact", "certain": True, "relation": "new"})
    message = {"role": "assistant", "content": json.dumps({"memories": memories})}
    return web.json_response({"model": _MODEL, "message": message, "done": True})


async def _serve(port: int) -> web.AppRunner:
    app = web.Application()
    app.add_routes([web.get("/api/tags", _list_models), web.post("/api/chat", _propose)])
    runner = web.AppRunner(app)
    await runner.setup()
    await web.TCPSite(runner, LOOPBACK, port).start()
    return runner


async def _choose_task(client: Client, entry_id: str, port: int) -> None:
    async def find_task() -> str | None:
        names = (state["entity_id"] for state in await client.call("get_states"))
        return next((name for name in names if name.startswith(f"ai_task.{_MODEL}")), None)

    async def is_loaded() -> bool:
        found = await client.call("config_entries/get_single", entry_id=entry_id)
        return bool(found["config_entry"]["state"] == "loaded")

    flow = await run_flow(client, ENTRY_FLOWS, "ollama", {"url": f"http://{LOOPBACK}:{port}"})
    handler = [flow["result"]["entry_id"], "ai_task_data"]
    await run_flow(client, SUBENTRY_FLOWS, handler, {"name": _MODEL, "model": _MODEL})
    task = await wait_for("the AI task entity", find_task, 30)
    await run_flow(client, _OPTION_FLOWS, entry_id, {"memory": {"ai_task_entity": task}})
    await wait_for("the reload", is_loaded, 30)


async def _listed(client: Client, what: str) -> str:
    call = {"domain": "eve_assist", "service": f"list_{what}", "return_response": True}
    return json.dumps((await client.call("call_service", **call))["response"][what])


async def extract_after_an_outage(client: Client, entry_id: str, agent_id: str) -> None:
    """Raise `ShippingError` unless a turn waits for the LLM and then becomes a claim."""
    server = await _serve(0)
    port = server.addresses[0][1]
    try:
        await _choose_task(client, entry_id, port)
    finally:
        await server.cleanup()
    await client.call("conversation/process", text=_FACT, agent_id=agent_id)
    await client.call("demo_home/skip", seconds=_AFTER_ANY_PAUSE)
    if (failures := await _listed(client, "failures")) != "[]":
        raise ShippingError(f"the turn did not wait for the LLM: {failures}")
    server = await _serve(port)
    try:
        await client.call("demo_home/skip", seconds=_AFTER_ANY_PAUSE)
    finally:
        await server.cleanup()
    if _FACT not in await _listed(client, "claims"):
        raise ShippingError(f"nothing was learned: {await _listed(client, 'failures')}")
