"""Finds a quote in what a user said."""

import re

from ...language.text import read

_CHUNK = re.compile(r"\S+")
_EDGES = ' \t\n,;:"„“”«»'


def as_said(quote: str, said: str) -> str | None:
    """Return a quote in the user's own spelling, or None if the user did not say these words."""
    wanted = list(read(quote).words)
    if not wanted:
        return None
    words = [(word, chunk) for chunk in _CHUNK.finditer(said) for word in read(chunk[0]).words]
    plain = [word for word, _ in words]
    for start in range(len(plain) - len(wanted) + 1):
        if plain[start] == wanted[0] and plain[start : start + len(wanted)] == wanted:
            first, last = words[start][1], words[start + len(wanted) - 1][1]
            return said[first.start() : last.end()].strip(_EDGES)
    # An unspaced script has no words to compare.
    bare = quote.strip()
    return bare if bare in said and len(wanted) == 1 and not _is_spaced(bare) else None


def _is_spaced(text: str) -> bool:
    return max(text) < "\u0e00"
