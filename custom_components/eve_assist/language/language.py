"""What EVE knows about a language before it has heard a sentence."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
import re
from threading import get_ident
from typing import Any

from hassil import parse_sentence
from hassil.sample import sample_expression
import home_assistant_intents
import Stemmer

from .loader import by_language
from .numbers import number_words, words_for_one
from .text import Spellings, fold, letters_of, read
from .word_forms import Rewrites, without_accents

type Rgb = tuple[int, int, int]

_COMMANDS = by_language("commands")
_GRAMMAR = by_language("grammar")
_SAME_WORDS = {code: Rewrites(grammar["same_words"]) for code, grammar in _GRAMMAR.items()}
_SHORTEST_STEM = 4
_UMLAUT = re.compile(r"([aou])e")


def language_code(tag: str) -> str:
    """Reduce a tag such as `de-CH` to the language, so that regions share what is learned."""
    return re.split(r"[-_]", tag, maxsplit=1)[0].lower()


@dataclass(frozen=True, eq=False)
class Language:
    """Function words, number words and colours. Only a language with a file has the first."""

    code: str
    patterns: Mapping[str, re.Pattern[str]] = field(default_factory=dict)
    joints: tuple[str, ...] = ()
    kept_endings: tuple[str, ...] = ()
    capital_nouns: bool = False
    name_forms: Rewrites = field(default_factory=Rewrites)
    plural_forms: Rewrites = field(default_factory=Rewrites)
    """Forms of a name that may be plurals too, and so do not name one device of several."""
    color_forms: Rewrites = field(default_factory=Rewrites)
    separable: Rewrites = field(default_factory=Rewrites)
    links: frozenset[tuple[str, ...]] = frozenset()
    """What may join the words of a name, or be left out there."""
    politeness: frozenset[tuple[str, ...]] = frozenset()
    numbers: Mapping[str, float] = field(default_factory=dict)
    """By their words, written without spaces."""
    colors: Mapping[str, Rgb] = field(default_factory=dict)
    ones: frozenset[str] = frozenset()
    """The forms of "one", which may be articles as well."""

    @property
    def has_vetoes(self) -> bool:
        """Whether it is safe to go beyond exact sentences."""
        return bool(self.patterns)

    @cached_property
    def spellings(self) -> Spellings:
        """Its numbers, colours and politeness, written without spaces."""
        return Spellings([*self.numbers, *self.colors, *map("".join, self.politeness)])

    def finds(self, kind: str, text: str) -> bool:
        """Return whether a pattern of the list `kind` occurs in a text."""
        return kind in self.patterns and self.patterns[kind].search(text) is not None

    def is_exactly(self, kind: str, text: str) -> bool:
        """Return whether a pattern of the list `kind` is the whole text."""
        return kind in self.patterns and self.patterns[kind].fullmatch(text) is not None

    def is_one(self, word: str) -> bool:
        """Return whether a word is a form of "one". Dutch stresses the number: "één"."""
        return word in self.ones or word.replace("é", "e") in self.ones

    def base(self, word: str) -> str:
        """Strip an inflection, unless that could change what is meant."""
        return _base(word, self.code, self.kept_endings) if self.has_vetoes else word

    def as_in_bases(self, text: str) -> str:
        """Spell a text so that the bases of its words can be found in it."""
        return without_accents(text) if self.has_vetoes and _drops_accents(self.code) else text


@lru_cache(maxsize=64)
def _stemmer(code: str, _thread: int) -> Any:
    """Return a stemmer. It must not be shared between threads."""
    return Stemmer.Stemmer(code, 0)


def snowball(word: str, code: str) -> str:
    """Return a word's stem by Snowball's rules. Raises `KeyError` for a language without any."""
    return str(_stemmer(code, get_ident()).stemWord(word))


def _drops_accents(code: str) -> bool:
    return bool(_GRAMMAR[code]["loose_accents"])


def _stem(word: str, code: str) -> str:
    # The stemmer would drop an umlaut, but Rollläden are not the Rollladen.
    masked = _UMLAUT.sub(r"\1\1", word) if code == "de" else word
    stem = snowball(masked, code)
    return word[: len(stem)] if len(stem) >= _SHORTEST_STEM else word


@lru_cache(maxsize=4096)
def _base(word: str, code: str, kept_endings: tuple[str, ...]) -> str:
    word = _SAME_WORDS[code].first(word) or word
    is_kept = word.endswith(kept_endings)
    if len(word) >= _SHORTEST_STEM and _drops_accents(code):
        # An accent on a word's last letter tells it from another: allumé, está.
        word = without_accents(word[:-1]) + word[-1]
    return word if is_kept else _stem(word, code)


def drop_stems() -> None:
    """Keep nothing of the words that were stemmed lately."""
    _base.cache_clear()


def intents_variant(tag: str) -> str:
    """Return under which name Home Assistant's sentences have a language, if they have it."""
    code = language_code(tag)
    names = home_assistant_intents.get_languages()
    regional = (name for name in names if language_code(name) == code)
    return next((name for name in (tag, code, *regional) if name in names), "")


def _wordings(templates: Iterable[str]) -> Iterator[str]:
    for template in templates:
        yield from sample_expression(parse_sentence(template).expression)


def _colors(intents: Mapping[str, Any], rgb_of: Callable[[str], Rgb]) -> dict[str, Rgb]:
    colors: dict[str, Rgb] = {}
    for value in intents.get("lists", {}).get("color", {}).get("values", []):
        try:
            rgb = rgb_of(value["out"])
        except ValueError:
            continue
        for name in _wordings([value["in"]]):
            colors[letters_of(name)] = rgb
    return colors


def _compile(patterns: list[str]) -> re.Pattern[str]:
    # Folding lowers the case, so a pattern cannot use \W, \S or \D.
    body = "|".join(fold(pattern) for pattern in patterns)
    return re.compile(rf"(?<!\S)(?:{body})(?!\S)", re.MULTILINE)


def load_language(code: str, rgb_of: Callable[[str], Rgb]) -> Language:
    """Put a language together from its file and Home Assistant's libraries. It blocks."""
    intents = home_assistant_intents.get_intents(intents_variant(code)) or {}
    grammar = _GRAMMAR.get(code, {})
    politeness = [*intents.get("skip_words", []), *_wordings(grammar.get("politeness", ()))]
    return Language(
        code,
        patterns={kind: _compile(each) for kind, each in _COMMANDS.get(code, {}).items() if each},
        joints=tuple(map(fold, grammar.get("joints", ()))),
        kept_endings=tuple(map(fold, grammar.get("kept_endings", ()))),
        capital_nouns=grammar.get("capital_nouns", False),
        name_forms=Rewrites(grammar.get("name_forms", ())),
        plural_forms=Rewrites(grammar.get("plural_forms", ())),
        color_forms=Rewrites(grammar.get("color_forms", ())),
        separable=Rewrites(grammar.get("separable", ())),
        links=frozenset(read(words).words for words in grammar.get("links", ())),
        politeness=frozenset(read(words).words for words in politeness),
        numbers=number_words(code),
        ones=words_for_one(code),
        colors=_colors(intents, rgb_of),
    )
