"""Finds the names, numbers, colours and politeness among a sentence's words."""

from collections.abc import Hashable, Iterable, Iterator
from copy import replace
from enum import StrEnum
import re

from msgspec import Struct

from ...language.language import Language, Rgb
from ...language.text import Sentence, Spellings, digits, name_words
from ...language.word_forms import without_accents
from ...model.home import Name
from ...model.plan import Scope
from .bent_names import bent_spellings

_LONGEST_SLOT = 7
_SHORTEST_PART = 3
_SHORTEST_HEAD = 4
_VOWELS = "aeiouy"
_CLOCK = re.compile(r"([01]?\d|2[0-4])\.[0-5]\d")


class TokenKind(StrEnum):
    """What a token is."""

    WORD = "word"
    POLITENESS = "politeness"
    PLACE = "place"
    ENTITY = "entity"
    NUMBER = "number"
    COLOR = "color"


class Token(Struct, frozen=True, gc=False):
    """One word, or several that mean one thing."""

    kind: TokenKind
    text: str
    names: tuple[Name, ...] = ()
    number: float = 0
    color: Rgb | None = None
    after_break: bool = False

    @property
    def is_slot(self) -> bool:
        """Whether it carries a value of its own."""
        return self.kind not in (TokenKind.WORD, TokenKind.POLITENESS)

    @property
    def value(self) -> Hashable:
        """What a slot's token stands for, however it was worded."""
        return self.names[0].id if self.names else self.color or self.number

    @property
    def looks_like_a_time(self) -> bool:
        """Whether it is a number that is written like 7.30."""
        return _CLOCK.fullmatch(self.text) is not None


type Tokens = tuple[Token, ...]


def _hurried_spellings(letters: str, name: Name) -> set[str]:
    """Return a name without its accents, unless that may be another word: Fermé, "ferme"."""
    if letters.isascii() or len(letters) <= _SHORTEST_HEAD:
        return set()
    if len(name_words(name.text)) == 1 and name.scope is Scope.ENTITY:
        return {without_accents(letters[:-1]) + letters[-1]} - {letters}
    return {without_accents(letters)} - {letters}


class Gazetteer:
    """Names by their words, written without spaces so that "Steh Lampe" is the Stehlampe."""

    def __init__(self, names: Iterable[Name]) -> None:
        self._names: dict[tuple[TokenKind, str], tuple[Name, ...]] = {}
        for name in names:
            kind = TokenKind.ENTITY if name.scope is Scope.ENTITY else TokenKind.PLACE
            key = kind, "".join(name_words(name.text))
            known = self._names.get(key, ())
            if not known or all(other.id != name.id for other in known):
                self._names[key] = (*known, name)
        self._unaccented: dict[tuple[TokenKind, str], tuple[Name, ...]] = {}
        for (kind, letters), called in self._names.items():
            for bare in _hurried_spellings(letters, called[0]):
                self._unaccented[kind, bare] = (*self._unaccented.get((kind, bare), ()), *called)
        self.spellings = Spellings(letters for _, letters in (*self._names, *self._unaccented))

    def get(self, kind: TokenKind, letters: str) -> tuple[Name, ...]:
        """Return everything of a kind that is called this."""
        return self._names.get((kind, letters)) or self._unaccented.get((kind, letters), ())

    def names(self) -> Iterator[Name]:
        """Yield all that it holds."""
        for names in self._names.values():
            yield from names


def _is_unique(token: Token) -> bool:
    """Return whether a name's plural could mean nothing else."""
    return token.kind is TokenKind.PLACE or token.names[0].only_one


