"""Finds the statements in the owner's part of a note."""

from collections.abc import Collection
from copy import replace
from itertools import pairwise, zip_longest
import re

from markdown_it import MarkdownIt

from ..language.text import read
from ..model.claim import MAX_CLAIM_LENGTH
from .blocks import block_lines, is_tagged, owners_texts
from .decoding import Cause, Note, NoteError
from .machines import machine_lines
from .markup import box_of, bullet_of, indent_of, is_finished, plain, visible, without_bullet
from .outline import BOLD, Line, in_context
from .wrapping import continues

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

_HEADING = re.compile(r"#{1,6}\s+|#{2,6}|#(?=[^\W\d]\S*$)")
_BOLD = re.compile(r"(\*{1,3}|_{1,3})[^\s*_][^*_]*[^\s*_.!?]\1:?")
_NUMBERED = re.compile(r"\s*(\d{1,3})\.\s*")
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_RULE = re.compile(r"[-=_* ]{3,}")
_OPENS_BLOCK = re.compile(r"\A(?=[-+*=#\d])")
_UNDERLINE = re.compile(r"-{3,}|={3,}")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: ]+")
_BAR = re.compile(r"(?<!\\)\|")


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


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in _BAR.split(row.strip().strip("|"))]


def _row(header: list[str], row: str) -> str:
    cells = _cells(row)
    if len(cells) == 1:
        return cells[0]
    named = zip_longest(header, cells, fillvalue="")
    return ", ".join(f"{name}: {cell}" if name else cell for name, cell in named if cell)


def _as_commonmark(text: str) -> str:
    """Spell a line's bullet or heading, however people type them, as the parser knows it."""
    bare = text.strip()
    said, is_item = without_bullet(bare)
    if not said or _RULE.fullmatch(bare):
        return bare if _UNDERLINE.fullmatch(bare) else ""
    if _HEADING.match(bare) or _BOLD.fullmatch(bare):
        return f"# {bare}"
    indent = " " * min(indent_of(text), _DEEPEST_INDENT)
    return indent + "- " * is_item + _OPENS_BLOCK.sub(r"\\", said)


def _number_of(text: str) -> int | None:
    number = _NUMBERED.fullmatch(bullet_of(text))
    return int(number[1]) if number else None


def _line(index: int, text: str, numbers: Collection[int | None]) -> Line:
    said, is_item = without_bullet(text)
    number = _number_of(text)
    # A number that belongs to no list is part of what is said, as in "25. Hochzeitstag im Mai".
    if number and not any(each in numbers for each in (1, number - 1, number + 1)):
        said = text.strip()
    return Line(index + 1, index + 1, said, indent_of(text), is_listed=is_item, box=box_of(text))


def _split(paragraph: range, texts: list[str], numbers: Collection[int | None]) -> list[Line]:
    """Return a paragraph's statements: one a line or table row, unless a sentence is wrapped."""
    lines: list[Line] = []
    header: list[str] | None = None
    may_go_on = False
    for index in paragraph:
        bare = texts[index].strip()
        is_item = without_bullet(bare)[1]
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
            lines.append(Line(index + 1, index + 1, _row(header or [], bare), is_listed=True))
        elif may_go_on and not is_item and continues(texts, lines[-1].number - 1, index, paragraph):
            lines[-1].words += f" {bare}"
            lines[-1].last = index + 1
        else:
            lines.append(_line(index, texts[index], numbers))
        may_go_on = header is None and not is_row
    return lines


def _heading(index: int, text: str, underlined_level: int) -> Line:
    marks = len(text) - len(text.lstrip("#"))
    level = BOLD if _BOLD.fullmatch(text) else min(marks, BOLD - 1) or underlined_level
    return Line(index + 1, index + 1, text.lstrip("#").removesuffix(f" {'#' * marks}"), level=level)


