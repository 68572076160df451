"""Writes years of a household's talk into a database, for benchmarks/scale.py.

Sentences and rare words follow Simon's model: each is new with a fixed chance, and otherwise
repeats an earlier one. That gives Zipf's law, and both keep growing with the history.
"""

from collections import Counter
from contextlib import closing
from copy import replace
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import accumulate
import json
from pathlib import Path
import random
import sys
from typing import Any

from homeassistant.util.color import color_name_to_rgb

from custom_components.eve_assist.commands.learner.phrasing import WINDOW
from custom_components.eve_assist.commands.learner.sentence import ParsedSentence
from custom_components.eve_assist.commands.learner.tokens import Gazetteer
from custom_components.eve_assist.language.language import load_language
from custom_components.eve_assist.model.experience import Dependence, Experience, Flaw, Source
from custom_components.eve_assist.model.home import Name
from custom_components.eve_assist.model.plan import Data, Member, Scope, Step, Target
from custom_components.eve_assist.store.codec import encode, utc
from custom_components.eve_assist.store.schema import open_database

NOW = datetime(2027, 1, 4, 7, tzinfo=UTC)
ROWS_A_DAY = 90
PROBES = 1500
NEW_SENTENCE, NEW_WORD = 0.35, 0.2
CHAT, ROUTINE, WHOLE_HOME, ODD_WORD = 0.15, 0.04, 0.005, 0.3
BY_MATCHER, BY_STATE = 0.25, 0.1
FLAWED, MISTAKEN, JUDGED, SAME_ROOM = 0.03, 0.02, 0.003, 0.8
_ON = ("{} an", "mach {} an", "schalte {} ein", "{} einschalten", "{} anmachen", "aktiviere {}")
_OFF = ("{} aus", "mach {} aus", "schalte {} aus", "{} ausschalten", "{} ausmachen")
_SWITCHING = (("turn_on", "", _ON), ("turn_off", "", _OFF))
_PERCENT = ("{} auf # prozent", "stell {} auf # prozent", "setze {} auf #")
_WAYS: dict[str, tuple[tuple[str, str, tuple[str, ...]], ...]] = {
    "light": (*_SWITCHING, ("turn_on", "brightness_pct", (*_PERCENT, "dimme {} auf #"))),
    "switch": _SWITCHING,
    "fan": (*_SWITCHING, ("set_percentage", "percentage", _PERCENT)),
    "cover": (
        ("open_cover", "", ("{} hoch", "öffne {}", "fahr {} hoch")),
        ("close_cover", "", ("{} runter", "schließe {}", "fahr {} runter")),
        ("set_cover_position", "position", _PERCENT),
    ),
    "climate": (("set_temperature", "temperature", ("{} auf # grad", "stell {} auf # grad")),),
    "media_player": (
        *_SWITCHING,
        ("volume_up", "", ("{} lauter", "mach {} lauter")),
        ("volume_down", "", ("{} leiser", "dreh {} leiser")),
    ),
    "scene": (("turn_on", "", ("starte {}", "aktiviere {}", "{} an")),),
}
_NOUNS = {
    "light": ("licht", "das licht", "die lampen", "die beleuchtung"),
    "cover": ("rollos", "die rollos"),
    "climate": ("heizung", "die heizung"),
    "media_player": ("musik", "die musik"),
}
_OPENERS = (*[""] * 6, "bitte ", "hey ", "okay ", "kannst du ", "so ")
_CHAT = ("erzähl was über {} {}", "spiel {} von {}", "{} {} nachschlagen", "ich mag {} mit {}")


@dataclass(frozen=True)
class Said:
    """A sentence, what it means, and who answers it."""

    text: str
    plan: tuple[Step, ...]
    room: str
    habit: float


