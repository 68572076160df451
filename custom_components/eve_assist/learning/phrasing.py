"""Everything that is known about one exact sentence."""

from bisect import insort
from dataclasses import dataclass, field
from datetime import datetime

from ..model.experience import Experience, Feedback, Source, Verdict
from ..model.plan import effect_of
from .heard import Heard

# Older answers are dropped, so that learning from a turn does not slow down with history.
_WINDOW = 24


@dataclass(frozen=True, slots=True)
class Case:
    """An experience, with its sentence read by the names that the home had then."""

    experience: Experience
    heard: Heard

    @property
    def order(self) -> tuple[datetime, str]:
        """Sorts cases the same way, whenever they were added."""
        return self.experience.at, self.experience.id


@dataclass(slots=True)
class Phrasing:
    """The answers that one sentence got, and the verdicts on them."""

    _answers: list[Case] = field(default_factory=list)
    _taught: list[Case] = field(default_factory=list)
    _verdicts: dict[str, tuple[Case, Feedback]] = field(default_factory=dict)

    def add(self, case: Case) -> None:
        """Take an answer or a taught plan."""
        cases = self._taught if case.experience.source is Source.TAUGHT else self._answers
        insort(cases, case, key=lambda case: case.order)
        del cases[:-_WINDOW]

    def judge(self, case: Case, feedback: Feedback) -> None:
        """Take a verdict. The latest counts, but a suspension never replaces a refutation."""
        if feedback.verdict is Verdict.WITHDRAW:
            self._verdicts.pop(feedback.subject, None)
        elif feedback.verdict is not Verdict.SUSPEND or case not in self.refuted:
            self._verdicts[feedback.subject] = case, feedback

    def copy(self) -> Phrasing:
        """Return a phrasing that can be changed without touching this one."""
        return Phrasing(list(self._answers), list(self._taught), dict(self._verdicts))

    def _judged(self, verdict: Verdict) -> list[tuple[Case, Feedback]]:
        entries = (entry for entry in self._verdicts.values() if entry[1].verdict is verdict)
        return sorted(entries, key=lambda entry: entry[0].order)

    @property
    def refuted(self) -> list[Case]:
        """Cases whose plan is wrong for this sentence, until the verdict is withdrawn."""
        return [case for case, _ in self._judged(Verdict.REFUTE)]

    @property
    def suspended(self) -> list[Case]:
        """Cases that were corrected or reversed."""
        return [case for case, _ in self._judged(Verdict.SUSPEND)]

    @property
    def suspended_at(self) -> datetime | None:
        """When the sentence was last corrected. Nothing from before then counts."""
        return max((feedback.at for _, feedback in self._judged(Verdict.SUSPEND)), default=None)

    def _standing(self, dated: list[tuple[datetime, Case]]) -> list[Case]:
        since = self.suspended_at
        rejected = {feedback.subject for _, feedback in self._judged(Verdict.REJECT)}
        refuted = {effect_of(case.experience.plan) for case in self.refuted}
        return [
            case
            for at, case in sorted(dated, key=lambda entry: (entry[0], entry[1].order))
            if (since is None or at > since)
            and case.experience.id not in rejected
            and not (refuted and effect_of(case.experience.plan) in refuted)
        ]

    @property
    def answers(self) -> list[Case]:
        """The answers that count, oldest first, and of each root its last."""
        standing = self._standing([(case.experience.at, case) for case in self._answers])
        last = {case.experience.root: case for case in standing}
        return [case for case in standing if last[case.experience.root] is case]

    @property
    def decreed(self) -> list[Case]:
        """What a person taught or confirmed, oldest first."""
        confirmed = [(feedback.at, case) for case, feedback in self._judged(Verdict.CONFIRM)]
        return self._standing([(case.experience.at, case) for case in self._taught] + confirmed)
