"""What EVE knows about a language before it has heard a sentence."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
import re
from threading import get_ident
from typing import Any

from hassil import parse_sentence
from hassil.sample import sample_expression
import home_assistant_intents
import Stemmer
from unicode_rbnf import RbnfEngine

from .loader import by_language
from .text import Spellings, fold, read

type Rgb = tuple[int, int, int]

_COMMANDS = by_language("commands")
_GRAMMAR = by_language("grammar")
_SHORTEST_STEM = 4
_UMLAUT = re.compile(r"([aou])e")


@lru_cache(maxsize=64)
def language_code(tag: str) -> str:
    """Reduce a tag such as `de-CH` to the language, so that regions share what is learned."""
    return re.split(r"[-_]", tag, maxsplit=1)[0].lower()


@dataclass(frozen=True, eq=False)
class Language:
    """Function words, number words and colours. All empty for a language with no list."""

    code: str
    patterns: Mapping[str, re.Pattern[str]] = field(default_factory=dict)
    joints: tuple[str, ...] = ()
    kept_endings: tuple[str, ...] = ()
    politeness: frozenset[tuple[str, ...]] = frozenset()
    numbers: Mapping[str, float] = field(default_factory=dict)
    """By their words, written without spaces."""
    colors: Mapping[str, Rgb] = field(default_factory=dict)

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

    def base(self, word: str) -> str:
        """Strip an inflection, unless that could change what is meant."""
        if not self.has_vetoes or word.endswith(self.kept_endings):
            return word
        return _stem(word, self.code)


@lru_cache(maxsize=64)
def _stemmer(code: str, _thread: int) -> Any:
    """Return a stemmer. It must not be shared between threads."""
    return Stemmer.Stemmer(code, 0)


def snowball(word: str, code: str) -> str:
    """Return a word's stem by Snowball's rules. Raises `KeyError` for a language without any."""
    return str(_stemmer(code, get_ident()).stemWord(word))


@lru_cache(maxsize=4096)
def _stem(word: str, code: str) -> str:
    # The stemmer would drop an umlaut, but Rollläden are not the Rollladen.
    masked = _UMLAUT.sub(r"\1\1", word) if code == "de" else word
    stem = snowball(masked, code)
    return word[: len(stem)] if len(stem) >= _SHORTEST_STEM else word


def drop_stems() -> None:
    """Keep nothing of the words that were stemmed lately."""
    _stem.cache_clear()


def _joined(text: str) -> str:
    return "".join(read(text).words)


def _numbers(code: str) -> dict[str, float]:
    engine = RbnfEngine.for_language(code)

    def spellings(number: float) -> set[str]:
        return {_joined(text) for text in engine.format_number(number).text_by_ruleset.values()}

    # "One" is left out, because in most languages it is also the article.
    numbers: dict[str, float] = {
        words: number for number in (0, *range(2, 101)) for words in spellings(number)
    }
    for one in spellings(1):
        numbers |= {words.removeprefix(one): 100 for words in spellings(100)}
    point = read(engine.format_number(2.5).text).words[1]
    whole = dict(numbers)
    for five in spellings(5):
        numbers |= {words + point + five: number + 0.5 for words, number in whole.items()}
    return numbers


def _expansions(template: str) -> Iterator[str]:
    return iter(sample_expression(parse_sentence(template).expression))


def _colors(intents: Mapping[str, Any], rgb_of: Callable[[str], Rgb]) -> dict[str, Rgb]:
    colors: dict[str, Rgb] = {}
    for value in intents["lists"].get("color", {}).get("values", []):
        try:
            rgb = rgb_of(value["out"])
        except ValueError:
            continue
        colors |= dict.fromkeys(map(_joined, _expansions(value["in"])), rgb)
    return colors


def _compile(patterns: list[str]) -> re.Pattern[str]:
    # Folding lowers the case, so a pattern cannot use \W, \S or \D.
    body = "|".join(fold(pattern) for pattern in patterns)
    return re.compile(rf"(?<!\S)(?:{body})(?!\S)", re.MULTILINE)


def load_language(code: str, rgb_of: Callable[[str], Rgb]) -> Language:
    """Read a language's data from disk."""
    if code not in _COMMANDS:
        return Language(code)
    intents = home_assistant_intents.get_intents(code) or {"lists": {}}
    return Language(
        code,
        patterns={kind: _compile(each) for kind, each in _COMMANDS[code].items() if each},
        joints=tuple(map(fold, _GRAMMAR[code]["joints"])),
        kept_endings=tuple(map(fold, _GRAMMAR[code]["kept_endings"])),
        politeness=frozenset(read(words).words for words in intents.get("skip_words", [])),
        numbers=_numbers(code),
        colors=_colors(intents, rgb_of),
    )
