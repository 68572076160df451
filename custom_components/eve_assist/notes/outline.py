"""Gives each statement of a note the headings, label and parent bullets that it stands under."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
import re

from ..language.loader import joined, whole_words
from ..language.secrets import holds_secret
from ..model.claim import MAX_CLAIM_LENGTH
from .decoding import Cause
from .markup import is_finished

BOLD = 7
"""The level of a bold line, below that of any heading."""

_LONGEST_LEAD = 200
_LONGEST_CONTEXT = 400
_WORDS_OF_A_NAME = 3
_STEP = 2
"""A single space does not indent."""
_FILE_TITLE = re.compile(r"memory(?:\.md\b.*)?|long-term memory", re.IGNORECASE)
_VERB = re.compile(whole_words(joined("requests", "verb")), re.IGNORECASE)


@dataclass(slots=True)
class Line:
    """A heading, label or statement, which may be wrapped over several lines of the file."""

    number: int
    last: int
    words: str
    """Its own, without bullet and markup."""
    indent: int = 0
    level: int = 0
    """Of a heading."""
    is_listed: bool = False
    """It is an item of a list or a row of a table."""
    box: str = ""
    context: tuple[str, ...] = ()
    """What it stands under, outermost first."""

    @property
    def own_text(self) -> str:
        """Its words, after their check box."""
        return f"{self.box} {self.words}".lstrip()

    @property
    def text(self) -> str:
        """The whole statement."""
        return ": ".join((*self.context, self.own_text))

    @property
    def flaw(self) -> Cause | None:
        """Why it cannot be a claim."""
        if len(self.text) > MAX_CLAIM_LENGTH:
            return Cause.TOO_LONG
        # Under "Passwords", a bare word gives one away, whatever stands between them.
        readings = {self.words, self.text, *(f"{lead}: {self.words}" for lead in self.context)}
        return Cause.SECRET if any(map(holds_secret, readings)) else None


def _is_name(line: Line) -> bool:
    """Return whether a line says nothing without those under it."""
    is_short = len(line.words.split()) <= _WORDS_OF_A_NAME
    return is_short and not is_finished(line.words) and not _VERB.search(line.words)


def _follows_at_once(line: Line, before: Line) -> bool:
    return line.number == before.last + 1


@dataclass(slots=True)
class _Label:
    line: Line
    covered: list[Line] = field(default_factory=list)
    is_loose: bool = False
    """Blank lines stand between its lines, so they do not end it."""

    def takes(self, line: Line) -> bool:
        """Return whether the next line stands under the label as well."""
        if self.covered and line.indent < self.covered[0].indent + _STEP:
            before = self.covered[-1]
            if self.covered[0].is_listed and not line.is_listed:
                return False
            if line.indent + _STEP <= self.line.indent:
                return False
            if not _follows_at_once(line, before):
                self.is_loose |= len(self.covered) == 1
                are_listed = line.is_listed and before.is_listed
                are_names = _is_name(line) and _is_name(before) and not line.is_listed
                if not (self.is_loose and (are_listed or are_names)):
                    return False
        self.covered.append(line)
        return True


def _heads(line: Line, after: Line | None) -> bool:
    """Tell a bold line that is a heading from one that is only stressed."""
    if after is None or line.words.endswith(":") or not _is_name(line):
        return False
    return not after.level or (after.level == BOLD and not _is_name(after))


def _is_parent(line: Line, after: Line) -> bool:
    return after.indent >= line.indent + _STEP and (line.is_listed or not is_finished(line.words))


def _is_label(line: Line, before: Line | None, after: Line) -> bool:
    if line.words.endswith(":"):
        return True
    if line.is_listed or after.level or is_finished(line.words):
        return False
    if line.level == BOLD:
        is_phrase = _follows_at_once(after, line) and not _VERB.search(after.words)
        return after.is_listed or is_phrase
    if before and not before.level and (_follows_at_once(line, before) or line.indent >= _STEP):
        return False
    return after.is_listed and (_is_name(line) or _follows_at_once(after, line))


def _context(leads: Sequence[Line], line: Line) -> tuple[str, ...]:
    """Word what a line stands under. Where that is too long, the nearest part counts."""
    context: list[str] = []
    room = min(_LONGEST_CONTEXT, MAX_CLAIM_LENGTH - len(line.own_text))
    for lead in reversed(leads):
        text = lead.own_text.rstrip(":. ")
        if not any(map(str.isalnum, text)) or (lead.level and _FILE_TITLE.fullmatch(text)):
            continue
        if len(text) > _LONGEST_LEAD:
            text = f"{text[: _LONGEST_LEAD // 2]}…{text[-_LONGEST_LEAD // 2 :]}"
        room -= len(f"{text}: ")
        if room < 0:
            break
        context.insert(0, text)
    return tuple(context)


def _placed(lines: Sequence[Line]) -> Iterator[tuple[Line, list[Line], bool]]:
    """Yield all but the marked headings, each with what leads it and whether it leads others."""
    headings: list[Line] = []
    labels: list[_Label] = []
    parents: list[Line] = []
    for before, line, after in zip([None, *lines], lines, [*lines[1:], None], strict=False):
        is_heading = _heads(line, after) if line.level == BOLD else bool(line.level)
        opens_section = bool(headings) and before is headings[-1]
        if is_heading or (line.level and not (opens_section or line.words.endswith(":"))):
            headings = [each for each in headings if each.level < line.level]
        labels = [] if line.level else [label for label in labels if label.takes(line)]
        parents = [each for each in parents if each.indent + _STEP <= line.indent]
        is_parent = bool(after and _is_parent(line, after))
        is_label = bool(after and not is_parent and _is_label(line, before, after))
        if is_label:
            # A label replaces the one before it, unless that is one over several labels.
            labels = [
                label
                for label in labels
                if label.covered[0].words.endswith(":")
                or (line.is_listed and not label.line.is_listed)
            ]
        leads = [*headings, *(label.line for label in labels), *parents]
        if line.level in (0, BOLD):
            leads.sort(key=lambda lead: lead.number)
            yield line, leads, is_heading or is_parent or is_label
        if is_heading:
            headings.append(line)
        elif is_parent:
            parents.append(line)
        elif is_label:
            labels.append(_Label(line))


def in_context(lines: Sequence[Line]) -> list[Line]:
    """Return the statements among a note's lines, each with its context."""
    statements = []
    for line, leads, is_lead in _placed(lines):
        only_leads = line.words.endswith(":") or (is_lead and _is_name(line))
        if any(map(str.isalnum, line.words)) and not only_leads:
            line.context = _context(leads, line)
            statements.append(line)
    return statements
