"""Finds the phrasings that share one plan of several steps."""

from ...model.plan import Effect, effect_of
from .exact import ROOTS_NEEDED
from .learner import Learner
from .phrasing import Phrasing
from .sentence import ParsedSentence


def _routine(phrasing: Phrasing) -> tuple[Effect, str] | None:
    """Return the several steps that all answers agree on, with the sentence as it was said."""
    cases = phrasing.decreed[-1:] or phrasing.answers
    effects = {effect_of(case.experience.plan) for case in cases}
    settled = phrasing.decreed or len(cases) >= ROOTS_NEEDED
    if not settled or len(effects) != 1 or len(cases[-1].experience.plan) <= 1:
        return None
    return effects.pop(), cases[-1].experience.text


def phrasings_of_routine(heard: ParsedSentence, learner: Learner) -> list[str]:
    """Return the other sentences for a sentence's routine. A single step has none.

    "Good night" may switch all lights off, but "all lights off" does not mean good night.
    """
    own = learner.phrasings.get(heard.sentence.key)
    if own is None or (routine := _routine(own)) is None:
        return []
    others = (_routine(phrasing) for phrasing in learner.phrasings.values() if phrasing is not own)
    return [text for effect, text in filter(None, others) if effect == routine[0]]
