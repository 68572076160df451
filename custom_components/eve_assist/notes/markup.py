"""Takes the bullet and the markup off one line."""

import re
import unicodedata

from markdown_it import MarkdownIt

from ..language.language import language_code
from ..language.loader import by_language, joined
from ..model.claim import MAX_CLAIM_LENGTH

_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u2060\ufeff]")
# In "3. Mai" and "2. Stock" the number is part of what is said.
_MONTHS = [month.removeprefix("(de )?") for month in joined("extraction", "months")]
_SHORT_MONTHS = sorted({month[:length] for month in _MONTHS for length in (3, 4)})
_COUNTED = (
    rf"(?:{'|'.join(joined('notes', 'counted'))}|{'|'.join(_MONTHS)})\b"
    rf"|(?i:{'|'.join(_SHORT_MONTHS)})\.|\d\d?\.(?!\d\b)"
)
_BULLET = r"(?:[-*+–—−·>→]\s+|[•◦‣⁃∙▪▫■□●○◆►▸➤✓✔\uf0a7\uf0b7]\s*|-(?=[^\W\d])|\*(?=\w[^*]*$))"
_NUMBER = (
    rf"(?:\d{{1,3}}\.(?:\s+|(?=[^\W\d]))(?!\s|{_COUNTED})"
    r"|\(?(?:\d{1,3}\.?|[a-zA-Z]|[ivx]{2,4})\)\s+"
    r"|(?:[a-z]|[ivx]{2,4}|[IVX]{1,4})\.\s+(?!\s|\w\.))"
)
_BOX = r"(?:\[[ xX]?\](?:\s+|$)|[☐☑☒✅]\s*)"
_ITEM = re.compile(rf"(?:{_BULLET}+|{_NUMBER}){_BOX}?|{_BOX}")
_BOXES = {"☐": re.compile(r"\[ ?\]|☐"), "☑": re.compile(r"\[[xX]\]|[☑☒]")}
_UNTICKED = re.compile(r"(?<!\S)\[ \]|☐")
_WORDS = by_language("notes")
_FINISHED = re.compile(r"[.!?…。！？][\"'”“»)*_]{0,3}$")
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


def bullet_of(line: str) -> str:
    """Return what stands before a line's text: its indent, bullet and check box."""
    return line.rstrip().removesuffix(without_bullet(line)[0])


def box_of(line: str) -> str:
    """Return an item's check box, however it is typed, as one sign."""
    bullet = bullet_of(line)
    return next((sign for sign, typed in _BOXES.items() if typed.search(bullet)), "")


def spelled_out(text: str, language: str) -> str:
    """Put words in place of check boxes, which cannot be read aloud."""
    words = _WORDS.get(language_code(language), _WORDS["en"])
    spelled = _UNTICKED.sub(f"({words['unticked']})", text).replace("☑", f"({words['ticked']})")
    return spelled if len(spelled) <= MAX_CLAIM_LENGTH else text


def indent_of(line: str) -> int:
    """Return how far a line is indented."""
    line = line.expandtabs(4)
    return len(line) - len(line.lstrip())


def is_finished(text: str) -> bool:
    """Return whether a text ends as a sentence does."""
    return _FINISHED.search(text) is not None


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
