"""Says whether a removal stops a sentence. Teaching or confirming it afterwards ends that."""

from ...model.experience import Experience, Source
from ...model.plan import Plan
from .learner import Learner
from .phrasing import Case, Phrasing
from .removals import Removal, question_subject, sentence_subject, wording_subject
from .sentence import ParsedSentence
from .situation import Situation
from .wordings.filling import Wording
from .wordings.use import has_taught_slots, use_of


def _own(heard: ParsedSentence, learner: Learner) -> Phrasing:
    return learner.phrasings.get(heard.sentence.key) or Phrasing()


def holds(removal: Removal, learner: Learner) -> bool:
    """Return whether nobody has taught a removed phrase again."""
    experience = removal.experience
    wording = removal.subject[1]
    if experience.asked and not experience.plan:
        since = learner.asked.confirmed_at(experience.asked.wording)
    elif removal.is_of_a_wording and isinstance(wording, tuple):
        taught = learner.wordings.taught(wording)
        since = taught.experience.rank if taught else 0
    else:
        since = _own(removal.case.heard, learner).decreed_at
    return since < removal.feedback.rank


def is_removed_question(wording: str, learner: Learner) -> bool:
    """Return whether a question's wording was removed."""
    return any(holds(each, learner) for each in learner.removals.of(question_subject(wording)))


def is_removed_wording(wording: Wording, learner: Learner, *, since: int = 0) -> bool:
    """Return whether a wording was removed, after some rank."""
    removals = learner.removals.of(wording_subject(wording))
    return any(each.feedback.rank > since and holds(each, learner) for each in removals)


def is_removed(heard: ParsedSentence, learner: Learner) -> bool:
    """Return whether a sentence was removed, or the wording in which it has been answered."""
    if not learner.removals:
        return False
    key = heard.sentence.key
    own = _own(heard, learner)
    decrees = [case.experience for case in own.decreed]
    for removal in learner.removals.of(sentence_subject(heard)):
        is_meant = removal.case.heard.sentence.key == key or not decrees
        if is_meant and holds(removal, learner):
            return True
    use = learner.wordings.by_sentence.get(key)
    # A sentence that was taught word for word is a phrase of its own.
    if use is None or any(e.source is Source.TAUGHT and not has_taught_slots(e) for e in decrees):
        return False
    return is_removed_wording(use.filling.wording, learner, since=own.decreed_at)


def was_taught_anew(heard: ParsedSentence, learner: Learner) -> bool:
    """Return whether a person has replaced the wording in which a sentence was answered."""
    use = learner.wordings.by_sentence.get(heard.sentence.key)
    return use is not None and bool(learner.removals.of(wording_subject(use.filling.wording)))


def fills_a_removed_wording(plan: Plan, now: Situation, learner: Learner) -> bool:
    """Return whether a plan that was found in another way is what a removed wording did."""
    if not learner.removals:
        return False
    said = now.utterance
    as_heard = Experience("", "", said.at, said.text, said.language, Source.EVE, plan)
    use = use_of(Case(as_heard, now.heard))
    since = _own(now.heard, learner).decreed_at
    return use is not None and is_removed_wording(use.filling.wording, learner, since=since)
