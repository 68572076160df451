"""Finds a statement's words within other texts."""

from collections.abc import Iterable
import re

from .text import fold, read

# A shorter text, such as a bare name, stands in many sentences that say something else.
_FEWEST_WORDS = 2
_FEWEST_UNSPACED = 6
# Thai, Lao, Burmese, Khmer, Japanese, Chinese and Korean put no space after each word.
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u9fff\uac00-\ud7af]")
_SENTENCE_END = re.compile(r"[.!?]\s+")


def _sentences(text: str) -> list[str]:
    keys = (read(part).key.removesuffix("?") for part in _SENTENCE_END.split(text))
    return list(filter(None, keys))


def _is_telling(text: str) -> bool:
    if _UNSPACED.search(text) and len(text) >= _FEWEST_UNSPACED:
        return True
    return len(text.split()) >= _FEWEST_WORDS and bool(_sentences(text))


class Wordings:
    """Some texts. "I like tea" stands in "Yes, I like tea", and not in "I like teaching"."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self._texts = set(filter(_is_telling, (text.strip(" .!") for text in texts)))
        self._by_cue: dict[str, set[str]] = {}
        """Under their longest word, which rules most texts out before they have to be read."""
        for text in self._texts:
            cue = max(filter(str.isalpha, read(text).words), key=len, default="")
            edge = "" if _UNSPACED.search(text) else " "
            for joint in (" ", " . "):
                spelling = edge + joint.join(_sentences(text)) + edge
                self._by_cue.setdefault(cue, set()).add(spelling)

    def __bool__(self) -> bool:
        return bool(self._texts)

    def stand_in(self, text: str) -> bool:
        """Return whether a text holds one of them, word for word."""
        folded = fold(text)
        wanted: list[str] = []
        for cue, spellings in self._by_cue.items():
            if cue in folded:
                wanted.extend(spellings)
        if not wanted:
            return False
        words = f" {' . '.join(_sentences(text))} "
        return any(spelling in words for spelling in wanted)

    def cut_from(self, text: str) -> str:
        """Put an ellipsis in their place."""
        for words in sorted(self._texts, key=len, reverse=True):
            pattern = re.escape(words)
            if not _UNSPACED.search(words):
                pattern = rf"(?<!\w){pattern}(?!\w)"
            text = re.sub(pattern, "…", text, flags=re.IGNORECASE)
        return text
