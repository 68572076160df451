"""Buries the demo's history under a bulk of claims, events and experiences."""

from collections.abc import Iterator
from copy import replace
from datetime import UTC, datetime, timedelta
import random
import sqlite3

from custom_components.eve_assist.language.text import read
from custom_components.eve_assist.model.claim import (
    Basis,
    Claim,
    ClaimChange,
    ClaimScope,
    Evidence,
    Flag,
    Kind,
    Lifecycle,
    Link,
    Relation,
    Review,
    Transition,
    Writer,
)
from custom_components.eve_assist.model.event import STATIONS, Event, EventType, Trace
from custom_components.eve_assist.model.experience import Experience
from custom_components.eve_assist.store import claims, events
from custom_components.eve_assist.store.codec import decode_experience, encode, utc

ROWS_PER_CLAIM = 10
"""Events, and experiences."""
BUSY_CLAIM = "claim-0"
"""Every tenth turn recalls it."""
BUSY_TRACE = "conversation-0"

_EVENTS_PER_TURN = 5
_REPEATS = 20
_JUDGED = 50
_THINGS = ("key", "umbrella", "helmet", "passport", "ladder", "kettle", "torch", "blanket")
_PLACES = ("cellar", "loft", "shed", "car", "wardrobe", "garage", "pantry")
_KINDS = (*[Kind.FACT] * 6, *[Kind.PREFERENCE] * 3, Kind.OBSERVATION)
_LIFECYCLES = (*[Lifecycle.ACTIVE] * 4, *Lifecycle)
_LINKS = (Link.REFINES, Link.SUPERSEDES, *[None] * 8)
_FLAGS = (Flag.DISPUTED, *[None] * 24)


class Bulk:
    """Rows of the household, the admin and a third user, all newer than the history's."""

    def __init__(self, connection: sqlite3.Connection, size: int, user_ids: list[str]) -> None:
        self._connection, self._size = connection, size
        self._chance = random.Random(0)  # noqa: S311
        self._owners = (None, None, None, *user_ids)
        self._now = datetime.now(UTC)

    def write(self) -> None:
        """Add `size` claims, and ten times as many events and experiences."""
        stored = [self._claim(number) for number in range(self._size)]
        with self._connection:
            claims.save(self._connection, stored, ())
            events.add(self._connection, list(self._turns(stored)))
            self._experiences()

    def _owner(self, number: int) -> str | None:
        return self._owners[number % len(self._owners)]

    def _at(self, share: float) -> datetime:
        return self._now - timedelta(hours=1 - share)

    def _word(self) -> str:
        pick = self._chance.choice
        return "".join(pick("bdfgklmprstv") + pick("aeiou") for _ in range(4))

    def _claim(self, number: int) -> Claim:
        pick, at, owner = self._chance.choice, self._at(number / self._size), self._owner(number)
        text = f"The {self._word()} {pick(_THINGS)} is in the {pick(_PLACES)}"
        link, older = pick(_LINKS), number - len(self._owners)
        return Claim(
            *(f"claim-{number}", text, pick(_KINDS), ClaimScope(owner), Writer.HEARD, Review.DREAM),
            "en",
            (Transition(at, ClaimChange.CREATED, pick(_LIFECYCLES)),),
            (Evidence(Basis.QUOTE, at, f"told-{number}", text, user_id=owner),),
            (Relation(link, f"claim-{older}"),) if link and older >= 0 else (),
            flag=pick(_FLAGS),
        )

    def _turns(self, stored: list[Claim]) -> Iterator[Event]:
        """Archive questions that the LLM answered from a claim, and return their events."""
        count = self._size * ROWS_PER_CLAIM // _EVENTS_PER_TURN
        (decision,) = self._connection.execute(
            "SELECT decision FROM turns WHERE decision ->> 'reason' = 'question'"
        ).fetchone()
        for number in range(count):
            claim = self._chance.choice(stored) if number % 10 else stored[0]
            at, owner = self._at(number / count), claim.scope.user_id
            trace = Trace(f"conversation-{number % 10 and number}", f"turn-{number}", owner)
            self._connection.execute(
                "INSERT INTO turns VALUES (NULL, ?, ?, ?, ?, NULL, 'en', ?, ?, 'llm', 0, ?)",
                (trace.turn_id, trace.id, owner, utc(at), "Where is it?", claim.text, decision),
            )
            found = {
                "relevance": 0.7,
                "query": self._word(),
                "candidate": claim.lifecycle is Lifecycle.CANDIDATE,
                "automated": False,
            }
            yield Event(at, EventType.SEARCHED, trace, data={"found": 1})
            for station in STATIONS:
                yield Event(at, station, trace, claim.id, found if station == "found" else {})
            ending = {
                "handled_by": "llm",
                "seconds": 3,
                "decision": "forward",
                "reason": "question",
            }
            yield Event(at, EventType.TURN, trace, data=ending)

    def _experiences(self) -> None:
        """Repeat the history's commands in new words. Sentences and verdicts grow in number too."""
        pick, count = self._chance.choice, self._size * ROWS_PER_CLAIM
        rows = self._connection.execute(
            "SELECT body FROM experiences WHERE has_plan AND body ->> 'source' = 'llm'"
            " AND body ->> 'flaw' IS NULL AND body ->> 'language' = 'en'"
            " AND NOT instr(body, 'lock')"
        )
        real = [decode_experience(body) for (body,) in rows]

        def reworded() -> Experience:
            model = pick(real)
            return replace(model, text=f"{self._word()} {model.text}")

        sentences = [reworded() for _ in range(count // _REPEATS)]
        for number in range(count):
            rare = number % _REPEATS == 0
            said = replace(
                reworded() if rare else pick(sentences),
                id=f"experience-{number}",
                root=f"command-{number}",
                at=self._at(number / count),
                user_id=pick(self._owners),
            )
            self._connection.execute(
                "INSERT INTO experiences VALUES (?, ?, ?, ?, 1, ?)",
                (said.id, utc(said.at), said.user_id, read(said.text).key, encode(said)),
            )
            if number % _JUDGED == 1:
                verdict = pick(("confirm", "refute", "reject"))
                self._connection.execute(
                    "INSERT INTO feedback VALUES (?, ?, ?, NULL, NULL)",
                    (said.id, verdict, utc(said.at)),
                )
