"""Spreads the sentences of the YAML files over the days."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
import random

import yaml

from ..script import Json

DAYS = 24
_COMMANDS_A_DAY = 16
_FIRST_PHRASINGS = 6
_NEW_A_DAY = 2
_SPEAKERS = ("kitchen", "kitchen", "living_room", "living_room", "hallway", "office", "demo")


@dataclass(frozen=True)
class Scene:
    """Steps that follow each other within seconds, in one conversation."""

    at: timedelta
    """Since the first midnight."""
    by: str
    """A user, or the room of a satellite."""
    steps: list[Json]


def _read(name: str) -> list[Json]:
    return list(yaml.safe_load(Path(__file__).with_name(name).read_text(encoding="utf-8")))


def _commands(chance: random.Random) -> Iterator[tuple[int, str, list[Json]]]:
    """Draw the everyday commands. The household's repertoire grows, and then settles."""
    ranked = [
        (rank, {"say": text, "calls": command["calls"], "says": command["says"]})
        for command in _read("commands.yaml")
        for rank, text in enumerate(command["say"])
    ]
    steps = [step for _, step in sorted(ranked, key=lambda each: each[0] + chance.random())]
    for day in range(DAYS):
        in_use = steps[: _FIRST_PHRASINGS + day * _NEW_A_DAY]
        newest = steps[len(in_use) - 2 * _NEW_A_DAY : len(in_use)] if in_use != steps else []
        usual = chance.sample(in_use, min(len(in_use), _COMMANDS_A_DAY) - len(newest))
        for step in (*newest, *usual):
            yield day, chance.choice(_SPEAKERS), [step]


def _written() -> Iterator[tuple[int, str, list[Json]]]:
    for scene in (*_read("episodes.yaml"), *_read("memories.yaml"), *_read("everyday.yaml")):
        for day in scene["days"]:
            yield day, scene["by"], [scene, *scene.get("then", ())]


def scenes() -> list[Scene]:
    """Return the whole history in order. It is the same every time."""
    chance = random.Random(6)  # noqa: S311
    drawn = [
        Scene(timedelta(day, hours=chance.uniform(6.5, 23)), by, steps)
        for day, by, steps in (*_commands(chance), *_written())
    ]
    return sorted(drawn, key=lambda scene: scene.at)
