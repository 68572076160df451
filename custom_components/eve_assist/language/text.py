"""Turns written text into comparable words."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache
import re
import unicodedata

from msgspec import Struct

MAX_SENTENCE_LENGTH = 300

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "\u00ad": None})
_APOSTROPHES = re.compile(r"['’‘ʼ`´]")
_DECIMAL = re.compile(r"-?\d+(?:\.\d+)?")
_QUESTION_MARKS = frozenset("?¿؟")
_SIGNS = frozenset("%+&")
_BREAKS = frozenset(",;.!?:")
_TOKEN = re.compile(r"(?:(?<!\S)-)?\d+(?:[.,:]\d+)*|[a-z]+|[^\s\d]")
_BARE_FRACTION = re.compile(r"(?<![\w.)%°])(?=\.\d)")
_SLOT = re.compile(r"(\{\w+\})")
_NO_BREAKS: frozenset[int] = frozenset()


def fold(text: str) -> str:
    """Remove the differences of case, Unicode form and umlaut spelling."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFKC", text).casefold().translate(_UMLAUTS)


class Sentence(Struct, frozen=True, gc=False):
    """The words of a text."""

    breaks: frozenset[int]
    """Indexes of the words that follow a comma or a full stop."""
    asks: bool
    key: str
    """Equal for all spellings of one sentence."""
    split_words: tuple[str, ...] | None = None
    """Its words, if an apostrophe or a slot makes them other than the key's."""

    @property
    def words(self) -> tuple[str, ...]:
        """Its words. They are not kept, because a long history holds many sentences."""
        return self.split_words or tuple(self.key.removesuffix("?").split())


def _split(folded: str) -> tuple[list[str], set[int]]:
    if folded.replace(" ", "").isalpha():
        # As speech recognition writes most sentences.
        return folded.split(), set()
    words: list[str] = []
    breaks: set[int] = set()
    word_end = -1
    for match in _TOKEN.finditer(_BARE_FRACTION.sub("0", folded)):
        token = match.group()
        category = unicodedata.category(token[-1])
        # By category, because \w leaves out the vowel marks of many scripts.
        if category[0] in "LM":
            if match.start() == word_end:
                words[-1] += token
            else:
                words.append(token)
            word_end = match.end()
        elif category == "Nd":
            words.append(token.replace(",", "."))
        elif token in _SIGNS or category == "So":
            words.append(token)
        elif token in _BREAKS:
            breaks.add(len(words))
    return words, breaks


def _with_slots(folded: str) -> list[str]:
    """Keep the braces of a taught "jot down {item}", which is not the sentence "jot down item"."""
    words: list[str] = []
    for part in _SLOT.split(folded):
        words += [part] if _SLOT.fullmatch(part) else _split(part)[0]
    return words


def read(text: str) -> Sentence:
    """Split a text into words."""
    folded = fold(_APOSTROPHES.sub("'", text))
    words, breaks = _split(folded)
    asks = not _QUESTION_MARKS.isdisjoint(folded)
    joined = _split(folded.replace("'", ""))[0] if "'" in folded else words
    if "{" in folded and _SLOT.search(folded):
        joined = _with_slots(folded.replace("'", ""))
    key = " ".join(joined) + "?" * asks
    return Sentence(
        frozenset(breaks - {0, len(words)}) or _NO_BREAKS,
        asks,
        text if key == text else key,
        None if joined == words else tuple(words),
    )


def letters_of(text: str) -> str:
    """Return a text's words without the spaces between them."""
    return "".join(read(text).words)


@lru_cache(maxsize=16384)
def name_words(name: str) -> tuple[str, ...]:
    """Return the words of a name. All of a home's names are read again after each change."""
    return read(name).words


class Spellings:
    """Tells quickly whether some letters can still become one of many names."""

    def __init__(self, spellings: Iterable[str]) -> None:
        self._sorted = sorted(spellings)

    def begin_with(self, letters: str) -> bool:
        """Return whether one of them begins with these letters, or consists of them."""
        at = bisect_left(self._sorted, letters)
        return at < len(self._sorted) and self._sorted[at].startswith(letters)


def digits(word: str) -> float | None:
    """Return the value of a word that is written in digits."""
    return float(word) if _DECIMAL.fullmatch(word) else None
