"""Where a listed experience stands, told by the stages that would decide its sentence."""

from ...model.decision import Act, Utterance
from ...model.experience import Experience, Feedback, Source, Verdict
from ...model.home import Home
from ...model.plan import effect_of
from .decide import decide
from .exact import vote_on
from .learner import Learner
from .phrasing import Case, Phrasing
from .stages import decreed


def said_again(experience: Experience) -> Utterance:
    """Return the sentence as if it was said once more, in the same room and at the same hour."""
    return Utterance(
        experience.text,
        experience.language,
        experience.at,
        experience.room,
        user_id=experience.user_id,
    )


class Standing:
    """One experience, held against all else that is known of its sentence."""

    def __init__(self, experience: Experience, learner: Learner, home: Home) -> None:
        self._experience = experience
        self._learner = learner
        self._now = learner.situate(said_again(experience), home)

    @property
    def status(self) -> str | None:
        """Why its plan runs for its sentence, `open` if that is unsettled, or None if it lost."""
        experience = self._experience
        retired = self._learner.retired
        phrasing = self._learner.phrasings.get(self._now.heard.sentence.key) or Phrasing()
        decrees = {c.experience.id: c for c in phrasing.decreed if c.experience.id not in retired}
        if found := decreed(list(decrees.values()), self._now):
            decree = decrees[found.evidence[0]].experience
            if decree.source is Source.TAUGHT:
                return "taught" if decree.id == experience.id else None
            return "confirm" if effect_of(decree.plan) == effect_of(experience.plan) else None
        is_dismissed = phrasing.dismisses(Case(experience, self._now.heard))
        if is_dismissed or experience.source is Source.TAUGHT or experience.id in retired:
            return None
        vote = vote_on(phrasing.answers, self._now)
        settling = vote.cases if vote and vote.is_settled else ()
        if agreeing := {c.experience.id for c in settling if c.experience.id not in retired}:
            return "automatic" if experience.id in agreeing else None
        return "open"

    @property
    def awaits_verdict(self) -> bool:
        """Whether it is unsettled, and a confirmation would make this very plan run."""
        if self.status != "open":
            return False
        experience = self._experience
        confirmation = Feedback(experience.id, Verdict.CONFIRM, experience.at)
        decision = decide(self._now, self._learner.supposing(experience, confirmation))
        return isinstance(decision, Act) and decision.evidence == (experience.id,)
