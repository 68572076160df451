"""Where a listed experience stands, told by the stages that would decide its sentence."""

from contextlib import suppress
from functools import cached_property

from ...model.decision import Act, Forward, Stage, Utterance
from ...model.experience import Experience, Feedback, Source, Verdict
from ...model.home import Home
from ...model.plan import effect_of
from .decide import decide
from .exact import carry, vote_on
from .examples import words_of
from .learner import Learner
from .phrasing import Case, Phrasing
from .removed import is_removed
from .situation import Refusal
from .stages import decreed, known
from .wordings.fields import has_slots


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
        self._phrasing = learner.phrasings.get(self._now.heard.sentence.key) or Phrasing()

    def _is_its_plan(self, decision: Act | Forward) -> bool:
        if isinstance(decision, Forward):
            return False
        experience = self._experience
        effect = effect_of(decision.plan)
        if effect == self._now.resolve_all(experience.plan)[0]:
            return True
        return effect in carry(Case(experience, self._now.heard), self._now).plans

    def _after(self, verdict: Verdict) -> Act | Forward:
        experience = self._experience
        feedback = Feedback(experience.id, verdict, experience.at)
        return decide(self._now, self._learner.supposing(experience, feedback))

    @cached_property
    def _stage(self) -> Stage | None:
        """The stage at which its sentence gets this very plan now, if it does."""
        decision = decide(self._now, self._learner)
        return decision.stage if isinstance(decision, Act) and self._is_its_plan(decision) else None

    @property
    def _is_covered(self) -> bool:
        """Whether a proven wording or the primer gives its plan."""
        heard = self._now.heard
        primer = self._learner.primer
        words = words_of(heard.tokens, heard.language)
        # Deciding takes long, and is of no use for an idiom.
        may_be = (
            self._experience.source is Source.EVE
            or has_slots(self._experience.plan)
            or (primer is not None and all(map(primer.corpus.knows, words)))
        )
        return may_be and self._stage in (Stage.WORDING, Stage.PRIMER)

    @property
    def is_removed(self) -> bool:
        """Whether a person has removed its sentence or its wording."""
        return is_removed(self._now.heard, self._learner)

    @property
    def status(self) -> str | None:
        """Why its plan runs for its sentence, `open` if that is unsettled, or None if it lost."""
        experience = self._experience
        retired = self._learner.retired
        phrasing = self._phrasing
        if self.is_removed:
            return None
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
        # What EVE did by a phrase that is gone, it has not worked out.
        return None if experience.source is Source.EVE and self._stage is None else "open"

    @property
    def awaits_verdict(self) -> bool:
        """Whether it is unsettled, and a confirmation would make this very plan run."""
        if self.status != "open" or self._is_covered:
            return False
        decision = self._after(Verdict.CONFIRM)
        return isinstance(decision, Act) and decision.evidence == (self._experience.id,)

    @property
    def yields_to_rejection(self) -> bool:
        """Whether its plan would not run once it is rejected. It may have other sources."""
        if self._experience.source is Source.EVE:
            return False
        return not self._is_its_plan(self._after(Verdict.REJECT))

    def still_holds(self, verdict: str) -> bool:
        """Return whether the verdict on it has not been overruled or outweighed since."""
        experience = self._experience
        phrasing = self._phrasing
        if verdict == Verdict.CONFIRM:
            decrees = {case.experience.id for case in phrasing.decreed}
            return experience.id in decrees and not self.is_removed
        if verdict == Verdict.REFUTE:
            return self._stage is None
        if verdict != Verdict.SUSPEND:
            return True
        feedback = phrasing.verdict_on(experience)
        if feedback is None or feedback.rank != phrasing.suspended_at or self._stage:
            return False
        if phrasing.refutes(experience):
            # The refutation's row stands for it.
            return False
        with suppress(Refusal):
            return not phrasing.decreed and known(self._now, self._learner) is None
        return True
