"""What people have said about words: synonyms, differences and nicknames."""

from collections.abc import Iterator

from ...language.text import Sentence, read
from ...model.experience import Lesson, Relation
from ...model.home import Name


def _swapped(words: tuple[str, ...], old: tuple[str, ...], new: tuple[str, ...]) -> str | None:
    for start in range(len(words) - len(old) + 1):
        if words[start : start + len(old)] == old:
            return " ".join((*words[:start], *new, *words[start + len(old) :]))
    return None


class Lessons:
    """The standing lessons of one language. Of two about the same words the later holds."""

    def __init__(self) -> None:
        self._all: dict[str, Lesson] = {}
        self._pairs: dict[frozenset[tuple[str, ...]], Lesson] = {}
        self.nicknames: tuple[Name, ...] = ()

    def set(self, lesson: Lesson, *, stands: bool) -> None:
        """Take a lesson, or take it back."""
        if stands:
            self._all[lesson.id] = lesson
        else:
            self._all.pop(lesson.id, None)
        lessons = sorted(self._all.values(), key=lambda lesson: (lesson.at, lesson.id))
        self._pairs = {
            frozenset((read(lesson.words).words, read(lesson.other_words).words)): lesson
            for lesson in lessons
            if lesson.name is None
        }
        names = {read(lesson.words).key: lesson.name for lesson in lessons if lesson.name}
        self.nicknames = tuple(names.values())

    def rewordings(self, sentence: Sentence, relation: Relation) -> Iterator[tuple[str, Lesson]]:
        """Yield the sentence with one side of a lesson put in place of the other."""
        for pair, lesson in self._pairs.items():
            if lesson.relation is relation:
                one, other = sorted(pair, key=lambda words: (-len(words), words))
                # The longer side first, or "off" would be found inside "knock off".
                text = _swapped(sentence.words, one, other) or _swapped(sentence.words, other, one)
                if text:
                    yield text + "?" * sentence.asks, lesson
