"""Compares 100,000 experiences and 2,000 entities with 1,000 and 100; fails above a limit.

Each size runs in a process of its own, and the two take turns at deciding and at learning.
Times are processor times, unless they are called `wall`.
"""

import argparse
import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
import gc
from hashlib import sha256
from importlib import import_module
from itertools import islice
import json
from pathlib import Path
import random
import resource
import shutil
from statistics import median, quantiles
import subprocess
import sys
import tempfile
import time
from timeit import repeat
from types import MappingProxyType
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.helpers import area_registry as ar, entity_registry as er
from homeassistant.util import dt as dt_util

from . import log, relay
from .scale_home import home_of
from .streams import Stream, Turn
from .world import BASELINES, PRODUCT, PROJECT, World, running

SIZES = {"small": (1_000, 100), "large": (100_000, 2_000)}
MOST_RATIO, MOST_MB, MOST_HELD_MS = 2, 150, 50
ENTRY_ID = "scale"
_BEAT = 0.002
_TURNS = 30
_LEARNED = 300


def _ms(seconds: float) -> float:
    return round(1000 * seconds, 2)


def _p95(times: list[float]) -> float:
    return _ms(quantiles(times, n=20)[-1] if len(times) > 1 else times[0])


def _resident_mb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def _full_collection() -> int:
    """Return how many milliseconds the garbage collector takes to visit everything, at best."""
    return round(1000 * min(repeat(gc.collect, timer=time.thread_time, repeat=5, number=1)))


def _product(module: str) -> Any:
    """Import late, so that the memory before set-up holds nothing of the product."""
    return import_module(f"custom_components.{PRODUCT}.{module}")


def _read(bodies: list[str]) -> Iterator[Any]:
    """Decode experiences one at a time, so that they do not count as the product's memory."""
    return map(_product("store.codec").decode_experience, bodies)


class Holds:
    """The longest that the loop was kept from a timer in each phase."""

    def __init__(self) -> None:
        self.phases: dict[str, dict[str, float]] = {}
        self.resident_mb: dict[str, float] = {}
        """After each phase."""
        self._longest: defaultdict[str, float] = defaultdict(float)
        self._collecting_since = self._collected = 0.0
        self._last = (0.0, 0.0)
        self._timer: asyncio.TimerHandle | None = None

    def _collecting(self, phase: str, _: object) -> None:
        """Time the garbage collector, which stops every thread."""
        if phase == "start":
            self._collecting_since = time.thread_time()
            return
        took = time.thread_time() - self._collecting_since
        self._longest["gc"] = max(self._longest["gc"], took)
        if asyncio._get_running_loop():  # noqa: SLF001
            self._collected += took

    def _beat(self) -> None:
        now = time.thread_time() - self._collected, time.perf_counter()
        for name, one, other in zip(("loop", "wall"), now, self._last, strict=True):
            self._longest[name] = max(self._longest[name], one - other)
        if self._timer:
            self._timer.cancel()
        self._last, self._timer = now, asyncio.get_running_loop().call_later(_BEAT, self._beat)

    @contextmanager
    def during(self, phase: str) -> Iterator[None]:
        """Watch one phase."""
        gc.callbacks.append(self._collecting)
        self._beat()
        self._longest.clear()
        started = time.process_time()
        yield
        self._beat()
        if self._timer:
            self._timer.cancel()
        gc.callbacks.remove(self._collecting)
        self.resident_mb[phase] = _resident_mb()
        longest = {name: round(1000 * self._longest[name]) for name in ("loop", "gc", "wall")}
        self.phases[phase] = longest | {"total": round(1000 * (time.process_time() - started))}


