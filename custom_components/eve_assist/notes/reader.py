"""Reads notes as statements. It blocks."""

from collections.abc import Iterable
from contextlib import suppress
from copy import replace
from dataclasses import dataclass, field
from datetime import datetime, time
from pathlib import Path
from typing import Any

from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util

from ..errors import invalid
from ..memory.claims.ledger import Draft
from ..memory.claims.lifecycle import end
from ..memory.claims.phrases import is_instruction
from ..model.claim import (
    MAX_CLAIM_LENGTH,
    Basis,
    Claim,
    ClaimChange,
    Evidence,
    Kind,
    Lifecycle,
    Review,
    Statement,
    Writer,
)
from .decoding import Cause, NoteError
from .folder import DAILY, LARGEST_NOTE, NoteFolder, day_of
from .machines import machine_lines
from .markdown import LONGEST_NOTE, sameness, statements_in, without_title
from .markup import plain, spelled_out
from .moves import Move, moves_of
from .outline import Line

MEMORY = "MEMORY.md"
DREAMS = "DREAMS.md"

MOST_LINES = 500
MOST_CHARACTERS = 40_000
LIMITS = {
    "megabytes": str(LARGEST_NOTE // 1_000_000),
    "most_lines": str(MOST_LINES),
    "most_characters": str(MOST_CHARACTERS),
    "longest_note": str(LONGEST_NOTE),
    "longest": str(MAX_CLAIM_LENGTH),
}
"""For the messages."""


def _is_tie(evidence: Evidence) -> bool:
    return evidence.basis is Basis.NOTE and evidence.root == MEMORY and bool(evidence.pointer)


def ties_of(claim: Claim) -> list[Evidence]:
    """Return the evidence that stands for a line which was there when the file was last read."""
    return list(filter(_is_tie, claim.evidence))


def compare(
    claims: Iterable[Claim], lines: list[Line]
) -> tuple[list[Move], list[tuple[str, str]], list[Line]]:
    """Return the claims whose line reads otherwise, those whose line is gone, and the new lines."""
    present = {line.text for line in lines}
    known = set()
    missing = []
    for claim in claims:
        for tie in ties_of(claim):
            # A stored quote may still hold nested emphasis.
            if tie.quote in present or plain(tie.quote) in present:
                known.add(sameness(tie.quote))
            else:
                missing.append((claim.id, tie))
    moves = moves_of(missing, lines, [line for line in lines if sameness(line.text) in known])
    known.update(sameness(move.line.text) for move in moves)
    moved = {(move.claim_id, move.evidence) for move in moves}
    gone = [(claim_id, tie.quote) for claim_id, tie in missing if (claim_id, tie) not in moved]
    return moves, gone, [line for line in lines if sameness(line.text) not in known]


def untie(draft: Draft, claim_id: str, quote: str) -> None:
    """Retire a claim whose line was deleted, unless something else backs it."""
    claim = draft.get(claim_id)
    # A rejected claim stays tied, so that not even a restored file brings it back.
    if claim is None or claim.lifecycle is Lifecycle.INVALID:
        return
    others = tuple(each for each in claim.evidence if not (_is_tie(each) and each.quote == quote))
    if others:
        freed = claim.review is Review.SOURCE and not any(map(_is_tie, others))
        review = Review.CORRECTION if freed else claim.review
        draft.put(replace(claim, evidence=others, review=review))
        return
    unplaced = tuple(replace(each, pointer="") for each in claim.evidence)
    claim = draft.put(replace(claim, evidence=unplaced))
    if claim.lifecycle is not Lifecycle.RETIRED:
        end(draft, claim, ClaimChange.RETIRED)


@dataclass(slots=True)
class NoteStatements:
    """What notes say."""

    statements: list[Statement] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    skipped: list[dict[str, Any]] = field(default_factory=list)
    """Each with `file`, `line` (None for a whole file) and `reason`."""

    def skip(self, file: str, line: int | None, cause: Cause) -> None:
        """Note what was left out."""
        self.skipped.append({"file": file, "line": line, "reason": cause.value})


def _refusal(cause: Cause, file: str) -> ServiceValidationError:
    """Return the error that names why a note is not read."""
    return invalid(f"note_{cause}", file=file, **LIMITS)


def _is_too_much(lines: list[Line]) -> bool:
    characters = sum(len(line.words) for line in lines if len(line.words) <= MAX_CLAIM_LENGTH)
    return len(lines) > MOST_LINES or characters > MOST_CHARACTERS


def read_lines(folder: NoteFolder, path: Path, reading: NoteStatements) -> list[Line]:
    """Return the lines that can be claims, and note the others. Raises `NoteError`."""
    return _usable(statements_in(folder.read(path)), folder.name_of(path), reading)


def _daily_lines(folder: NoteFolder, path: Path, reading: NoteStatements) -> list[Line]:
    note = folder.read(path)
    name = folder.name_of(path)
    by_machines = machine_lines(note.texts)
    # The evidence has the file's own day.
    lines = [without_title(line, str(day_of(path))) for line in statements_in(note, by_machines)]
    for index in sorted(by_machines):
        if index - 1 not in by_machines:
            reading.skipped.append({"file": name, "line": index + 1, "reason": "machine"})
    return _usable(lines, name, reading)


def _usable(lines: list[Line], file: str, reading: NoteStatements) -> list[Line]:
    if _is_too_much(lines):
        raise NoteError(Cause.TOO_MANY_LINES)
    good: dict[str, Line] = {}
    for line in lines:
        if flaw := line.flaw:
            reading.skip(file, line.number, flaw)
        else:
            good.setdefault(line.text, line)
    return list(good.values())


def statement_of(line: Line, file: str, at: datetime, language: str) -> Statement:
    """Return a line as the household's statement."""
    return Statement(
        spelled_out(line.text, language),
        Writer.NOTE if file == MEMORY else Writer.BACKFILL,
        Evidence(Basis.NOTE, at, file, line.text, pointer=str(line.number)),
        language,
        Kind.INSTRUCTION if is_instruction(line.words) else Kind.FACT,
    )


def _written_at(path: Path) -> datetime:
    if (day := day_of(path)) and day.year > 1:
        at = datetime.combine(day, time(12), dt_util.get_default_time_zone())
    else:
        at = dt_util.utc_from_timestamp(path.stat().st_mtime)
    return dt_util.as_utc(min(at, dt_util.utcnow()))


def _add_note(folder: NoteFolder, path: Path, language: str, reading: NoteStatements) -> None:
    real = folder.resolve(path)
    is_memory = real == (folder.path / MEMORY).resolve()
    if is_memory or DREAMS.lower() in (path.name.lower(), real.name.lower()):
        raise NoteError(Cause.OWN_FILE)
    lines = _daily_lines(folder, real, reading)
    reading.lines += lines
    name = folder.name_of(real)
    at = _written_at(path)
    reading.statements += [statement_of(line, name, at, language) for line in lines]


def _add_folder(folder: NoteFolder, path: Path, language: str, reading: NoteStatements) -> None:
    for file in sorted(path.iterdir()):
        if file.suffix.lower() != ".md" or file.name.startswith("."):
            continue
        if day_of(file) is None:
            reading.skip(folder.name_of(file), None, Cause.NO_DATE)
            continue
        try:
            _add_note(folder, file, language, reading)
        except NoteError as error:
            reading.skip(folder.name_of(file), None, error.cause)
        if _is_too_much(reading.lines):
            raise NoteError(Cause.TOO_MANY_LINES)


def backfilled_moves(folder: NoteFolder, claims: Iterable[Claim]) -> list[Move]:
    """Find the backfilled claims whose lines read otherwise than they quote them."""
    by_file: dict[str, list[tuple[str, Evidence]]] = {}
    for claim in claims:
        if claim.writer is Writer.BACKFILL and claim.evidence and not ties_of(claim):
            source = claim.evidence[0]
            by_file.setdefault(source.root, []).append((claim.id, source))
    moves = []
    for name, cited in by_file.items():
        with suppress(NoteError, OSError):
            lines = _daily_lines(folder, folder.resolve(folder.path / name), NoteStatements())
            quotes = {source.quote for _, source in cited}
            taken = [line for line in lines if line.text in quotes]
            present = {line.text for line in taken}
            missing = [each for each in cited if each[1].quote not in present]
            moves += moves_of(missing, lines, taken)
    return moves


def read_notes(folder: NoteFolder, path: str | None, language: str) -> NoteStatements:
    """Read one note, or a folder of daily notes. Raises a translated error."""
    reading = NoteStatements()
    given = (path or "").strip() or DAILY
    shown = given.encode(errors="replace").decode()
    try:
        real = folder.resolve(folder.path / given)
        if real.is_dir():
            _add_folder(folder, real, language, reading)
        else:
            _add_note(folder, folder.path / given, language, reading)
    except NoteError as error:
        raise _refusal(error.cause, shown) from error
    except OSError as error:
        raise _refusal(Cause.UNREADABLE, shown) from error
    return reading
