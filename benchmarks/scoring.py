"""Compares what an agent did with what the LLM alone does, and counts."""

import asyncio
from collections import Counter
from collections.abc import Callable
from copy import replace
from dataclasses import dataclass
from pathlib import Path
import re
from typing import Any

from .streams import Stream, Turn
from .world import Outcome, running

STAGES = ("exact", "composed", "similar", "taught")
FIRST_DAYS = slice(60)
SECOND_WEEK = slice(140, 280)

type Preparation = Callable[[], None]


@dataclass
class Played:
    """A turn, what the agent made of it, and what would have been right."""

    turn: Turn
    outcome: Outcome
    wanted: list[Any]
    llm_alone: list[Any]

    @property
    def right(self) -> bool:
        """Whether the devices got exactly the wanted commands, and a question its answer."""
        answered = re.search(self.turn.answer or "", self.outcome.speech, re.IGNORECASE)
        return self._got(self.wanted) and bool(answered)

    @property
    def learnable(self) -> bool:
        """Whether the turn can be handled with no LLM."""
        # The matcher misreads up to a third of the timers, and no agent ever sees those.
        misread = self.turn.kind != "command" and self.outcome.by == "builtin" and not self.right
        return bool(self.wanted or self.turn.answer) and not misread

    @property
    def wrong(self) -> bool:
        """Whether the agent acted wrongly, acted beside the LLM, or swallowed a question."""
        if self.outcome.by == "llm":
            return not self._got(self.llm_alone)
        earned = self.learnable or self.answered
        return self.outcome.by == "agent" and not (self.right and earned)

    @property
    def answered(self) -> bool:
        """Whether a state question that may be answered without the LLM was."""
        return self.turn.may_answer and self.outcome.is_answer

    @property
    def misinformed(self) -> bool:
        """Whether the LLM lacked what it had to be told, or was told what it must not be."""
        turn, handed = self.turn, " ".join(map(str, self.outcome.handed))
        lacks = turn.told and not re.search(turn.told, handed, re.IGNORECASE)
        return bool(lacks or (turn.untold and re.search(turn.untold, handed, re.IGNORECASE)))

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
        got, wanted = outcome.effects, self.wanted
        if turn.answer:
            got, wanted = [*got, outcome.speech], [turn.says]
        by = f"{outcome.by} ({outcome.why})" if outcome.why else outcome.by
        return f"{turn.text!r} in {turn.room}: {by} did {got}, wanted {wanted}"


async def _run(
    stream: Stream, agent: str, project: Path, *, flawless: bool, prepare: Preparation | None = None
) -> list[Outcome]:
    async with running(stream, agent, project) as world:
        if prepare:
            prepare()
        return [
            await world.play(turn, flawless=flawless, prefer_local=stream.prefer_local)
            for turn in stream.turns
        ]


class Judge:
    """Plays a stream with the LLM alone, to see what is right, and then with any agent."""

    def __init__(self, stream: Stream, project: Path) -> None:
        self._stream = stream
        self._project = project
        plain = replace(stream, prefer_local=False)
        self._wanted = asyncio.run(_run(plain, "llm", project, flawless=True))
        self._alone = self._wanted
        if any(turn.mistake is not None for turn in stream.turns):
            self._alone = asyncio.run(_run(plain, "llm", project, flawless=False))

    def play(self, agent: str, prepare: Preparation | None = None) -> list[Played]:
        """Play the stream. `prepare` is called once the agent is set up."""
        stream = self._stream
        got = asyncio.run(_run(stream, agent, self._project, flawless=False, prepare=prepare))
        rows = zip(stream.turns, got, self._wanted, self._alone, strict=True)
        return [Played(turn, did, right.effects, llm.effects) for turn, did, right, llm in rows]


def play(stream: Stream, agents: list[str], project: Path) -> dict[str, list[Played]]:
    """Play a stream with each agent."""
    judge = Judge(stream, project)
    return {agent: judge.play(agent) for agent in agents}


def _shares(rows: list[Played]) -> dict[str, float]:
    """Split the commands done right with no LLM by what handled them, in percent."""
    counts = Counter(
        row.outcome.stage or row.outcome.by
        for row in rows
        if row.learnable and row.right and row.outcome.by != "llm"
    )
    total = max(counts.total(), 1)
    return {name: round(100 * counts[name] / total, 1) for name in ("builtin", *STAGES, *counts)}


def score(runs: list[list[Played]]) -> dict[str, Any]:
    """Pool the runs of one stream. docs/development/benchmarks.md explains the figures."""
    every, first, early, late, new, near_misses = [], [], [], [], [], []
    for run in runs:
        played = [row for row in run if not row.turn.near_miss]
        first_heard: dict[tuple[str, ...], int] = {}
        for index, row in enumerate(played):
            first_heard.setdefault(tuple(re.findall(r"\w+", row.turn.text.casefold())), index)
        last_third = len(played) * 2 // 3
        every += played
        first += played[FIRST_DAYS]
        early += played[SECOND_WEEK]
        late += played[last_third:]
        new += [played[index] for index in first_heard.values() if index >= last_third]
        near_misses += [row for row in run if row.turn.near_miss]

    def spared(rows: list[Played]) -> float | None:
        commands = [row for row in rows if row.learnable]
        hits = sum(row.right and row.outcome.by != "llm" for row in commands)
        return round(100 * hits / len(commands), 1) if commands else None

    def p95(by: str) -> float | None:
        times = sorted(row.outcome.seconds for row in every if row.outcome.by == by)
        return round(1000 * times[int(0.95 * len(times))], 1) if times else None

    local = sum(row.outcome.by == "agent" for row in every)
    wrong = sum(row.wrong for row in every)
    kinds = sorted({row.turn.kind for row in late if row.learnable})
    by_kind = {kind: spared([row for row in late if row.turn.kind == kind]) for kind in kinds}
    return {
        "first": spared(first),
        "early": spared(early),
        "late": spared(late),
        "new": spared(new),
        **(by_kind if len(kinds) > 1 else {}),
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
        f"turn {number}: {row}"
        + (f", expected by {row.turn.expect}" if row.turn.expect else "")
        + (f", and the LLM was handed {row.outcome.handed}" if row.misinformed else "")
        for number, row in enumerate(played, 1)
        if (row.wrong and not (row.outcome.failed and row.right))
        or (row.turn.expect not in (None, row.outcome.by) and not row.answered)
        or row.misinformed
    ]
