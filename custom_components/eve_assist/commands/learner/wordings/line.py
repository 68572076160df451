"""A sentence as a row of units, which still knows how each word was written."""

from collections.abc import Iterator
import re

from msgspec import Struct

from ....language.durations import durations_in
from ....language.text import read
from ..sentence import ParsedSentence
from ..tokens import Token, TokenKind

TEXT = "<text>"
DURATION = "<duration>"
NUMBER = "<number>"
PLACE = "<place>"

type Span = tuple[int, int]
"""The indexes of a first word and of the one after the last."""

_CHUNK = re.compile(r"\S+")
_AROUND_A_VALUE = ' ,.;:!?¿¡"„“”«»'
_QUOTES = frozenset('"„“”«»')
_LONGEST_ABBREVIATION = 3


class Unit(Struct, frozen=True):
    """A word, or the words of one name, number or duration."""

    item: str
    """What it is in a wording: a word without its inflection, or a mark."""
    start: int
    end: int
    value: Token | int | None = None
    """A duration's is its seconds."""


def _aligned(heard: ParsedSentence) -> Iterator[tuple[Token, Span]]:
    """Yield each token with its words. Both halves of a compound have the whole word."""
    words = heard.sentence.words
    at = 0
    is_tail = False
    for token in heard.tokens:
        own = tuple(token.text.split())
        is_head = not is_tail and words[at : at + len(own)] != own
        yield token, (at, at + len(own))
        at += 0 if is_head else len(own)
        is_tail = is_head


def _mark_of(token: Token) -> str | None:
    if token.kind is TokenKind.ENTITY:
        return f"<{token.names[0].domain}>"
    return {TokenKind.PLACE: PLACE, TokenKind.NUMBER: NUMBER}.get(token.kind)


def overlaps(one: Span, other: Span) -> bool:
    """Return whether two spans share a word."""
    return one[0] < other[1] and other[0] < one[1]


class Line:
    """One sentence, prepared for finding slots in it."""

    def __init__(self, text: str, heard: ParsedSentence) -> None:
        self.heard = heard
        self.language = heard.language
        self.words = heard.sentence.words
        self.tokens = list(_aligned(heard))
        self._text = text
        self._chunks = self._split()
        """For each word, the characters between the spaces around it."""
        self.manners = self._covered_by("manners")
        self.articles = self._covered_by("articles")
        idle = self.manners | self.articles
        self.units = [u for u in self._units() if u.value is not None or u.start not in idle]
        self.place_phrases = self._place_phrases()
        """From the unit that opens an "in the kitchen" to that of the kitchen."""

    def _split(self) -> list[Span]:
        chunks: list[Span] = []
        for chunk in _CHUNK.finditer(self._text):
            is_plain = chunk.group().isascii() and chunk.group().isalpha()
            chunks += [chunk.span()] * (1 if is_plain else len(read(chunk.group()).words))
        return chunks if len(chunks) == len(self.words) else []

    def _matches(self, kind: str) -> Iterator[Span]:
        joined = " ".join(self.words)
        pattern = self.language.patterns.get(kind)
        for match in pattern.finditer(joined) if pattern else ():
            start = joined.count(" ", 0, match.start())
            yield start, start + match.group().count(" ") + 1

    def _covered_by(self, kind: str) -> set[int]:
        return {at for span in self._matches(kind) for at in range(*span)}

    def _units(self) -> Iterator[Unit]:
        base = self.language.base
        durations = durations_in(self.words, self.language)
        done = 0
        for token, span in self.tokens:
            for duration in durations:
                if duration.start >= done and overlaps(span, (duration.start, duration.end)):
                    done = duration.end
                    yield Unit(DURATION, duration.start, done, duration.seconds)
                    for at in duration.inner:
                        yield Unit(base(self.words[at]), duration.start, done)
            if span[0] >= done and (mark := _mark_of(token)):
                yield Unit(mark, *span, token)
            else:
                for at, word in enumerate(token.text.split(), span[0]):
                    if at >= done:
                        yield Unit(base(word), at, at + 1)

    def _place_phrases(self) -> dict[int, int]:
        if all(unit.item != PLACE for unit in self.units):
            return {}
        phrases = {}
        starts = {unit.start: at for at, unit in reversed(list(enumerate(self.units)))}
        for start, end in self._matches("locative"):
            if start in starts and end in starts and self.units[starts[end]].item == PLACE:
                phrases[starts[start]] = starts[end]
        return phrases

    def is_whole(self, span: Span) -> bool:
        """Return whether a span is set off by spaces, unlike the "Doh" of "Play-Doh"."""
        start, end = span
        chunks = self._chunks
        if not chunks or (start > 0 and chunks[start - 1] == chunks[start]):
            return False
        return end == len(chunks) or chunks[end] != chunks[end - 1]

    def _written(self, span: Span) -> str:
        return self._text[self._chunks[span[0]][0] : self._chunks[span[1] - 1][1]]

    def spelled(self, span: Span) -> str:
        """Return a whole span as it was written, without the punctuation around it."""
        return " ".join(self._written(span).strip(_AROUND_A_VALUE).split())

    def is_quoted(self, span: Span) -> bool:
        """Return whether quotation marks give a span's borders."""
        written = self._written(span).rstrip(",.;:!?")
        inside = written[1:-1]
        return written[0] in _QUOTES and written[-1] in _QUOTES and _QUOTES.isdisjoint(inside)

    @property
    def has_capitals(self) -> bool:
        """Whether its writer uses capitals, which some recognisers never do."""
        return not (self._text.islower() or self._text.isupper())

    def is_capitalised(self, at: int) -> bool:
        """Return whether a word has a capital that its place in the sentence does not explain."""
        if not self._chunks or self._chunks[at] == self._chunks[0] or self._text.isupper():
            return False
        return self._written((at, at + 1)).lstrip(_AROUND_A_VALUE)[:1].isupper()

    def breaks_before(self, at: int) -> bool:
        """Return whether a comma or a full stop precedes a word. That of "Mr." is neither."""
        if at not in self.heard.sentence.breaks:
            return False
        before = self._written((at - 1, at)) if self._chunks else ""
        is_short = len(before) <= _LONGEST_ABBREVIATION
        return not (is_short and before.endswith(".") and before[0].isupper())