def _seed(world: World, size: int, folder: Path) -> dict[str, Any]:
    """Have another process write the history, so that this one's memory does not show it."""
    entries = [er.async_get(world.hass).entities[id_] for id_ in world.home.devices]
    names = [(e.original_name, "entity", e.id, e.domain, e.area_id) for e in entries]
    areas = [(area.name, "area", area.id) for area in ar.async_get(world.hass).async_list_areas()]
    path = folder / f"{size}-{sha256(repr(names).encode()).hexdigest()[:12]}.db"
    if not path.with_suffix(".json").exists():
        order = {"path": str(path), "size": size, "names": [*names, *areas]}
        order["entity_ids"] = {entry.id: entry.entity_id for entry in entries}
        command = [sys.executable, "-m", "benchmarks.scale_history"]
        subprocess.run(command, input=json.dumps(order), text=True, check=True, cwd=PROJECT)  # noqa: S603
    target = Path(world.hass.config.path(PRODUCT, f"{ENTRY_ID}.db"))
    target.parent.mkdir()
    shutil.copy(path, target)
    return dict(json.loads(path.with_suffix(".json").read_text()))


def _entry() -> ConfigEntry:
    return ConfigEntry(
        domain=PRODUCT,
        entry_id=ENTRY_ID,
        title="EVE",
        source="user",
        data={"llm_agent": BASELINES["llm"]},
        options={},
        unique_id=None,
        version=1,
        minor_version=1,
        subentries_data=None,
        discovery_keys=MappingProxyType({}),
    )


async def _decisions(eve: Any, later: list[str]) -> tuple[dict[str, Any], list[Any]]:
    """Decide what the household says next. Returns the figures, and what would be handled."""
    times: defaultdict[str, list[float]] = defaultdict(list)
    local: list[Any] = []
    async for said in relay.in_turns(_read(later)):
        utterance = _product("model.decision").Utterance(said.text, "de", said.at, said.room)
        started = time.thread_time()
        decision = await eve.commands.async_decide(utterance, None, None)
        took = time.thread_time() - started
        stage = str(getattr(decision, "stage", "forwarded"))
        times["all"].append(took)
        times[stage].append(took)
        if stage != "forwarded" and len(local) < _TURNS:
            local.append(said)
        await asyncio.sleep(_BEAT)
    return {
        stage: {"count": len(each), "median": _ms(median(each)), "p95": _p95(each)}
        for stage, each in sorted(times.items())
    }, local


async def _learning(world: World, eve: Any, later: list[str]) -> dict[str, float]:
    """Learn and store turns, one at a time."""
    times = []
    async for experience in relay.in_turns(_read(later)):
        started = time.process_time()
        await eve.commands.async_observe(experience)
        await world.hass.async_block_till_done(wait_background_tasks=True)
        times.append(time.process_time() - started)
    return {"median": _ms(median(times)), "p95": _p95(times)}


async def _say(world: World, said: Any) -> None:
    room = next((key for key, id_ in world.home.area_ids.items() if id_ == said.room), None)
    turn = Turn(said.text, room=room, after=0)
    world.home.llm.rehearse(turn.text, [], "OK.")
    world._conversation_id = None  # noqa: SLF001
    await world._converse(turn, prefer_local=False)  # noqa: SLF001
    await asyncio.sleep(5 * _BEAT)


async def _use(world: World, eve: Any, later: list[str], holds: Holds) -> dict[str, Any]:
    hass = world.hass

    async def call(action: str, **data: Any) -> Any:
        found = await hass.services.async_call(PRODUCT, action, data, True, return_response=True)  # noqa: FBT003
        await hass.async_block_till_done(wait_background_tasks=True)
        return found

    with holds.during("decisions"):
        decisions, local = await _decisions(eve, later)
    with holds.during("local turns"):
        for said in local:
            await _say(world, said)
    with holds.during("a registry change and a turn"):
        for number, entity_id in enumerate(list(world.home.devices)[-3:]):
            er.async_get(hass).async_update_entity(entity_id, name=f"Neuzugang {number}")
            await _say(world, local[number])
            ar.async_get(hass).async_create(f"Neubau {number}")
            await _say(world, local[number])
            await call("remember", text=f"Der Neuzugang {number} gehört Anna")
        await world.wait(10)
        await hass.async_block_till_done(wait_background_tasks=True)
    chat = list(islice((said for said in _read(later) if not said.plan), 3))
    with holds.during("forwarded turns"):
        for said in chat:
            await _say(world, said)
    with holds.during("learning"):
        learning = await _learning(world, eve, later[:_LEARNED])
    with holds.during("a dream"):
        await call("dream")
    with holds.during("forgetting a day"):
        await call("forget", start="2027-01-03T07:00:00Z", end=dt_util.utcnow(), confirm=True)
    return {"decision_ms": decisions, "learning_ms": learning}


