"""Weighs what each claim's words have in common with a query's."""

from array import array
from collections.abc import Callable, Collection, Iterable
from itertools import repeat
import math
from operator import mul
from sys import intern

from msgspec import Struct
import numpy as np
from numpy.typing import NDArray

from ...learning.language import language_code
from ...model.claim import ORDINARY_KINDS, Claim
from ..embedding.base import Floats
from .kinship import Kinship
from .vocabulary import stem_of
from .words import WEAK, Word, drop_read_words, read_words, with_joined

MAX_QUERY_LENGTH = 4000
_COMPOUNDING = frozenset({"da", "de", "et", "fi", "gsw", "hu", "is", "lb", "nb", "nl", "no", "sv"})
# A small memory is weighed as if it also held this many claims about other things.
_UNSEEN_CLAIMS = 50
_USUAL_WORDS = 6
_LENGTH_EFFECT = 0.2
_MOST_BREVITY = _USUAL_WORDS**_LENGTH_EFFECT
_PER_WORD = 0.7
_FOR_WHOLE_QUERY = 0.6
_STOP = 0.1
_WEAK_ASIDE = 0.3
_WEAK_ALONE = 2
_STOP_ALONE = 0.15
_WORDS_KEPT = 512
# No stem starts with these. So "hat" in German is no English hat, and a timer is no time.
_MARKS = {0: "_", WEAK: "~"}


class _Entry(Struct, gc=False):
    terms: tuple[str, ...]
    language: str


class _Lately[T](dict[tuple[Word, str], T]):
    """What was worked out for the latest words, each with its language."""

    def __init__(self, work_out: Callable[[Word, str], T]) -> None:
        self._work_out = work_out

    def __missing__(self, key: tuple[Word, str]) -> T:
        if len(self) >= _WORDS_KEPT:
            del self[next(iter(self))]
        return self.setdefault(key, self._work_out(*key))


def _term(word: Word, stem: str) -> str:
    return _MARKS.get(word.weight, "") + stem


def _array(rows: Collection[int]) -> NDArray[np.intp]:
    return np.fromiter(rows, np.intp, len(rows))


def _discounted(likeness: dict[int, float], weight: float, claims: int) -> dict[int, float]:
    # A word that is merely alike hardly makes this one common.
    having = sum(map(pow, likeness.values(), repeat(4)))
    if having > 1:
        weight *= 1 - math.log(having) / math.log(claims + _UNSEEN_CLAIMS)
    return dict(zip(likeness, map(mul, likeness.values(), repeat(weight)), strict=True))


def _asked(words: Iterable[Word]) -> float:
    return sum([word.weight for word in words if word.weight > WEAK])


def _share(words: Iterable[Word]) -> float:
    return _PER_WORD + _FOR_WHOLE_QUERY / max(_asked(words), 1)


