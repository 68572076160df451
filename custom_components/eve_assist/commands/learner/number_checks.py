"""Lets a number into a field only in a frame that was seen to put it there."""

from collections import Counter
from functools import cached_property

from ...model.decision import Reason
from ...model.experience import Dependence
from ...model.plan import Step, keys_of
from .clause import Clause
from .examples import Action, Example
from .number_frames import (
    NumberFrame,
    is_directionless,
    number_frames,
    quantities_in,
    words_after_numbers,
)
from .situation import Refusal
from .slots import Slot, level_at, slots_of
from .tokens import TokenKind, of_kind
from .unsaid import has_own_fields

_HALF = 50
_ANSWERS_PER_DISSENT = 3
_FARTHEST = 3
"""How many times larger or smaller than all before a number may be, if its field has no limit."""
_MARK = f"<{TokenKind.NUMBER}>"


class _NumberEvidence:
    """What other sentences show about one clause's number as the value of one slot."""

    def __init__(self, clause: Clause, action: Action, slot: Slot) -> None:
        self._clause = clause
        self._action = action
        self._slot = slot
        self._language = clause.now.heard.language
        self._level = level_at(action.name.partition(".")[0], slot.path)
        self.frame = number_frames(clause.tokens, self._language)[0]

    def _frame_of(self, example: Example) -> NumberFrame | None:
        frames = number_frames(example.tokens, self._language)
        return frames[0] if len(frames) == 1 else None

    def _pointed(self, words: frozenset[str]) -> frozenset[str]:
        return frozenset(word for word in words if not is_directionless(word, self._clause.corpus))

    @cached_property
    def witnesses(self) -> list[Example]:
        """The sentences that put a number into this slot, in this frame."""
        examples = self._clause.examples(self._action)
        return [example for example in examples if self._frame_of(example) == self.frame]

    def _is_conclusive(self, example: Example) -> bool:
        """Return whether another reading of its number would have given another value."""
        if self._level is None:
            return True
        number = of_kind(example.tokens, TokenKind.NUMBER)[0].number
        if self._level.counts_from_either_end and number == _HALF:
            return False
        # For a lamp that the LLM found off, "up 20" and "to 20" are the same.
        return any(
            Dependence.STATE_READ not in case.experience.depends_on
            or any(member.level for member in step.members)
            for case, step in zip(example.cases, example.steps, strict=True)
        )

    def _reads_alike(self, other: Action) -> bool:
        """Return whether another action takes its number as this one does: "lower … to"."""
        action = self._action
        slot = other.slot(TokenKind.NUMBER)
        if other == action or slot is None or self._level is None:
            return other == action
        is_level = level_at(other.name.partition(".")[0], slot.path) is not None
        return is_level and other.verb == action.verb

    def _vouches_for(self, word: str) -> bool:
        corpus = self._clause.corpus
        for other in filter(self._reads_alike, corpus.actions.of(word)):
            for example in corpus.examples(word, other):
                frame = self._frame_of(example)
                if frame and frame.lead == self.frame.lead and self._is_conclusive(example):
                    return True
        return False

    def has_untested_word(self) -> bool:
        """Return whether a word that may turn the number round never met this frame."""
        if not all(map(self._vouches_for, self._pointed(self._clause.words))):
            return True
        tokens = self._clause.tokens
        # "Brightness" has always gone with setting something, but that makes it no volume.
        quantities = quantities_in(tokens, self._language)
        followers = words_after_numbers(tokens, self._language) if self.frame.is_bare else set()
        for example in self._clause.examples(self._action):
            if not (quantities or followers):
                break
            quantities -= quantities_in(example.tokens, self._language)
            followers -= words_after_numbers(example.tokens, self._language)
        return bool(quantities or followers)

    def lacks_a_word(self, step: Step) -> bool:
        """Return whether the witnesses may owe their reading to a word or device that is absent.

        "Dim it 20 percent" says nothing about "20 percent", nor "radio up to 10" about "TV to 4".
        """
        if not (self.frame.is_bare or self._action.change_field):
            return False
        covered = [e for e in self.witnesses if self._pointed(e.words) <= self._clause.words]
        if self.frame.is_bare and (self._level is None or self._level.has_rival_numbers):
            known = keys_of(tuple(seen for example in covered for seen in example.steps))
            return not (covered and keys_of((step,)) <= known)
        return not covered

    def is_far_out(self, step: Step) -> bool:
        """Return whether a script's number is so unlike all before that it may be misheard."""
        if not has_own_fields(step):
            return False
        number = of_kind(self._clause.tokens, TokenKind.NUMBER)[0].number
        seen = [
            abs(of_kind(example.tokens, TokenKind.NUMBER)[0].number)
            for example in self._clause.examples(self._action)
            if keys_of(example.steps) & keys_of((step,))
        ]
        if number % 1 and not any(each % 1 for each in seen):
            return True
        if self._clause.now.home.has_maximum(step, self._slot.path):
            return False
        return not seen or not min(seen) / _FARTHEST <= abs(number) <= max(seen) * _FARTHEST

    def _dissents(self, example: Example) -> bool:
        """Return whether, in this frame, the same kind of device got the number in another way."""
        action = self._action
        plan = example.cases[-1].experience.plan
        steps = [step for step in plan if step.target.domain == action.domain]
        if not steps or self._frame_of(example) != self.frame:
            return False
        if example.frame:
            other = example.frame.action
            slot = other.slot(TokenKind.NUMBER)
            both_levels = self._level and slot and self._reads_alike(other)
            return not both_levels and (slot != self._slot or other.rises != action.rises)
        number = of_kind(example.tokens, TokenKind.NUMBER)[0]
        return not any(self._slot in slots_of(number, step) for step in steps)

    def is_contradicted(self) -> bool:
        """Return whether these words were read otherwise, and that is not outweighed."""
        clause = self._clause
        others = {*clause.corpus.commands(_MARK), *clause.examples(None)}
        dissent: Counter[frozenset[str]] = Counter()
        for example in filter(self._dissents, others):
            if (words := self._pointed(example.words)) <= clause.words:
                dissent[words] += len(example.cases)
        for words, against in dissent.items():
            backers = [e for e in self.witnesses if words <= e.words and self._is_conclusive(e)]
            if sum(len(example.cases) for example in backers) < _ANSWERS_PER_DISSENT * against:
                return True
        return False


def check_number(clause: Clause, action: Action, step: Step) -> None:
    """Raise a `Refusal` unless the clause's number is known to mean what the step makes of it."""
    slot = action.slot(TokenKind.NUMBER)
    if slot is None:
        return
    evidence = _NumberEvidence(clause, action, slot)
    if not evidence.witnesses:
        raise Refusal(Reason.MISSING_EVIDENCE)
    if evidence.is_contradicted():
        raise Refusal(Reason.CONFLICTING_EVIDENCE)
    # When seconding, the LLM's own answer has shown what these very words do to the number.
    if clause.seconding:
        return
    if evidence.has_untested_word() or evidence.lacks_a_word(step) or evidence.is_far_out(step):
        raise Refusal(Reason.MISSING_EVIDENCE)
