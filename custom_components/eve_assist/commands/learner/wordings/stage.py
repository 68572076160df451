"""Decides a sentence by the wording that it fits."""

from copy import replace

from ....model.decision import Proposal, Reason, Stage
from ....model.plan import Plan, effect_of, without_overlap
from ..learner import Learner
from ..phrasing import Phrasing
from ..removed import is_removed_wording
from ..room import beyond_the_room
from ..sentence import ParsedSentence
from ..situation import Refusal, Situation
from ..tokens import Token, TokenKind, counting_one
from ..vetoes import BY_WORDS
from .borders import Slot
from .fields import Purpose, purpose_of
from .filling import Wording, alone, vetoes_around
from .index import Borders, deed_of
from .line import DURATION, Line
from .match import Match, matches
from .new_text import NewText
from .proof import VALUES_NEEDED, Poll, Teller, is_predicted
from .refill import Misfit, taught_plan
from .roles import roles_of
from .use import Use

_MOST_EVIDENCE = 10


class _Reading:
    """One match, held against all that was learned."""

    def __init__(
        self, match: Match, line: Line, now: Situation, learner: Learner, *, to_ask: bool
    ) -> None:
        self._to_ask = to_ask
        self._match = match
        self._line = line
        self._now = now
        self._learner = learner
        self._index = learner.wordings
        self._own = learner.phrasings.get(now.heard.sentence.key) or Phrasing()
        self._wording = match.filling.wording
        self._taught = self._index.taught(self._wording)
        self._uses = self._index.uses(self._wording)
        self._purpose = purpose_of((self._taught or self._uses[-1]).experience.plan[0])
        values = match.filling.values
        self._slot = Slot(
            line,
            self._purpose,
            self._index.borders.get(self._purpose) or Borders(),
            learner.corpus,
            is_addressed=any(isinstance(v, Token) and v.kind is TokenKind.ENTITY for v in values),
            is_taught=self._taught is not None,
        )
        self._vetoes = vetoes_around(line, match.spans)

    @property
    def is_familiar(self) -> bool:
        """Whether it has texts, and each has been a value before."""
        return bool(self._match.spans) and all(map(self._slot.is_familiar, self._match.spans))

    def _items(self) -> list[str]:
        """Return the items of an enumeration, or raise a `Refusal` for a doubtful text."""
        spans = self._match.spans
        if len(spans) == 1 and (items := self._slot.items(spans[0])):
            return list(map(self._line.spelled, items))
        for span in spans:
            if self._to_ask and self._slot.is_worth_asking(span):
                continue
            if doubt := self._slot.doubt(span):
                raise Refusal(doubt)
        return []

    def _own_veto(self) -> Reason | None:
        """Return a veto that proof overrules, and raise any other."""
        utterance = self._now.utterance
        veto = self._vetoes.veto(utterance)
        if veto is None:
            return None
        if utterance.answers or self._match.is_reordered:
            raise Refusal(veto)
        if self._taught and veto is not Reason.SECRET:
            was_asked = self._taught.cases[-1].heard.sentence.asks
            if veto is Reason.QUESTION and self._now.heard.sentence.asks and not was_asked:
                raise Refusal(veto)
            return None
        if self._vetoes.veto(alone(utterance)) not in (None, *BY_WORDS):
            raise Refusal(veto)
        return veto

    def _values_needed(self, found: Poll) -> int:
        if self._vetoes.is_statement or self._match.is_reordered:
            return VALUES_NEEDED
        elsewhere = self._index.sentences[deed_of(found.plan)] - len(self._uses)
        if elsewhere < VALUES_NEEDED:
            return VALUES_NEEDED
        return 1 if is_predicted(self._wording, found.plan, self._now, self._index) else 2

    def _is_proven(self, found: Poll, veto: Reason | None) -> bool:
        if veto:
            return found.values >= VALUES_NEEDED
        is_own = self._purpose is Purpose.TIMER or DURATION not in self._wording
        if is_own and (found.repeats(self._match.filling) or self._is_confirmed(found)):
            return True
        return found.values >= self._values_needed(found)

    def _is_confirmed(self, found: Poll) -> bool:
        confirmed = {case.experience.id for case in self._own.decreed}
        return any(ballot.case.experience.id in confirmed for ballot in found.backers)

    def _check_verdicts(self) -> None:
        own = self._own
        if (own.refuted or own.suspended) and not (own.answers or own.decreed):
            raise Refusal(Reason.REFUTED if own.refuted else Reason.SUSPENDED)
        if (self._wording, self._match.filling.value) in self._index.corrected:
            raise Refusal(Reason.SUSPENDED)

    def _check_own_answers(self, found: Poll) -> None:
        """Let no wording overrule what the LLM or a person made of these very words."""
        own = self._own
        if any(deed_of(case.experience.plan) == deed_of(found.plan) for case in own.refuted):
            raise Refusal(Reason.REFUTED)
        if last := (own.decreed or own.answers)[-1:]:
            use = self._index.by_sentence.get(self._now.heard.sentence.key)
            is_same = use and use.cases[-1] is last[0] and use.filling.wording == self._wording
            if not is_same or deed_of(last[0].experience.plan) != deed_of(found.plan):
                raise Refusal(Reason.CONFLICTING_EVIDENCE)

    def _learned(self, items: list[str], veto: Reason | None) -> tuple[Plan, list[str]]:
        if self._purpose is Purpose.MUSIC and self._slot.is_addressed and self._match.filling.place:
            # The room's usual player need not be the one that was named.
            raise Refusal(Reason.AMBIGUOUS)
        uses: list[Use] = self._uses
        if veto is Reason.QUESTION:
            uses = [use for use in uses if use.asks]
        try:
            found = Teller(self._match.filling, items, self._now, self._index).poll(uses)
        except Refusal as refusal:
            raise Refusal(veto or refusal.reason) from None
        if self._to_ask:
            backers = [replace(each, doubts=beyond_the_room(each.doubts)) for each in found.backers]
            found = Poll(backers, found.dissent)
        elif not self._is_proven(found, veto):
            raise Refusal(veto or Reason.MISSING_EVIDENCE)
        self._check_own_answers(found)
        new_text = NewText(self._match, self._slot, self._now, self._learner)
        others = [] if self.is_familiar or items else list(new_text.others())
        Poll(found.backers, found.dissent + sum(is_clean for _, is_clean in others)).check()
        is_new = bool(self._match.spans) and not (self.is_familiar or items)
        if is_new and not new_text.takes_anything(found.plan, [example for example, _ in others]):
            raise Refusal(Reason.AMBIGUOUS)
        return found.plan, [ballot.case.experience.id for ballot in found.backers]

    def takes_new_values(self) -> bool:
        """Return whether the wording is proven for values that it has never had."""
        try:
            veto = self._own_veto()
            found = Teller(self._match.filling, [], self._now, self._index).poll(self._uses)
            found.check()
        except Refusal:
            return False
        return found.values >= (VALUES_NEEDED if veto else self._values_needed(found))

    def proposal(self) -> Proposal:
        """Return the plan, or raise a `Refusal`."""
        filling = self._match.filling
        veto = self._own_veto()
        if self._to_ask and (veto or self._vetoes.is_statement):
            raise Refusal(veto or Reason.STATEMENT)
        if self._vetoes.unknown_places and not self._taught:
            raise Refusal(Reason.UNKNOWN_PLACE)
        items = self._items()
        self._check_verdicts()
        if self._taught:
            try:
                steps = taught_plan(self._taught, filling, items)
            except Misfit:
                raise Refusal(Reason.MISSING_EVIDENCE) from None
            plan = without_overlap(tuple(map(self._now.resolve, steps)))
            evidence = [self._taught.experience.id]
        else:
            plan, evidence = self._learned(items, veto)
        # Last, so that a removed "turn on {music}" does not stop the lights.
        if is_removed_wording(self._wording, self._learner, since=self._own.decreed_at):
            raise Refusal(Reason.REMOVED)
        return Proposal(
            plan=plan,
            stage=Stage.WORDING,
            roles=roles_of(self._match, self._line, plan, items),
            evidence=tuple(evidence[-_MOST_EVIDENCE:]),
        )


