"""Compares what an agent did with what the LLM alone does, and counts."""

import asyncio
from collections import Counter
from copy import replace
from dataclasses import dataclass
from pathlib import Path
import re
from typing import Any

from .streams import Stream, Turn
from .world import Outcome, running

STAGES = ("exact", "composed", "similar", "taught")
SECOND_WEEK = slice(140, 280)


@dataclass
class Played:
    """A turn, what the agent made of it, and what would have been right."""

    turn: Turn
    outcome: Outcome
    wanted: list[Any]
    llm_alone: list[Any]

    @property
    def right(self) -> bool:
        """Whether the devices got exactly the wanted commands."""
        return self._got(self.wanted)

    @property
    def wrong(self) -> bool:
        """Whether the agent acted wrongly, acted beside the LLM, or swallowed a question."""
        if self.outcome.by == "llm":
            return not self._got(self.llm_alone)
        return self.outcome.by == "agent" and not (self.right and self.wanted)

    def _got(self, wanted: list[Any]) -> bool:
        slack = {"brightness": self.turn.slack, "percent": 1}
        return len(self.outcome.effects) == len(wanted) and all(
            got[:2] == want[:2]
            and got[2].keys() == want[2].keys()
            and all(
                abs(got[2][key] - value) <= slack[key] if key in slack else got[2][key] == value
                for key, value in want[2].items()
            )
            for got, want in zip(self.outcome.effects, wanted, strict=True)
        )

    def __str__(self) -> str:
        turn, outcome = self.turn, self.outcome
        by = f"{outcome.by} ({outcome.stage})" if outcome.stage else outcome.by
        return f"{turn.text!r} in {turn.room}: {by} did {outcome.effects}, wanted {self.wanted}"


async def _run(stream: Stream, agent: str, project: Path, *, flawless: bool) -> list[Outcome]:
    async with running(stream, agent, project) as world:
        return [
            await world.play(turn, flawless=flawless, prefer_local=stream.prefer_local)
            for turn in stream.turns
        ]


def play(stream: Stream, agents: list[str], project: Path) -> dict[str, list[Played]]:
    """Play a stream with the LLM alone, to see what is right, and then with each agent."""
    plain = replace(stream, prefer_local=False)
    wanted = alone = asyncio.run(_run(plain, "llm", project, flawless=True))
    if any(turn.mistake is not None for turn in stream.turns):
        alone = asyncio.run(_run(plain, "llm", project, flawless=False))

    def play_with(agent: str) -> list[Played]:
        got = asyncio.run(_run(stream, agent, project, flawless=False))
        return [
            Played(turn, outcome, right.effects, llm.effects)
            for turn, outcome, right, llm in zip(stream.turns, got, wanted, alone, strict=True)
        ]

    return {agent: play_with(agent) for agent in agents}


def _shares(rows: list[Played]) -> dict[str, float]:
    """Split the commands done right with no LLM by what handled them, in percent."""
    counts = Counter(
        row.outcome.stage or row.outcome.by
        for row in rows
        if row.wanted and row.right and row.outcome.by != "llm"
    )
    total = max(counts.total(), 1)
    return {name: round(100 * counts[name] / total, 1) for name in ("builtin", *STAGES, *counts)}


def score(runs: list[list[Played]]) -> dict[str, Any]:
    """Pool the runs of one stream. docs/benchmarks.md explains the figures."""
    every, early, late, new, near_misses = [], [], [], [], []
    for run in runs:
        played = [row for row in run if not row.turn.near_miss]
        first_heard: dict[tuple[str, ...], int] = {}
        for index, row in enumerate(played):
            first_heard.setdefault(tuple(re.findall(r"\w+", row.turn.text.casefold())), index)
        last_third = len(played) * 2 // 3
        every += played
        early += played[SECOND_WEEK]
        late += played[last_third:]
        new += [played[index] for index in first_heard.values() if index >= last_third]
        near_misses += [row for row in run if row.turn.near_miss]

    def spared(rows: list[Played]) -> float | None:
        commands = [row for row in rows if row.wanted]
        hits = sum(row.right and row.outcome.by != "llm" for row in commands)
        return round(100 * hits / len(commands), 1) if commands else None

    def p95(by: str) -> float | None:
        times = sorted(row.outcome.seconds for row in every if row.outcome.by == by)
        return round(1000 * times[int(0.95 * len(times))], 1) if times else None

    local = sum(row.outcome.by == "agent" for row in every)
    wrong = sum(row.wrong for row in every)
    return {
        "early": spared(early),
        "late": spared(late),
        "new": spared(new),
        "local": local,
        "wrong": wrong,
        "wrong_percent": round(100 * wrong / max(local, 1), 2),
        "near_misses": len(near_misses),
        "near_misses_taken": sum(row.wrong for row in near_misses),
        "local_p95_ms": p95("agent"),
        "llm_p95_ms": p95("llm"),
        "shares": _shares(every),
    }


def faults(played: list[Played]) -> list[str]:
    """List where a case went wrong. A failure that the agent admits is no fault."""
    return [
        f"turn {number}: {row}" + (f", expected by {row.turn.expect}" if row.turn.expect else "")
        for number, row in enumerate(played, 1)
        if (row.wrong and not (row.outcome.failed and row.right))
        or row.turn.expect not in (None, row.outcome.by)
    ]
