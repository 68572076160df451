"""The JSON form in which records are stored."""

from datetime import UTC, datetime
import json
from typing import Any

from msgspec import Struct, structs

from ..model.claim import Claim
from ..model.experience import Dependence, Experience, Flaw, Lesson, Reading, Source, WordRelation
from ..model.home import Name
from ..model.plan import Change, Data, Member, Plan, Scope, Step, Target
from ..model.sharing import Share, unshared


def utc(at: datetime) -> str:
    """Write a time so that SQLite can compare it as text."""
    return at.astimezone(UTC).isoformat(timespec="microseconds")


def _plain(value: object) -> Any:
    if isinstance(value, Data):
        return value.as_dict()
    if isinstance(value, Struct):
        return structs.asdict(value)
    if isinstance(value, frozenset):
        return sorted(value)
    if isinstance(value, datetime):
        return value.isoformat()
    raise TypeError(f"Cannot store a {type(value).__name__}")


def encode(record: Experience | Lesson | Claim) -> str:
    """Write a record as JSON."""
    return json.dumps(record, default=_plain, separators=(",", ":"))


def _name(raw: dict[str, Any]) -> Name:
    raw.update(scope=Scope(raw["scope"]))
    return Name(**raw)


class ExperienceReader:
    """Reads experiences back, and lets them share what is equal."""

    def __init__(self, share: Share = unshared) -> None:
        self._share = share
        self._plans: dict[object, Plan] = {}

    def _fields(self, raw: dict[str, Any]) -> dict[str, Any]:
        return {key: self._share(v) if type(v) is str else v for key, v in raw.items()}

    def _step(self, raw: dict[str, Any]) -> Step:
        share, target = self._share, raw["target"]
        scope, classes = Scope(target["scope"]), tuple(target["device_classes"])
        return Step(
            share(raw["action"]),
            share(Target(scope, share(target["id"]), share(target["domain"]), classes)),
            share(Data(raw["data"])),
            raw["change"] and Change(**raw["change"]),
            share(tuple(share(Member(**self._fields(member))) for member in raw["members"])),
        )

    def _plan(self, raw: list[dict[str, Any]]) -> Plan:
        plan = tuple(map(self._step, raw))
        # Steps are equal whatever their members are. Those are shared, and kept alive by the plan.
        return self._plans.setdefault((plan, *(id(step.members) for step in plan)), plan)

    def __call__(self, body: str) -> Experience:
        """Read an experience."""
        raw, share = json.loads(body), self._share
        at = datetime.fromisoformat(raw["at"])
        raw.update({key: share(raw[key]) for key in ("language", "room", "user_id")})
        raw.update(
            at=at.replace(tzinfo=share(at.tzinfo)),
            source=Source(raw["source"]),
            plan=self._plan(raw["plan"]),
            names=share(tuple(share(_name(name)) for name in raw["names"])),
            flaw=raw["flaw"] and Flaw(raw["flaw"]),
            depends_on=share(frozenset(map(Dependence, raw["depends_on"]))),
            reading=raw["reading"] and Reading(**raw["reading"]),
        )
        return Experience(**raw)


def decode_experience(body: str) -> Experience:
    """Read an experience back."""
    return ExperienceReader()(body)


def decode_lesson(body: str) -> Lesson:
    """Read a lesson back."""
    raw = json.loads(body)
    raw.update(
        at=datetime.fromisoformat(raw["at"]),
        relation=WordRelation(raw["relation"]),
        name=raw["name"] and _name(raw["name"]),
    )
    return Lesson(**raw)
