"""Reads a sentence as a possible question: its wording, and what fills the slots."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from ...commands.learner.tokens import TokenKind, Tokens, of_kind, parses
from ...commands.learner.vetoes import Vetoes
from ...language.language import Language
from ...language.text import read
from ...model.decision import Utterance
from ...model.question import Asks
from .survey import Survey
from .words import QuestionWords, question_words

ROOM = "{room}"
THING = "{thing}"
ITEM = "{item}"
BY_WORDS = "?"
BY_MARK = "??"
"""Only the question mark tells it from a command or a statement."""
_SLOTS = {TokenKind.PLACE: ROOM, TokenKind.ENTITY: THING}
_LONGEST_QUESTION = 20
_LONGEST_ITEM = 3


class Inquiry(Struct, frozen=True, kw_only=True):
    """A sentence that may be a question about the home."""

    utterance: Utterance
    language: Language
    words: QuestionWords
    parts: tuple[str, ...]
    """Its words and slots, without courtesies."""
    form: str
    """How it shows that it asks. Empty for "kitchen temperature, please"."""
    areas: frozenset[str] | None
    things: frozenset[str]
    strangers: tuple[str, ...]
    """Common names of rooms that the home does not have."""
    has_opener: bool
    is_beyond: bool
    """It speaks of another time, a reason, advice or a condition."""
    may_lean: bool
    """Its "it" may be something of the last turn."""

    @property
    def text(self) -> str:
        """Its parts, for the patterns."""
        return " ".join(self.parts)

    @property
    def wording(self) -> str:
        """What it shares with the same question in another order, or about another room."""
        return self._wording(self.parts)

    @property
    def content(self) -> list[str]:
        """The words that say what it is about."""
        words = self.words
        own = (word for word in self.parts if word not in (ROOM, THING) and word not in words.idle)
        return [word for word in own if word not in words.stop or words.is_state(word)]

    def _wording(self, parts: Sequence[str]) -> str:
        kept = sorted(part for part in parts if part not in self.words.idle)
        return " ".join([*kept, self.form]).strip()

    def _may_be_of_an_item(self, word: str) -> bool:
        if word in (ROOM, THING) or word in self.words.stop or word in self.words.idle:
            return False
        return not any(self.language.finds(kind, word) for kind in ("vague", "everywhere"))

    def with_items(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Yield each run of words that could be an item of a list, after the wording around it."""
        parts = self.parts
        for start in range(len(parts)):
            for end in range(start + 1, min(start + _LONGEST_ITEM, len(parts)) + 1):
                if not self._may_be_of_an_item(parts[end - 1]):
                    break
                yield self._wording([*parts[:start], ITEM, *parts[end:]]), parts[start:end]

    def may_ask(self, asks: Asks) -> bool:
        """Return whether its words allow a kind of question, whatever the LLM replies."""
        if asks is Asks.TIME_LEFT:
            # "When does the timer go off?" is about now.
            rest = self.words.pattern("due").sub("", self.text)
            return not (self.things or self.words.finds("beyond", rest))
        if self.is_beyond or (self.may_lean and asks is not Asks.PLAYING):
            return False
        if asks is Asks.STATE:
            return bool(self.form) and not self.words.finds("manner", self.text)
        return bool(self.form) or asks is not Asks.HAS_ITEM


def _shown(tokens: Tokens, *, polite: bool) -> str:
    kept = (token for token in tokens if polite or token.kind is not TokenKind.POLITENESS)
    return " ".join(_SLOTS.get(token.kind, token.text) for token in kept)


def _form(tokens: Tokens, language: Language, words: QuestionWords, *, has_mark: bool) -> str:
    whole = _shown(tokens, polite=True)
    bare = _shown(tokens, polite=False)
    if words.finds("opener", bare) or words.finds("asking", bare):
        return BY_WORDS
    if language.finds("question", f"{whole}\n{bare}"):
        return BY_WORDS
    return BY_MARK if has_mark and whole == bare and not language.finds("request", whole) else ""


def _areas(tokens: Tokens, survey: Survey) -> frozenset[str] | None:
    ids = [name.id for token in of_kind(tokens, TokenKind.PLACE) for name in token.names[:1]]
    return survey.floors.get(ids[0], frozenset(ids)) if ids else None


def inquiry_of(utterance: Utterance, language: Language, survey: Survey) -> Inquiry | None:
    """Read a sentence, unless it cannot be one plain question."""
    sentence = read(utterance.text)
    if utterance.answers or not 0 < len(sentence.words) <= _LONGEST_QUESTION:
        return None
    words = question_words(language.code)
    tokens = parses(sentence, survey.gazetteer(words), language)[0]
    text, openers = words.pattern("opener").subn("", _shown(tokens, polite=False))
    parts = tuple(text.split())
    text = " ".join(parts)
    if of_kind(tokens, TokenKind.NUMBER) or parts.count(ROOM) > 1 or parts.count(THING) > 1:
        return None
    if any(language.finds(kind, text) for kind in ("negation", "exception", "conjunction")):
        return None
    form = _form(tokens, language, words, has_mark=sentence.asks)
    vetoes = Vetoes(sentence, tokens, language)
    if not form and vetoes.is_statement:
        return None
    is_placed = ROOM in parts or THING in parts or language.finds("here", text)
    named = of_kind(tokens, TokenKind.ENTITY)
    return Inquiry(
        utterance=utterance,
        language=language,
        words=words,
        parts=parts,
        form=form,
        areas=_areas(tokens, survey),
        things=frozenset(name.id for token in named for name in token.names),
        strangers=tuple(vetoes.unknown_places),
        has_opener=bool(openers) or language.finds("request", _shown(tokens, polite=True)),
        is_beyond=words.finds("beyond", text) or language.finds("delay", text),
        may_lean=utterance.follows and not is_placed and vetoes.refers_back,
    )
