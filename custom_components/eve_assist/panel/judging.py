"""Which verdict a turn has, and which would change something."""

from ..commands.learner.decide import decide
from ..commands.learner.learner import Learner
from ..commands.learner.phrasing import Phrasing
from ..commands.learner.standing import said_again
from ..language.text import read
from ..model.decision import Act, Stage
from ..model.experience import Experience, Feedback, Flaw, Source, Verdict
from ..model.home import Home
from ..model.plan import effect_of


def verdict_on(learner: Learner, experience: Experience) -> Verdict | None:
    """Return the verdict that holds for a command or an answer."""
    phrasing = learner.phrasings.get(read(experience.text).key)
    feedback = phrasing.verdict_on(experience) if phrasing else None
    feedback = feedback or learner.asked.verdict_on(experience)
    return feedback.verdict if feedback else None


def _would_settle(learner: Learner, experience: Experience, home: Home) -> bool:
    """Return whether a confirmation makes this very plan a person's, which it is not yet."""
    if experience.flaw in (Flaw.FAILED, Flaw.CONTEXT) or experience.source is Source.TAUGHT:
        return False
    now = learner.situate(said_again(experience), home)
    confirmation = Feedback(experience.id, Verdict.CONFIRM, experience.at)
    after = decide(now, learner.supposing(experience, confirmation))
    if not isinstance(after, Act) or after.evidence != (experience.id,):
        return False
    before = decide(now, learner)
    if isinstance(before, Act) and before.stage is Stage.TAUGHT:
        return effect_of(before.plan) != effect_of(after.plan)
    return True


def _would_stop(learner: Learner, experience: Experience) -> bool:
    """Return whether a refutation ends something that EVE does, or might come to do."""
    phrasing = learner.phrasings.get(read(experience.text).key) or Phrasing()
    if phrasing.refutes(experience):
        return False
    if experience.source is Source.TAUGHT:
        return any(case.experience.id == experience.id for case in phrasing.decreed)
    return experience.source is Source.EVE or experience.flaw not in (Flaw.FAILED, Flaw.CONTEXT)


def _for_an_answer(experience: Experience) -> list[Verdict]:
    asked = experience.asked
    if asked is None or experience.flaw in (Flaw.FAILED, Flaw.CONTEXT):
        return []
    if experience.source is Source.EVE:
        return [Verdict.REFUTE]
    return [Verdict.CONFIRM, Verdict.REFUTE] if asked.clues else []


def open_verdicts(learner: Learner, experience: Experience, home: Home) -> list[Verdict]:
    """Return the verdicts that would have an effect."""
    if verdict_on(learner, experience):
        return [Verdict.WITHDRAW]
    if not experience.plan:
        return _for_an_answer(experience)
    verdicts = []
    if _would_settle(learner, experience, home):
        verdicts.append(Verdict.CONFIRM)
    if _would_stop(learner, experience):
        verdicts.append(Verdict.REFUTE)
    return verdicts
