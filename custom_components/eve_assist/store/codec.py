"""The JSON form in which records are stored.

msgspec maps between types and plain values. The text is left to `json`, because msgspec refuses
the lone surrogates and the NaN that a sentence or a state may hold.
"""

from copy import replace
from datetime import UTC, datetime
import json
from typing import Any

from msgspec import Struct, convert, structs, to_builtins

from ..model.claim import Claim
from ..model.experience import Experience, Lesson
from ..model.moment import Moment
from ..model.plan import Plan, Step
from ..model.sharing import Share, unshared


def utc(at: datetime) -> str:
    """Write a time so that SQLite can compare it as text."""
    return at.astimezone(UTC).isoformat(timespec="microseconds")


RANK = (
    "coalesce(nullif(CASE WHEN json_valid(body) THEN body ->> 'sequence' END, 0),"
    " strftime('%s', substr(at, 1, 19)) * 1000000 + substr(at, 21, 6))"
)
"""`Experience.rank` in a query."""
RANKED = f"(SELECT *, {RANK} AS rank FROM weighed)"  # noqa: S608
"""A window reads the index alone only if the rank is a column of its source."""


def _plain(value: Any) -> object:
    """Make a built-in value of a subclass's, such as a text that core has read from YAML."""
    for kind in (str, int, float):
        if isinstance(value, kind):
            return kind(value)
    return dict(value)


def encode(record: object) -> str:
    """Write a record as JSON."""
    plain = to_builtins(record, enc_hook=_plain, builtin_types=[datetime])
    return json.dumps(plain, default=datetime.isoformat, separators=(",", ":"))


def _custom(type_: type, plain: Any) -> object:
    if type_ is not Moment:
        return type_(plain)
    at = datetime.fromisoformat(plain)
    if at.tzinfo is None:
        raise ValueError("A time has no zone")
    return at


def typed[T](plain: Any, type_: type[T]) -> T:
    """Make a record of plain values. Raises `ValueError` if they have another shape."""
    return convert(plain, type_, dec_hook=_custom)


def decode[T](body: str, type_: type[T]) -> T:
    """Read a record back."""
    return typed(json.loads(body), type_)


def decode_experience(body: str) -> Experience:
    """Read an experience back."""
    return decode(body, Experience)


def decode_lesson(body: str) -> Lesson:
    """Read a lesson back."""
    return decode(body, Lesson)


def decode_claim(body: str) -> Claim:
    """Read a claim back."""
    return decode(body, Claim)


class ExperienceReader:
    """Reads experiences back, and lets them share what is equal."""

    def __init__(self, share: Share = unshared) -> None:
        self._share = share
        self._plans: dict[object, Plan] = {}

    def _with_shared_texts[T: Struct](self, value: T) -> T:
        fields = (self._share(v) if type(v) is str else v for v in structs.astuple(value))
        return self._share(type(value)(*fields))

    def _step(self, step: Step) -> Step:
        return Step(
            action=self._share(step.action),
            target=self._with_shared_texts(step.target),
            data=self._share(step.data),
            change=step.change,
            members=self._share(tuple(map(self._with_shared_texts, step.members))),
        )

    def _plan(self, plan: Plan) -> Plan:
        # Steps are equal whatever their members are.
        if (known := self._plans.get((plan, *(step.members for step in plan)))) is not None:
            return known
        plan = tuple(map(self._step, plan))
        self._plans[plan, *(step.members for step in plan)] = plan
        return plan

    def __call__(self, body: str) -> Experience:
        """Read an experience."""
        share = self._share
        experience = decode_experience(body)
        return replace(
            experience,
            at=experience.at.replace(tzinfo=share(experience.at.tzinfo)),
            sequence=experience.rank,
            language=share(experience.language),
            plan=self._plan(experience.plan),
            names=share(tuple(map(share, experience.names))),
            room=share(experience.room),
            user_id=share(experience.user_id),
            depends_on=share(experience.depends_on),
        )
