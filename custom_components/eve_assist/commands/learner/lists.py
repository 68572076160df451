"""The experiences that a person may want to look at, in an order that can be paged."""

from collections.abc import Container, Iterable, Iterator
from datetime import datetime
from itertools import chain, islice
from math import inf
import sys

from msgspec import Struct

from ...model.experience import Experience, Flaw, Source
from ...model.plan import Plan, Scope
from .disputes import Disputes
from .exact import ROOTS_NEEDED
from .phrasing import Phrasing
from .sorted_runs import Runs, back_from, changed, each_run, first_from
from .wordings.fields import Purpose, purpose_of

MAYBE_OPEN = "maybe_open"
MAYBE_AGREED = "maybe_agreed"
"""These two only narrow the search, because a vote depends on the home as it is now."""
TAUGHT = "taught"
DISPUTED = "disputed"
_ACTION = "~"
"""Begins the name of an action's list, so that those follow all others."""

type Position = tuple[float, str]
"""A row's timestamp and id."""


class ListRow(Struct, frozen=True, gc=False):
    """An experience in a list, and the verdict that holds for it. Being taught counts as one."""

    list_name: str
    """A verdict, an action, or one of the names above."""
    at: datetime
    experience: Experience
    verdict: str | None

    @property
    def position(self) -> Position:
        """Where it stands in its list."""
        return self.at.timestamp(), self.experience.id


def _rank(row: ListRow) -> tuple[str, float, str]:
    return row.list_name, row.at.timestamp(), row.experience.id


def _action_of(plan: Plan) -> str:
    """Name a plan, whatever entities it reached and however far it moved a level."""
    parts = [_ACTION]
    for step in plan:
        target = step.target
        rises = step.change and step.change.amount > 0
        parts += [step.action, target.scope, target.id, target.domain]
        parts.append(f"{target.device_classes} {step.data} {rises}")
    return sys.intern(" ".join(parts))


def _meaning(experience: Experience) -> tuple[str, str | None]:
    is_here = any(step.target.scope is Scope.HERE for step in experience.plan)
    return _action_of(experience.plan), experience.room if is_here else None


def _latest_of_each(experiences: Iterable[Experience]) -> list[Experience]:
    """Keep one experience for each meaning and owner: the latest, and rather one that counts."""
    latest: dict[object, Experience] = {}
    for each in sorted(experiences, key=lambda e: (e.is_evidence, e.rank, e.id)):
        if each.plan and each.flaw not in (Flaw.FAILED, Flaw.CONTEXT):
            latest[_meaning(each), each.user_id, each.source is Source.TAUGHT] = each
    return list(latest.values())


def _fills_a_slot(experience: Experience) -> bool:
    """Return whether EVE itself took an item, a title or a duration, as only a wording lets it."""
    return experience.source is Source.EVE and any(
        step.data and purpose_of(step) is not Purpose.OTHER for step in experience.plan
    )


def _verdict_rows(phrasing: Phrasing) -> Iterator[ListRow]:
    for experience in {case.experience.id: case.experience for case in phrasing.cases}.values():
        if not experience.plan:
            continue
        if feedback := phrasing.verdict_on(experience):
            yield ListRow(feedback.verdict, feedback.at, experience, feedback.verdict)
        elif experience.source is Source.TAUGHT:
            yield ListRow(TAUGHT, experience.at, experience, TAUGHT)


def _unjudged_rows(phrasing: Phrasing, unjudged: list[Experience]) -> Iterator[ListRow]:
    answers = phrasing.answers
    has_enough = sum(bool(case.experience.plan) for case in answers) >= ROOTS_NEEDED
    is_unanimous = len(set(map(_meaning, unjudged))) == 1 and not phrasing.is_judged
    decided = {_meaning(case.experience) for case in (*phrasing.decreed, *phrasing.refuted)}
    of_household = {_meaning(each) for each in unjudged if each.user_id is None}
    for experience in unjudged:
        meaning = _meaning(experience)
        # Where the household has said the same, its row stands for a user's as well.
        if meaning in decided or (experience.user_id and meaning in of_household):
            continue
        if not ((has_enough and is_unanimous) or _fills_a_slot(experience)):
            yield ListRow(MAYBE_OPEN, experience.at, experience, None)
        if has_enough and experience.is_evidence:
            yield ListRow(MAYBE_AGREED, experience.at, experience, None)


class Lists:
    """The rows of one language. All lists of an owner are stretches of one sorted list."""

    def __init__(self) -> None:
        self._rows: dict[str | None, Runs[ListRow]] = {}
        self.replays: dict[str, tuple[Experience, ...]] = {}
        """By sentence, what EVE did or advised. It is no evidence, but can be judged."""
        self.disputes = Disputes()

    def note_replay(self, key: str, experience: Experience) -> None:
        """Take an experience that is no evidence."""
        if experience.opinion:
            self.disputes.add(key, experience)
        elif kept := _latest_of_each([*self.replays.get(key, ()), experience]):
            self.replays[key] = tuple(kept)

    def forget_replays(self, key: str, ids: Container[str]) -> None:
        """Drop some of a sentence's replays."""
        self.disputes.forget(key, ids)
        if kept := [each for each in self.replays.pop(key, ()) if each.id not in ids]:
            self.replays[key] = tuple(kept)

    def guesses(self, key: str) -> list[Experience]:
        """Return what EVE did for a sentence, unless that was a wording's doing."""
        return [each for each in self.replays.get(key, ()) if not _fills_a_slot(each)]

    def rows_of(self, key: str, phrasing: Phrasing) -> list[ListRow]:
        """Return a sentence's rows in all lists."""
        rows = list(_verdict_rows(phrasing))
        verdicts = {row.experience.id: row.verdict for row in rows}
        known = [case.experience for case in phrasing.cases]
        experiences = _latest_of_each([*known, *self.replays.get(key, ())])
        rows += [ListRow(_action_of(e.plan), e.at, e, verdicts.get(e.id)) for e in experiences]
        unjudged = [each for each in experiences if each.id not in verdicts]
        if unsettled := self.disputes.unsettled(key, phrasing):
            disputed = set(map(_meaning, unsettled))
            unjudged = [each for each in unjudged if _meaning(each) not in disputed]
            rows += [
                ListRow(DISPUTED, each.at, each, None)
                for each in self.disputes.to_review(key, phrasing)
            ]
        rows += _unjudged_rows(phrasing, unjudged)
        return rows

    def exchange(self, old: Iterable[ListRow], new: Iterable[ListRow]) -> None:
        """Put a sentence's rows in place of those that it had."""
        for rows, by in ((old, -1), (new, 1)):
            for row in rows:
                owner = row.experience.user_id
                self._rows[owner] = changed(self._rows.get(owner, ()), row, by, _rank)

    def parts(self) -> Iterator[object]:
        """Return all rows, and each sentence's replays."""
        runs = chain.from_iterable(map(each_run, self._rows.values()))
        return chain(*runs, self.replays.values())

    def latest(self, name: str, owner: str | None, before: Position, limit: int) -> list[ListRow]:
        """Return an owner's last rows of a list before a position, newest first."""
        rows = back_from(self._rows.get(owner, ()), (name, *before), _rank)
        return [row for row in islice(rows, limit) if row.list_name == name]

    def next_action(self, owner: str | None, after: str) -> str | None:
        """Return the name of an owner's next action in alphabetical order."""
        row = first_from(self._rows.get(owner, ()), (max(after, _ACTION), inf, ""), _rank)
        return row.list_name if row else None
