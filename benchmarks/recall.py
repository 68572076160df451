"""Stores German facts through the actions, and counts how often a question finds its fact."""

import argparse
import asyncio
import json
from pathlib import Path
import sys
import time
from typing import Any

from homeassistant.core import HomeAssistant

from . import log
from .streams import Stream
from .world import PRODUCT, PROJECT, running

TOP = 5
INDEXING_SECONDS = 600
EMPTY_HOME = Stream("recall", "de", {"areas": [], "entities": []}, [], prefer_local=False)


async def call(hass: HomeAssistant, action: str, **fields: Any) -> Any:
    """Return the answer of one of the product's actions."""
    return await hass.services.async_call(
        PRODUCT, action, fields, blocking=True, return_response=True
    )


async def use_model(hass: HomeAssistant, folder: Path) -> None:
    """Switch embeddings on, and wait until every claim has its vector."""
    (entry,) = hass.config_entries.async_entries(PRODUCT)
    options = entry.options | {"embeddings": True, "model_folder": str(folder)}
    hass.config_entries.async_update_entry(entry, options=options)
    await hass.async_block_till_done()
    await hass.config_entries.async_reload(entry.entry_id)
    finder, deadline = entry.runtime_data.finder, time.monotonic() + INDEXING_SECONDS
    while finder.unindexed:
        if not (finder.embedder or finder.expects_model):
            raise RuntimeError(f"{folder} holds no usable model")
        if time.monotonic() > deadline:
            raise TimeoutError("The claims were never all embedded")
        await asyncio.sleep(0.2)


async def measure(xquad: dict[str, Any], model: Path | None) -> dict[str, Any]:
    """Return recall at five in percent, over all questions and over the untuned half."""
    async with running(EMPTY_HOME, PRODUCT, PROJECT) as world:
        ids = [(await call(world.hass, "remember", text=fact))["id"] for fact in xquad["facts"]]
        if model:
            await use_model(world.hass, model)
        figures: dict[str, Any] = {"embeddings": bool(model)}
        for language in ("de", "en"):
            hits = []
            for question in xquad["questions"]:
                found = await call(world.hass, "recall", query=question[language], limit=TOP)
                hits.append(ids[question["fact"]] in [claim["id"] for claim in found["claims"]])
            for name, some in ((language, hits), (f"{language}_held_out", hits[1::2])):
                figures[name] = round(100 * sum(some) / len(some), 1)
        return figures


def main() -> int:
    """Print one line of JSON. Fail if the product logged an error."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds xquad.json")
    parser.add_argument("--model", type=Path, help="a folder with the embedding model's files")
    args = parser.parse_args()
    if not (path := args.data / "xquad.json").is_file():
        parser.error(f"{path} is missing. docs/development/search.md describes it")
    errors, model = log.watch(), args.model and args.model.resolve()
    print(json.dumps(asyncio.run(measure(json.loads(path.read_text(encoding="utf-8")), model))))
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
