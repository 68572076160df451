"""Everything that is known about one exact sentence."""

from bisect import bisect
from collections.abc import Container, Iterator, Mapping, Sequence
from copy import replace
from types import MappingProxyType

from msgspec import Struct

from ...model.experience import Experience, Feedback, Source, Verdict
from .sentence import ParsedSentence
from .tokens import Gazetteer, TokenKind, Tokens, of_kind, parses
from .values import falls_with

# Older answers are dropped, so that learning from a turn does not slow down with history.
WINDOW = 24


class Case(Struct, frozen=True, gc=False):
    """An experience, with its sentence read by the names that the home had then."""

    experience: Experience
    heard: ParsedSentence

    @property
    def order(self) -> tuple[int, str]:
        """Sorts cases the same way, whenever they were added."""
        return self.experience.rank, self.experience.id

    def parses(self) -> Iterator[Tokens]:
        """Yield its readings. The second is seldom needed, and so is made anew."""
        heard = self.heard
        yield heard.tokens
        if of_kind(heard.tokens, TokenKind.ENTITY):
            yield from parses(heard.sentence, Gazetteer(self.experience.names), heard.language)[1:]


def _with(cases: tuple[Case, ...], case: Case) -> tuple[Case, ...]:
    at = bisect(cases, case.order, key=lambda case: case.order)
    return (*cases[:at], case, *cases[at:])[-WINDOW:]


class Phrasing(Struct, gc=False):
    """The answers that one sentence got, and the verdicts on them."""

    # Replaced and never changed, so that the many empty ones take no memory.
    _answers: tuple[Case, ...] = ()
    _taught: tuple[Case, ...] = ()
    _verdicts: Mapping[str, tuple[Case, Feedback]] = MappingProxyType({})

    def add(self, case: Case) -> None:
        """Take an answer or a taught plan."""
        if case.experience.source is Source.TAUGHT:
            self._taught = _with(self._taught, case)
        else:
            self._answers = _with(self._answers, case)

    def judge(self, case: Case, feedback: Feedback) -> None:
        """Take a verdict. The latest counts, but a suspension never replaces a refutation."""
        if not feedback.sequence and feedback.rank < case.experience.rank:
            # Whatever the clock said, it came after its subject.
            feedback = replace(feedback, sequence=case.experience.rank)
        verdicts = dict(self._verdicts)
        was_refuted = any(each.experience.id == case.experience.id for each in self.refuted)
        if feedback.verdict is Verdict.WITHDRAW:
            verdicts.pop(feedback.subject, None)
        elif feedback.verdict is not Verdict.SUSPEND or not was_refuted:
            verdicts[feedback.subject] = case, feedback
        self._verdicts = verdicts

    def remove(self, ids: Container[str]) -> None:
        """Drop experiences, and the verdicts on them."""
        self._answers = tuple(case for case in self._answers if case.experience.id not in ids)
        self._taught = tuple(case for case in self._taught if case.experience.id not in ids)
        self._verdicts = {id_: entry for id_, entry in self._verdicts.items() if id_ not in ids}

    def copy(self) -> Phrasing:
        """Return a phrasing that can be changed without touching this one."""
        return replace(self)

    @property
    def cases(self) -> list[Case]:
        """All that it holds, whether they count or not."""
        return [*self._answers, *self._taught, *(case for case, _ in self._verdicts.values())]

    @property
    def is_familiar(self) -> bool:
        """Whether it was taught or confirmed, or has answers from several roots."""
        if self._verdicts:
            return len(self.answers) > 1 or bool(self.decreed)
        return bool(self._taught) or len({case.experience.root for case in self._answers}) > 1

    @property
    def is_judged(self) -> bool:
        """Whether a verdict holds for one of its experiences."""
        return bool(self._verdicts)

    def verdict_on(self, experience: Experience) -> Feedback | None:
        """Return the verdict that holds for an experience."""
        entry = self._verdicts.get(experience.id)
        return entry[1] if entry else None

    def dismisses(self, case: Case) -> bool:
        """Return whether a verdict keeps an answer from counting."""
        return not self._standing([(case.experience.rank, case)])

    def shared(self, cases: tuple[Case, ...]) -> tuple[Case, ...]:
        """Return some cases, as its own tuple if they are all of its answers."""
        return self._answers if cases == self._answers else cases

    def worded_like(self, experience: Experience) -> Case | None:
        """Return an answer with the same text and names."""
        for case in reversed(self._answers):
            if (case.experience.text, case.experience.names) == (experience.text, experience.names):
                return case
        return None

    def _judged(self, verdict: Verdict) -> list[tuple[Case, Feedback]]:
        if not self._verdicts:
            return []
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
    def suspended_at(self) -> int | None:
        """The rank of the sentence's last correction. Nothing from before then counts."""
        return max((feedback.rank for _, feedback in self._judged(Verdict.SUSPEND)), default=None)

    @property
    def last_taught(self) -> Experience | None:
        """The one version of a taught phrase that can run. It has replaced all before it."""
        return self._taught[-1].experience if self._taught else None

    @property
    def decreed_at(self) -> int:
        """The rank at which a person last taught or confirmed it, or 0."""
        ranks = [feedback.rank for _, feedback in self._judged(Verdict.CONFIRM)]
        return max([*ranks, *(case.experience.rank for case in self._taught)], default=0)

    def refuted_against(self, ids: Container[str]) -> list[Case]:
        """Return the refuted cases that bear on some evidence. Teaching overrules older ones."""
        taught = self.last_taught
        if taught is None or taught.id not in ids:
            return self.refuted
        return [case for case, by in self._judged(Verdict.REFUTE) if by.rank >= taught.rank]

    def refutes(self, experience: Experience, *, is_decreed: bool = False) -> bool:
        """Return whether an experience's plan was found wrong for this sentence."""
        return any(
            falls_with(experience.plan, case.experience.plan, case.heard, is_decreed=is_decreed)
            for case in self.refuted_against((experience.id,))
        )

    def _standing(self, ranked: list[tuple[int, Case]], *, is_decreed: bool = False) -> list[Case]:
        since = self.suspended_at
        rejected = {feedback.subject for _, feedback in self._judged(Verdict.REJECT)}
        return [
            case
            for rank, case in sorted(ranked, key=lambda entry: (entry[0], entry[1].order))
            if (since is None or rank > since)
            and case.experience.id not in rejected
            and not self.refutes(case.experience, is_decreed=is_decreed)
        ]

    @property
    def answers(self) -> list[Case]:
        """The answers that count, oldest first, and of each root its last."""
        standing: Sequence[Case] = self._answers
        if self._verdicts:
            standing = self._standing([(case.experience.rank, case) for case in standing])
        last = {case.experience.root: case for case in standing}
        return [case for case in standing if last[case.experience.root] is case]

    @property
    def decreed(self) -> list[Case]:
        """What a person taught or confirmed, oldest first. Teaching or removing ends all before."""
        if not self._verdicts:
            return list(self._taught[-1:])
        ranked = [(feedback.rank, case) for case, feedback in self._judged(Verdict.CONFIRM)]
        if taught := self.last_taught:
            ranked.append((taught.rank, self._taught[-1]))
            rejections = self._judged(Verdict.REJECT)
            removals = [by.rank for case, by in rejections if taught.is_behind(case.experience)]
            ranked = [
                (rank, case)
                for rank, case in ranked
                if rank >= taught.rank
                and all(rank > removal for removal in removals)
                and (case.experience.source is not Source.TAUGHT or case.experience.id == taught.id)
            ]
        return self._standing(ranked, is_decreed=True)
