"""Where an experience stands with the learner."""

from ...commands.learner.decide import decide
from ...commands.learner.exact import vote_on
from ...commands.learner.learner import Learner
from ...commands.learner.phrasing import Case, Phrasing
from ...commands.learner.situation import Situation
from ...language.text import read
from ...model.decision import Act, Utterance
from ...model.experience import Experience, Feedback, Source, Verdict
from ...model.home import Home
from ...model.plan import effect_of
from ...store.phrasings import Row


def said_again(experience: Experience) -> Utterance:
    """Return the sentence as if it was said once more, in the same room and at the same hour."""
    return Utterance(experience.text, experience.language, experience.at, experience.room)


def _holds(cases: list[Case] | tuple[Case, ...], experience: Experience) -> bool:
    return any(case.experience.id == experience.id for case in cases)


class Standing:
    """One row, held against all else that is known of its sentence."""

    def __init__(self, row: Row, learner: Learner, home: Home) -> None:
        self._row, self._learner, self._home = row, learner, home
        experience = self._experience = row.experience
        self._phrasing = learner.phrasings.get(read(experience.text).key) or Phrasing()
        self._now = Situation(said_again(experience), learner.hear(experience.text, home), home)

    def _decree(self) -> Case | None:
        """Return what a person has said that the sentence does in this room."""
        for case in reversed(self._phrasing.decreed):
            if case.experience.id in self._learner.retired:
                continue
            if case.experience.source is Source.TAUGHT:
                return case
            if (vote := vote_on([case], self._now)) and vote.plan and not vote.is_open:
                return case
        return None

    def _agreeing(self) -> list[Case]:
        """Return the answers that settle the sentence, if any do."""
        vote = vote_on(self._phrasing.answers, self._now)
        cases = vote.cases if vote and vote.is_settled else ()
        return [case for case in cases if case.experience.id not in self._learner.retired]

    def _is_dismissed(self) -> bool:
        experience, corrected = self._experience, self._phrasing.suspended_at
        return (
            self._row.verdict in (Verdict.REJECT, Verdict.SUSPEND)
            or experience.id in self._learner.retired
            or bool(corrected and corrected >= experience.at)
            or self._phrasing.refutes(experience)
        )

    @property
    def status(self) -> str | None:
        """Why its plan runs for its sentence, `open` if that is unsettled, or None if it lost."""
        experience = self._experience
        if decree := self._decree():
            if decree.experience.source is Source.TAUGHT:
                return "taught" if decree.experience.id == experience.id else None
            same = effect_of(decree.experience.plan) == effect_of(experience.plan)
            return "confirm" if same else None
        if experience.source is Source.TAUGHT or self._is_dismissed():
            return None
        if agreeing := self._agreeing():
            return "automatic" if _holds(agreeing, experience) else None
        return "open"

    @property
    def awaits_verdict(self) -> bool:
        """Whether it is unsettled, and a confirmation would make this very plan run."""
        if self._row.verdict or self.status != "open":
            return False
        experience = self._experience
        supposed = self._learner.supposing(
            experience, Feedback(experience.id, Verdict.CONFIRM, experience.at)
        )
        decision = decide(self._now, supposed)
        return isinstance(decision, Act) and decision.evidence == (experience.id,)
