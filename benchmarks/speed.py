"""Times EVE's turns against the matcher's and the scripted LLM's; fails above the limits."""

import argparse
import asyncio
from dataclasses import dataclass
from importlib import import_module
from itertools import batched
import json
from operator import attrgetter
from pathlib import Path
import random
from statistics import mean, median
import sys
import time
from typing import Any

from homeassistant.components import conversation
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import intent
from homeassistant.util import dt as dt_util

from custom_components.eve_assist.runtime import TURN_FINISHED

from . import log
from .files import InputError
from .named import named
from .recall_speed import texts
from .streams import Stream, Turn
from .world import BASELINES, PRODUCT, PROJECT, World, running

STREAM = "household-de"
CLAIMS = 1000
LIMITS = {"local_ratio": 3, "forwarded_ratio": 5}
PAUSE = 20
"""Seconds that the clock jumps after a reply, so that the turn's timers fire."""
MATCHER, LLM = conversation.HOME_ASSISTANT_AGENT, BASELINES["llm"]


@dataclass(frozen=True)
class Timing:
    """What one turn cost."""

    reply: float
    """Seconds until the reply."""
    cpu: float
    """Seconds of processor time until then, in all threads. Other processes hardly change it."""
    after: float
    """The same, from then on."""
    commits: int
    asked_llm: bool
    recalled: bool
    failed: bool


async def _settle(hass: HomeAssistant) -> None:
    """Wait for the product's background work too, but not for a kitchen timer to ring."""
    await hass.async_block_till_done()
    while tasks := [task for task in asyncio.all_tasks() if PRODUCT in task.get_name()]:
        await asyncio.wait(tasks)
        await hass.async_block_till_done()


class Stopwatch:
    """Sends turns to any agent through the same entry point."""

    def __init__(self, world: World, eve: Any) -> None:
        """Notice which turns hand claims to the LLM."""
        self._world, self._commits, self._recalled = world, 0, False
        eve.runtime.listen(TURN_FINISHED, self._finished)

    def _finished(self, turn: Any) -> None:
        self._recalled = bool(turn.claim_ids)

    def count(self, statement: str) -> None:
        """Take a statement of the database's trace."""
        self._commits += statement == "COMMIT"

    async def time(self, turn: Turn, agent_id: str) -> Timing:
        """Play a turn in a new conversation, and wait for all the work that it causes."""
        world, hass, home = self._world, self._world.hass, self._world.home
        for device in home.devices.values():
            device.reset(on=turn.on, level=turn.level)
        await _settle(hass)
        script = home.llm.rehearse(turn.text, turn.calls, turn.says)
        language, device_id = world.stream.language, home.satellite_ids.get(turn.room)
        self._commits, self._recalled = 0, False

        idle, started = time.process_time(), time.perf_counter()
        result = await conversation.async_converse(
            hass, turn.text, None, Context(), language, agent_id, device_id
        )
        reply, replied = time.perf_counter() - started, time.process_time()
        await hass.async_block_till_done()
        await world.wait(PAUSE)
        await _settle(hass)
        cpu, after = replied - idle, time.process_time() - replied
        home.effects.clear()
        failed = result.response.response_type is intent.IntentResponseType.ERROR
        return Timing(reply, cpu, after, self._commits, script.asked, self._recalled, failed)


def claims_for(stream: Stream, data: Path, seed: int) -> list[str]:
    """Return facts about a household, and as many other sentences in the stream's vocabulary.

    A search that finds nothing is cheap, so these see to it that many turns recall something.
    """
    said = {turn.text for turn in stream.turns}
    lines = (data / f"massive/{stream.language}.jsonl").read_text(encoding="utf-8").splitlines()
    unsaid = sorted({json.loads(line)["utt"] for line in lines} - said)
    chance = random.Random(seed)  # noqa: S311
    # Spare ones stand in for those that the product refuses or takes for the same.
    pairs = zip(chance.sample(texts(), CLAIMS), chance.sample(unsaid, CLAIMS), strict=True)
    return [text for pair in pairs for text in pair]


async def _remember(eve: Any, claims: list[str]) -> None:
    # The running copy of the product, which is not the one that an import at the top would give.
    model, event, secrets = (
        import_module(f"custom_components.{PRODUCT}.{name}")
        for name in ("model.claim", "model.event", "language.secrets")
    )
    evidence = model.Evidence(model.Basis.QUOTE, dt_util.utcnow(), "seed")
    ledger = await eve.memory.async_ledger()
    for some in batched((c for c in claims if not secrets.holds_secret(c)), 100, strict=False):
        if (lacking := CLAIMS - len(ledger)) <= 0:
            return
        said = [model.Statement(t, model.Writer.ASKED, evidence, "de") for t in some[:lacking]]
        await eve.memory.async_change(
            lambda draft, said=said: [eve.memory.admit(draft, each) for each in said],
            event.Trace("seed"),
        )


