"""Talks to a llama-server with and without EVE, and prints its counts of prompt and cached tokens.

Fails if EVE adds too much to the prompt, or if a request does not reuse the one before.
"""

import argparse
import asyncio
from dataclasses import asdict, dataclass
from itertools import pairwise
import json
from pathlib import Path
import sys
from typing import Any

from aiohttp import ClientError, ClientSession
from homeassistant.components import conversation
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import entity_registry as er, intent
from yarl import URL

from . import log
from .llama_tap import Counted, Tap, tapping
from .streams import Stream
from .world import PRODUCT, PROJECT, World, running

MOST_ADDED_TOKENS = 400
FIRST_SENTENCE_TOKENS = 32
"""At most, with the template's marks around it."""
REPLY_TOKENS = 128
TIMEOUT_SECONDS = 3600
"""A small processor takes minutes to read the first prompt."""
PAUSE_SECONDS = 20
LOOPBACK = ("127.0.0.1", "localhost", "::1")

HOME = {
    "areas": [{"id": "kitchen", "name": "Kitchen"}, {"id": "lounge", "name": "Lounge"}],
    "entities": [
        {"id": "light.kitchen", "name": "Kitchen light", "area": "kitchen"},
        {"id": "light.floor_lamp", "name": "Floor lamp", "area": "lounge"},
        {"id": "switch.coffee", "name": "Coffee machine", "area": "kitchen"},
    ],
}
MEMORIES = (
    "The spare key is under the blue flowerpot",
    "The bins are collected on Tuesday",
    "Our cat is called Biscuit",
)
TAUGHT = {
    "text": "Movie time",
    "actions": [{"action": "light.turn_on", "target": {"entity_id": "light.floor_lamp"}}],
}
CONVERSATIONS = (
    (
        "Turn on the kitchen light",
        "Where is the spare key?",
        "Movie time",
        "When are the bins collected?",
    ),
    ("What is our cat called?",),
    ("Turn on the kitchen light",),
)


class SetupError(Exception):
    """The server or Home Assistant is not fit for the measurement."""


@dataclass(frozen=True)
class Exchange:
    """One sentence, and what came of it."""

    conversation: int
    text: str
    requests: list[Counted]
    effects: list[Any]
    speech: str
    failed: bool


async def check_template(server_url: str) -> None:
    """Refuse a chat template that drops the tools, which are most of the prompt."""
    tool = {"name": "marker_tool", "description": "Marks.", "parameters": {"type": "object"}}
    request = {
        "messages": [{"role": "user", "content": "Hello"}],
        "tools": [{"type": "function", "function": tool}],
    }
    try:
        async with (
            ClientSession(server_url, raise_for_status=True) as session,
            session.post("/apply-template", json=request) as response,
        ):
            rendered = await response.text()
    except ClientError as error:
        raise SetupError(f"no llama-server is ready at {server_url}: {error}") from error
    if "marker_tool" not in rendered:
        raise SetupError("the chat template drops tools: start the server with one that has them")


async def _add(hass: HomeAssistant, domain: str, *answers: dict[str, Any]) -> ConfigEntry:
    """Go through a config flow, leaving the forms after the answers as they are."""
    flows = hass.config_entries.flow
    step = await flows.async_init(domain, context={"source": "user"})
    remaining = iter(answers)
    while step["type"] == "form" and not step.get("errors"):
        step = await flows.async_configure(step["flow_id"], next(remaining, {}))
    if step["type"] != "create_entry":
        raise SetupError(f"{domain} could not be added: {step.get('errors') or step}")
    await hass.async_block_till_done()
    return step["result"]


def _agent_of(hass: HomeAssistant, entry: ConfigEntry) -> str:
    entities = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    return next(entity.entity_id for entity in entities if entity.domain == "conversation")


async def _add_llm(hass: HomeAssistant, tap: Tap) -> str:
    async with tap.session.get("/v1/models") as response:
        model = (await response.json())["data"][0]["id"]
    entry = await _add(hass, "llama_cpp", {"base_url": f"{tap.url}/v1"}, {"chat_model": model})
    (subentry,) = entry.subentries.values()
    data = subentry.data | {"max_tokens": REPLY_TOKENS, "temperature": 0}
    hass.config_entries.async_update_subentry(entry, subentry, data=data)
    await hass.async_block_till_done()
    entry.runtime_data.timeout = TIMEOUT_SECONDS
    return _agent_of(hass, entry)


async def _add_product(hass: HomeAssistant, llm_agent: str) -> str:
    entry = await _add(hass, PRODUCT, {"llm_agent": llm_agent})
    options = entry.options | {"llm_timeout": TIMEOUT_SECONDS}
    hass.config_entries.async_update_entry(entry, options=options)
    await hass.config_entries.async_reload(entry.entry_id)
    await hass.async_block_till_done()
    for text in MEMORIES:
        await hass.services.async_call(PRODUCT, "remember", {"text": text}, blocking=True)
    await hass.services.async_call(PRODUCT, "teach", dict(TAUGHT), blocking=True)
    return _agent_of(hass, entry)


