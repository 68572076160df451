"""Reads the LLM's reply for what it tells: numbers, states, names, and yes or no."""

from collections.abc import Iterable, Sequence
import re

from ...commands.learner.tokens import TokenKind, Tokens, of_kind, parses
from ...language.talk import last_question
from ...language.text import fold, read
from .inquiry import Inquiry
from .survey import Subject, Survey
from .words import OPPOSITE

_FIRST_WORD = re.compile(r"\W*(\w+)[*_]*\s*(?:[,.!;:\u2013\u2014]|- |$)")
_CLAUSE_END = re.compile(r"[,;.!?](?!\d)|\n")
_LIST_NUMBER = re.compile(r"^\s*\d+[.)]\s", re.MULTILINE)
_ASIDE = re.compile(r"\s*[(\[].*| - .*")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_LONGEST_UNIT = 2
_EXACT = 1e-6


def phrase_of(text: str) -> str:
    """Return a text's words as they are compared."""
    return " ".join(read(text).words)


def _said_as(text: str, number: float) -> list[tuple[float, float]]:
    """Return what a number may be, each with how far it may have been rounded."""
    decimals = len(text.partition(".")[2]) if text[-1].isdigit() else int(number % 1 > 0)
    ways = [(abs(number), 0.5 / 10**decimals)]
    return [*ways, (number * 1000, 0.5)] if _THOUSANDS.fullmatch(text) else ways


class HeardReply:
    """One reply to one sentence."""

    def __init__(self, text: str, inquiry: Inquiry, survey: Survey) -> None:
        self._inquiry = inquiry
        self._survey = survey
        self._text = _LIST_NUMBER.sub("", text)
        self.phrase = phrase_of(self._text)
        tokens = self._tokens(self._text)
        self.numbers = [_said_as(t.text, t.number) for t in of_kind(tokens, TokenKind.NUMBER)]
        self.things = {n.id for token in of_kind(tokens, TokenKind.ENTITY) for n in token.names}
        self.areas = {n.id for token in of_kind(tokens, TokenKind.PLACE) for n in token.names}
        first = _FIRST_WORD.match(text)
        word = fold(first[1]) if first else ""
        self.says_yes: bool | None = None
        if inquiry.words.finds("affirming", word) or inquiry.words.finds("denying", word):
            self.says_yes = inquiry.words.finds("affirming", word)
        rest = text[first.end() :] if first and self.says_yes is not None else text
        self._clauses = [self._unnamed(clause) for clause in _CLAUSE_END.split(rest)]

    def _tokens(self, text: str) -> Tokens:
        inquiry = self._inquiry
        return parses(read(text), self._survey.gazetteer(inquiry.words), inquiry.language)[0]

    def _unnamed(self, text: str) -> str:
        return " ".join(token.text for token in self._tokens(text) if not token.names)

    def _negates(self, clause: str) -> bool:
        inquiry = self._inquiry
        return inquiry.language.finds("negation", clause) or inquiry.words.finds("denying", clause)

    @property
    def negates(self) -> bool:
        """Whether it holds a negation, besides a leading no."""
        return any(map(self._negates, self._clauses))

    def holds(self, text: str) -> bool:
        """Return whether it holds a title or an item, perhaps without what that has in brackets."""
        return bool(self._as_held(text))

    def _as_held(self, text: str) -> str:
        forms = (phrase_of(text), phrase_of(_ASIDE.sub("", text)))
        return next((form for form in forms if form and f" {form} " in f" {self.phrase} "), "")

    def mentions(self, subject: Subject) -> bool:
        """Return whether it names a subject or its room."""
        return subject.key in self.things or subject.area_id in self.areas

    def may_be_about(self, subject: Subject) -> bool:
        """Return whether it names a subject, or else nothing that is elsewhere."""
        elsewhere = self.areas and subject.area_id
        return self.mentions(subject) or not (self.things or elsewhere)

    def places_of(self, values: Iterable[float]) -> set[int]:
        """Return which of its numbers are one of some values, rounded or not."""
        return {
            place
            for value in values
            for place, ways in enumerate(self.numbers)
            if any(abs(abs(value) - said) <= leeway + _EXACT for said, leeway in ways)
        }

    def states(self, pair: tuple[str, ...]) -> set[str]:
        """Return the states that it tells. "Not open" is closed."""
        told = set()
        for clause in self._clauses:
            # The last, because "on" and "auf" are prepositions too.
            for state in self._inquiry.words.states_in(clause, pair)[-1:]:
                told.add(OPPOSITE[state] if self._negates(clause) else state)
        return told

    def _without(self, told: Sequence[str]) -> str:
        phrase = f" {self.phrase} "
        for text in sorted(filter(None, map(self._as_held, told)), key=len, reverse=True):
            phrase = phrase.replace(f" {text} ", " ")
        return phrase

    def numbers_besides(self, told: Sequence[str]) -> list[float]:
        """Return its numbers outside some titles or items."""
        tokens = self._tokens(self._without(told))
        return [token.number for token in of_kind(tokens, TokenKind.NUMBER)]

    def hedges(self, told: Sequence[str] = ()) -> bool:
        """Return whether it doubts, advises, explains or asks back."""
        if self._inquiry.words.finds("hedge", self._unnamed(self._without(told))):
            return True
        has_own_mark = any("?" in text for text in told)
        return not has_own_mark and bool(last_question(self._text, self._inquiry.language.code))

    def extra_words(self, subjects: Sequence[Subject], told: Sequence[str] = ()) -> int:
        """Count the words that neither repeat the question nor tell the answer."""
        inquiry = self._inquiry
        words = inquiry.words
        known = {*inquiry.parts, *(word for subject in subjects for word in subject.words)}
        extra = {
            token.text
            for token in of_kind(self._tokens(self._without(told)), TokenKind.WORD)
            if len(token.text) > _LONGEST_UNIT
        }
        extra -= known | words.plain
        return sum(not (words.is_state(word) or words.is_noun(word)) for word in extra)
