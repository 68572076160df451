"""All examples of one language, counted. The order in which they came makes no difference."""

from bisect import bisect_left, insort
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from operator import attrgetter

from .examples import Action, Example, Reach, Thing
from .tally import Tally, count
from .tokens import Kind

_ORDER = attrgetter("order")
# Only so many of the latest examples are read, so that deciding does not slow down with history.
_RECENT = 30


class Corpus:
    """The counts behind composition."""

    def __init__(self) -> None:
        self.actions: Tally[Action] = Tally()
        self.verbs: Tally[str] = Tally()
        self.domains: Tally[str] = Tally()
        self.things: Tally[Thing] = Tally()
        self.reaches: Tally[Reach] = Tally()
        self.slot_values: defaultdict[Kind, Counter[Hashable]] = defaultdict(Counter)
        self.loose_names: Counter[str] = Counter()
        """Entities whose name was said, and meant as a plain word: a lamp called "Light"."""
        self.rooms: defaultdict[str, Counter[str]] = defaultdict(Counter)
        """For each domain, the rooms in which a sentence without a place meant that room."""
        self._things: dict[Thing, Thing] = {}
        """One of each, for the many words that go with it."""
        self._postings: defaultdict[str, dict[Action | None, list[Example]]] = defaultdict(dict)

    def _post(self, example: Example, by: int) -> None:
        action = example.frame.action if example.frame else None
        for feature in example.features:
            postings = self._postings[feature].setdefault(action, [])
            if by > 0 and (not postings or postings[-1].order <= example.order):
                postings.append(example)
            elif by > 0:
                insort(postings, example, key=_ORDER)
            else:
                del postings[bisect_left(postings, example.order, key=_ORDER)]
                if not any(self._postings[feature].values()):
                    del self._postings[feature]

    def add(self, example: Example, by: int = 1) -> None:
        """Count an example in, or with -1 out."""
        self._post(example, by)
        words, frame = example.words, example.frame
        if frame is None:
            return
        self.actions.add(words, frame.action, by)
        self.verbs.add(words, frame.action.verb, by)
        self.domains.add(words, frame.action.domain, by)
        self.things.add(words, self._things.setdefault(frame.thing, frame.thing), by)
        if frame.reach is not Reach.UNSEEN:
            self.reaches.add(words, frame.reach, by)
        for token in example.tokens:
            if token.is_slot and (token.kind is not Kind.PLACE or frame.reach is Reach.PLACE):
                value = token.names[0].id if token.names else token.color or token.number
                count(self.slot_values[token.kind], value, by)
        for token in example.cases[-1].heard.tokens:
            if token.kind is Kind.ENTITY and frame.reach is not Reach.ENTITY:
                count(self.loose_names, token.names[0].id, by)
        if frame.reach is Reach.HERE:
            for room in {case.experience.room or "" for case in example.cases}:
                count(self.rooms[frame.action.domain], room, by)

    @contextmanager
    def without(self, example: Example | None) -> Iterator[None]:
        """Hide a sentence's own example, so that a prediction for it is independent."""
        if example:
            self.add(example, -1)
        try:
            yield
        finally:
            if example:
                self.add(example)

    def examples(self, feature: str, action: Action | None) -> list[Example]:
        """Return the latest examples of an action that hold a word or a slot's mark."""
        return self._postings.get(feature, {}).get(action, [])[-_RECENT:]

    def commands(self, feature: str) -> Iterator[Example]:
        """Yield the latest examples of every action that hold a word or a slot's mark."""
        for action, postings in self._postings.get(feature, {}).items():
            if action:
                yield from postings[-_RECENT:]

    def knows(self, word: str) -> bool:
        """Return whether a word has occurred in a command."""
        return bool(self.actions.of(word))