def _show(exchange: Exchange) -> None:
    print(f"  conversation {exchange.conversation}: {exchange.text}")
    for counted in exchange.requests:
        counts = f"prompt {counted.prompt}, cached {counted.cached}, written {counted.written}"
        print(f"    {counts}", *(f"calls {name}" for name in counted.tools_called), sep=", ")
    if not exchange.requests:
        print("    no request")
    for effect in exchange.effects:
        print(f"    done: {effect}")
    print(f"    {'error' if exchange.failed else 'reply'}: {exchange.speech!r}", flush=True)


async def _talk(world: World, agent_id: str, tap: Tap) -> list[Exchange]:
    exchanges = []
    for number, sentences in enumerate(CONVERSATIONS, 1):
        conversation_id = None
        for device in world.home.devices.values():
            device.reset(on=False, level=50)
        for text in sentences:
            await world.wait(PAUSE_SECONDS)
            tap.counted.clear()
            world.home.effects.clear()
            result = await conversation.async_converse(
                world.hass, text, conversation_id, Context(), "en", agent_id
            )
            await world.hass.async_block_till_done()
            conversation_id = result.conversation_id
            exchange = Exchange(
                conversation=number,
                text=text,
                requests=list(tap.counted),
                effects=list(world.home.effects),
                speech=result.response.speech.get("plain", {}).get("speech", ""),
                failed=result.response.response_type is intent.IntentResponseType.ERROR,
            )
            _show(exchange)
            exchanges.append(exchange)
    return exchanges


async def measure(server_url: str, project: Path, *, with_product: bool) -> list[Exchange]:
    """Hold the conversations in a new Home Assistant."""
    await check_template(server_url)
    stream = Stream("prefix-cache", "en", HOME, [], prefer_local=False)
    async with tapping(server_url) as tap, running(stream, "llm", project) as world:
        agent_id = await _add_llm(world.hass, tap)
        if with_product:
            agent_id = await _add_product(world.hass, agent_id)
        return await _talk(world, agent_id, tap)


def cache_misses(exchanges: list[Exchange]) -> list[str]:
    """Name the requests for which the server read again what it had read before."""
    requests = [(exchange, counted) for exchange in exchanges for counted in exchange.requests]
    misses = []
    for (earlier, before), (exchange, counted) in pairwise(requests):
        reusable = before.prompt
        if exchange.conversation != earlier.conversation:
            # The first sentence of all recalls nothing, so the rest of its prompt is fixed.
            reusable = requests[0][1].prompt - FIRST_SENTENCE_TOKENS
        if counted.cached < reusable:
            misses.append(f"{exchange.text!r} reused {counted.cached} tokens of {reusable}")
    return misses


def faults_of(runs: dict[str, list[Exchange]]) -> list[str]:
    """Judge the runs, and print what EVE adds if both were made."""
    faults = []
    for name, exchanges in runs.items():
        faults += [f"{name}: {each.text!r} failed" for each in exchanges if each.failed]
    faults += [f"eve: {miss}" for miss in cache_misses(runs.get("eve", []))]
    first = {name: run[0].requests[0].prompt for name, run in runs.items() if run[0].requests}
    if first.keys() == {"direct", "eve"}:
        added = first["eve"] - first["direct"]
        print(f"EVE adds {added} tokens to the first request.")
        if added > MOST_ADDED_TOKENS:
            faults.append(f"eve: more than {MOST_ADDED_TOKENS} tokens are added")
    return faults


def main() -> int:
    """Print every request as it is answered."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.prefix_cache", description=__doc__)
    parser.add_argument("url", type=URL, help="of the server, such as http://127.0.0.1:8080")
    parser.add_argument("--only", choices=("direct", "eve"), help="make one of the two runs")
    parser.add_argument("--save", type=Path, metavar="FILE", help="keep the requests, as JSON")
    parser.add_argument("--project", type=Path, default=PROJECT, help="holds custom_components/")
    args = parser.parse_args()
    if args.url.scheme != "http" or args.url.host not in LOOPBACK:
        parser.error("the URL must be on loopback, such as http://127.0.0.1:8080")
    if not (args.project / "custom_components" / PRODUCT).is_dir():
        parser.error(f"{args.project} holds no custom_components/{PRODUCT}")
    if args.save and not args.save.parent.is_dir():
        parser.error(f"{args.save.parent} is no folder")
    errors = log.watch()
    server_url = str(args.url.origin())
    runs = {}
    for name in [args.only] if args.only else ["direct", "eve"]:
        print(name, flush=True)
        try:
            runs[name] = asyncio.run(measure(server_url, args.project, with_product=name == "eve"))
        except SetupError as error:
            parser.error(str(error))
    if args.save:
        saved = {name: [asdict(exchange) for exchange in run] for name, run in runs.items()}
        args.save.write_text(json.dumps(saved, indent=1, default=str), encoding="utf-8")
    faults = faults_of(runs)
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if errors or faults else 0


if __name__ == "__main__":
    sys.exit(main())