class LexicalIndex:
    """The claims' stems, by row. Not for several threads at once."""

    def __init__(self) -> None:
        self._entries: dict[int, _Entry] = {}
        self._rows: dict[str, set[int]] = {}
        self._kinship = Kinship()
        self._languages: dict[str, set[int]] = {}
        self._brevity = array("f")
        self._unusual: set[int] = set()
        """The rows of claims that are of no ordinary kind."""
        # People use few words. What these speak for holds until a row changes.
        self._as_dict, self._as_arrays = _Lately(self._matches), _Lately(self._arrays)

    def put(self, row: int, claim: Claim) -> None:
        """Fill a row, or replace what it held."""
        self.remove(row)
        words, language = read_words(with_joined(claim.text), (language_code(claim.language),))
        terms = tuple({intern(_term(word, word.stem)) for word in words})
        self._entries[row] = _Entry(terms, language)
        self._languages.setdefault(language, set()).add(row)
        for term in terms:
            if term not in self._rows:
                self._rows[term] = set()
                self._kinship.add(term)
            self._rows[term].add(row)
        self._brevity.extend([0] * (row + 1 - len(self._brevity)))
        length = max(sum(word.weight for word in words), 1)
        self._brevity[row] = (_USUAL_WORDS / length) ** _LENGTH_EFFECT
        if claim.kind not in ORDINARY_KINDS:
            self._unusual.add(row)

    def remove(self, row: int) -> None:
        """Empty a row, and drop the stems that it alone had."""
        self._as_dict.clear()
        self._as_arrays.clear()
        if (entry := self._entries.pop(row, None)) is None:
            return
        self._languages[entry.language].remove(row)
        if not self._languages[entry.language]:
            del self._languages[entry.language]
        self._unusual.discard(row)
        for term in entry.terms:
            self._rows[term].remove(row)
            if not self._rows[term]:
                del self._rows[term]
                self._kinship.remove(term)

    def drop_queries(self) -> None:
        """Keep no word but those of the rows."""
        self._as_dict.clear()
        self._as_arrays.clear()
        self._kinship.drop_answers()
        drop_read_words()

    def evidence(self, query: str) -> Floats:
        """Return for each row how much speaks for it. One rare word gives about 1."""
        words, language = self._read(query)
        topical, weak, stop = np.zeros((3, len(self._brevity)), np.float32)
        for word in words:
            rows, matches = self._as_arrays[word, language]
            (topical if word.weight > WEAK else weak if word.weight else stop)[rows] += matches
        if _asked(words):
            # Slight words tell apart the claims that share a topic, and add little to others.
            total = topical + (weak + stop) * np.minimum(topical, 1) + _WEAK_ASIDE * weak
        else:
            # "Wie heiße ich?" has nothing better to go by.
            total = _WEAK_ALONE * weak + _STOP_ALONE * np.tanh(stop / _STOP_ALONE)
        return np.asarray(total * np.array(self._brevity) * _share(words), np.float32)

    def sparse_evidence(self, query: str, enough: float) -> dict[int, float]:
        """Return the same for the rows that have enough. In a small memory that is much quicker."""
        words, language = self._read(query)
        share, brevity = _share(words), self._brevity
        weak, stop = [w for w in words if 0 < w.weight <= WEAK], [w for w in words if not w.weight]
        most_aside = _WEAK_ASIDE * WEAK * len(weak)
        if not _asked(words) or most_aside * _MOST_BREVITY * share >= enough:
            return {row: e for row, e in enumerate(self.evidence(query).tolist()) if e >= enough}
        topical: dict[int, float] = {}
        for word in words:
            for row, match in self._as_dict[word, language].items() if word.weight > WEAK else ():
                topical[row] = topical.get(row, 0) + match
        # Most rows only resemble one word, and fall short whatever the slight words add.
        least = (enough / share / _MOST_BREVITY - most_aside) / (
            1 + WEAK * len(weak) + _STOP * len(stop)
        )
        total = {row: each for row, each in topical.items() if each >= least}
        for word in (*weak, *stop) if total else ():
            matches, aside = self._as_dict[word, language], _WEAK_ASIDE if word.weight else 0
            for row in matches.keys() & total.keys():
                total[row] += matches[row] * (min(topical[row], 1) + aside)
        return {
            row: e for row, each in total.items() if (e := each * brevity[row] * share) >= enough
        }

    def foreign_to(self, query: str) -> NDArray[np.bool_]:
        """Return for each row whether it is in another language than the query."""
        foreign = np.ones(len(self._brevity), np.bool_)
        foreign[_array(self._languages.get(self._read(query)[1], set()))] = False
        return foreign

    def _read(self, query: str) -> tuple[Collection[Word], str]:
        """Return a query's distinct words, and its language."""
        usual = sorted(self._languages, key=lambda code: -len(self._languages[code]))
        words, language = read_words(with_joined(query[:MAX_QUERY_LENGTH]), usual)
        return {_term(word, word.stem): word for word in words}.values(), language

    def _alike(self, word: Word, language: str) -> dict[str, float]:
        """Return the terms in use that resemble a word, with their likeness."""
        # Each claim is met in its own language, whichever the query has.
        abroad = self._languages.keys() - {language} if word.weight else ()
        forms = [word.stem, *[stem_of(word.written, code) for code in abroad]]
        compounds = language in _COMPOUNDING
        alike = self._kinship.of(word.stem, compounds=compounds) if word.weight == 1 else {}
        return {**alike, **{term: 1 for form in forms if (term := _term(word, form)) in self._rows}}

    def _matches(self, word: Word, language: str) -> dict[int, float]:
        """Return how much a word speaks for some rows: the less, the more claims have it."""
        alike, weight = self._alike(word, language), word.weight or _STOP
        nearest: dict[int, float] = {}
        for term in sorted(alike, key=alike.__getitem__):
            nearest |= dict.fromkeys(self._rows[term], alike[term])
        # What people said is counted apart.
        others = {row: nearest.pop(row) for row in nearest.keys() & self._unusual}
        ordinary = _discounted(nearest, weight, len(self._entries) - len(self._unusual))
        return ordinary | _discounted(others, weight, len(self._unusual)) if others else ordinary

    def _arrays(self, word: Word, language: str) -> tuple[NDArray[np.intp], Floats]:
        matches = self._matches(word, language)
        return _array(matches), np.fromiter(matches.values(), np.float32, len(matches))