def is_proven(wording: Wording, now: Situation, learner: Learner) -> bool:
    """Return whether a learned wording takes new values, going by one of its sentences."""
    line = Line(now.utterance.text, now.heard)
    return any(
        _Reading(match, line, now, learner, to_ask=False).takes_new_values()
        for match in matches(line, learner.wordings)
        if match.filling.wording == wording
    )


def by_wording(now: Situation, learner: Learner, *, to_ask: bool = False) -> Proposal | None:
    """Return the plan of the wording that fits best, None if none fits, or raise a `Refusal`.

    `to_ask`: it is only for a question, and needs neither proof nor certain borders.
    """
    if not learner.wordings.known:
        return None
    line = Line(now.utterance.text, now.heard)
    found = matches(line, learner.wordings)
    if not found and (counted := counting_one(now.heard.tokens, learner.language)):
        # Where a person has put a number, "one" is no article.
        line = Line(now.utterance.text, ParsedSentence(now.heard.sentence, line.language, counted))
        found = matches(line, learner.wordings)
        found = [match for match in found if learner.wordings.taught(match.filling.wording)]
    readings = [(match, _Reading(match, line, now, learner, to_ask=to_ask)) for match in found]
    # "Stand by Me" is a title that has been played, and no song by Me.
    readings = [pair for pair in readings if pair[1].is_familiar] or readings
    if not readings:
        return None
    closest = [
        reading for match, reading in readings if match.closeness == readings[0][0].closeness
    ]
    proposals = [reading.proposal() for reading in closest]
    if len({effect_of(proposal.plan) for proposal in proposals}) > 1:
        raise Refusal(Reason.AMBIGUOUS)
    return proposals[0]
