"""Tells EVE's block in a file from the owner's text, and replaces it.

Each line of a block carries a tag as well. Without it, a lost marker would leave the choice
between overwriting the owner's text and taking EVE's own words for evidence.
"""

from itertools import pairwise
import re

from .decoding import Note

BEGIN = "<!-- eve_assist:begin (rewritten by EVE; write above or below this block) -->"
END = "<!-- eve_assist:end -->"
TAG = "<!--eve-->"

_MARKER = re.compile(r"[\s\ufeff]*<!--\s*eve_assist:(begin|end)\b[^>]*>\s*", re.IGNORECASE)
_TAG = re.compile(r"<!--\s*eve\s*-->", re.IGNORECASE)


def is_tagged(text: str) -> bool:
    """Return whether EVE wrote a line, wherever it stands now."""
    return _TAG.search(text) is not None


def block_lines(texts: list[str]) -> set[int]:
    """Return the indexes of the lines that EVE may rewrite."""
    markers = {i: m[1].lower() for i, text in enumerate(texts) if (m := _MARKER.fullmatch(text))}
    places = list(markers)
    if places and list(markers.values()) == ["begin", "end"] * (len(places) // 2):
        pairs = zip(places[::2], places[1::2], strict=True)
        return {i for begin, end in pairs for i in range(begin, end + 1)}
    own = {*places, *(i for i, text in enumerate(texts) if is_tagged(text))}
    for before, after in pairwise(sorted(own)):
        if not "".join(texts[before + 1 : after]).strip():
            own.update(range(before, after))
    return own


def owners_texts(note: Note) -> list[str]:
    """Return a note's lines, with a blank one in place of each of EVE's."""
    texts = note.texts
    own = block_lines(texts)
    return ["" if i in own or is_tagged(text) else text for i, text in enumerate(texts)]


def _tagged(text: str) -> str:
    text = text.rstrip()
    # After a table's last bar, the tag would be one more cell.
    if text.startswith("|") and text.endswith("|"):
        return f"{text[:-1]}{TAG}|" if text.strip("|-: ") else text
    return f"{text} {TAG}" if text else ""


def with_block(note: Note, content: str) -> Note:
    """Put a block where the old one was, or at the end. No content takes it out."""
    own = block_lines(note.texts)
    kept = [line for i, line in enumerate(note.lines) if i not in own]
    if not content.strip():
        return note.with_lines(kept)
    texts = content.encode(errors="replace").decode().strip().splitlines()
    ending = note.ending
    block = [text + ending for text in (BEGIN, *map(_tagged, texts), END)]
    if not own and kept and not kept[-1].endswith(("\r", "\n")):
        kept[-1] += ending
    place = min(own, default=len(kept))
    return note.with_lines([*kept[:place], *block, *kept[place:]])
