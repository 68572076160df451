"""Reads the stored runs back and words them, for actions, the panel and DREAMS.md."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime, tzinfo
from typing import Any

from homeassistant.util import dt as dt_util

from ..language.language import language_code
from ..language.loader import by_language
from ..memory.manager import ClaimStore
from ..model.run import Run
from ..notes import inline
from ..runtime import Runtime
from ..store import runs
from .manager import CommandUpkeep
from .report import DreamReport

type View = Mapping[str, Any]

_WORDS = by_language("diary")
_MOST_LINES = 15

ENTRIES_IN_FILE = 14


class _Page:
    def __init__(self, language: str) -> None:
        self._words = _WORDS.get(language, _WORDS["en"])

    def say(self, key: str, view: View | None = None, **more: Any) -> str:
        values = {k: inline(v) if isinstance(v, str) else v for k, v in (view or {}).items()}
        return str(self._words[key].format_map(values | more))

    def section(self, key: str, lines: Sequence[str], **values: Any) -> Iterator[str]:
        yield from ("", f"**{self.say(key)}** {self.say(f'{key}_did', **values)}", "")
        yield from (f"- {line}" for line in lines[:_MOST_LINES])
        if len(lines) > _MOST_LINES:
            yield f"- {self.say('more', count=len(lines) - _MOST_LINES)}"
        if not lines:
            yield f"- {self.say('nothing')}"

    def _pattern(self, pattern: View) -> str:
        day = pattern["weekday"]
        hour = pattern["hour"]
        when = [] if day is None else [self._words["weekdays"][day]]
        when += [] if hour is None else [self.say("hour", hour=hour)]
        return self.say("pattern", pattern, when=" ".join(when))

    def _waiting(self, score: View) -> str:
        why = ", ".join(self._words["lacks"].get(lack, lack) for lack in score["lacks"])
        return self.say("waiting", score, why=why)

    def _unsettled(self, phrase: View) -> str:
        confirm = phrase["confirm"]
        data = ", ".join(f"{name}: {value}" for name, value in confirm["data"].items())
        return self.say("unsettled", phrase, call=f"`{confirm['action']}` (`{data}`)")

    def dream(self, run: View) -> Iterator[str]:
        light = run["light"]
        rem = run["rem"]
        deep = run["deep"]
        commands = run["commands"]
        merged = [self.say("merged", m, count=len(m["duplicates"])) for m in light["merged"]]
        yield from self.section("light", merged, signals=light["signals"])
        themes = [self.say("theme", theme) for theme in rem["themes"]]
        yield from self.section("rem", [*themes, *map(self._pattern, rem["patterns"])])
        promoted = [self.say("promoted", score) for score in deep["promoted"]]
        faded = [self.say("faded", claim) for claim in deep["faded"]]
        yield from self.section("deep", [*promoted, *map(self._waiting, deep["waiting"]), *faded])
        stale = [self.say("stale", plan) for plan in commands["stale"]]
        lines = [*stale, *map(self._unsettled, commands["unsettled"])]
        yield from self.section("commands", lines, checked=commands["checked"])

    def entry(self, run: View, zone: tzinfo) -> Iterator[str]:
        at = datetime.fromisoformat(run["at"]).astimezone(zone)
        yield from (f"## {at:%Y-%m-%d %H:%M}: {self.say(run['kind'])}", "", f"`{run['id']}`")
        if run["rolled_back_at"]:
            yield from ("", self.say("rolled_back"))
        elif run["kind"] == "backfill":
            yield from self.section("notes", [inline(claim["text"]) for claim in run["added"]])
        else:
            yield from self.dream(run)


def diary(runs: Iterable[View], language: str, zone: tzinfo) -> str:
    """Return Markdown with one entry for each run."""
    page = _Page(language)
    return "\n\n".join("\n".join(page.entry(run, zone)) for run in runs)


class Diary:
    """One entry's diary."""

    def __init__(self, runtime: Runtime, memory: ClaimStore, commands: CommandUpkeep) -> None:
        self._runtime = runtime
        self._memory = memory
        self._commands = commands

    async def async_describe(self, run: Run, user_id: str | None) -> dict[str, Any]:
        """Describe a run to one reader."""
        commands = await self._commands.async_describe(run.commands, user_id)
        return DreamReport(await self._memory.async_ledger(), user_id).run(run) | {
            "commands": commands
        }

    async def async_page(
        self, user_id: str | None, limit: int, offset: int = 0
    ) -> tuple[list[dict[str, Any]], int]:
        """Describe some runs, newest first, and say how many there are."""
        found, total = await self._runtime.store.async_call(runs.page, limit, offset)
        return [await self.async_describe(run, user_id) for run in found], total

    async def async_markdown(self) -> str:
        """Return the latest runs as the household may read them."""
        entries, _ = await self.async_page(None, ENTRIES_IN_FILE)
        language = language_code(self._runtime.hass.config.language)
        return diary(entries, language, dt_util.get_default_time_zone())
