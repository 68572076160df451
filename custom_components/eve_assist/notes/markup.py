"""Takes the markup off one line."""

import html
import re
import unicodedata

_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u2060\ufeff]")
# In "3. Mai" and "2. Stock" the number is part of what is said.
_COUNTED = (
    "Januar|Jänner|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember"
    "|Stock|Etage|OG|Advent|Klasse"
)
_BULLET = r"(?:[-*+–—−·>→]\s+|[•◦‣⁃∙▪▫■□●○◆►▸➤✓✔\uf0a7\uf0b7]\s*|-(?=[^\W\d])|\*(?=\w[^*]*$))"
_NUMBER = (
    rf"(?:\d{{1,3}}\.(?:\s+|(?=[^\W\d]))(?!\s|(?:{_COUNTED})\b)"
    r"|\(?(?:\d{1,3}\.?|[a-zA-Z]|[ivx]{2,4})\)\s+"
    r"|(?:[a-z]|[ivx]{2,4}|[IVX]{1,4})\.\s+(?!\s|\w\.))"
)
_BOX = r"(?:\[[ xX]?\](?:\s+|$)|[☐☑☒✅]\s*)"
_ITEM = re.compile(rf"(?:{_BULLET}+|{_NUMBER}){_BOX}?|{_BOX}")
_QUOTE = re.compile(r"\A(?:\s*>(?! ?\d+ ?[%°]) ?)+")
_EMPHASIS = re.compile(r"(?<![\w\\*])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`]+?)(?<=[^\s\\])\1(?![\w*])")
_STRUCK = re.compile(r"~~[^~]+~~")
_BREAK = re.compile(r"<br ?/?>|(?<=[\s.!?])\\$", re.IGNORECASE)
_ESCAPED = re.compile(r"\\([*_`\[\]|~#])")
_ENTITY = re.compile(r"&(?:#\d{1,7}|[a-zA-Z]{2,6});")


def visible(line: str) -> str:
    """Return a line in one Unicode form, without what cannot be seen and without quote marks."""
    return _QUOTE.sub("", unicodedata.normalize("NFC", _INVISIBLE.sub("", line))).rstrip()


def without_bullet(line: str) -> tuple[str, bool]:
    """Return a line's text, and whether it was an item of a list."""
    line = line.strip()
    item = _ITEM.match(line)
    return (line[item.end() :], True) if item else (line, False)


def plain(text: str) -> str:
    """Return a text as it reads. What is struck through is not said."""
    text = _EMPHASIS.sub(r"\2", _BREAK.sub(" ", _STRUCK.sub("", text)))
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _ESCAPED.sub(r"\1", text))
    return " ".join(text.replace("’", "'").split())
