"""Turns a query into the word forms that the archive is searched for."""

from contextlib import suppress
import re
import unicodedata

import Stemmer

from ..language.text import fold
from ..store.archive import Term

_LONGEST_QUERY = 500
_MOST_TERMS = 16
_SHORTEST_STEM = 3
# A stem as short as "cat" begins too many other words, so it is given its endings instead.
_SHORTEST_BEGINNING = 4
_ENDINGS = ("", "e", "en", "er", "ern", "es", "s", "ed", "ing")
_EMOJI_STYLE = "\ufe0f"
# Thai and Lao, Myanmar, Khmer, kana and Han.
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]")


def _stems(word: str, language: str) -> set[str]:
    stems = {word}
    # The archive mixes languages, and a query does not say which one it is in.
    for code in dict.fromkeys((language, "de", "en")):
        with suppress(KeyError, UnicodeError):
            # "batteri" would not find "battery".
            stem = Stemmer.Stemmer(code, 0).stemWord(word).removesuffix("i")
            if len(stem) >= _SHORTEST_STEM:
                stems.add(stem)
    return stems


def _term(word: str, language: str) -> Term:
    if _UNSPACED.search(word) or unicodedata.category(word[0]) == "So":
        return Term(part=word)
    if not word.isalpha() or len(word) < _SHORTEST_STEM:
        return Term(words=[word])
    stems = _stems(word, language)
    long = {stem for stem in stems if len(re.sub("(?<=[aou])e", "", stem)) >= _SHORTEST_BEGINNING}
    return Term({stem + ending for stem in stems - long for ending in _ENDINGS}, long)


def _words(text: str) -> list[str]:
    # By category, because \w leaves out the vowel marks of many scripts.
    kinds = ((char, unicodedata.category(char)) for char in fold(text))
    return "".join(
        char if kind[0] in "LMN" else f" {char} " if kind == "So" else " "
        for char, kind in kinds
        if char != _EMOJI_STYLE
    ).split()


def terms_of(query: str, language: str) -> list[Term]:
    """Return a term for each word. Punctuation, and so every search operator, is left out."""
    words = list(dict.fromkeys(_words(query[:_LONGEST_QUERY])))
    return [_term(word, language) for word in words[:_MOST_TERMS]]
