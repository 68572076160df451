"""Compares the recall action over 10,000 claims with embedding its query; fails above the limit."""

import argparse
import asyncio
from importlib import import_module
from itertools import batched, islice, product
import json
from pathlib import Path
import random
from statistics import median
import sys
import time
from typing import Any

from homeassistant.util import dt as dt_util
import numpy as np

from custom_components.eve_assist.runtime import TURN_STARTED

from . import log
from .recall import EMPTY_HOME, call, use_model
from .world import PRODUCT, PROJECT, running

CLAIMS = 10_000
LIMIT = 2
ROUNDS = 20
OWNERS = "Anna Paul Oma Opa Lena Jonas Mia Felix Clara Emil"
PREFIXES = "Ersatz Winter Garten Reise Werkzeug Kinder Sport Regen Küchen Fahrrad"
THINGS = "schlüssel koffer schirm helm mantel korb kalender ordner rucksack becher"
PLACES = "Keller Flur Schuppen Auto Büro Schrank Regal Wohnwagen Gästezimmer Dachboden"
QUERIES = (
    "Wo liegt der Ersatzschlüssel für die Garage?",
    "Wo ist Annas Koffer?",
    "Helm",
    "Where is the umbrella?",
    "Ich suche schon den ganzen Morgen den Rucksack von Paul, liegt der vielleicht noch im Auto?",
)


def texts() -> list[str]:
    """Return the claims. Common words match thousands of them, and each has a word of its own."""
    chance = random.Random(0)  # noqa: S311
    parts = product(*(words.split() for words in (OWNERS, PREFIXES, THINGS, PLACES)))

    def brand() -> str:
        return "".join(chance.choice("bdfgklmnprst") + chance.choice("aeiou") for _ in range(4))

    return [
        f"{owner}s {prefix}{thing} der Marke {brand().title()} liegt im {place}."
        for owner, prefix, thing, place in islice(parts, CLAIMS)
    ]


async def seed(eve: Any) -> None:
    """Store the claims with vectors scattered around a real one, which saves embedding them."""
    # The running copy of the product, which is not the one that an import at the top would give.
    model, event, vectors = (
        import_module(f"custom_components.{PRODUCT}.{name}")
        for name in ("model.claim", "model.event", "store.vectors")
    )
    embedder, chance = eve.finder.embedder, np.random.default_rng(0)
    evidence = model.Evidence(model.Basis.QUOTE, dt_util.utcnow(), "seed")
    # A turn under way keeps the product from embedding them itself.
    eve.runtime.send(TURN_STARTED, "seed")
    for some in batched(texts(), 100, strict=True):
        said = [model.Statement(text, model.Writer.ASKED, evidence, "de") for text in some]
        claims = await eve.memory.async_change(
            lambda draft, said=said: [eve.memory.admit(draft, each) for each in said],
            event.Trace("seed"),
        )
        centre = embedder.embed(some[:1])
        rows = centre + chance.normal(0, 0.02, (len(some), centre.size))
        rows /= np.linalg.norm(rows, axis=1, keepdims=True)
        embedded = list(zip(claims, rows, strict=True))
        await eve.store.async_call(vectors.save, embedder.model_id, embedded)


async def measure(folder: Path) -> dict[str, Any]:
    """Time both in turns, and return the medians."""
    async with running(EMPTY_HOME, PRODUCT, PROJECT) as world:
        hass = world.hass
        (entry,) = hass.config_entries.async_entries(PRODUCT)
        await use_model(hass, folder)
        await seed(entry.runtime_data)
        await use_model(hass, folder)
        eve = entry.runtime_data
        embedding: dict[str, list[float]] = {query: [] for query in QUERIES}
        recall: dict[str, list[float]] = {query: [] for query in QUERIES}
        for query in QUERIES * ROUNDS:
            await hass.async_block_till_done(wait_background_tasks=True)
            started = time.perf_counter()
            eve.finder.embedder.embed([query])
            between = time.perf_counter()
            found = await call(hass, "recall", query=query)
            recall[query].append(time.perf_counter() - between)
            embedding[query].append(between - started)
            if not found["claims"] or found["unindexed"]:
                raise RuntimeError(f"The search did not do its work: {found}")
        return {
            "claims": len(await eve.memory.async_ledger()),
            "embedding_ms": [round(1000 * median(times), 1) for times in embedding.values()],
            "recall_ms": [round(1000 * median(times), 1) for times in recall.values()],
            "worst_ratio": round(max(median(recall[q]) / median(embedding[q]) for q in QUERIES), 2),
        }


def main() -> int:
    """Print one line of JSON."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model_folder", type=Path)
    errors = log.watch()
    figures = asyncio.run(measure(parser.parse_args().model_folder.resolve()))
    print(json.dumps(figures))
    return 1 if errors or figures["worst_ratio"] > LIMIT else 0


if __name__ == "__main__":
    sys.exit(main())
