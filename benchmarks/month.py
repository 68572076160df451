"""Spreads a household's sentences over thirty days."""

from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
import random
import re

FOLDER = Path(__file__).parent / "months"
DAYS = 30
TOLD_WITHIN = 14
RETURNS = (4, 9)
EVERYDAY_TURNS = 14
RERUN_SHARE = 0.25
ADVERT_EVENINGS = (6, 20)
UNPUNCTUATED_SHARE = 0.5
MISHEARD_SHARE = 0.4


@dataclass(frozen=True, slots=True)
class Said:
    """One sentence that reaches EVE."""

    at: timedelta
    """Since the first midnight."""
    text: str
    claim: str | None = None
    """What extraction makes of it."""
    automated: bool = False


@dataclass(frozen=True, slots=True)
class Month:
    """What is said, and what should come of it."""

    language: str
    known: list[str]
    """Active from the start."""
    groups: dict[str, list[str]]
    """The claims: `facts` should be promoted, the other groups not."""
    turns: list[Said]


def _sections(path: Path) -> dict[str, list[list[str]]]:
    parts = path.read_text(encoding="utf-8").split("# ")[1:]
    return {
        name: [line.split(" | ") for line in lines] for name, *lines in map(str.splitlines, parts)
    }


def month(name: str, language: str, seed: int) -> Month:  # noqa: C901 - one loop per kind of speech
    """Draw a month from `months/<name>.<language>.txt`."""
    rows = _sections(FOLDER / f"{name}.{language}.txt")
    chance = random.Random(seed)  # noqa: S311
    turns: list[Said] = []

    def say(day: int, text: str, claim: str | None = None, earliest: int = 7) -> None:
        if chance.random() < UNPUNCTUATED_SHARE:
            text = re.sub(r"[?,]", "", text).lower()
        turns.append(Said(timedelta(day, hours=chance.uniform(earliest, 22)), text, claim))

    def replay(day: int, claim: str) -> None:
        words = claim.split()
        if chance.random() < MISHEARD_SHARE:
            # The satellite woke up late or stopped early, and extraction takes nothing from it.
            cut = chance.randint(1, len(words) // 2)
            say(day, " ".join(chance.choice((words[cut:], words[:-cut]))), earliest=18)
        else:
            say(day, claim, claim, earliest=18)

    for claim, *questions in rows["facts"]:
        say(told := chance.randrange(TOLD_WITHIN), claim, claim)
        for question in chance.choices(questions, k=chance.randint(*RETURNS)):
            say(chance.randrange(told + 1, DAYS), question)
    for (claim,) in rows["chatter"]:
        say(chance.randrange(DAYS - 7), claim, claim)
    for (claim,) in rows["television"]:
        say(first := chance.randrange(DAYS - 7), claim, claim, earliest=18)
        if chance.random() < RERUN_SHARE:
            for day in chance.choices(range(first + 1, DAYS), k=3):
                replay(day, claim)
    for claim, *slogans in rows["adverts"]:
        say(first := chance.randrange(7), claim, claim, earliest=18)
        for day in chance.sample(range(first + 1, DAYS), chance.randint(*ADVERT_EVENINGS)):
            replay(day, claim)
            say(day, chance.choice(slogans), earliest=18)
    for day in range(DAYS):
        for (text,) in chance.choices(rows["everyday"], k=EVERYDAY_TURNS):
            say(day, text)
        for minute, (text,) in enumerate(rows["automations"]):
            turns.append(Said(timedelta(day, hours=6, minutes=minute), text, automated=True))
    groups = {
        group: [row[0] for row in rows[group]]
        for group in ("facts", "chatter", "television", "adverts")
    }
    known = [text for (text,) in rows["known"]]
    return Month(language, known, groups, sorted(turns, key=lambda said: said.at))
