"""Reads a sentence as a wording and the values in its slots."""

from collections.abc import Sequence
from copy import replace

from msgspec import Struct

from ....model.decision import Utterance
from ..tokens import Token, TokenKind
from ..vetoes import Vetoes
from .line import DURATION, TEXT, Line, Span, overlaps

type Wording = tuple[str, ...]
"""Words and marks in their order, without articles, manners and an "in the kitchen"."""

_HIDDEN = Token(TokenKind.WORD, "_")


class Filling(Struct, frozen=True, gc=False):
    """What one sentence puts into a wording."""

    wording: Wording
    texts: tuple[str, ...] = ()
    """As they were written."""
    values: tuple[Token | int, ...] = ()
    """The names, numbers and durations."""
    place: Token | None = None
    """That of an "in the kitchen", which any wording may be given."""
    neighbours: tuple[tuple[str, str], ...] = ()
    """The words before and after each text."""

    @property
    def value(self) -> tuple[object, ...]:
        """Equal for all sentences that say the same in the slots, whatever they name."""
        said = [each if isinstance(each, int) else each.number for each in self.values]
        return *(text.casefold() for text in self.texts), *filter(None, said)


def filling_of(line: Line, spans: Sequence[Span]) -> Filling:
    """Return the reading in which some spans are free text."""
    wording: list[str] = []
    values: list[Token | int] = []
    place = None
    last_span = None
    resume = 0
    for at, unit in enumerate(line.units):
        span = next((span for span in spans if overlaps(span, (unit.start, unit.end))), None)
        if at < resume or (span and span == last_span):
            continue
        if span:
            wording.append(TEXT)
            last_span = span
        elif place is None and (last := _place_phrase(line, at, spans)) is not None:
            place = line.units[last].value
            resume = last + 1
        else:
            wording.append(unit.item)
            values += [] if unit.value is None else [unit.value]
    words = ("", *line.words, "")
    return Filling(
        tuple(wording),
        tuple(map(line.spelled, spans)),
        tuple(values),
        place if isinstance(place, Token) else None,
        tuple((words[start], words[end + 1]) for start, end in spans),
    )


def _place_phrase(line: Line, at: int, spans: Sequence[Span]) -> int | None:
    last = line.place_phrases.get(at)
    if last is None:
        return None
    phrase = line.units[at].start, line.units[last].end
    return None if any(overlaps(phrase, span) for span in spans) else last


def vetoes_around(line: Line, spans: Sequence[Span]) -> Vetoes:
    """Return what the function words outside the texts and durations say."""
    durations = [(unit.start, unit.end) for unit in line.units if unit.item == DURATION]
    hidden = [*spans, *durations]
    tokens: list[Token] = []
    for token, span in line.tokens:
        if not any(overlaps(span, other) for other in hidden):
            tokens.append(token)
        elif not tokens or tokens[-1].text != _HIDDEN.text:
            tokens.append(replace(_HIDDEN, after_break=token.after_break))
    return Vetoes(line.heard.sentence, tuple(tokens), line.language)


def alone(utterance: Utterance) -> Utterance:
    """Return a sentence as if it had opened its conversation."""
    return replace(utterance, follows=False, answers=False, previous=())
