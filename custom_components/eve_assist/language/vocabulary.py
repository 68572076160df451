"""The word lists and stemmers of the languages."""

from collections.abc import Collection, Iterable
import re
import unicodedata

from .language import snowball
from .loader import by_language
from .text import fold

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


def stem_of(written: str, language: str) -> str:
    """Return a word's plain stem. A language without a stemmer keeps its endings."""
    word = written.casefold()
    try:
        stem = snowball(word, _ALIASES.get(language, language))
    except KeyError, UnicodeError:
        stem = word
    return plain(stem) or word


_LISTS = by_language("search")
_STOP = {
    code: frozenset(fold(f"{lists['stop']} {lists['chat']} {_CHAT_ANYWHERE}").split())
    for code, lists in _LISTS.items()
}
_WEAK = {
    code: frozenset(stem_of(word, code) for word in lists["weak"].split())
    for code, lists in _LISTS.items()
}
_PAIRS = {
    code: frozenset(tuple(fold(pair).split()) for pair in lists["pairs"])
    for code, lists in _LISTS.items()
}
_UNLISTED = frozenset(_CHAT_ANYWHERE.split())
_NO_VOTES = dict.fromkeys(_STOP, 0)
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
    votes = ahead | _NO_VOTES | ahead
    for word in _TELLING.keys() & folded:
        for code in _TELLING[word]:
            votes[code] += 1
    return max(votes, key=votes.__getitem__)
