"""Sets up the LLM, EVE and a pipeline through the same flows as an owner would."""

from collections.abc import Sequence

from . import DemoError
from .client import Client, Json, wait_for
from .llm_server import LlmServer
from .users import Login

ENTRY_FLOWS = "/api/config/config_entries/flow"
SUBENTRY_FLOWS = "/api/config/config_entries/subentries/flow"
_OPTIONS_FLOWS = "/api/config/config_entries/options/flow"
_MOST_FORMS = 10
_SCRIPTED_LLM = "conversation.scripted_llm"


async def install(client: Client, llm: LlmServer | None, residents: Sequence[Login] = ()) -> str:
    """Put EVE in front of `llm`, as the agent of the preferred pipeline. Returns the entry's id.

    With `residents`, EVE has lived with them for weeks, and may stay with that time's scripted LLM.
    """
    llm_agent = await add_llm(client, llm) if llm else _SCRIPTED_LLM
    if residents:
        users = {login.username: login.id for login in residents}
        entry = await client.call("demo_home/play_history", llm_agent=llm_agent, **users)
    else:
        entry = await add_eve(client, llm_agent)
    eve = await _agent_of(client, entry["entry_id"])
    await set_assistant(client, "EVE", eve, prefer_local=True)
    return str(entry["entry_id"])


async def add_eve(client: Client, llm_agent: str = _SCRIPTED_LLM) -> Json:
    """Set up an EVE that has learned nothing, and return its entry."""
    flow = await run_flow(client, ENTRY_FLOWS, "eve_assist", {"llm_agent": llm_agent})
    return dict(flow["result"])


async def switch_primer_off(client: Client, entry_id: str) -> None:
    """Leave EVE knowing nothing, for a check of how it learns."""
    await run_flow(client, _OPTIONS_FLOWS, entry_id, {"commands": {"primer": False}})
    # The dialog's own reload runs in the background. This one returns when both are over.
    reload = {"domain": "homeassistant", "service": "reload_config_entry"}
    await client.call("call_service", **reload, service_data={"entry_id": entry_id})


async def add_llm(client: Client, llm: LlmServer) -> str:
    """Set up the integration for an LLM's server, and return its agent."""
    if llm.domain == "llama_cpp":
        answers = {"base_url": llm.url}, {"chat_model": llm.model}
        flow = await run_flow(client, ENTRY_FLOWS, llm.domain, *answers)
    else:
        flow = await run_flow(client, ENTRY_FLOWS, llm.domain, {"url": llm.url})
        agent = {"name": llm.model, "model": llm.model, "llm_hass_api": ["assist"]}
        handler = [flow["result"]["entry_id"], "conversation"]
        await run_flow(client, SUBENTRY_FLOWS, handler, agent)
    return await _agent_of(client, flow["result"]["entry_id"])


async def run_flow(client: Client, path: str, handler: str | list[str], *answers: Json) -> Json:
    """Fill in the first forms with `answers` and accept the defaults of the rest."""
    step = await client.post(path, {"handler": handler})
    remaining = iter(answers)
    for _ in range(_MOST_FORMS):
        if step["type"] != "form" or step.get("errors"):
            break
        step = await client.post(f"{path}/{step['flow_id']}", next(remaining, {}))
    if step["type"] != "create_entry":
        why = step.get("errors") or step.get("reason") or f"stuck at {step.get('step_id')}"
        raise DemoError(f"Could not set up {handler}: {why}")
    return step


async def _agent_of(client: Client, entry_id: str) -> str:
    async def find() -> str | None:
        running = {state["entity_id"] for state in await client.call("get_states")}
        for entity in await client.call("config/entity_registry/list"):
            entity_id: str = entity["entity_id"]
            is_agent = entity_id.startswith("conversation.") and entity_id in running
            if is_agent and entity["config_entry_id"] == entry_id:
                return entity_id
        return None

    return await wait_for("the new conversation agent", find, 30)


async def set_assistant(client: Client, name: str, agent: str, *, prefer_local: bool) -> None:
    """Reuse the pipeline that core made, so that the Assist dialog offers no other."""
    pipeline = await client.call("assist_pipeline/pipeline/get")
    no_audio = ("stt_engine", "stt_language", "tts_engine", "tts_language", "tts_voice")
    await client.call(
        "assist_pipeline/pipeline/update",
        pipeline_id=pipeline["id"],
        name=name,
        language="en",
        conversation_engine=agent,
        conversation_language="en",
        prefer_local_intents=prefer_local,
        wake_word_entity=None,
        wake_word_id=None,
        **dict.fromkeys(no_audio),
    )
