"""A tool with any result that a test likes, and a look at what is left on disk."""

import json
from pathlib import Path

from homeassistant.helpers import llm

from custom_components.eve_assist.runtime import FORGOT

FETCH = ("fetch", {})
MENU = {"dishes": [{"name": f"Lentil soup number {n}", "minutes": n} for n in range(200)]}


def more(tool, **arguments):
    return "more", {"tool": tool, "arguments": json.dumps(arguments)}


def serve(monkeypatch, result):
    """Let the tool `fetch` return a result."""
    call_tool = llm.APIInstance.async_call_tool

    async def call(api, tool_input):
        if tool_input.tool_name == "fetch":
            return llm.ToolResult(result)
        return await call_tool(api, tool_input)

    monkeypatch.setattr(llm.APIInstance, "async_call_tool", call)


def history(home):
    """Return the last conversation, as the LLM has it."""
    return home.llm.logs[-1].content[1:]


async def sql(home, query, *values):
    return await home.eve.store.async_call(lambda db: db.execute(query, values).fetchall())


async def on_disk(home):
    """Return the database file's bytes, once the write-ahead log has been moved into it."""
    await sql(home, "PRAGMA wal_checkpoint(TRUNCATE)")
    return await home.hass.async_add_executor_job(Path(home.eve.store.path).read_bytes)


async def forget_turn(home, turn_id):
    """Delete a turn by the convention that forgetting follows."""
    for table in ("turns", "journal", "checkpoints"):
        await sql(home, f"DELETE FROM {table} WHERE turn_id = ?", turn_id)  # noqa: S608
    home.eve.runtime.send(FORGOT)
    await home.settle()
