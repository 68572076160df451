"""Puts EVE into voice assistants, keeps it there, and gives them back what they had."""

from collections.abc import Collection
from typing import TypedDict

from homeassistant.components import conversation
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..const import CONF_LLM_AGENT
from .agents import async_agent_exists, async_is_eve, async_own_agent
from .pipelines import async_pipelines, async_pipelines_of, async_set_agent

_BEFORE = "assistants_before"
_ON_LOAN = "assistants_on_loan"


class _AssistantBefore(TypedDict):
    """What an assistant had before EVE. The entry keeps it under the pipeline's id."""

    agent: str | None
    """A registry id, which outlasts a renaming. None stands for whichever LLM is behind EVE."""
    prefer_local: bool


class _Loan(TypedDict):
    """What an assistant was given while EVE cannot answer, to tell if its owner has changed it."""

    agent: str
    lost_prefer_local: bool


async def async_join_assistants(
    hass: HomeAssistant, entry: ConfigEntry, pipeline_ids: Collection[str]
) -> list[str]:
    """Make an entry the agent of some assistants, with "prefer local" on. Returns their names."""
    own_id = async_own_agent(hass, entry)
    pipelines = [each for each in async_pipelines(hass) if each.id in pipeline_ids]
    if not own_id or not pipelines:
        return []
    before = {}
    for pipeline in pipelines:
        agent_id = pipeline.conversation_engine
        entity = er.async_get(hass).async_get(agent_id)
        lasting_id = entity.id if entity else agent_id
        before[pipeline.id] = _AssistantBefore(
            agent=None if agent_id == entry.data[CONF_LLM_AGENT] else lasting_id,
            prefer_local=pipeline.prefer_local_intents,
        )
    hass.config_entries.async_update_entry(entry, data=entry.data | {_BEFORE: before})
    for pipeline in pipelines:
        await async_set_agent(hass, pipeline, own_id, prefer_local=True)
    return [pipeline.name for pipeline in pipelines]


async def async_leave_assistants(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Give every assistant that uses an entry a working agent, however the entry got there."""
    unknown = _AssistantBefore(agent=None, prefer_local=True)
    for pipeline in async_pipelines_of(hass, async_own_agent(hass, entry)):
        before: _AssistantBefore = entry.data.get(_BEFORE, {}).get(pipeline.id, unknown)
        await async_set_agent(
            hass,
            pipeline,
            _first_existing(hass, before["agent"], entry.data[CONF_LLM_AGENT]),
            prefer_local=pipeline.prefer_local_intents and before["prefer_local"],
        )


async def async_lend_assistants(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Give an entry's assistants a working agent until the entry is back."""
    former = {each.id: each for each in async_pipelines_of(hass, async_own_agent(hass, entry))}
    if not former:
        return
    await async_leave_assistants(hass, entry)
    if hass.config_entries.async_get_entry(entry.entry_id) is None:
        # It was deleted meanwhile.
        return
    loans = dict(entry.data.get(_ON_LOAN, {}))
    for pipeline in async_pipelines(hass):
        if was := former.get(pipeline.id):
            loans[pipeline.id] = _Loan(
                agent=pipeline.conversation_engine,
                lost_prefer_local=was.prefer_local_intents and not pipeline.prefer_local_intents,
            )
    hass.config_entries.async_update_entry(entry, data=entry.data | {_ON_LOAN: loans})


async def async_reclaim_assistants(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Become the agent of the lent assistants again, unless they were given another meanwhile."""
    loans: dict[str, _Loan] = entry.data.get(_ON_LOAN, {})
    own_id = async_own_agent(hass, entry)
    pipelines = async_pipelines(hass)
    if not (loans and pipelines and own_id and conversation.async_get_agent(hass, own_id)):
        return
    for pipeline in pipelines:
        loan = loans.get(pipeline.id)
        if loan and pipeline.conversation_engine == loan["agent"]:
            prefer_local = pipeline.prefer_local_intents or loan["lost_prefer_local"]
            await async_set_agent(hass, pipeline, own_id, prefer_local=prefer_local)
    data = {key: value for key, value in entry.data.items() if key != _ON_LOAN}
    hass.config_entries.async_update_entry(entry, data=data)


def _first_existing(hass: HomeAssistant, *ids: str | None) -> str:
    for id_ in filter(None, ids):
        entity = er.async_get(hass).async_get(id_)
        agent_id = entity.entity_id if entity else id_
        if async_agent_exists(hass, agent_id):
            return agent_id
    return conversation.HOME_ASSISTANT_AGENT


@callback
def async_follow_renaming(hass: HomeAssistant) -> None:
    """Keep assistants working when EVE's entity id changes, as naming it after set-up does."""

    @callback
    def is_renamed_eve(data: er.EventEntityRegistryUpdatedData) -> bool:
        return "old_entity_id" in data and async_is_eve(hass, data["entity_id"])

    async def follow(event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        new_id = event.data["entity_id"]
        for pipeline in async_pipelines_of(hass, str(event.data.get("old_entity_id"))):
            await async_set_agent(
                hass, pipeline, new_id, prefer_local=pipeline.prefer_local_intents
            )

    hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, follow, is_renamed_eve)


@callback
def async_follow_disabling(hass: HomeAssistant) -> None:
    """Keep assistants working when EVE's agent is disabled, alone or with its device or entry."""

    @callback
    def is_eve_switched(data: er.EventEntityRegistryUpdatedData) -> bool:
        is_switched = data["action"] == "update" and "disabled_by" in data["changes"]
        return is_switched and async_is_eve(hass, data["entity_id"])

    async def follow(event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        entity = er.async_get(hass).async_get(event.data["entity_id"])
        is_off = entity and entity.disabled and entity.domain == conversation.DOMAIN
        entry_id = entity.config_entry_id if entity and is_off else None
        if entry_id and (entry := hass.config_entries.async_get_entry(entry_id)):
            await async_lend_assistants(hass, entry)

    hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, follow, is_eve_switched)
