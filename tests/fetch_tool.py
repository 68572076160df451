"""A tool with any result that a test likes."""

from homeassistant.helpers import llm

FETCH = ("fetch", {})
MENU = {"dishes": [{"name": f"Lentil soup number {n}", "minutes": n} for n in range(200)]}


def serve(monkeypatch, result):
    """Let the tool `fetch` return a result."""
    call_tool = llm.APIInstance.async_call_tool

    async def call(api, tool_input):
        if tool_input.tool_name == "fetch":
            return llm.ToolResult(result)
        return await call_tool(api, tool_input)

    monkeypatch.setattr(llm.APIInstance, "async_call_tool", call)
