"""The phrases that a person has removed. What was learned stays, so that this can be undone."""

from collections.abc import Container, Iterator

from msgspec import Struct

from ...model.experience import Experience, Feedback, Verdict
from .phrasing import Case
from .sentence import ParsedSentence
from .tokens import TokenKind
from .wordings.filling import Wording
from .wordings.use import has_taught_slots, taught_use, use_of

REMOVING = (Verdict.REMOVE, Verdict.REMOVE_WORDING)

type Subject = tuple[str, object]
"""A kind of phrase, and what all of its sentences share."""


class Removal(Struct, frozen=True):
    """A verdict that stops a sentence, a wording or a question."""

    subject: Subject
    case: Case
    feedback: Feedback

    @property
    def is_of_a_wording(self) -> bool:
        """Whether it stops every value in a wording's slots."""
        return self.subject[0] == "wording"

    @property
    def experience(self) -> Experience:
        """The one that stands for the phrase."""
        return self.case.experience


def sentence_subject(heard: ParsedSentence) -> Subject:
    """Return what a sentence is removed as: a "please" makes no difference."""
    words = [token.text for token in heard.tokens if token.kind is not TokenKind.POLITENESS]
    # Without spaces, because a new name may split a compound.
    return "sentence", ("".join(words).replace(" ", ""), heard.sentence.asks)


def wording_subject(wording: Wording) -> Subject:
    """Return what a wording is removed as."""
    return "wording", wording


def question_subject(wording: str) -> Subject:
    """Return what a question's wording is removed as."""
    return "question", wording


def _subject(case: Case, verdict: Verdict) -> Subject:
    experience = case.experience
    if experience.asked and not experience.plan:
        return question_subject(experience.asked.wording)
    if has_taught_slots(experience):
        return wording_subject(taught_use(case).filling.wording)
    if verdict is Verdict.REMOVE_WORDING and (use := use_of(case)):
        return wording_subject(use.filling.wording)
    return sentence_subject(case.heard)


class Removals:
    """Those of one language. The learner knows whether a later lesson has ended one."""

    def __init__(self) -> None:
        self._by_subject: dict[Subject, dict[str, Removal]] = {}
        self._subjects: dict[str, Subject] = {}

    def __bool__(self) -> bool:
        return bool(self._subjects)

    def __iter__(self) -> Iterator[Removal]:
        for removals in self._by_subject.values():
            yield from removals.values()

    def add(self, case: Case, feedback: Feedback) -> None:
        """Take a removal."""
        self.forget((feedback.subject,))
        subject = self._subjects[feedback.subject] = _subject(case, feedback.verdict)
        removals = self._by_subject.setdefault(subject, {})
        removals[feedback.subject] = Removal(subject, case, feedback)

    def forget(self, ids: Container[str]) -> None:
        """Drop the removals that some experiences stand for."""
        for id_ in [each for each in self._subjects if each in ids]:
            subject = self._subjects.pop(id_)
            del self._by_subject[subject][id_]
            if not self._by_subject[subject]:
                del self._by_subject[subject]

    def of(self, subject: Subject) -> list[Removal]:
        """Return the removals of a phrase."""
        return list(self._by_subject.get(subject, {}).values())
