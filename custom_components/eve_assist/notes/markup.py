"""Takes the bullet and the markup off one line."""

import re
import unicodedata

from markdown_it import MarkdownIt

from ..language.loader import joined
from ..model.claim import MAX_CLAIM_LENGTH

_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u2060\ufeff]")
# In "3. Mai" and "2. Stock" the number is part of what is said.
_COUNTED = "|".join(joined("notes", "counted"))
_BULLET = r"(?:[-*+–—−·>→]\s+|[•◦‣⁃∙▪▫■□●○◆►▸➤✓✔\uf0a7\uf0b7]\s*|-(?=[^\W\d])|\*(?=\w[^*]*$))"
_NUMBER = (
    rf"(?:\d{{1,3}}\.(?:\s+|(?=[^\W\d]))(?!\s|(?:{_COUNTED})\b)"
    r"|\(?(?:\d{1,3}\.?|[a-zA-Z]|[ivx]{2,4})\)\s+"
    r"|(?:[a-z]|[ivx]{2,4}|[IVX]{1,4})\.\s+(?!\s|\w\.))"
)
_BOX = r"(?:\[[ xX]?\](?:\s+|$)|[☐☑☒✅]\s*)"
_ITEM = re.compile(rf"(?:{_BULLET}+|{_NUMBER}){_BOX}?|{_BOX}")
_QUOTE = re.compile(r"\A(?:\s*>(?! ?\d+ ?[%°]) ?)+")
_BREAK = re.compile(r"<br ?/?>|(?<=[\s.!?])\\$", re.IGNORECASE)
_MARKUP = re.compile(r"[*_`~&\\]")
_RULES = ("backticks", "emphasis", "entity", "escape", "strikethrough")
"""Links and HTML stay as they are written."""
_INLINE = MarkdownIt("zero").enable(_RULES).disable("text_join")


def visible(line: str) -> str:
    """Return a line in one Unicode form, without what cannot be seen and without quote marks."""
    return _QUOTE.sub("", unicodedata.normalize("NFC", _INVISIBLE.sub("", line))).rstrip()


def without_bullet(line: str) -> tuple[str, bool]:
    """Return a line's text, and whether it was an item of a list."""
    line = line.strip()
    item = _ITEM.match(line)
    return (line[item.end() :], True) if item else (line, False)


def _without_markup(text: str) -> str:
    said = ""
    struck = 0
    closers: list[str] = []
    for token in _INLINE.parseInline(text)[0].children or ():
        part = token.content
        if token.tag == "s":
            struck += token.nesting
        elif token.nesting > 0:
            # The stars in "2*3*4" are no emphasis.
            part = token.markup if said[-1:].isalnum() else ""
            closers.append(part)
        elif token.nesting < 0:
            part = closers.pop()
        elif token.type == "code_inline" and {"*", "_", "`"} & set(part):
            part = f"{token.markup}{part}{token.markup}"
        elif token.info == "escape" and part not in "*_`[]|~#":
            # Such a backslash is mostly part of a path.
            part = token.markup
        if not struck:
            said += part
    return said


def plain(text: str) -> str:
    """Return a text as it reads. What is struck through is not said."""
    text = _BREAK.sub(" ", text)
    if len(text) <= 2 * MAX_CLAIM_LENGTH and _MARKUP.search(text):
        text = _without_markup(text)
    return " ".join(text.replace("’", "'").split())
