"""All examples of one language, counted. The order in which they came makes no difference."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager

from .examples import Action, Example, Reach, Thing
from .postings import Postings, changed, latest
from .tally import Tally, count
from .tokens import Kind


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
        self.doubted_words: Counter[str] = Counter()
        """The words of sentences that were corrected or refuted."""
        self._things: dict[Thing, Thing] = {}
        """One of each, for the many words that go with it."""
        self._postings: defaultdict[str, dict[Action | None, Postings]] = defaultdict(dict)

    def _post(self, example: Example, by: int) -> None:
        action = example.frame.action if example.frame else None
        for feature in example.features:
            by_action = self._postings[feature]
            by_action[action] = changed(by_action.get(action, ()), example, by)
            if by < 0 and not any(by_action.values()):
                del self._postings[feature]

    def add(self, example: Example, by: int = 1) -> None:
        """Count an example in, or with -1 out."""
        self._post(example, by)
        words, frame = example.words, example.frame
        for word in words if example.doubted else ():
            count(self.doubted_words, word, by)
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

    def examples(self, feature: str, action: Action | None) -> Sequence[Example]:
        """Return the latest examples of an action that hold a word or a slot's mark."""
        return latest(self._postings.get(feature, {}).get(action, ()))

    def commands(self, feature: str) -> list[Example]:
        """Return the latest examples of every action that hold a word or a slot's mark."""
        found: list[Example] = []
        for action, postings in self._postings.get(feature, {}).items():
            if action is not None:
                found += latest(postings)
        return found

    def knows(self, word: str) -> bool:
        """Return whether a word has occurred in a command."""
        return bool(self.actions.of(word))
