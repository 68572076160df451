"""The conversation agent that stands behind EVE in the tests."""

from homeassistant.exceptions import HomeAssistantError

from benchmarks.testhome.agents import Agent, call_deltas, tool_names


async def refuse():
    """Fail as an LLM whose computer is off."""
    raise HomeAssistantError("Cannot connect") from ConnectionRefusedError()


class FakeLlm(Agent):
    """Makes the tool calls that a test gives it, and keeps what it was sent.

    It awaits `before` ahead of its calls and `after` behind them. If `says` is None, it ends
    without a word.
    """

    entity_id = "conversation.llm"
    _attr_unique_id = "llm"

    def __init__(self):
        self.calls = ()
        self.says = "OK."
        self.before = self.after = None
        self.inputs = []
        self.logs = []

    def answer_to(self, text):
        return self.calls, self.says

    async def _async_handle_message(self, user_input, chat_log):
        self.inputs.append(user_input)
        calls, says = self.answer_to(user_input.text)
        if self.before:
            await self.before()
        calls = [{"tool": name, "args": dict(arguments)} for name, arguments in calls]
        return await self.act(user_input, chat_log, calls, says)

    async def deltas(self, log, calls, says):
        self.logs.append(log)
        said = [each.content for each in log.content if each.role in ("system", "user")]
        self.prompt = "\n".join(said)
        self.tools = tool_names(log)
        for delta in call_deltas(log, calls):
            yield delta
        if says is None:
            return
        yield {"role": "assistant"}
        if self.after:
            await self.after()
        for word in says.split(" "):
            yield {"content": f"{word} "}

    @property
    def results(self):
        """The tool results of its last conversation."""
        return [c.result for c in self.logs[-1].content if c.role == "tool_result"]


class SecondLlm(FakeLlm):
    entity_id = "conversation.cloud"
    _attr_unique_id = "cloud"