class _Scanner:
    def __init__(
        self, gazetteer: Gazetteer, language: Language, kinds: tuple[TokenKind, ...]
    ) -> None:
        self._gazetteer, self._language, self._kinds = gazetteer, language, kinds

    def _name(self, text: str, letters: str) -> Token | None:
        for kind in self._kinds:
            if names := self._gazetteer.get(kind, letters):
                return Token(kind, text, names)
        return None

    def _joints(self, text: str) -> Iterator[str]:
        """Yield the endings that a text may have. Only a possessive stands apart as a word."""
        return (j for j in self._language.joints if j == "s" or not text.endswith(f" {j}"))

    def _inflected_name(self, text: str, letters: str) -> Token | None:
        for joint in self._joints(text):
            stem = letters.removesuffix(joint)
            token = self._name(text, stem) if len(stem) >= _SHORTEST_HEAD else None
            if token and _is_unique(token):
                return token
        return None

    def _may_be_named(self, letters: str) -> bool:
        return self._gazetteer.spellings.begin_with(letters[:_SHORTEST_HEAD])

    def _may_go_on(self, letters: str) -> bool:
        names, others = self._gazetteer.spellings, self._language.spellings
        return names.begin_with(letters) or others.begin_with(letters)

    def _slot(self, words: tuple[str, ...]) -> Token | None:
        text, letters, language = " ".join(words), "".join(words), self._language
        if self._may_be_named(letters) and (
            token := self._name(text, letters) or self._inflected_name(text, letters)
        ):
            return token
        if language.is_exactly("plain", text):
            return Token(TokenKind.WORD, text)
        if (number := language.numbers.get(letters, digits(text))) is not None:
            return Token(TokenKind.NUMBER, text, number=number)
        for joint in ("", *self._joints(text)) if letters.endswith(language.joints) else ("",):
            if color := language.colors.get(letters.removesuffix(joint)):
                return Token(TokenKind.COLOR, text, color=color)
        for form in language.color_forms.every(text):
            if color := language.colors.get(form):
                return Token(TokenKind.COLOR, text, color=color)
        return Token(TokenKind.POLITENESS, text) if words in language.politeness else None

    def _without_joint(self, head: str, tail: str) -> str:
        """Drop the n of Küchenlicht, but not the s of Flursteckdose."""
        for joint in sorted(self._language.joints, key=len, reverse=True):
            rest = tail.removeprefix(joint)
            if rest == tail or len(rest) < _SHORTEST_PART or joint[-1] in _VOWELS:
                continue
            begins_a_word = rest[0] in (_VOWELS + "cptk" if joint[-1] == "s" else _VOWELS)
            if not begins_a_word or (joint == "n" and head.endswith("e")):
                return rest
        return tail

    def _compound(self, word: str) -> Tokens:
        longest_head = len(word) - _SHORTEST_PART if self._may_be_named(word) else 0
        for cut in range(longest_head, _SHORTEST_HEAD - 1, -1):
            if head := self._name(word[:cut], word[:cut]):
                return head, Token(TokenKind.WORD, self._without_joint(word[:cut], word[cut:]))
        return (Token(TokenKind.WORD, word),)

    def _longest(self, run: tuple[str, ...], *, every_length: bool) -> tuple[Tokens, int] | None:
        """Return the longest slot of several words that a run begins with, and their number."""
        most = len(run) if every_length else min(len(run), 2)
        while most < len(run) and self._may_go_on("".join(run[:most])):
            most += 1
        for length in range(most, 1, -1):
            if slot := self._slot(run[:length]):
                return (slot,), length
        return None

    def _may_mean_a_room(self, name: Name, words: tuple[str, ...]) -> bool:
        """Return whether the words may mean any such device of a room that they end in.

        "Lampe du bureau" is the Lampe bureau that stands there, but not the Lampe de bureau.
        """
        rooms = [
            room.id
            for at in range(1, len(words))
            for room in self._gazetteer.get(TokenKind.PLACE, "".join(words[at:]))
            if room.scope is Scope.AREA
        ]
        if not rooms or name.scope is not Scope.ENTITY:
            return False
        is_linked = any((word,) in self._language.links for word in name_words(name.text))
        return is_linked or name.area_id not in rooms

    def _bent_names(self, run: tuple[str, ...], *, plurals: bool) -> Iterator[tuple[int, Token]]:
        spellings = self._gazetteer.spellings
        for length, begun in bent_spellings(run, spellings, self._language, plurals=plurals):
            for letters in sorted(begun):
                token = self._name(" ".join(run[:length]), letters)
                if token is None or (plurals and not _is_unique(token)):
                    continue
                if not any(self._may_mean_a_room(name, run[:length]) for name in token.names):
                    yield length, token

    def _bent_name(self, run: tuple[str, ...], *, longer_than: int) -> tuple[Tokens, int] | None:
        """Return the longest name in another form that a run begins with, and its length."""
        found = list(self._bent_names(run, plurals=False))
        if self._language.plural_forms:
            found += self._bent_names(run, plurals=True)
        length, first = max(found, key=lambda each: each[0], default=(0, None))
        if first is None or length <= longer_than:
            return None
        # A form of two names stands for both, which leaves the choice to the LLM.
        alike = [token for words, token in found if words == length and token.kind is first.kind]
        names = {name.id: name for token in alike for name in token.names}
        return (replace(first, names=tuple(names.values())),), length

    def scan(self, sentence: Sentence) -> Iterator[Token]:
        """Take the longest slot at each place. None reaches across a comma."""
        words, start = sentence.words, 0
        has_plain_phrase = self._language.finds("plain", " ".join(words))
        may_bend = bool(self._language.name_forms or self._language.links)
        while start < len(words):
            word = words[start]
            slot = self._slot((word,))
            tokens = (slot,) if slot else self._compound(word)
            length = 1
            may_go_on = self._may_go_on(word) or has_plain_phrase
            if may_go_on or may_bend:
                stops = (at for at in sentence.breaks if at > start)
                run = words[start : min(start + _LONGEST_SLOT, len(words), *stops)]
                if may_go_on and (longest := self._longest(run, every_length=has_plain_phrase)):
                    tokens, length = longest
                taken = length if slot or length > 1 else 0
                if may_bend and (bent := self._bent_name(run, longer_than=taken)):
                    tokens, length = bent
            if start in sentence.breaks:
                tokens = replace(tokens[0], after_break=True), *tokens[1:]
            yield from tokens
            start += length