class Talk:
    """An endless stream of turns."""

    def __init__(self, names: list[Name], entity_ids: dict[str, str]) -> None:
        self.chance = random.Random(0)  # noqa: S311
        self._gazetteer, self._german = Gazetteer(names), load_language("de", color_name_to_rgb)
        self._entity_ids = entity_ids
        self._things = [name for name in names if name.domain in _WAYS]
        self.chance.shuffle(self._things)
        self._zipf = list(accumulate(1 / rank**0.7 for rank in range(1, len(self._things) + 1)))
        self._rooms = {name.id: name.text for name in names if name.scope is Scope.AREA}
        self._said: list[Said] = []
        self.words: list[str] = []
        self._heard: dict[str, ParsedSentence] = {}

    def _word(self) -> str:
        pick = self.chance.choice
        if not self.words or self.chance.random() < NEW_WORD:
            self.words.append("".join(pick("bdfgklmprstw") + pick("aeiou") for _ in range(3)))
        else:
            self.words.append(pick(self.words))
        return self.words[-1]

    def _command(self) -> tuple[str, Step, str]:
        pick, draw = self.chance.choice, self.chance.random()
        (thing,) = self.chance.choices(self._things, cum_weights=self._zipf)
        domain, room = thing.domain, thing.area_id or ""
        service, field, forms = pick(_WAYS[domain])
        number = pick(range(17, 25) if domain == "climate" else range(10, 101, 10))
        target, words = Target(Scope.ENTITY, thing.id, domain), thing.text
        if domain == "light" and draw < WHOLE_HOME:
            target, words = Target(Scope.EVERYWHERE, "", domain), "alle lichter"
        elif domain in _NOUNS and draw < 1 / 2:
            target, words = Target(Scope.AREA, room, domain), pick(_NOUNS[domain])
            words += f" im {self._rooms[room]}" if draw > 1 / 8 else ""
        members = tuple(
            Member(name.id, self._entity_ids[name.id], name.area_id)
            for name in ([thing] if target.scope is Scope.ENTITY else self._things)
            if name.domain == domain and target.id in ("", name.id, name.area_id)
        )
        step = Step(
            f"{domain}.{service}", target, Data({field: number} if field else {}), None, members
        )
        return pick(forms).format(words).replace("#", str(number)), step, room

    def _sentence(self) -> Said:
        draw, pick = self.chance.random, self.chance.choice
        text, step, room = self._command()
        if (kind := draw()) < CHAT:
            return Said(pick(_CHAT).format(self._word(), self._word()), (), room, 1)
        if kind < CHAT + ROUTINE:
            other, second, _ = self._command()
            return Said(f"{text} und {other}", (step, second), room, 1)
        odd = f" {self._word()}" if draw() < ODD_WORD else ""
        return Said(pick(_OPENERS) + text + odd, (step,), room, draw())

    def next(self) -> Said:
        """Return what is said next."""
        new = not self._said or self.chance.random() < NEW_SENTENCE
        self._said.append(self._sentence() if new else self.chance.choice(self._said))
        return self._said[-1]

    def experience(self, said: Said, number: int, at: datetime) -> tuple[Experience, str]:
        """Return the LLM's or the matcher's answer to a sentence, and the sentence's key."""
        draw, pick = self.chance.random, self.chance.choice
        if said.text not in self._heard:
            self._heard[said.text] = ParsedSentence.of(said.text, self._gazetteer, self._german)
        heard, state = self._heard[said.text], pick(("on", "off"))
        plan = tuple(
            replace(step, members=tuple(replace(m, state=state) for m in step.members))
            for step in (said.plan if draw() > MISTAKEN else (self._command()[1],))
        )
        room = said.room if draw() < SAME_ROOM else pick(list(self._rooms))
        matched, looked = said.habit < BY_MATCHER, 0 < said.habit - BY_MATCHER < BY_STATE
        return Experience(
            *(f"{number:026}", f"R{number:025}", at, said.text, "de"),
            *(Source.MATCHER if matched else Source.LLM, plan, heard.names),
            room=None if matched else room,
            flaw=Flaw.FAILED if plan and draw() < FLAWED else None,
            depends_on=frozenset([Dependence.STATE_READ] * looked),
        ), heard.sentence.key


def write(path: Path, talk: Talk, size: int) -> dict[str, Any]:
    """Store as many experiences as retention leaves. Returns their shape, and the next turns."""
    answers: Counter[str] = Counter()
    rows = 0
    with closing(open_database(path)) as connection, connection:
        connection.execute("PRAGMA cache_size = -400000")
        while rows < size:
            age = timedelta((size - rows) / ROWS_A_DAY)
            experience, key = talk.experience(said := talk.next(), rows, NOW - age)
            stays_with_others = not said.plan or said.habit < BY_MATCHER + BY_STATE
            if answers[key] >= (WINDOW if stays_with_others else 3):
                experience = replace(experience, source=Source.EVE)
            counts = experience.source is not Source.EVE and not experience.flaw
            if not counts and age > timedelta(89):
                continue
            answers[key] += counts
            rows += 1
            at = utc(experience.at)
            connection.execute(
                "INSERT INTO experiences VALUES (?, ?, NULL, ?, ?, ?)",
                (experience.id, at, key, bool(experience.plan), encode(experience)),
            )
            if experience.plan and talk.chance.random() < JUDGED:
                verdict = talk.chance.choice(("confirm", "refute", "suspend"))
                connection.execute(
                    "INSERT INTO feedback VALUES (?, ?, ?, NULL, NULL)",
                    (experience.id, verdict, at),
                )
    shape = {
        "evidence": answers.total(),
        "sentences": len(answers),
        "answered_once": sum(count == 1 for count in answers.values()),
        "rare_words": len(set(talk.words)),
        "file_mb": round(path.stat().st_size / 1e6),
    }
    later = (talk.experience(talk.next(), size + number, NOW)[0] for number in range(PROBES))
    return {"shape": shape, "next": [encode(experience) for experience in later]}


def main() -> None:
    """Read a path, a size and a home's names as JSON, and write the database and its `.json`."""
    order = json.load(sys.stdin)
    names = [Name(text, Scope(scope), *rest) for text, scope, *rest in order["names"]]
    path = Path(order["path"])
    path.unlink(missing_ok=True)
    found = write(path, Talk(names, order["entity_ids"]), order["size"])
    path.with_suffix(".json").write_text(json.dumps(found))


if __name__ == "__main__":
    main()
