"""Counts what a wording's sentences were answered with, as if they had held today's values."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from copy import replace
from itertools import chain

from msgspec import Struct

from ....language.vocabulary import stop_words
from ....model.decision import Reason
from ....model.plan import Effect, Plan, Scope, Step, Target
from ..contrast import SENTENCES_NEEDED
from ..exact import ROOTS_NEEDED, VOTES_PER_DISSENT
from ..outside import doubts_of
from ..phrasing import Case
from ..room import OTHER_ROOM
from ..situation import Refusal, Situation
from .fields import PLAYER
from .filling import Filling, Wording
from .index import Deed, WordingIndex, deed_of, fixed_words
from .refill import Misfit, place_in, refilled
from .use import Use

VALUES_NEEDED = 3
_PURITY = 0.8
_WEIGHT_OF_A_CORRECTION = 2


class Ballot(Struct, frozen=True):
    """One answer, carried over to the new sentence."""

    use: Use
    case: Case
    effect: Effect
    plan: Plan
    doubts: frozenset[object]


class Poll(Struct, frozen=True):
    """The answers that agree on the likeliest plan, and how much speaks against it."""

    backers: list[Ballot]
    dissent: int

    @property
    def plan(self) -> Plan:
        """The plan for the new sentence."""
        return self.backers[-1].plan

    @property
    def values(self) -> int:
        """How many different values it has had, each in a conversation of its own."""
        values = {ballot.use.filling.value for ballot in self.backers}
        return min(len(values), len({ballot.case.experience.root for ballot in self.backers}))

    def repeats(self, filling: Filling) -> bool:
        """Return whether it has had these very values in two conversations."""
        same = (
            b.case.experience.root for b in self.backers if b.use.filling.value == filling.value
        )
        return len(set(same)) >= ROOTS_NEEDED

    def check(self) -> None:
        """Raise a `Refusal` if too much speaks against it, or if the present is untested."""
        if len(self.backers) < VOTES_PER_DISSENT * self.dissent:
            raise Refusal(Reason.CONFLICTING_EVIDENCE)
        if frozenset.intersection(*(ballot.doubts for ballot in self.backers)):
            raise Refusal(Reason.AMBIGUOUS)


class Teller(Struct, frozen=True):
    """Carries answers over to one new sentence, and counts them."""

    filling: Filling
    items: list[str]
    now: Situation
    index: WordingIndex

    def _on_one_player(self, step: Step) -> Step:
        """Of a room's several players, take the one that has always been chosen there."""
        if step.target.domain != PLAYER or len(self.now.resolve(step).members) == 1:
            return step
        chosen = self.index.players.get(step.target.id) or Counter()
        if len(chosen) != 1 or max(chosen.values()) < SENTENCES_NEEDED:
            raise Misfit
        return replace(step, target=Target(Scope.ENTITY, next(iter(chosen)), PLAYER))

    def _room_doubts(self, use: Use, case: Case, plan: Plan) -> set[object]:
        """Doubt that a plan follows the speaker, until this room or two others have shown it."""
        rooms = [room for room, players in self.index.players.items() if players]
        is_for_players = all(step.target.domain == PLAYER for step in plan)
        if is_for_players and (self.now.room in rooms or len(rooms) >= ROOTS_NEEDED):
            return set()
        if place_in(use.filling):
            # A sentence that named the place does not show what leaving it out means.
            return {OTHER_ROOM}
        room = case.experience.room
        return set() if room == self.now.room else {(OTHER_ROOM, room)}

    def _ballot(self, use: Use, case: Case) -> Ballot:
        now = self.now
        experience = case.experience
        steps, follows = refilled(use, experience, self.filling, self.items, now)
        effect, plan = now.resolve_all(tuple(map(self._on_one_player, steps)))
        if follows or place_in(self.filling):
            # Its room is accounted for, and must raise no doubt as a value that nobody said.
            experience = replace(experience, room=now.room)
        doubts = doubts_of(Case(replace(experience, plan=plan), now.heard), now)
        if follows:
            doubts |= self._room_doubts(use, case, plan)
        return Ballot(use, case, effect, plan, frozenset(doubts))

    def poll(self, uses: list[Use]) -> Poll:
        """Return what a wording's sentences say about the new one, or raise a `Refusal`."""
        ballots: dict[Effect, list[Ballot]] = {}
        dissent = _WEIGHT_OF_A_CORRECTION * sum(use.doubted for use in uses)
        for use in uses:
            for case in () if use.doubted else use.cases:
                with suppress(Misfit):
                    ballot = self._ballot(use, case)
                    ballots.setdefault(ballot.effect, []).append(ballot)
        candidates = [effect for effect in ballots if effect]
        if not candidates:
            raise Refusal(Reason.MISSING_EVIDENCE)
        backers = ballots.pop(max(candidates, key=lambda effect: len(ballots[effect])))
        latest = max(ballot.case.order for ballot in backers)
        for rival in chain.from_iterable(ballots.values()):
            is_own = rival.use.filling.value == self.filling.value and rival.case.order > latest
            if not rival.doubts:
                dissent += len(backers) if is_own else 1
        return Poll(backers, dissent)


def _elsewhere(word: str, wording: Wording, index: WordingIndex) -> Iterator[tuple[Deed, int]]:
    """Yield how many other wordings with a word have led to each deed."""
    for deed, wordings in index.deeds.of(word).items():
        if others := wordings - index.has_done(wording, deed):
            yield deed, others


def is_predicted(wording: Wording, plan: Plan, now: Situation, index: WordingIndex) -> bool:
    """Return whether other wordings tie one of its words to the plan, and none to another."""
    deed = deed_of(plan)
    small = stop_words(now.heard.language.code)
    is_tied = False
    for word in fixed_words(wording):
        seen = dict(_elsewhere(word, wording, index))
        for other, wordings in seen.items():
            if wordings < SENTENCES_NEEDED or word in small:
                continue
            if other == deed:
                is_tied = True
            elif wordings >= _PURITY * sum(seen.values()) and deed not in seen:
                return False
    return is_tied or any(f"<{step.target.domain}>" in wording for step in plan)
