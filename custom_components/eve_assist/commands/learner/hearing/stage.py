"""Decides the near readings of a sentence that was not understood as it was heard."""

from collections.abc import Callable, Iterator
from copy import replace
from itertools import combinations
import unicodedata

from ....language.text import read
from ....model.decision import Act, Forward, Reason, Role, Stage
from ....model.plan import Plan, calls_of, effect_of
from ..exact import carry
from ..learner import Learner
from ..situation import Situation
from ..slots import leaves
from .company import Fit
from .lexicon import Lexicon
from .respelling import Respelling, respelled, respellings_of
from .rivals import has_decisive_rival, known_rivals

OPEN_TO_RESPELLING = (
    Reason.UNKNOWN_WORD,
    Reason.UNKNOWN_PLACE,
    Reason.MISSING_EVIDENCE,
    Reason.CONFLICTING_EVIDENCE,
    Reason.AMBIGUOUS,
)
_MOST_RESPELLINGS = 6
_MOST_DECISIONS = 8

type Decider = Callable[[Situation], Act | Forward]
type Reading = tuple[Respelling, ...]


def _readings(respellings: list[Respelling]) -> Iterator[Reading]:
    yield from ((each,) for each in respellings)
    yield from (pair for pair in combinations(respellings, 2) if not pair[0].overlaps(pair[1]))


def _is_in_free_text(respelling: Respelling, plan: Plan) -> bool:
    for step in plan:
        for field in step.data:
            for _, value in leaves(step.data[field], (field,)):
                if isinstance(value, str) and f" {respelling.text} " in f" {read(value).key} ":
                    return True
    return False


def _roles(reading: Reading, found: Act) -> tuple[Role, ...]:
    heard_as = [
        Role(" ".join(word.text for word in each.heard), "heard_as", each.text) for each in reading
    ]
    return *heard_as, *found.roles


class _Repair:
    """One sentence and its readings, each decided at most once."""

    def __init__(self, now: Situation, learner: Learner, decide: Decider) -> None:
        self._now = now
        self._learner = learner
        self._decide = decide
        self._text = unicodedata.normalize("NFC", now.utterance.text)
        corpus = learner.with_primer().corpus
        self._lexicon = Lexicon(now.heard, corpus, learner.gazetteer(now.home))
        self._situations: dict[Reading, Situation] = {}

    def _situation(self, reading: Reading) -> Situation:
        if reading not in self._situations:
            utterance = replace(self._now.utterance, text=respelled(self._text, reading))
            self._situations[reading] = self._learner.situate(utterance, self._now.home)
        return self._situations[reading]

    def _fit(self, respelling: Respelling, reading: Reading) -> Fit:
        return Fit(respelling, self._text, self._situation(reading).heard, self._lexicon)

    def _is_vetoed(self, reading: Reading) -> bool:
        now = self._situation(reading)
        return now.heard.vetoes.veto(now.utterance) is not None

    def _is_contested(self, reading: Reading, found: Act, others: list[Respelling]) -> bool:
        """Return whether another word in the same place would stop the plan, or change it."""
        for own in reading:
            if has_decisive_rival(own, self._lexicon):
                return True
            rivals = [other for other in others if other != own and other.heard == own.heard]
            for rival in rivals + known_rivals(own, self._lexicon):
                instead = tuple(rival if each is own else each for each in reading)
                if self._is_vetoed(instead):
                    return True
                decision = self._decide(self._situation(instead))
                if isinstance(decision, Act):
                    if calls_of(decision.plan) != calls_of(found.plan):
                        return True
                elif decision.reason not in OPEN_TO_RESPELLING or self._fit(rival, instead).name:
                    return True
        return False

    def only_reading(self) -> Act | None:
        """Return the plan that all near readings with a plan agree on."""
        respellings = respellings_of(self._text, self._now.heard, self._lexicon)
        if len(respellings) > _MOST_RESPELLINGS:
            return None
        readings = [
            reading
            for reading in _readings(respellings)
            if all(self._fit(each, reading).is_good for each in reading)
        ]
        if len(readings) > _MOST_DECISIONS:
            return None
        plans: list[tuple[Reading, Act]] = []
        for reading in readings:
            decision = self._decide(self._situation(reading))
            if isinstance(decision, Act):
                plans.append((reading, decision))
            elif decision.reason not in OPEN_TO_RESPELLING:
                return None
        if len({calls_of(found.plan) for _, found in plans}) != 1:
            return None
        reading, found = plans[0]
        if any(_is_in_free_text(each, found.plan) for each in reading):
            return None
        if self._is_contested(reading, found, respellings):
            return None
        text = self._situation(reading).utterance.text
        return replace(found, stage=Stage.RESPELLED, roles=_roles(reading, found), respelled=text)


def as_misheard(now: Situation, learner: Learner, decide: Decider) -> Act | None:
    """Return the plan of the one near reading, unless the sentence's own answers differ."""
    own = learner.phrasings.get(now.heard.sentence.key)
    if not learner.language.has_vetoes or (own and (own.is_judged or own.last_taught)):
        return None
    found = _Repair(now, learner, decide).only_reading()
    if found and own:
        effect = effect_of(found.plan)
        if not all(effect in carry(case, now).plans for case in own.answers):
            return None
    return found
