"""Finds known phrasings that differ from a sentence only in order, form or filler."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby

from ...language.text import read
from ...model.experience import Source
from ...model.free_text import slot_names
from ...model.plan import RUNNERS, Scope
from .clauses import last_word, preposition
from .contrast import is_filler, is_filler_for
from .learner import INDEX_LETTERS, Learner, index_key
from .number_frames import is_directionless, number_frames
from .phrasing import Case
from .situation import Situation
from .tokens import Token, TokenKind, Tokens
from .values import has_unsaid_values

_STRUCTURE_WEIGHT = 0.15
_FILLER_WEIGHT = 0.25
_MOST_CANDIDATES = 200
_SHORTEST_SLIP = 6
_FEWEST_TO_SWAP = 3
_ENDING = 2
_NO_FILLERS = ("everywhere", "here", "conjunction")


def _is_slip(word: str, known: str) -> bool:
    """Return whether a long word lost, doubled or swapped a letter in its middle.

    Opposites differ by a replaced letter or at the start, so neither is ever a slip.
    """
    if min(len(word), len(known)) < _SHORTEST_SLIP or word[:INDEX_LETTERS] != known[:INDEX_LETTERS]:
        return False
    if [letter for letter, _ in groupby(word)] == [letter for letter, _ in groupby(known)]:
        return True
    return any(
        word
        in (
            known[:at] + known[at + 1 :],
            known[:at] + known[at + 1 : at - 1 : -1] + known[at + 2 :],
        )
        for at in range(INDEX_LETTERS + 1, len(known) - _ENDING)
    )


class _Pairing:
    """Scores one sentence against known ones."""

    def __init__(self, now: Situation, learner: Learner) -> None:
        self._now, self._learner = now, learner
        self.tokens = self._spoken(now.heard.tokens)
        self._preposition = preposition(now.heard.tokens, learner.language)

    @staticmethod
    def _spoken(tokens: Tokens) -> list[Token]:
        return [token for token in tokens if token.kind is not TokenKind.POLITENESS]

    def is_filler(self, token: Token) -> bool:
        language = self._learner.language
        reaches = any(language.finds(kind, token.text) for kind in _NO_FILLERS)
        word = language.base(token.text)
        return (
            token.kind is TokenKind.WORD and not reaches and is_filler(word, self._learner.corpus)
        )

    def _likeness(self, token: Token, known: Token, *, inflects: bool) -> float:
        if token.is_slot or known.is_slot:
            values = [({n.id for n in t.names}, t.number, t.color, t.kind) for t in (token, known)]
            return float(values[0] == values[1])
        if token.text == known.text:
            return 1
        base = self._learner.language.base
        if (inflects and base(token.text) == base(known.text)) or (
            _is_slip(token.text, known.text) and not self._learner.corpus.knows(base(token.text))
        ):
            return SequenceMatcher(None, token.text, known.text).ratio()
        return 0

    def _could_be_one_of_several(self, case: Case) -> bool:
        """Return whether a plural could change the target: "blind down", "blinds down"."""
        return len(case.experience.plan) == 1 and any(
            step.target.scope is Scope.ENTITY
            and step.target.domain not in RUNNERS
            and not case.heard.mentions(Scope.ENTITY, step.target.id)
            and not self._now.is_alone(step.target.domain)
            for step in case.experience.plan
        )

    def _could_be_all_of_several(self, case: Case) -> bool:
        """Return whether only a plural may have sent one action through several rooms."""
        plan, heard = case.experience.plan, case.heard
        if heard.vetoes.says_everywhere or len({(step.action, step.data) for step in plan}) != 1:
            return False
        members = [member for step in plan for member in self._now.resolve(step).members]
        unnamed = {
            member.area_id
            for member in members
            if not heard.mentions(Scope.AREA, member.area_id)
            and not heard.mentions(Scope.ENTITY, member.key)
        }
        return len(unnamed) > 1

    def _may_give_direction(self, token: Token, case: Case) -> bool:
        """Return whether a filler may be a particle, such as the "up" of "blinds up"."""
        language = self._learner.language
        ending = last_word(case.heard.tokens)
        if language.finds("outright", token.text) or ending == self._preposition:
            return True
        if token.text not in (ending, last_word(self._now.heard.tokens)):
            return False
        word = language.base(token.text)
        domains = {step.target.domain for step in case.experience.plan}
        return not all(is_filler_for(word, domain, self._learner.corpus) for domain in domains)

    def _changes_free_text(self, case: Case) -> bool:
        """Return whether a value that was copied from the sentence differs: glass, glasses."""
        values = (value for step in case.experience.plan for value in step.data.values())
        copies = [f" {read(value).key} " for value in values if isinstance(value, str)]
        known, said = (
            f" {heard.sentence.key.rstrip('?')} " for heard in (case.heard, self._now.heard)
        )
        return any(copy in known and copy not in said for copy in copies)

    def _may_have_held_a_value(self, token: Token, case: Case) -> bool:
        """Return whether a word may be a misheard number: "lights up to it" was set to eight."""
        language = self._learner.language
        if any(language.is_exactly(kind, token.text) for kind in ("articles", "manners")):
            return False
        plan = case.experience.plan
        return len(plan) == 1 and has_unsaid_values(plan[0], case.heard)

    def _reframes_a_number(self, case: Case, unpaired: list[Token]) -> bool:
        """Return whether a number may mean something else: "up to 20", "up 20"."""
        language = self._learner.language
        frames = number_frames(self._now.heard.tokens, language)
        if frames != number_frames(case.heard.tokens, language):
            return True
        return bool(frames) and not all(
            is_directionless(language.base(token.text), self._learner.corpus) for token in unpaired
        )

    def score(self, case: Case) -> float:
        """Return 0 unless every word on both sides has a partner or is a proven filler."""
        free = dict(enumerate(self._spoken(case.heard.tokens)))
        is_plural = self._could_be_all_of_several(case)
        inflects = not (is_plural or self._could_be_one_of_several(case))
        order, unpaired, earned, possible = [], [], 0.0, 0.0
        for token in self.tokens:
            scores = {at: self._likeness(token, t, inflects=inflects) for at, t in free.items()}
            at = max(scores, key=scores.__getitem__, default=None)
            if at is None or not scores[at]:
                unpaired.append(token)
                continue
            order.append(at)
            earned += scores[at] * len(token.text)
            possible += len(token.text)
            del free[at]
        # The number may show in the article alone: "den Rollladen", "die Rollladen".
        if is_plural and unpaired and free:
            return 0
        if any(self._may_have_held_a_value(token, case) for token in free.values()):
            return 0
        unpaired += free.values()
        # "Too loud" is not "loud", although "too" goes with many commands.
        if len(order) <= bool(unpaired):
            return 0
        if not all(map(self.is_filler, unpaired)) or self._changes_free_text(case):
            return 0
        if self._reframes_a_number(case, unpaired):
            return 0
        if any(self._may_give_direction(token, case) for token in unpaired):
            return 0
        in_order = SequenceMatcher(None, order, sorted(order)).ratio()
        kinds = [token.kind for token in self.tokens if token.is_slot]
        has_clauses = len(case.experience.plan) > 1 or len(kinds) > len(set(kinds))
        if in_order < 1 and has_clauses and len(order) >= _FEWEST_TO_SWAP:
            return 0
        possible += _FILLER_WEIGHT * sum(len(token.text) for token in unpaired)
        return (1 - _STRUCTURE_WEIGHT) * earned / possible + _STRUCTURE_WEIGHT * in_order


def similar_phrasings(now: Situation, learner: Learner, threshold: float) -> Iterator[list[Case]]:
    """Yield the cases of each phrasing that is alike enough. A confirmation stays behind."""
    pairing = _Pairing(now, learner)
    buckets = [
        learner.familiar.get(index_key(token), {})
        for token in pairing.tokens
        if not pairing.is_filler(token)
    ]
    smallest, *others = sorted(buckets, key=len) or [{}]
    keys = set(smallest)
    for bucket in others:
        keys = bucket.keys() & keys
    if len(keys) > _MOST_CANDIDATES:
        return
    for key in sorted(keys - {now.heard.sentence.key}):
        if (phrasing := learner.phrasings.get(key)) is None or slot_names(key):
            continue
        taught = [case for case in phrasing.decreed if case.experience.source is Source.TAUGHT]
        cases = taught[-1:] or phrasing.answers
        if cases and pairing.score(cases[-1]) >= threshold:
            yield cases
