"""Finds the statements in the owner's part of a note."""

from collections.abc import Collection
from dataclasses import dataclass
import html
from itertools import zip_longest
import re
import unicodedata

from ..language.secrets import holds_secret
from ..language.text import read
from ..model.claim import MAX_CLAIM_LENGTH
from .blocks import is_tagged, owners_texts
from .decoding import Cause, Note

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

_FRONT_MATTER = {"---": ("---", "..."), "+++": ("+++",)}
_SETTING = re.compile(r"[\w-]+ ?[:=]")
_FENCE = re.compile(r"(`{3,}|~{3,})\s*([^`~]*)")
_PROSE_FENCES = ("markdown", "md")

_HEADING = re.compile(r"#{1,6}\s+|#{2,6}|#(?=[^\W\d]\S*$)|\*\*(?=[^*]+[^*.!?]\*\*$)")
_RULE = re.compile(r"[-=_* ]{3,}")
_UNDERLINE = re.compile(r"-{3,}|={3,}")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: ]+")
_BAR = re.compile(r"(?<!\\)\|")
_FINISHED = re.compile(r"[.!?…。！？][\"'”“»)*_]{0,3}$")
_WRAPPED_FROM = 55
_LONGEST_LABEL = 80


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


def _front_matter(texts: list[str]) -> range:
    filled = [(i, text.strip()) for i, text in enumerate(texts) if text.strip()]
    if filled[1:] and filled[0][1] in _FRONT_MATTER and _SETTING.match(filled[1][1]):
        closers = _FRONT_MATTER[filled[0][1]]
        return range(next((i + 1 for i, text in filled[1:] if text in closers), 0))
    return range(0)


def _code(texts: list[str]) -> set[int]:
    hidden: set[int] = set()
    opened: tuple[int, re.Match[str]] | None = None
    for i, text in enumerate(texts):
        if not (fence := _FENCE.fullmatch(text.strip())):
            continue
        hidden.add(i)
        if opened is None:
            opened = i, fence
        elif fence[1].startswith(opened[1][1]) and not fence[2]:
            if opened[1][2].lower() not in _PROSE_FENCES:
                hidden.update(range(opened[0], i))
            opened = None
    return hidden


def _without_comments(text: str) -> str:
    first, *rest = text.split("<!--")
    parts = [first]
    for part in rest:
        comment, closed, after = part.partition("-->")
        parts.append("\n" * comment.count("\n") + after if closed else part)
    return "".join(parts)


def prose(texts: list[str]) -> list[str]:
    """Return the same number of lines."""
    hidden = {*_front_matter(texts), *_code(texts)}
    shown = "\n".join("" if i in hidden else text for i, text in enumerate(texts))
    return _without_comments(shown).split("\n")


@dataclass(slots=True)
class Line:
    """One statement, which may be wrapped over several lines of the file."""

    number: int
    last: int
    text: str
    under: str = ""
    """The heading and the label above it."""

    @property
    def flaw(self) -> Cause | None:
        """Why it cannot be a claim."""
        if len(self.text) > MAX_CLAIM_LENGTH:
            return Cause.TOO_LONG
        # Under "Passwords", a bare word gives one away.
        secret = holds_secret(self.text) or (
            bool(self.under) and holds_secret(f"{self.under}: {self.text}")
        )
        return Cause.SECRET if secret else None


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in _BAR.split(row.strip().strip("|"))]


def _row(header: list[str], row: str) -> str:
    cells = _cells(row)
    if len(cells) == 1:
        return cells[0]
    named = zip_longest(header, cells, fillvalue="")
    return ", ".join(f"{name}: {cell}" if name else cell for name, cell in named if cell)


def _indent(text: str) -> int:
    text = text.expandtabs(4)
    return len(text) - len(text.lstrip())


def _continues(line: Line, texts: list[str], index: int) -> bool:
    """Tell a wrapped sentence from the next one in a list that has no bullets."""
    first, before, text = texts[line.number - 1], texts[index - 1], texts[index]
    if without_bullet(first)[1] and _indent(text) > _indent(first):
        return True
    if _FINISHED.search(before):
        return False
    lower = text.lstrip()[0].islower() and text.split()[0].islower()
    if before.endswith((",", ":")) or (lower and not line.text[:1].islower()):
        return True
    # German wraps before a capital as well. Then the sentence goes on to a full stop.
    for later in texts[index : index + 20] if len(before) >= _WRAPPED_FROM else ():
        if _FINISHED.search(later):
            return not without_bullet(later)[1]
        if len(later) < _WRAPPED_FROM or without_bullet(later)[1]:
            break
    return False


def _gather(texts: list[str]) -> list[Line]:
    lines: list[Line] = []
    heading = label = ""
    header: list[str] | None = None
    open_line: Line | None = None
    for index, (raw, below) in enumerate(zip_longest(texts, texts[1:], fillvalue="")):
        (text, is_item), bare = without_bullet(raw), raw.strip()
        wrapped, open_line = open_line, None
        header = header if "|" in bare else None
        underlined = _UNDERLINE.fullmatch(below.strip()) and not _FINISHED.search(bare)
        if not bare or _RULE.fullmatch(bare) or _TABLE_RULE.fullmatch(bare):
            continue
        if _HEADING.match(bare) or (underlined and not is_item and not wrapped):
            heading, label = plain(bare[:_LONGEST_LABEL]).strip("#: "), ""
        elif "|" in bare and _TABLE_RULE.fullmatch(below.strip()):
            header = _cells(bare)
        elif header is not None or bare.startswith("|"):
            lines.append(Line(index + 1, index + 1, _row(header or [], bare), heading))
        elif wrapped and not is_item and _continues(wrapped, texts, index):
            wrapped.text, wrapped.last, open_line = f"{wrapped.text} {text}", index + 1, wrapped
        else:
            open_line = Line(index + 1, index + 1, text, f"{heading} {label}".strip())
            lines.append(open_line)
            if text.rstrip("*_").endswith(":"):
                label = plain(text[-_LONGEST_LABEL:]).rstrip(":")
            elif not is_item:
                label = ""
    return lines


def statements_in(note: Note) -> list[Line]:
    """Return what the owner says in a note, in order."""
    lines = _gather(prose([visible(text) for text in owners_texts(note)]))
    for line in lines:
        line.text = plain(line.text)
    return [line for line in lines if any(map(str.isalnum, line.text)) and line.text[-1] != ":"]


def sameness(text: str) -> str:
    """Return what is equal for all spellings of a statement."""
    return read(text[: 2 * MAX_CLAIM_LENGTH]).key


def without_statements(note: Note, request: Collection[str]) -> Note:
    """Take out the lines whose `sameness` is request, be they prose, headings, code or comments."""
    if not request:
        return note
    gone: set[int] = set()
    for line in statements_in(note):
        if sameness(line.text) in request:
            gone.update(range(line.number - 1, line.last))
    for index, text in enumerate(note.texts):
        said = sameness(plain(without_bullet(visible(text))[0]))
        # A copy of one of EVE's lines has a tag and remarks after the claim.
        if said in request or (is_tagged(text) and any(f"{each} " in said for each in request)):
            gone.add(index)
    return note.with_lines(line for index, line in enumerate(note.lines) if index not in gone)
