"""Finds the statements in the owner's part of a note."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise, zip_longest
import re

from markdown_it import MarkdownIt

from ..language.secrets import holds_secret
from ..language.text import read
from ..model.claim import MAX_CLAIM_LENGTH
from .blocks import is_tagged, owners_texts
from .decoding import Cause, Note, NoteError
from .markup import plain, visible, without_bullet

LONGEST_NOTE = 20_000
"""In lines. It bounds the parser's memory."""

_FENCES = MarkdownIt("zero").enable("fence").disable("inline")
# Indented text is no code, and the library's tables would drop a row's surplus cells.
_BLOCKS = MarkdownIt("zero", {"maxNesting": 100}).disable("inline")
_BLOCKS.enable(["heading", "lheading", "hr", "list"])
_DEEPEST_INDENT = 80
"""The parser drops the rest of a note whose lists go deeper than `maxNesting`."""

_FRONT_MATTER = {"---": ("---", "..."), "+++": ("+++",)}
_SETTING = re.compile(r"[\w-]+ ?[:=]")
_FENCE = re.compile(r"\s*(?:`{3,}|~{3,})[^`~]*")
_PROSE_FENCES = ("markdown", "md")

_HEADING = re.compile(r"#{1,6}\s+|#{2,6}|#(?=[^\W\d]\S*$)|\*\*(?=[^*]+[^*.!?]\*\*$)")
_RULE = re.compile(r"[-=_* ]{3,}")
_OPENS_BLOCK = re.compile(r"\A(?=[-+*=#\d])")
_UNDERLINE = re.compile(r"-{3,}|={3,}")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: ]+")
_BAR = re.compile(r"(?<!\\)\|")
_FINISHED = re.compile(r"[.!?…。！？][\"'”“»)*_]{0,3}$")
_WRAPPED_FROM = 55
_LONGEST_LABEL = 80


def _front_matter(texts: list[str]) -> range:
    filled = [(i, text.strip()) for i, text in enumerate(texts) if text.strip()]
    if filled[1:] and filled[0][1] in _FRONT_MATTER and _SETTING.match(filled[1][1]):
        closers = _FRONT_MATTER[filled[0][1]]
        return range(next((i + 1 for i, text in filled[1:] if text in closers), 0))
    return range(0)


def _code(texts: list[str]) -> set[int]:
    hidden = {i for i, text in enumerate(texts) if _FENCE.fullmatch(text)}
    for token in _FENCES.parse("\n".join(texts) + "\n"):
        if token.type == "fence" and token.map and token.info.strip().lower() not in _PROSE_FENCES:
            lines = range(*token.map)
            # A fence that is never closed must not retire the rest of the note.
            if len(lines) == token.content.count("\n") + 2:
                hidden.update(lines)
    return hidden


def _without_comments(text: str) -> str:
    first, *rest = text.split("<!--")
    parts = [first]
    for part in rest:
        comment, closed, after = part.partition("-->")
        parts.append("\n" * comment.count("\n") + after if closed else part)
    return "".join(parts)


def _prose(texts: list[str]) -> list[str]:
    """Blank front matter, code and comments. Every line keeps its number."""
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
    is_row: bool = False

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
    first = texts[line.number - 1]
    before = texts[index - 1]
    text = texts[index]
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


def _as_commonmark(text: str) -> str:
    """Spell a line's bullet or heading, however people type them, as the parser knows it."""
    bare = text.strip()
    said, is_item = without_bullet(bare)
    if not said or _RULE.fullmatch(bare):
        return bare if _UNDERLINE.fullmatch(bare) else ""
    if _HEADING.match(bare):
        return f"# {bare}"
    indent = " " * min(_indent(text), _DEEPEST_INDENT)
    return indent + "- " * is_item + _OPENS_BLOCK.sub(r"\\", said)


def _split(paragraph: range, texts: list[str]) -> list[Line]:
    """Return a paragraph's statements: one a line or table row, unless a sentence is wrapped."""
    lines: list[Line] = []
    header: list[str] | None = None
    may_go_on = False
    for index in paragraph:
        bare = texts[index].strip()
        said, is_item = without_bullet(bare)
        header = header if "|" in bare else None
        is_row = header is not None or bare.startswith("|")
        if _RULE.fullmatch(bare) or _TABLE_RULE.fullmatch(bare):
            may_go_on = False
            continue
        if (
            "|" in bare
            and index + 1 in paragraph
            and _TABLE_RULE.fullmatch(texts[index + 1].strip())
        ):
            header = _cells(bare)
        elif is_row:
            lines.append(Line(index + 1, index + 1, _row(header or [], bare), is_row=True))
        elif may_go_on and not is_item and _continues(lines[-1], texts, index):
            lines[-1].text += f" {bare}"
            lines[-1].last = index + 1
        else:
            lines.append(Line(index + 1, index + 1, said))
        may_go_on = header is None and not is_row
    return lines


def statements_in(note: Note) -> list[Line]:
    """Return what the owner says in a note, in order. Raises `NoteError`."""
    if len(note.lines) > LONGEST_NOTE:
        raise NoteError(Cause.TOO_MANY_LINES)
    texts = _prose([visible(text) for text in owners_texts(note)])
    statements = []
    heading = label = ""
    for opener, token in pairwise(_BLOCKS.parse("\n".join(map(_as_commonmark, texts)))):
        if token.type != "inline" or not token.map:
            continue
        paragraph = range(*token.map)
        first = texts[paragraph.start].strip()
        # Dashes under a sentence, or under several lines, only set them off.
        is_title = len(paragraph) == 1 and not _FINISHED.search(first)
        if opener.type == "heading_open" and (opener.markup == "#" or is_title):
            heading = plain(first[:_LONGEST_LABEL]).strip("#: ")
            label = ""
            continue
        for line in _split(paragraph, texts):
            line.under = heading if line.is_row else f"{heading} {label}".strip()
            line.text = plain(line.text)
            said, is_item = without_bullet(texts[line.number - 1])
            if said.rstrip("*_").endswith(":"):
                label = plain(said[-_LONGEST_LABEL:]).rstrip(":")
            elif not (is_item or line.is_row):
                label = ""
            if any(map(str.isalnum, line.text)) and not line.text.endswith(":"):
                statements.append(line)
    return statements


def sameness(text: str) -> str:
    """Return what is equal for all spellings of a statement."""
    return read(text[: 2 * MAX_CLAIM_LENGTH]).key


def without_statements(note: Note, wordings: Collection[str]) -> Note:
    """Take out the lines with one of these `sameness` values, also headings, code and comments."""
    if not wordings:
        return note
    gone: set[int] = set()
    for start in range(0, len(note.lines), LONGEST_NOTE):
        for line in statements_in(note.with_lines(note.lines[start : start + LONGEST_NOTE])):
            if sameness(line.text) in wordings:
                gone.update(range(start + line.number - 1, start + line.last))
    for index, text in enumerate(note.texts):
        said = sameness(plain(without_bullet(visible(text))[0]))
        # A copy of one of EVE's lines has a tag and remarks after the claim.
        if said in wordings or (is_tagged(text) and any(f"{each} " in said for each in wordings)):
            gone.add(index)
    return note.with_lines(line for index, line in enumerate(note.lines) if index not in gone)
