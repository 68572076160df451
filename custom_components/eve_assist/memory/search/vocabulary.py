"""The word lists and stemmers of the languages."""

from collections.abc import Collection, Iterable
from pathlib import Path
import re
import unicodedata

import Stemmer
import yaml

from ...learning.text import fold

_CHAT_ANYWHERE = "ok okay hi hey hello thanks sorry super cool wow oh ah aha hm hmm mhm"
_ACCENTS = re.compile("[\u0300-\u036f]")
_UMLAUT = re.compile("(?<=[aou])e")
_STROKES = str.maketrans("łøđ", "lod")
_ALIASES = {"nb": "no", "nn": "no", "gsw": "de", "lb": "de"}


def plain(word: str) -> str:
    """Spell a word in lower case without accents, with ä, ae and a alike."""
    if not word.isascii():
        bare = _ACCENTS.sub("", unicodedata.normalize("NFD", word))
        word = unicodedata.normalize("NFC", bare).translate(_STROKES)
    return _UMLAUT.sub("", word)


def stems(words: list[str], language: str) -> list[str]:
    """Return the plain stem of each word. A language without a stemmer keeps its endings."""
    try:
        # A stemmer must not be shared between threads, and costs next to nothing to make.
        stemmed = Stemmer.Stemmer(_ALIASES.get(language, language), 0).stemWords(words)
    except KeyError, UnicodeError:
        stemmed = words
    return [plain(stem) or word for stem, word in zip(stemmed, words, strict=True)]


_LISTS = yaml.safe_load(Path(__file__).with_name("words.yaml").read_text(encoding="utf-8"))
_STOP = {
    code: frozenset(fold(f"{lists['stop']} {lists['chat']} {_CHAT_ANYWHERE}").split())
    for code, lists in _LISTS.items()
}
_WEAK = {
    code: frozenset(stems(lists["weak"].casefold().split(), code)) for code, lists in _LISTS.items()
}
_PAIRS = {
    code: frozenset(tuple(fold(pair).split()) for pair in lists["pairs"])
    for code, lists in _LISTS.items()
}
_UNLISTED = frozenset(_CHAT_ANYWHERE.split())
_TELLING = {
    word: tuple(code for code, words in _STOP.items() if word in words)
    for word in frozenset().union(*_STOP.values()) - _UNLISTED
}


def stop_words(language: str) -> frozenset[str]:
    """Return a language's function words and small talk, folded."""
    return _STOP.get(language, _UNLISTED)


def stop_pairs(language: str) -> frozenset[tuple[str, ...]]:
    """Return the folded pairs whose second word says nothing, as in "good morning"."""
    return _PAIRS.get(language, frozenset())


def weak_stems(language: str) -> frozenset[str]:
    """Return the stems that fit any topic."""
    return _WEAK.get(language, frozenset())


def spoken(folded: Collection[str], expected: Iterable[str]) -> str:
    """Tell a text's language by its stop words. Any but the expected ones must lead by two."""
    ahead = dict.fromkeys(expected, 1)
    # The expected ones come first, and so win a tie.
    votes = ahead | dict.fromkeys(_STOP, 0) | ahead
    for word in set(folded):
        for code in _TELLING.get(word, ()):
            votes[code] += 1
    return max(votes, key=votes.__getitem__)
