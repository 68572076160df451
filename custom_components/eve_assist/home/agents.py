"""Tells the home's conversation agents apart: EVE's own, the LLMs and the built-in one."""

from homeassistant.components import conversation
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..const import CONF_LLM_AGENT, DOMAIN
from .pipelines import async_pipelines, async_preferred_agent


@callback
def async_own_agent(hass: HomeAssistant, entry: ConfigEntry) -> str | None:
    """Return the id of an entry's agent, also while the entry is not loaded."""
    return er.async_get(hass).async_get_entity_id(conversation.DOMAIN, DOMAIN, entry.entry_id)


@callback
def async_is_eve(hass: HomeAssistant, agent_id: str) -> bool:
    """Say whether the id belongs to any entry of EVE."""
    entity = er.async_get(hass).async_get(agent_id)
    return entity is not None and entity.platform == DOMAIN


@callback
def async_agent_exists(hass: HomeAssistant, agent_id: str) -> bool:
    """Say whether there is such an agent. One whose server is off is registered, but not loaded."""
    if entity := er.async_get(hass).async_get(agent_id):
        return entity.domain == conversation.DOMAIN
    return conversation.async_get_agent_info(hass, agent_id) is not None


@callback
def async_agent_name(hass: HomeAssistant, agent_id: str) -> str:
    """Return what the frontend calls an agent."""
    if state := hass.states.get(agent_id):
        return state.name
    info = conversation.async_get_agent_info(hass, agent_id)
    return info.name if info else agent_id


@callback
def async_llm_in_use(hass: HomeAssistant) -> str:
    """Return the LLM of the preferred assistant, of another, or any. Else the built-in agent."""
    taken = {entry.data.get(CONF_LLM_AGENT) for entry in hass.config_entries.async_entries(DOMAIN)}
    candidates = [
        async_preferred_agent(hass),
        *(pipeline.conversation_engine for pipeline in async_pipelines(hass)),
        *sorted(hass.states.async_entity_ids(conversation.DOMAIN), key=lambda id_: id_ in taken),
    ]
    for agent_id in candidates:
        if not agent_id or agent_id == conversation.HOME_ASSISTANT_AGENT:
            continue
        if async_agent_exists(hass, agent_id) and not async_is_eve(hass, agent_id):
            return agent_id
    return conversation.HOME_ASSISTANT_AGENT
