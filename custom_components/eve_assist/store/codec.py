"""The JSON form in which records are stored."""

from dataclasses import asdict
from datetime import UTC, datetime
import json
from typing import Any

from ..model.claim import Claim
from ..model.experience import Dependence, Experience, Flaw, Lesson, Reading, Relation, Source
from ..model.home import Name
from ..model.plan import Change, Data, Member, Scope, Step, Target


def utc(at: datetime) -> str:
    """Write a time so that SQLite can compare it as text."""
    return at.astimezone(UTC).isoformat(timespec="microseconds")


def _plain(value: object) -> Any:
    if isinstance(value, Data):
        return value.as_dict()
    if isinstance(value, frozenset):
        return sorted(value)
    if isinstance(value, datetime):
        return value.isoformat()
    raise TypeError(f"Cannot store a {type(value).__name__}")


def encode(record: Experience | Lesson | Claim) -> str:
    """Write a record as JSON."""
    return json.dumps(asdict(record), default=_plain, separators=(",", ":"))


def _name(raw: dict[str, Any]) -> Name:
    raw.update(scope=Scope(raw["scope"]))
    return Name(**raw)


def _step(raw: dict[str, Any]) -> Step:
    target = raw["target"]
    return Step(
        raw["action"],
        Target(
            Scope(target["scope"]), target["id"], target["domain"], tuple(target["device_classes"])
        ),
        Data(raw["data"]),
        raw["change"] and Change(**raw["change"]),
        tuple(Member(**member) for member in raw["members"]),
    )


def decode_experience(body: str) -> Experience:
    """Read an experience back."""
    raw = json.loads(body)
    raw.update(
        at=datetime.fromisoformat(raw["at"]),
        source=Source(raw["source"]),
        plan=tuple(map(_step, raw["plan"])),
        names=tuple(map(_name, raw["names"])),
        flaw=raw["flaw"] and Flaw(raw["flaw"]),
        depends_on=frozenset(map(Dependence, raw["depends_on"])),
        reading=raw["reading"] and Reading(**raw["reading"]),
    )
    return Experience(**raw)


def decode_lesson(body: str) -> Lesson:
    """Read a lesson back."""
    raw = json.loads(body)
    raw.update(
        at=datetime.fromisoformat(raw["at"]),
        relation=Relation(raw["relation"]),
        name=raw["name"] and _name(raw["name"]),
    )
    return Lesson(**raw)
