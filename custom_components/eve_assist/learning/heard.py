"""A sentence, read in every way that the later stages need."""

from dataclasses import dataclass
from functools import cached_property

from ..model.home import Name
from ..model.plan import Scope
from .language import Language
from .text import Sentence, read
from .tokens import Gazetteer, Kind, Tokens, names_in, of_kind, parses
from .vetoes import Screen


@dataclass(frozen=True)
class Heard:
    """A text with its words and tokens."""

    sentence: Sentence
    language: Language
    parses: tuple[Tokens, ...]

    @classmethod
    def of(cls, text: str, gazetteer: Gazetteer, language: Language) -> Heard:
        """Read a text with the names of a home."""
        sentence = read(text)
        return cls(sentence, language, parses(sentence, gazetteer, language))

    @property
    def tokens(self) -> Tokens:
        """The reading that takes every name as one."""
        return self.parses[0]

    @cached_property
    def screen(self) -> Screen:
        """What the function words say about it."""
        return Screen(self.sentence, self.tokens, self.language)

    @cached_property
    def names(self) -> tuple[Name, ...]:
        """Everything that it may name."""
        return names_in(self.parses)

    @property
    def numbers(self) -> list[float]:
        """The numbers in it, in digits or words."""
        return [token.number for token in of_kind(self.tokens, Kind.NUMBER)]

    def mentions(self, scope: Scope, id_: str | None) -> bool:
        """Return whether it holds a name of this entity, area or floor."""
        return any(name.scope is scope and name.id == id_ for name in self.names)
