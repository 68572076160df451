"""Words that show how a statement is meant."""

import re
import unicodedata

from ...language.loader import all_joined, by_language, whole_words

LISTS = all_joined("extraction")
_PATTERNS = {name: re.compile(whole_words(each), re.IGNORECASE) for name, each in LISTS.items()}


def place(name: str, text: str) -> int | None:
    """Return which of the `weekdays` or `months` a text names, counted from 0."""
    for lists in by_language("extraction").values():
        for index, pattern in enumerate(lists[name]):
            if re.search(whole_words([pattern]), text, re.IGNORECASE):
                return index
    return None


def count(name: str, text: str) -> int:
    """Return how often a text has a cue of a list."""
    return len(_PATTERNS[name].findall(unicodedata.normalize("NFC", text)))


def has(name: str, text: str) -> bool:
    """Return whether a text has a cue of a list."""
    return count(name, text) > 0


def opens(name: str, text: str) -> bool:
    """Return whether a text starts with a cue of a list, asides apart."""
    return _PATTERNS[name].match(re.sub(r"^\W+", "", without(text, "aside"))) is not None


def without(text: str, *names: str) -> str:
    """Return a text without the cues of some lists."""
    text = unicodedata.normalize("NFC", text)
    for name in names:
        text = _PATTERNS[name].sub(" ", text)
    return text
