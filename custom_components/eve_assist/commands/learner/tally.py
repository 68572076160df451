"""Counts in how many distinct sentences each word went with each value of a field."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping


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
        self._totals: Counter[str] = Counter()
        self._once: dict[Value, dict[Value, int]] = {}
        """Most words are heard once, and share these counts."""

    def add(self, words: Iterable[str], value: Value, by: int) -> None:
        """Count a sentence in, or with -1 out."""
        count(self.sizes, value, by)
        if value not in self.sizes:
            self._once.pop(value, None)
        for word in words:
            before = self._totals[word]
            count(self._totals, word, by)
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
        return counts.get(value, 0) / self._totals[word] if counts else 0

    def rate(self, word: str, value: Value) -> float:
        """Return the share of a value's sentences that had this word."""
        return self.seen(word, value) / self.sizes[value] if value in self.sizes else 0
