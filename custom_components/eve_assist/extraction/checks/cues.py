"""Words that show how a statement is meant."""

from pathlib import Path
import re
import unicodedata

import yaml

LISTS: dict[str, list[str]] = yaml.safe_load(
    Path(__file__).with_name("cues.yaml").read_text(encoding="utf-8")
)
_PATTERNS = {
    name: re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)", re.IGNORECASE)
    for name, patterns in LISTS.items()
}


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
