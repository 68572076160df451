"""Read-only views of the household's evidence and the primer's together, for one decision."""

from collections import ChainMap, Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, cast

from ..corpus import Corpus, Tally
from ..examples import Action, Example
from ..wordings.fields import Purpose
from ..wordings.filling import Wording
from ..wordings.index import Borders, Deed, WordingIndex, deed_of
from ..wordings.use import Use


class _Sum[Key: Hashable](Mapping[Key, int]):
    """Two counters as one. Adding them up would take longer the more was learned."""

    def __init__(self, one: Mapping[Key, int], other: Mapping[Key, int]) -> None:
        self._one = one
        self._other = other

    def __getitem__(self, key: Key) -> int:
        return self._one.get(key, 0) + self._other.get(key, 0)

    def __contains__(self, key: object) -> bool:
        return key in self._one or key in self._other

    def __iter__(self) -> Iterator[Key]:
        yield from self._one
        yield from (key for key in self._other if key not in self._one)

    def __len__(self) -> int:
        return len(self._one) + sum(key not in self._one for key in self._other)

    def __bool__(self) -> bool:
        return bool(self._one or self._other)

    def total(self) -> int:
        return sum(self._one.values()) + sum(self._other.values())


def _summed[Key: Hashable](one: Mapping[Key, int], other: Mapping[Key, int]) -> Counter[Key]:
    return cast("Counter[Key]", _Sum(one, other))


class _Sums[Key: Hashable](defaultdict[Key, Counter[Any]]):
    def __init__(self, *parts: Mapping[Key, Counter[Any]]) -> None:
        super().__init__()
        self._parts = parts

    def __missing__(self, key: Key) -> Counter[Any]:
        return _summed(*(part.get(key, {}) for part in self._parts))


class _JointTally[Value: Hashable](Tally[Value]):
    def __init__(self, own: Tally[Value], primers: Tally[Value]) -> None:
        super().__init__()
        self._own = own
        self._primers = primers
        self.sizes = _summed(own.sizes, primers.sizes)
        self.totals = _summed(own.totals, primers.totals)

    def of(self, word: str) -> Mapping[Value, int]:
        if word not in self._by_word:
            counts = self._by_word[word] = dict(self._own.of(word))
            for value, sentences in self._primers.of(word).items():
                counts[value] = counts.get(value, 0) + sentences
        return self._by_word[word]

    def recount(self) -> None:
        self._by_word.clear()


class JointCorpus(Corpus):
    """The counts of both. It must not be kept while the household's change."""

    def __init__(self, own: Corpus, primers: Corpus) -> None:
        super().__init__()
        self._own = own
        self._primers = primers
        self._tallies: list[_JointTally[Any]] = []
        for name, counts in vars(own).items():
            if name.startswith("_"):
                continue
            theirs = getattr(primers, name)
            if isinstance(counts, Tally):
                self._tallies.append(_JointTally(counts, theirs))
                setattr(self, name, self._tallies[-1])
            elif isinstance(counts, defaultdict):
                setattr(self, name, _Sums(counts, theirs))
            else:
                setattr(self, name, _summed(counts, theirs))

    def _recount(self) -> None:
        for tally in self._tallies:
            tally.recount()

    @contextmanager
    def without(self, example: Example | None) -> Iterator[None]:
        """Hide one of the household's examples."""
        try:
            with self._own.without(example):
                self._recount()
                yield
        finally:
            self._recount()

    def examples(self, feature: str, action: Action | None) -> Sequence[Example]:
        """Return the primer's examples of an action, and then the household's."""
        return (*self._primers.examples(feature, action), *self._own.examples(feature, action))

    def commands(self, feature: str) -> list[Example]:
        """Return the primer's examples of every action, and then the household's."""
        return self._primers.commands(feature) + self._own.commands(feature)


def _joint_borders(own: Borders, primers: Borders) -> Borders:
    borders = Borders()
    for name, counts in vars(own).items():
        theirs = getattr(primers, name)
        is_number = isinstance(counts, int)
        setattr(borders, name, counts + theirs if is_number else _summed(counts, theirs))
    return borders


def _does_the_same(own: Use, primers: Use) -> bool:
    """Return whether the household's answer is the primer's deed, and on the same list."""
    plan = own.experience.plan
    target = primers.experience.plan[0].target
    is_fixed = target.domain != "media_player" and not primers.filling.values
    if is_fixed and any(step.target.id != target.id for step in plan):
        return False
    return not own.doubted and deed_of(plan) == deed_of(primers.experience.plan)


class JointWordings(WordingIndex):
    """The wordings of both. One that the household uses in its own way is the household's alone."""

    def __init__(self, own: WordingIndex, primers: WordingIndex) -> None:
        super().__init__(own.language)
        self._own = own
        self._primers = primers
        self.by_sentence = own.by_sentence
        self.corrected = own.corrected
        self.known = _summed(own.known, primers.known)
        self.beginnings = _summed(own.beginnings, primers.beginnings)
        self.sentences = _summed(own.sentences, primers.sentences)
        self.deeds = _JointTally(own.deeds, primers.deeds)
        self.orders = cast("Any", ChainMap(own.orders, primers.orders))
        self.players.update(primers.players | own.players)
        for purpose in Purpose:
            parts = (index.borders.get(purpose) or Borders() for index in (own, primers))
            self.borders[purpose] = _joint_borders(*parts)

    def taught(self, wording: Wording) -> Use | None:
        """Return the phrase that the household last taught in a wording."""
        return self._own.taught(wording)

    def uses(self, wording: Wording) -> list[Use]:
        """Return the primer's sentences in a wording, and then the household's."""
        own = self._own.uses(wording)
        primers = self._primers.uses(wording)
        if primers and all(_does_the_same(use, primers[-1]) for use in own):
            return primers + own
        return own

    def has_done(self, wording: Wording, deed: Deed) -> bool:
        """Return whether a wording has led to some actions."""
        return self._own.has_done(wording, deed) or self._primers.has_done(wording, deed)
