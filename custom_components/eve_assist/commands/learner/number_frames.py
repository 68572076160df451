"""The frame of a number: what stands around it, and so says what it is a number of."""

from enum import Enum, auto

from msgspec import Struct

from ...language.language import Language
from .corpus import Corpus
from .tokens import Token, TokenKind, Tokens, of_kind

_ONE_DIGIT = 10
_LARGEST_PERCENTAGE = 100
_RISING = ("turn_on", "up", "open_cover", "open_valve")
_FALLING = ("turn_off", "down", "close_cover", "close_valve")
_EACH_WAY_NEEDED = 2
_MOST_IMBALANCE = 3
_MOST_IN_STEPS = 0.8


class Shape(Enum):
    """What a number looks like. Evidence for one shape says nothing about another."""

    PLAIN = auto()
    SMALL = auto()
    """With no unit it may be a count, a channel or a step on a dial."""
    LARGE = auto()
    NEGATIVE = auto()
    CLOCK = auto()


class NumberFrame(Struct, frozen=True, gc=False):
    """The number's surroundings: "up to 20 percent" is not "up 20 percent"."""

    lead: str
    """The word before it, or the mark of a slot."""
    shape: Shape
    unit: str = ""
    quantity: frozenset[str] = frozenset()
    """With no unit, the words such as "volume" that stand in for one."""

    @property
    def is_bare(self) -> bool:
        """Whether no word says what it measures."""
        return not (self.unit or self.quantity)


def _shown(token: Token, language: Language) -> str:
    if token.names:
        return "<name>"
    return f"<{token.kind}>" if token.is_slot else language.base(token.text)


def _shape(token: Token, *, has_unit: bool) -> Shape:
    if token.number < 0:
        return Shape.NEGATIVE
    if has_unit:
        return Shape.PLAIN
    if token.looks_like_a_time:
        return Shape.CLOCK
    if 0 < token.number < _ONE_DIGIT:
        return Shape.SMALL
    return Shape.LARGE if token.number > _LARGEST_PERCENTAGE else Shape.PLAIN


def _around_numbers(tokens: Tokens) -> list[tuple[Token | None, Token, Token | None]]:
    spoken = [token for token in tokens if token.kind is not TokenKind.POLITENESS]
    triples = zip([None, *spoken], spoken, [*spoken[1:], None], strict=False)
    return [triple for triple in triples if triple[1].kind is TokenKind.NUMBER]


def quantities_in(tokens: Tokens, language: Language) -> frozenset[str]:
    """Return the words that name something measurable, such as "volume", in compounds too."""
    found = set()
    for token in of_kind(tokens, TokenKind.WORD):
        endings = (token.text[cut:] for cut in range(len(token.text)))
        if word := next((e for e in endings if language.is_exactly("quantity", e)), None):
            found.add(language.base(word))
    return frozenset(found)


def number_frames(tokens: Tokens, language: Language) -> list[NumberFrame]:
    """Return the frame of each number of a sentence."""
    frames = []
    for before, number, after in _around_numbers(tokens):
        lead = _shown(before, language) if before else ""
        if after and language.is_exactly("unit", after.text):
            shape = _shape(number, has_unit=True)
            frames.append(NumberFrame(lead, shape, unit=_shown(after, language)))
            continue
        quantity = quantities_in(tokens, language)
        frames.append(NumberFrame(lead, _shape(number, has_unit=False), quantity=quantity))
    return frames


def words_after_numbers(tokens: Tokens, language: Language) -> set[str]:
    """Return what directly follows the numbers. It may be what they count: "two blinds"."""
    return {_shown(after, language) for _, _, after in _around_numbers(tokens) if after}


def is_directionless(word: str, corpus: Corpus) -> bool:
    """Return whether a word goes both ways, like "the" and "lights" and unlike "up" and "close".

    Any other word may turn a level into a step, or count it from the other end.
    """
    # "More" goes up and down, but always by a step.
    if corpus.verbs.share(word, "up") + corpus.verbs.share(word, "down") > _MOST_IN_STEPS:
        return False
    rising = sum(corpus.verbs.seen(word, verb) for verb in _RISING)
    falling = sum(corpus.verbs.seen(word, verb) for verb in _FALLING)
    fewer = min(rising, falling)
    return fewer >= _EACH_WAY_NEEDED and fewer * _MOST_IMBALANCE >= max(rising, falling)
