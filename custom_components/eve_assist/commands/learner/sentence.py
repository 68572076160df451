"""A sentence, read in every way that the later stages need."""

from msgspec import Struct

from ...language.language import Language
from ...language.text import Sentence, read
from ...model.home import Name
from ...model.plan import Scope
from ...model.sharing import Share
from .tokens import Gazetteer, TokenKind, Tokens, names_in, of_kind, parses
from .vetoes import Vetoes


class ParsedSentence(Struct, eq=False, gc=False):
    """A text with its words and tokens."""

    sentence: Sentence
    language: Language
    tokens: Tokens
    """The reading that takes every name as one."""
    without_entities: Tokens | None = None
    """The other reading, if it names an entity."""
    _vetoes: Vetoes | None = None
    _names: tuple[Name, ...] | None = None

    @classmethod
    def of(cls, text: str, gazetteer: Gazetteer, language: Language) -> ParsedSentence:
        """Read a text with the names of a home."""
        sentence = read(text)
        tokens, *other = parses(sentence, gazetteer, language)
        return cls(sentence, language, tokens, other[0] if other else None)

    def for_keeping(self, share: Share) -> ParsedSentence:
        """Return one that takes little memory. Of the other reading it keeps only the names."""
        kept = ParsedSentence(self.sentence, self.language, tuple(map(share, self.tokens)))
        kept._names = share(self.names)
        return kept

    @property
    def parses(self) -> tuple[Tokens, ...]:
        """Its one or two readings."""
        other = self.without_entities
        return (self.tokens,) if other is None else (self.tokens, other)

    @property
    def vetoes(self) -> Vetoes:
        """What the function words say about it."""
        if self._vetoes is None:
            self._vetoes = Vetoes(self.sentence, self.tokens, self.language)
        return self._vetoes

    @property
    def names(self) -> tuple[Name, ...]:
        """Everything that it may name."""
        if self._names is None:
            self._names = names_in(self.parses)
        return self._names

    @property
    def numbers(self) -> list[float]:
        """The numbers in it, in digits or words."""
        return [token.number for token in of_kind(self.tokens, TokenKind.NUMBER)]

    def mentions(self, scope: Scope, id_: str | None) -> bool:
        """Return whether it holds a name of this entity, area or floor."""
        return any(name.scope is scope and name.id == id_ for name in self.names)
