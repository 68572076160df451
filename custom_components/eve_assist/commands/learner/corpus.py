"""All examples of one language, counted. The order in which they came makes no difference."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from .examples import Action, Example, Reach, Thing, order_of
from .sorted_runs import Run, Runs, changed
from .tokens import TokenKind

# Only so many of the latest examples are read, so that deciding does not slow down with history.
RECENT = 30

type Postings = Runs[Example]


def count[Key](counter: dict[Key, int], key: Key, by: int) -> None:
    """Change a count, and drop it at zero so that taking back leaves no trace."""
    if now := counter.get(key, 0) + by:
        counter[key] = now
    else:
        del counter[key]


class Tally[Value: Hashable]:
    """Words against the values of one field."""

    def __init__(self) -> None:
        self.sizes: Counter[Value] = Counter()
        self._by_word: dict[str, dict[Value, int]] = {}
        self.totals: Counter[str] = Counter()
        self._once: dict[Value, dict[Value, int]] = {}
        """Most words are heard once, and share these counts."""

    def add(self, words: Iterable[str], value: Value, by: int) -> None:
        """Count a sentence in, or with -1 out."""
        count(self.sizes, value, by)
        if value not in self.sizes:
            self._once.pop(value, None)
        for word in words:
            before = self.totals[word]
            count(self.totals, word, by)
            if not before:
                self._by_word[word] = self._once.setdefault(value, {value: 1})
            elif not before + by:
                del self._by_word[word]
            else:
                if before == 1:
                    self._by_word[word] = dict(self._by_word[word])
                count(self._by_word[word], value, by)

    def of(self, word: str) -> Mapping[Value, int]:
        """Return a word's sentences by value."""
        return self._by_word.get(word) or {}

    def seen(self, word: str, value: Value) -> int:
        """Return how many sentences had this word and this value."""
        return self.of(word).get(value, 0)

    def share(self, word: str, value: Value) -> float:
        """Return the share of a word's sentences that had this value."""
        counts = self.of(word)
        return counts.get(value, 0) / self.totals[word] if counts else 0

    def rate(self, word: str, value: Value) -> float:
        """Return the share of a value's sentences that had this word."""
        return self.seen(word, value) / self.sizes[value] if value in self.sizes else 0


def latest(postings: Postings) -> Run[Example]:
    """Return the examples that a decision reads."""
    if isinstance(postings, tuple):
        return postings[-RECENT:]
    found: Run[Example] = ()
    for run in reversed(postings):
        found = run[len(found) - RECENT :] + found
        if len(found) == RECENT:
            break
    return found


class Corpus:
    """The counts behind composition."""

    def __init__(self) -> None:
        self.actions: Tally[Action] = Tally()
        self.verbs: Tally[str] = Tally()
        self.domains: Tally[str] = Tally()
        self.things: Tally[Thing] = Tally()
        self.reaches: Tally[Reach] = Tally()
        self.slot_values: defaultdict[TokenKind, Counter[Hashable]] = defaultdict(Counter)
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
            by_action[action] = changed(by_action.get(action, ()), example, by, order_of)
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
            if token.is_slot and (token.kind is not TokenKind.PLACE or frame.reach is Reach.PLACE):
                count(self.slot_values[token.kind], token.value, by)
        if frame.reach is not Reach.ENTITY:
            for token in frame.action.aiming_tokens(
                example.cases[-1].heard.tokens, TokenKind.ENTITY
            ):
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
