"""Cuts a text into the words that a search compares."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
import re
import unicodedata

from msgspec import Struct

from ...language.language import language_code
from ...language.text import fold
from ...language.vocabulary import spoken, stem_of, stop_pairs, stop_words, weak_stems

WEAK = 0.25
"""The weight of a word that fits any topic."""
_CHARACTER = 0.7
_LONGEST_WORD = 64

# \w leaves out the vowel marks of many scripts.
_MARKS = "".join(c for c in map(chr, range(0x300, 0x2000)) if unicodedata.category(c)[0] == "M")
_HAN = "\u3400-\u9fff\U00020000-\U000323af"
_SYLLABLES = "\u30a1-\u30fa\u30fc\uac00-\ud7a3"  # Katakana, Hangul
_LETTERS = "\u0e01-\u0eff\u1000-\u109f\u1780-\u17d3\u3041-\u3096"  # Thai to Khmer, Hiragana
_UNSPACED = _HAN + _SYLLABLES + _LETTERS
_WORD = re.compile(
    rf"(?P<han>[{_HAN}]+)|(?P<syllables>[{_SYLLABLES}]+)|(?P<letters>[{_LETTERS}]+)"
    rf"|\d+(?:[.,:]\d+)*|(?:[^\W\d_{_UNSPACED}]|(?![{_UNSPACED}])[{_MARKS}]){{1,{_LONGEST_WORD}}}"
    "|(?P<emoji>[\u2600-\u27bf\U0001f300-\U0001f3fa\U0001f400-\U0001faff])"
)
# As speech recognition writes most sentences.
_PLAIN = re.compile(rf"(?:[a-zA-Zà-öø-ÿÀ-ÖØ-ß]{{1,{_LONGEST_WORD}}}+(?: |\Z))*+")
_HAN_STOP = frozenset(
    "的了是在我你他她它们們吗嗎呢吧什么麼哪这這那有不和也就都很个個谢謝好请請私何"
)
# Wi-Fi and e-mail are also written as one word.
_HYPHENATED = re.compile(r"\b([^\W\d_]{1,2})-([^\W\d_]{2,})")


class Word(Struct, frozen=True, gc=False):
    """One word of a text."""

    written: str
    stem: str
    weight: float
    """0 for a stop word, and 1 for a word that names a topic."""


def _pieces(text: str) -> Iterator[tuple[str, float | None]]:
    """Yield each word. An unspaced script comes in overlapping pieces, with their weight."""
    for match in _WORD.finditer(unicodedata.normalize("NFKC", text).replace("\u00ad", "")):
        run = match.group()
        if match.lastgroup is None:
            yield run, None
            continue
        pairs = map("".join, pairwise(run))
        match match.lastgroup:
            case "han":
                yield from ((each, 0 if each in _HAN_STOP else _CHARACTER) for each in run)
                yield from ((pair, 0.5) for pair in pairs if _HAN_STOP.isdisjoint(pair))
            case "letters":
                yield from ((pair, WEAK / 2) for pair in pairs)
                yield from ((run[at : at + 3], WEAK) for at in range(max(len(run) - 2, 1)))
            case _:
                yield from ((pair, _CHARACTER) for pair in list(pairs) or [run])


@lru_cache(maxsize=4096)
def _word(written: str, language: str, weight: float | None) -> Word:
    stem = stem_of(written, language)
    folded = fold(written)
    if weight is None:
        is_slight = len(folded) <= (2 if folded.isdigit() else 1) or stem in weak_stems(language)
        weight = 0 if folded in stop_words(language) else WEAK if is_slight else 1
    return Word(written, stem, weight)


def _cut(text: str) -> tuple[list[tuple[str, float | None]], list[str]]:
    if _PLAIN.fullmatch(text):
        return [(written, None) for written in text.split()], fold(text).split()
    pieces = list(_pieces(text))
    return pieces, [fold(written) for written, _ in pieces]


def read_words(text: str, expected: Iterable[str]) -> tuple[tuple[Word, ...], str]:
    """Return a text's words and its language, which is an expected one unless it shows another."""
    pieces, folded = _cut(text)
    language = spoken(folded, expected)
    pairs = stop_pairs(language)
    words = []
    for (written, weight), pair in zip(pieces, pairwise(["", *folded]), strict=True):
        words.append(_word(written, language, 0 if weight is None and pair in pairs else weight))
    return tuple(words), language


def drop_read_words() -> None:
    """Keep nothing of the texts that were read lately."""
    _word.cache_clear()


def with_joined(text: str) -> str:
    """Add the second spelling of words such as Wi-Fi."""
    return " ".join([text, *map("".join, _HYPHENATED.findall(text))]) if "-" in text else text


def content_forms(text: str, language: str) -> dict[str, str]:
    """Map the stems of `content_words` to the first word that the text has for each."""
    forms: dict[str, str] = {}
    for word in read_words(text, (language_code(language),))[0]:
        if word.weight:
            forms.setdefault(word.stem, word.written)
    return forms


def has_content(text: str, language: str) -> bool:
    """Return whether a text has any `content_words`."""
    return any(word.weight for word in read_words(text, (language_code(language),))[0])


def content_words(text: str, language: str) -> list[str]:
    """Return each folded stem once, without stop words and small talk."""
    return list(content_forms(text, language))