def statements_in(note: Note, left_out: Collection[int] = ()) -> list[Line]:
    """Return what the owner says in a note, but for some lines' indexes. Raises `NoteError`."""
    if len(note.lines) > LONGEST_NOTE:
        raise NoteError(Cause.TOO_MANY_LINES)
    texts = _prose([visible(text) for text in owners_texts(note)])
    texts = ["" if index in left_out else text for index, text in enumerate(texts)]
    numbers = set(map(_number_of, texts))
    lines = []
    for opener, token in pairwise(_BLOCKS.parse("\n".join(map(_as_commonmark, texts)))):
        if token.type != "inline" or not token.map:
            continue
        paragraph = range(*token.map)
        first = texts[paragraph.start].strip()
        # Dashes under a sentence, or under several lines, only set them off.
        is_title = len(paragraph) == 1 and not is_finished(first)
        if opener.type == "heading_open" and (opener.markup == "#" or is_title):
            lines.append(_heading(paragraph.start, first, int(opener.tag[1])))
        else:
            lines += _split(paragraph, texts, numbers)
    for line in lines:
        line.words = plain(line.words)
    return in_context(lines)


def without_title(line: Line, title: str) -> Line:
    """Return a line without its outermost heading, if that is `title`."""
    return replace(line, context=line.context[1:]) if line.context[:1] == (title,) else line


def sameness(text: str) -> str:
    """Return what is equal for all spellings of a statement."""
    return read(text[: 2 * MAX_CLAIM_LENGTH]).key


def _readings(note: Note) -> list[Line]:
    """Return a note's statements in every way that a claim may quote them."""
    lines = statements_in(note)
    if by_machines := machine_lines(note.texts):
        lines += statements_in(note, by_machines)
    dated = [line for line in lines if line.context and _DAY.fullmatch(line.context[0])]
    return lines + [without_title(line, line.context[0]) for line in dated]


def _saying(note: Note, wordings: Collection[str]) -> set[int]:
    """Return the indexes of the lines with one of these `sameness` values."""
    lines = _readings(note)
    # Where a statement stands whole, the same words under another heading say something else.
    unplaced = set(wordings) - {sameness(line.text) for line in lines}
    gone: set[int] = set()
    stated: set[int] = set()
    for line in lines:
        place = range(line.number - 1, line.last)
        stated.update(place)
        own = (line.words, without_bullet(line.words)[0])
        if sameness(line.text) in wordings or not unplaced.isdisjoint(map(sameness, own)):
            gone.update(place)
    for index, text in enumerate(note.texts):
        said = sameness(plain(without_bullet(visible(text))[0]))
        # A copy of one of EVE's lines has a tag and remarks after the claim.
        is_copy = is_tagged(text) and any(f"{each} " in said for each in wordings)
        if is_copy or said in (unplaced if index in stated else wordings):
            gone.add(index)
    return gone


def _without(note: Note, gone: Collection[int]) -> Note:
    shorter = note.with_lines(line for index, line in enumerate(note.lines) if index not in gone)
    said = {line.text for line in statements_in(note)}
    if said.issuperset(line.text for line in statements_in(shorter)):
        return shorter
    # Other lines would slip under the wrong heading or bullet, so a gap holds the place.
    lines = list(note.lines)
    own = block_lines(note.texts)
    for index in set(gone) - own:
        text = note.texts[index]
        heading = _HEADING.match(text)
        gap = f"{heading[0] if heading else bullet_of(text)}…"
        gap = "**……**" if _BOLD.fullmatch(text) else "| … |" if text.startswith("|") else gap
        lines[index] = gap + lines[index].removeprefix(text)
    return note.with_lines(line for i, line in enumerate(lines) if not (i in gone and i in own))


def without_statements(note: Note, wordings: Collection[str]) -> Note:
    """Take out the lines with one of these `sameness` values, also headings, code and comments."""
    if not wordings:
        return note
    kept: list[str] = []
    for start in range(0, len(note.lines), LONGEST_NOTE):
        part = note.with_lines(note.lines[start : start + LONGEST_NOTE])
        gone = _saying(part, wordings)
        kept += _without(part, gone).lines if gone else part.lines
    return note.with_lines(kept)