def _summary(timings: list[Timing]) -> dict[str, float]:
    replies = sorted(timing.reply for timing in timings)
    return {
        "turns": len(timings),
        "reply_ms": round(1000 * median(replies), 2),
        "reply_p95_ms": round(1000 * replies[int(0.95 * len(replies))], 2),
        "cpu_ms": round(1000 * median(timing.cpu for timing in timings), 2),
        "cpu_after_ms": round(1000 * median(timing.after for timing in timings), 2),
        "commits": round(mean(timing.commits for timing in timings), 2),
    }


def _ratio(ours: list[Timing], theirs: list[Timing], figure: str = "reply") -> float:
    one, other = (median(map(attrgetter(figure), timings)) for timings in (ours, theirs))
    return round(float(one / other), 2)


def figures_of(timed: dict[str, dict[int, Timing]], agent_id: str) -> dict[str, Any]:
    """Compare the timings, which are by agent and by the turn's number."""
    matcher = [timing for timing in timed[MATCHER].values() if not timing.failed]
    local = [t for t in timed[agent_id].values() if not (t.asked_llm or t.failed)]
    asked = [number for number, timing in timed[agent_id].items() if timing.asked_llm]
    forwarded, alone = ([timed[agent][number] for number in asked] for agent in (agent_id, LLM))
    return {
        "local_ratio": _ratio(local, matcher),
        "forwarded_ratio": _ratio(forwarded, alone),
        "local_cpu_ratio": _ratio(local, matcher, "cpu"),
        "forwarded_cpu_ratio": _ratio(forwarded, alone, "cpu"),
        "local": _summary(local),
        "matcher": _summary(matcher),
        "forwarded": _summary(forwarded) | {"recalled": sum(t.recalled for t in forwarded)},
        "llm_alone": _summary(alone),
    }


async def measure(
    stream: Stream, claims: list[str], turns: int, seed: int, project: Path = PROJECT
) -> dict[str, Any]:
    """Play the stream, store the claims, and then time some of its turns again."""
    async with running(stream, PRODUCT, project) as world:
        played = [
            (turn, await world.play(turn, flawless=True, prefer_local=True))
            for turn in stream.turns
        ]
        (entry,) = world.hass.config_entries.async_entries(PRODUCT)
        eve, chance = entry.runtime_data, random.Random(seed)  # noqa: S311
        await _remember(eve, claims)
        await world.wait(PAUSE)
        watch = Stopwatch(world, eve)
        await eve.store.async_call(lambda connection: connection.set_trace_callback(watch.count))

        played = [(turn, outcome) for turn, outcome in played if not turn.near_miss]
        jobs = [
            (number, turn, agent)
            for number, (turn, outcome) in enumerate(chance.sample(played, min(turns, len(played))))
            for agent in ([MATCHER] if outcome.by == "builtin" else [world.agent_id, LLM])
        ]
        chance.shuffle(jobs)
        timed: dict[str, dict[int, Timing]] = {MATCHER: {}, LLM: {}, world.agent_id: {}}
        for number, turn, agent in jobs:
            timed[agent][number] = await watch.time(turn, agent)
        return {"claims": len(await eve.memory.async_ledger())} | figures_of(timed, world.agent_id)


def main() -> int:
    """Print one line of JSON."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds massive/")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--turns", type=int, default=900, help="how many of the stream's to time")
    parser.add_argument(
        "--facts-only", action="store_true", help="no claims in the stream's vocabulary"
    )
    parser.add_argument("--project", type=Path, default=PROJECT, help="holds custom_components/")
    args = parser.parse_args()
    if args.turns < 100:  # noqa: PLR2004
        parser.error("--turns takes at least 100, so that every kind of turn is among them")
    if not (args.project / "custom_components" / PRODUCT).is_dir():
        parser.error(f"{args.project} holds no custom_components/{PRODUCT}")
    try:
        (stream,) = named(STREAM, args.data, args.seed, 0)
    except InputError as error:
        parser.error(f"{error}. docs/development/benchmarks.md describes the data folder")
    errors = log.watch()
    claims = claims_for(stream, args.data, args.seed)
    if args.facts_only:
        claims = claims[::2]
    figures = asyncio.run(measure(stream, claims, args.turns, args.seed, args.project))
    print(json.dumps(figures))
    return 1 if errors or any(figures[name] > limit for name, limit in LIMITS.items()) else 0


if __name__ == "__main__":
    sys.exit(main())
