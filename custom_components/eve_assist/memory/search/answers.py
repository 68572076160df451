"""Picks the claims that a question or a wish to forget clearly means, with no LLM to judge.

A search finds whatever shares a word. Here a claim must have every word that names a topic.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
import re
import unicodedata

from ...language.loader import LANGUAGES, by_language, languages_with, whole_words
from ...language.text import fold, read
from ...model.claim import Claim
from .overlap import is_question
from .words import WEAK, Word, read_words

MOST_READ_OUT = 3
_SHORTEST_INFLECTED = 5
_LONGEST_ENDING = 2
_SHORTEST_COMPOUND = 11
_WORDS_BEFORE_FORGET = 3


@dataclass(frozen=True, slots=True)
class _Cues:
    asking: frozenset[str]
    idle: frozenset[str]
    indefinite: frozenset[str]
    who: frozenset[str]
    where: frozenset[str]
    place: frozenset[str]
    when: frozenset[str]
    time: re.Pattern[str]
    naming: re.Pattern[str]
    verb: re.Pattern[str]
    forget: re.Pattern[str]


@cache
def _cues(code: str) -> _Cues:
    answers = by_language("answers")[code]
    extraction = by_language("extraction")[code]
    requests = by_language("requests")[code]

    def words(text: str) -> frozenset[str]:
        return frozenset(fold(text).split())

    def pattern(entries: Iterable[str]) -> re.Pattern[str]:
        return re.compile(whole_words(entries), re.IGNORECASE)

    days = [rf"(?:{day})\w*" for day in extraction["weekdays"]]
    return _Cues(
        asking=words(by_language("question")[code]["anywhere"]),
        idle=words(answers["idle"]),
        indefinite=words(answers["indefinite"]),
        who=words(answers["who"]),
        where=words(answers["where"]),
        place=words(answers["place"]),
        when=words(answers["when"]),
        time=pattern([r"\d+", *days, *extraction["months"], *answers["time"].split()]),
        naming=pattern(extraction["naming"]),
        verb=pattern(requests["verb"]),
        forget=pattern(requests["forget_about"]),
    )


def _words(text: str, code: str) -> tuple[Word, ...]:
    return read_words(text, (code,))[0]


def _is_same(one: Word, other: Word) -> bool:
    """Also know an ending that the stemmer has left on, but no other compound."""
    short, long = sorted((one.stem, other.stem), key=len)
    if long in (short, f"{short}s") or fold(one.written) == fold(other.written):
        return True
    is_inflected = long.startswith(short) and len(long) - len(short) <= _LONGEST_ENDING
    return is_inflected and len(short) >= _SHORTEST_INFLECTED and short.isalpha()


def _lacking(wanted: Iterable[Word], words: Sequence[Word]) -> list[Word]:
    return [word for word in wanted if not any(_is_same(word, other) for other in words)]


def _is_topic(word: Word) -> bool:
    return word.weight > WEAK or word.written.isdigit()


def _telling(text: str, code: str) -> list[Word]:
    """Return the words that say what a sentence is about."""
    cues = _cues(code)
    slight = cues.asking | cues.idle
    return [word for word in _words(text, code) if word.weight and fold(word.written) not in slight]


class _Question:
    def __init__(self, text: str, code: str) -> None:
        self._code = code
        self._cues = cues = _cues(code)
        said = set(read(text).words)
        self.asks_where = bool(said & cues.where)
        self._asks_who = bool(said & cues.who)
        self._is_general = bool(said & cues.indefinite)
        self._asks_when = bool(said & cues.when)
        self._asks_name = bool(cues.naming.search(text))
        self._telling = _telling(cues.naming.sub(" ", text), code)
        self.topics = list(filter(_is_topic, self._telling))
        # "Can you turn on the light?" is no question about the light.
        self._needed = self.topics if said & cues.asking else self._telling

    def _has_kind_of_answer(self, text: str) -> bool:
        cues = self._cues
        if self._asks_name:
            return bool(cues.naming.search(text))
        if self.asks_where:
            return not cues.place.isdisjoint(read(text).words)
        if self._asks_who:
            others = _lacking(_words(text, self._code)[1:], self.topics)
            return any(word.written.istitle() and _is_topic(word) for word in others)
        return self._asks_when and bool(cues.time.search(text))

    def _narrowed_by(self, words: Sequence[Word]) -> frozenset[str]:
        """Return what a claim's subject has beyond the question: the key "of the shed"."""
        asked = (at for at, word in enumerate(words) if not _lacking([word], self.topics))
        end = max(asked, default=0)
        for at, word in enumerate(words[:-1]):
            if self._cues.verb.fullmatch(word.written):
                end = at
                break
        subject = [word for word in words[:end] if word.weight > WEAK]
        unasked = _lacking(subject, self._telling)
        return frozenset(w.stem for w in unasked if fold(w.written) not in self._cues.idle)

    def fit(self, claim: Claim) -> tuple[tuple[int, ...], frozenset[str]] | None:
        """Return how well a claim answers and what narrows it, or None if it does not answer."""
        words = _words(claim.text, self._code)
        if _lacking(self._needed, _words(claim.text_with_names, self._code)):
            return None
        narrowed_by = self._narrowed_by(words)
        has_kind = self._has_kind_of_answer(claim.text)
        if len(self.topics) == 1:
            is_compound = (
                self._code in languages_with("compounds")
                and len(self.topics[0].written) >= _SHORTEST_COMPOUND
            )
            if narrowed_by or self._is_general or not (has_kind or is_compound):
                return None
        return (has_kind, not narrowed_by, -len(_lacking(self._telling, words))), narrowed_by


def answers_to(text: str, code: str, claims: Iterable[Claim]) -> list[Claim]:
    """Return the claims that clearly answer a question, newest first."""
    if code not in LANGUAGES or not is_question(read(text), code):
        return []
    question = _Question(unicodedata.normalize("NFC", text), code)
    if not question.topics:
        return []
    fits = [(claim, *fit) for claim in claims if (fit := question.fit(claim))]
    top = max((rank for _, rank, _ in fits), default=None)
    best = [claim for claim, rank, _ in fits if rank == top]
    subjects = {narrowed_by for _, rank, narrowed_by in fits if rank == top}
    if len(subjects) != 1:
        return []
    best.sort(key=lambda claim: (claim.stated_at, claim.id), reverse=True)
    # A thing is in one place, but a second allergy does not end the first.
    if question.asks_where:
        return best[:1]
    return best if len(best) <= MOST_READ_OUT else []


def wish_in(text: str, code: str) -> str | None:
    """Return the rest of a sentence that opens with "forget", if it names anything."""
    if code not in LANGUAGES:
        return None
    found = _cues(code).forget.search(unicodedata.normalize("NFC", text))
    if found is None:
        return None
    before = found.string[: found.start()]
    rest = found.string[found.end() :]
    opens = len(read(before).words) <= _WORDS_BEFORE_FORGET and not _telling(before, code)
    return rest if opens and any(map(_is_topic, _telling(rest, code))) else None


def meant_by(wish: str, code: str, claims: Iterable[Claim]) -> list[Claim]:
    """Return the claims that a wish to forget repeats, or else all that have its topics."""
    telling = _telling(wish, code)
    ranked: dict[tuple[int, bool], list[Claim]] = {}
    for claim in claims:
        lacking = _lacking(telling, _words(claim.text_with_names, code))
        if not any(map(_is_topic, lacking)):
            says_more = bool(_lacking(_telling(claim.text, code), telling))
            ranked.setdefault((len(lacking), says_more), []).append(claim)
    return ranked[min(ranked)] if ranked else []
