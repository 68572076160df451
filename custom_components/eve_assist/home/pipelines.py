"""Reads and changes the Assist pipelines, where there are any."""

# Its audio libraries are only installed where assist_pipeline is set up.
# ruff: noqa: PLC0415

from typing import TYPE_CHECKING

from homeassistant.core import HomeAssistant, callback

if TYPE_CHECKING:
    from homeassistant.components.assist_pipeline import Pipeline


@callback
def async_pipelines(hass: HomeAssistant) -> list[Pipeline]:
    """Return all pipelines."""
    if "assist_pipeline" not in hass.config.components:
        return []
    from homeassistant.components.assist_pipeline import async_get_pipelines

    return async_get_pipelines(hass)


@callback
def async_pipelines_of(hass: HomeAssistant, agent_id: str | None) -> list[Pipeline]:
    """Return the pipelines that use an agent."""
    return [each for each in async_pipelines(hass) if each.conversation_engine == agent_id]


@callback
def async_preferred_agent(hass: HomeAssistant) -> str | None:
    """Return the agent of the preferred pipeline."""
    if not async_pipelines(hass):
        return None
    from homeassistant.components.assist_pipeline import async_get_pipeline

    return async_get_pipeline(hass).conversation_engine


async def async_set_agent(
    hass: HomeAssistant, pipeline: Pipeline, agent_id: str, *, prefer_local: bool
) -> None:
    """Give a pipeline another agent."""
    from homeassistant.components.assist_pipeline import async_update_pipeline

    await async_update_pipeline(
        hass, pipeline, conversation_engine=agent_id, prefer_local_intents=prefer_local
    )
