"""Weighs what each claim's words have in common with a query's."""

from array import array
from collections.abc import Collection, Iterable, Mapping, Set as AbstractSet
from itertools import chain
import math
from sys import intern

from msgspec import Struct
import numpy as np
from numpy.typing import NDArray

from ...embedding.engine.embedder import Floats
from ...language.language import language_code
from ...language.loader import languages_with
from ...language.vocabulary import stem_of
from ...model.claim import ORDINARY_KINDS, Claim
from .kinship import Stems
from .words import WEAK, Word, read_words, with_joined

# A small memory is weighed as if it also held this many claims about other things.
_UNSEEN_CLAIMS = 50

type Matches = list[tuple[float, AbstractSet[int]]]
"""Weights, each with its rows. No row stands twice."""

MAX_QUERY_LENGTH = 4000
# The others have no file.
_COMPOUNDING = languages_with("compounds") | {"et", "fi", "gsw", "hu", "is", "lb", "nb", "no"}
_USUAL_WORDS = 6
_LENGTH_EFFECT = 0.2
_PER_WORD = 0.7
_FOR_WHOLE_QUERY = 0.6
_STOP = 0.1
_WEAK_ASIDE = 0.3
_WEAK_ALONE = 2
_STOP_ALONE = 0.15
# No stem starts with these. So "hat" in German is no English hat, and a timer is no time.
_MARKS = {0: "_", WEAK: "~"}


class Postings:
    """The rows of claims that are counted together."""

    def __init__(self) -> None:
        self._rows: dict[str, set[int]] = {}
        self._claims = 0

    def __contains__(self, term: str) -> bool:
        return term in self._rows

    def add(self, row: int, terms: Iterable[str]) -> None:
        """Count a row in."""
        self._claims += 1
        for term in terms:
            self._rows.setdefault(term, set()).add(row)

    def remove(self, row: int, terms: Iterable[str]) -> None:
        """Count a row out."""
        self._claims -= 1
        for term in terms:
            self._rows[term].remove(row)
            if not self._rows[term]:
                del self._rows[term]

    def matches(self, alike: Mapping[str, float], weight: float) -> Matches:
        """Weigh each row by its nearest term: the less, the more claims have such a term."""
        nearest: Matches = []
        met: set[int] = set()
        having = 0.0
        for term in sorted(alike, key=alike.__getitem__, reverse=True):
            if rows := self._rows.get(term):
                if nearest:
                    met |= nearest[-1][1]
                    rows = rows - met
                nearest.append((alike[term], rows))
                # A word that is merely alike hardly makes this one common.
                having += len(rows) * alike[term] ** 4
        if having > 1:
            weight *= 1 - math.log(having) / math.log(self._claims + _UNSEEN_CLAIMS)
        return [(likeness * weight, rows) for likeness, rows in nearest]


class _Entry(Struct, gc=False):
    terms: tuple[str, ...]
    language: str
    is_ordinary: bool


def _term(word: Word, stem: str) -> str:
    return _MARKS.get(word.weight, "") + stem


def _asked(words: Iterable[Word]) -> float:
    return sum([word.weight for word in words if word.weight > WEAK])


def _share(asked: float) -> float:
    return _PER_WORD + _FOR_WHOLE_QUERY / max(asked, 1)


class LexicalIndex:
    """The claims' stems, by row. Not for several threads at once."""

    def __init__(self) -> None:
        self._entries: dict[int, _Entry] = {}
        # What people said is counted apart from the inventory and the like.
        self._ordinary = Postings()
        self._others = Postings()
        self._stems = Stems()
        self._languages: dict[str, set[int]] = {}
        self._brevity = array("f")

    def put(self, row: int, claim: Claim) -> None:
        """Fill a row, or replace what it held."""
        self.remove(row)
        text = with_joined(claim.text_with_names)
        words, language = read_words(text, (language_code(claim.language),))
        terms = tuple({intern(_term(word, word.stem)) for word in words})
        entry = self._entries[row] = _Entry(terms, language, claim.kind in ORDINARY_KINDS)
        self._languages.setdefault(language, set()).add(row)
        for term in self._unused(terms):
            self._stems.add(term)
        (self._ordinary if entry.is_ordinary else self._others).add(row, terms)
        self._brevity.extend([0] * (row + 1 - len(self._brevity)))
        length = max(sum(word.weight for word in words), 1)
        self._brevity[row] = (_USUAL_WORDS / length) ** _LENGTH_EFFECT

    def remove(self, row: int) -> None:
        """Empty a row, and drop the stems that it alone had."""
        if (entry := self._entries.pop(row, None)) is None:
            return
        self._languages[entry.language].remove(row)
        if not self._languages[entry.language]:
            del self._languages[entry.language]
        (self._ordinary if entry.is_ordinary else self._others).remove(row, entry.terms)
        for term in self._unused(entry.terms):
            self._stems.remove(term)

    def _unused(self, terms: Iterable[str]) -> list[str]:
        return [term for term in terms if term not in self._ordinary and term not in self._others]

    def evidence(self, query: str) -> Floats:
        """Return for each row how much speaks for it. One rare word gives about 1."""
        words, language = self._read(query)
        topical, weak, stop = np.zeros((3, len(self._brevity)), np.float32)
        for word in words:
            rows, matches = self._arrays(word, language)
            (topical if word.weight > WEAK else weak if word.weight else stop)[rows] += matches
        if asked := _asked(words):
            # Slight words tell apart the claims that share a topic, and add little to others.
            total = topical + (weak + stop) * np.minimum(topical, 1) + _WEAK_ASIDE * weak
        else:
            # "Wie heiße ich?" has nothing better to go by.
            total = _WEAK_ALONE * weak + _STOP_ALONE * np.tanh(stop / _STOP_ALONE)
        return np.asarray(total * np.array(self._brevity) * _share(asked), np.float32)

    def foreign_to(self, query: str) -> NDArray[np.bool_]:
        """Return for each row whether it is in another language than the query."""
        foreign = np.ones(len(self._brevity), np.bool_)
        rows = self._languages.get(self._read(query)[1], ())
        foreign[np.fromiter(rows, np.intp, len(rows))] = False
        return foreign

    def _read(self, query: str) -> tuple[Collection[Word], str]:
        """Return a query's distinct words, and its language."""
        usual = sorted(self._languages, key=lambda code: -len(self._languages[code]))
        words, language = read_words(with_joined(query[:MAX_QUERY_LENGTH]), usual)
        return {_term(word, word.stem): word for word in words}.values(), language

    def _alike(self, word: Word, language: str) -> dict[str, float]:
        """Return a word's own terms and those in use that resemble it, with their likeness."""
        compounds = language in _COMPOUNDING
        alike = self._stems.like(word.stem, compounds=compounds) if word.weight == 1 else {}
        alike[_term(word, word.stem)] = 1
        # Each claim is met in its own language, whichever the query has.
        for code in self._languages if word.weight else ():
            if code != language:
                alike[_term(word, stem_of(word.written, code))] = 1
        return alike

    def _arrays(self, word: Word, language: str) -> tuple[NDArray[np.intp], Floats]:
        alike = self._alike(word, language)
        weight = word.weight or _STOP
        matches = self._ordinary.matches(alike, weight) + self._others.matches(alike, weight)
        sizes = [len(rows) for _, rows in matches]
        rows = np.fromiter(chain.from_iterable(rows for _, rows in matches), np.intp, sum(sizes))
        return rows, np.array([match for match, _ in matches], np.float32).repeat(sizes)
