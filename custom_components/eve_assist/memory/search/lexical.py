"""Weighs what each claim's words have in common with a query's."""

from collections.abc import Collection, Iterable
import math
from sys import intern
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...learning.language import language_code
from ...model.claim import ORDINARY_KINDS, Claim
from ..embedding.base import Floats
from .kinship import Kinship
from .vocabulary import stems
from .words import WEAK, Word, read_words, with_joined

MAX_QUERY_LENGTH = 4000
_COMPOUNDING = frozenset({"da", "de", "et", "fi", "gsw", "hu", "is", "lb", "nb", "nl", "no", "sv"})
# A small memory is weighed as if it also held this many claims about other things.
_UNSEEN_CLAIMS = 50
_USUAL_WORDS = 6
_LENGTH_EFFECT = 0.2
_PER_WORD = 0.7
_FOR_WHOLE_QUERY = 0.6
_STOP = 0.1
_WEAK_ASIDE = 0.3
_WEAK_ALONE = 2
_STOP_ALONE = 0.15
_WORDS_KEPT = 512
# No stem starts with these. So "hat" in German is no English hat, and a timer is no time.
_MARKS = {0: "_", WEAK: "~"}


class _Entry(NamedTuple):
    terms: tuple[str, ...]
    language: str


def _term(word: Word, stem: str) -> str:
    return _MARKS.get(word.weight, "") + stem


def _array(rows: Collection[int]) -> NDArray[np.intp]:
    return np.fromiter(rows, np.intp, len(rows))


def _discounted(likeness: dict[int, float], claims: int) -> dict[int, float]:
    # A word that is merely alike hardly makes this one common.
    having = sum([each**4 for each in likeness.values()])
    if having <= 1:
        return likeness
    rarity = 1 - math.log(having) / math.log(claims + _UNSEEN_CLAIMS)
    return {row: rarity * each for row, each in likeness.items()}


class LexicalIndex:
    """The claims' stems, by row. Not for several threads at once."""

    def __init__(self) -> None:
        self._entries: dict[int, _Entry] = {}
        self._rows: dict[str, set[int]] = {}
        self._kinship = Kinship()
        self._languages: dict[str, set[int]] = {}
        self._brevity: Floats = np.zeros(0, np.float32)
        self._unusual: set[int] = set()
        """The rows of claims that are of no ordinary kind."""
        self._weighed: dict[object, tuple[NDArray[np.intp], Floats]] = {}
        """The rows that the latest queries' words speak for, and how much, until a row changes."""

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
        if row >= len(self._brevity):
            self._brevity = np.pad(self._brevity, (0, row + 1))
        length = max(sum(word.weight for word in words), 1)
        self._brevity[row] = (_USUAL_WORDS / length) ** _LENGTH_EFFECT
        if claim.kind not in ORDINARY_KINDS:
            self._unusual.add(row)

    def remove(self, row: int) -> None:
        """Empty a row, and drop the stems that it alone had."""
        self._weighed.clear()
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

    def evidence(self, query: str) -> Floats:
        """Return for each row how much speaks for it. One rare word gives about 1."""
        words, language = self._read(query)
        words = tuple({_term(word, word.stem): word for word in words}.values())
        # Each claim is met in its own language, whichever the query has.
        abroad = (
            stems([word.written.casefold() for word in words], code)
            for code in self._languages.keys() - {language}
        )
        variants = zip([word.stem for word in words], *abroad, strict=True)
        topical, weak, stop = np.zeros((3, len(self._brevity)), np.float32)
        for word, forms in zip(words, variants, strict=True):
            rows, matches = self._weigh(word, forms, compounds=language in _COMPOUNDING)
            (topical if word.weight > WEAK else weak if word.weight else stop)[rows] += matches
        if asked := sum(word.weight for word in words if word.weight > WEAK):
            # Slight words tell apart the claims that share a topic, and add little to others.
            total = topical + (weak + stop) * np.minimum(topical, 1) + _WEAK_ASIDE * weak
        else:
            # "Wie heiße ich?" has nothing better to go by.
            total = _WEAK_ALONE * weak + _STOP_ALONE * np.tanh(stop / _STOP_ALONE)
        share = _PER_WORD + _FOR_WHOLE_QUERY / max(asked, 1)
        return np.asarray(total * self._brevity * share, np.float32)

    def foreign_to(self, query: str) -> NDArray[np.bool_]:
        """Return for each row whether it is in another language than the query."""
        foreign = np.ones(len(self._brevity), np.bool_)
        foreign[_array(self._languages.get(self._read(query)[1], set()))] = False
        return foreign

    def _read(self, query: str) -> tuple[tuple[Word, ...], str]:
        usual = sorted(self._languages, key=lambda code: -len(self._languages[code]))
        return read_words(with_joined(query[:MAX_QUERY_LENGTH]), tuple(usual))

    def _alike(self, word: Word, forms: Iterable[str], *, compounds: bool) -> dict[str, float]:
        """Return the terms in use that resemble a word, with their likeness."""
        alike = self._kinship.of(word.stem, compounds=compounds) if word.weight == 1 else {}
        return alike | {term: 1 for form in forms if (term := _term(word, form)) in self._rows}

    def _weigh(
        self, word: Word, forms: tuple[str, ...], *, compounds: bool
    ) -> tuple[NDArray[np.intp], Floats]:
        """Return the rows that a word speaks for, and how much. People use few words."""
        key = word.weight, forms, compounds
        if (weighed := self._weighed.pop(key, None)) is None:
            matches = self._by_rarity(self._alike(word, forms, compounds=compounds))
            values = np.fromiter(matches.values(), np.float32, len(matches))
            weighed = _array(matches), (word.weight or _STOP) * values
        if len(self._weighed) >= _WORDS_KEPT:
            del self._weighed[next(iter(self._weighed))]
        self._weighed[key] = weighed
        return weighed

    def _by_rarity(self, alike: dict[str, float]) -> dict[int, float]:
        """Return for some rows the likeness of their nearest word, less the more claims have it."""
        nearest: dict[int, float] = {}
        for term in sorted(alike, key=alike.__getitem__):
            nearest |= dict.fromkeys(self._rows[term], alike[term])
        # What people said is counted apart.
        others = {row: nearest.pop(row) for row in self._unusual.intersection(nearest)}
        ordinary = _discounted(nearest, len(self._entries) - len(self._unusual))
        return ordinary | _discounted(others, len(self._unusual)) if others else ordinary