async def measure(experiences: int, entities: int, folder: Path) -> dict[str, Any]:
    """Set the product up on one history, and use it."""
    # The registry's ids are then the same in each run, and a history can be used again.
    random.seed(0)
    stream, holds = Stream("scale", "de", home_of(entities), [], prefer_local=False), Holds()
    async with running(stream, "llm", PROJECT) as world:
        hass, seeded, entry = world.hass, _seed(world, experiences, folder), _entry()
        await world.wait(200)
        for _ in range(2):
            with holds.during("the LLM alone"):
                await _say(world, Turn("hallo"))
        collection_ms = {"before_set_up": _full_collection()}
        # From here on the collector visits only what came with EVE.
        gc.freeze()
        before = _resident_mb()
        holds.resident_mb.clear()
        with holds.during("set-up"):
            await hass.config_entries.async_add(entry)
        eve = entry.runtime_data
        with holds.during("rebuild and first inventory"):
            rebuilt = asyncio.create_task(eve.commands.async_learner("de"))
            await asyncio.sleep(0)
            waited = rebuilt.done()
            await rebuilt
            del rebuilt
            await hass.async_block_till_done(wait_background_tasks=True)
        found = er.async_entries_for_config_entry(er.async_get(hass), ENTRY_ID)
        world.agent_id = next(e.entity_id for e in found if e.domain == "conversation")
        used = await _use(world, eve, seeded["next"], holds)
        collection_ms["added"] = _full_collection()
        gc.unfreeze()
        collection_ms["all"] = _full_collection()
        with holds.during("unloading"):
            await hass.config_entries.async_unload(ENTRY_ID)
        return {
            "experiences": experiences,
            "entities": entities,
            **seeded["shape"],
            **used,
            "added_mb": {phase: round(mb - before) for phase, mb in holds.resident_mb.items()},
            "rebuilt_before_set_up_ended": waited,
            "held_ms": holds.phases,
            "full_collection_ms": collection_ms,
        }


def _verdict(small: dict[str, Any], large: dict[str, Any]) -> dict[str, Any]:
    decision = large["decision_ms"]["all"]["p95"] / small["decision_ms"]["all"]["p95"]
    learning = large["learning_ms"]["median"] / small["learning_ms"]["median"]
    # Home Assistant itself holds the loop while it describes the home to an LLM.
    held, collection = dict(large["held_ms"]), large["full_collection_ms"]["added"]
    alone = held.pop("the LLM alone")["loop"]
    held["forwarded turns"] = held["forwarded turns"] | {
        "loop": held["forwarded turns"]["loop"] - alone
    }
    figures = {
        "decision_ratio": (round(decision, 2), MOST_RATIO),
        "learning_ratio": (round(learning, 2), MOST_RATIO),
        "added_mb": (max(large["added_mb"].values()), MOST_MB),
        "set_up_waited": (large["rebuilt_before_set_up_ended"], 0),
        "loop_ms": (max(phase["loop"] for phase in held.values()), MOST_HELD_MS),
        "gc_ms": (max(collection, *(phase["gc"] for phase in held.values())), MOST_HELD_MS),
    }
    missed = [name for name, (figure, limit) in figures.items() if figure > limit]
    return {name: figure for name, (figure, _) in figures.items()} | {"missed": missed}


def main() -> int:
    """Print one line of JSON for each size, and one that compares them."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.scale", description=__doc__)
    parser.add_argument("--only", choices=SIZES, help="measure one size, and compare nothing")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the histories between runs")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = (args.keep or Path(temporary)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        if args.only:
            errors = log.watch()
            print(json.dumps(asyncio.run(measure(*SIZES[args.only], folder))))
            return 1 if errors else 0
        command = [sys.executable, "-m", "benchmarks.scale", "--keep", str(folder), "--only"]
        lines = relay.run([[*command, size] for size in SIZES], PROJECT)
    print(*lines, json.dumps(verdict := _verdict(*map(json.loads, lines))), sep="")
    return 1 if verdict["missed"] else 0


if __name__ == "__main__":
    sys.exit(main())