def parses(sentence: Sentence, gazetteer: Gazetteer, language: Language) -> tuple[Tokens, ...]:
    """Read a sentence with its entity names, then without: "kitchen light" can be either."""
    full = tuple(_Scanner(gazetteer, language, (TokenKind.ENTITY, TokenKind.PLACE)).scan(sentence))
    if all(token.kind is not TokenKind.ENTITY for token in full):
        return (full,)
    return full, tuple(_Scanner(gazetteer, language, (TokenKind.PLACE,)).scan(sentence))


def counting_one(tokens: Tokens, language: Language) -> Tokens | None:
    """Return the reading of "one portion" as a number, if no other word could be the number."""
    found = [at for at, token in enumerate(tokens) if language.is_one(token.text)]
    if len(found) != 1 or any(token.kind is TokenKind.NUMBER for token in tokens):
        return None
    at = found[0]
    # At the end it is a particle or a pronoun: "schalte es ein", "the big one".
    if [token.kind for token in tokens[at : at + 2]] != [TokenKind.WORD, TokenKind.WORD]:
        return None
    return *tokens[:at], replace(tokens[at], kind=TokenKind.NUMBER, number=1), *tokens[at + 1 :]


def names_in(readings: Iterable[Tokens]) -> tuple[Name, ...]:
    """Return the names that any reading of a sentence holds."""
    return tuple(
        dict.fromkeys(name for tokens in readings for token in tokens for name in token.names)
    )


def of_kind(tokens: Tokens, kind: TokenKind) -> list[Token]:
    """Return the tokens of one kind."""
    return [token for token in tokens if token.kind is kind]
