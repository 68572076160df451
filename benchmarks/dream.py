"""Lives through a month with a dream each night, and counts which candidates are promoted."""

import argparse
import asyncio
from collections import Counter
from datetime import timedelta
from importlib import import_module
import json
from pathlib import Path
import sys
from typing import Any

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.util import dt as dt_util

from custom_components.eve_assist.runtime import TURN_FINISHED

from . import log
from .month import DAYS, Month, Said, month
from .recall import call, use_model
from .streams import Stream
from .world import PRODUCT, PROJECT, World, running

LANGUAGES = ("de", "en")
LEAST_FACTS = 90
MOST_JUNK = 2


def product(name: str) -> Any:
    """Return a module of the running product, which an import at the top would not give."""
    return import_module(f"custom_components.{PRODUCT}.{name}")


class Household:
    """Speaks to EVE, and stands in for extraction and for the dream's schedule."""

    def __init__(self, world: World, language: str) -> None:
        """Take the running entry."""
        self._world, self._language = world, language
        (entry,) = world.hass.config_entries.async_entries(PRODUCT)
        self.eve = entry.runtime_data
        self._turns: list[Any] = []
        self.eve.runtime.listen(TURN_FINISHED, self._turns.append)
        self._start = dt_util.start_of_local_day() + timedelta(days=1)

    async def wait_until(self, at: timedelta) -> None:
        """Let time pass."""
        await self._world.wait(max((self._start + at - dt_util.now()).total_seconds(), 0))

    async def say(self, said: Said) -> None:
        """Play one turn in a conversation of its own, and store its claim as a candidate."""
        world, context = self._world, Context()
        await self.wait_until(said.at)
        if said.automated:
            world.hass.bus.async_fire("automation_triggered", context=context)
        world.home.llm.rehearse(said.text, [], "OK.")
        await conversation.async_converse(
            world.hass, said.text, None, context, self._language, world.agent_id
        )
        await world.hass.async_block_till_done()
        if said.claim:
            turn, model = self._turns[-1], product("model.claim")
            evidence = model.Evidence(model.Basis.QUOTE, turn.at, turn.root, said.text, turn.id)
            statement = model.Statement(said.claim, model.Writer.HEARD, evidence, self._language)
            await self.eve.memory.async_write(statement, turn.trace)
            await world.hass.async_block_till_done(wait_background_tasks=True)

    async def dream(self, night: int) -> None:
        """Run the phases on the stored events, with the default gates."""
        eve, phases, event = self.eve, product("dreams.phases.run"), product("model.event")
        await self.wait_until(timedelta(night, hours=3))
        await eve.runtime.async_save_events()
        found = await eve.store.async_call(product("store.events").of_type, event.EventType.FOUND)
        seen = {claim.id: claim for claim in await eve.memory.async_ledger()}
        findings = phases.dream(
            *(list(seen.values()), product("dreams.phases.signals").signals_of(found)),
            *(eve.settings.gates, dt_util.now()),
            holds=False,
            vector_of=eve.finder.vector_of,
            pause=lambda: None,
        )
        await eve.memory.async_change(
            lambda draft: phases.apply(draft, findings, seen, f"night {night}"),
            event.Trace(f"night {night}"),
        )


async def live(story: Month, model: Path | None) -> set[str]:
    """Return the texts of the claims that are active after the last night."""
    home = Stream("dream", story.language, {"areas": [], "entities": []}, [], prefer_local=False)
    async with running(home, PRODUCT, PROJECT) as world:
        hass = world.hass
        (entry,) = hass.config_entries.async_entries(PRODUCT)
        hass.config_entries.async_update_entry(entry, options={**entry.options, "dreaming": False})
        await hass.async_block_till_done()
        await hass.config_entries.async_reload(entry.entry_id)
        for text in story.known:
            await call(hass, "remember", text=text)
        if model:
            await use_model(hass, model)
        household = Household(world, story.language)
        for day in range(DAYS):
            for said in story.turns:
                if said.at.days == day:
                    await household.say(said)
            await household.dream(day + 1)
        ledger = await household.eve.memory.async_ledger()
        return {claim.text for claim in ledger if claim.is_current(dt_util.utcnow())}


def measure(name: str, seed: int, model: Path | None) -> dict[str, Any]:
    """Return how many claims of each group were promoted, over both households."""
    promoted: Counter[str] = Counter()
    total: Counter[str] = Counter()
    for language in LANGUAGES:
        story = month(name, language, seed)
        active = asyncio.run(live(story, model))
        for group, texts in story.groups.items():
            for key in (f"facts_{language}", "facts") if group == "facts" else (group, "junk"):
                promoted[key] += len(active.intersection(texts))
                total[key] += len(texts)
    return {
        "month": name,
        "seed": seed,
        "embeddings": bool(model),
        **{key: f"{promoted[key]}/{total[key]}" for key in sorted(total)},
        **{
            f"{key}_percent": round(100 * promoted[key] / total[key], 1)
            for key in ("facts", "junk")
        },
    }


def main() -> int:
    """Print one line of JSON. Fail if a target is missed or the product logged an error."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("month", choices=("first", "second"))
    parser.add_argument("--model", type=Path, help="a folder with the embedding model's files")
    parser.add_argument("--seed", type=int, default=0)
    args, errors = parser.parse_args(), log.watch()
    figures = measure(args.month, args.seed, args.model and args.model.resolve())
    print(json.dumps(figures))
    missed = figures["facts_percent"] < LEAST_FACTS or figures["junk_percent"] > MOST_JUNK
    return 1 if errors or missed else 0


if __name__ == "__main__":
    sys.exit(main())
