"""Calls a conversation agent as `async_converse` does, but lets its errors through.

`async_converse` keeps only an error's text, so a dead server and a bad key look alike there.
"""

from homeassistant.components import conversation
from homeassistant.components.conversation.models import AbstractConversationAgent
from homeassistant.core import HomeAssistant, callback

type AnyAgent = AbstractConversationAgent | conversation.ConversationEntity


@callback
def async_find_agent(hass: HomeAssistant, agent_id: str) -> AnyAgent | None:
    """Return an agent if it is loaded. An unavailable one can be asked all the same."""
    return conversation.async_get_agent(hass, agent_id)


async def async_process(
    agent: AnyAgent, user_input: conversation.ConversationInput
) -> conversation.ConversationResult:
    """Hand a sentence to an agent."""
    if not isinstance(agent, conversation.ConversationEntity):
        return await agent.async_process(user_input)
    agent.async_set_context(user_input.context)
    # Not public API. It also sets the agent's state, by which automations see that it is in use.
    process = getattr(agent, "internal_async_process", agent.async_process)
    return await process(user_input)
