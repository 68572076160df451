"""Lets a claim follow its line when that is read with more, or less, of what it stands under."""

from collections.abc import Iterable, Sequence
from copy import replace
from dataclasses import dataclass
import re

from ..language.text import read
from ..memory.claims.ledger import Draft
from ..memory.manager import ClaimStore
from ..memory.restore import as_it_was_said
from ..model.claim import Claim, ClaimChange, Evidence, Writer
from .markup import plain, spelled_out
from .outline import Line

_ORDINAL = re.compile(r"\A\d{1,3}\.\s*")
_MOST_JOINED = 20


@dataclass(frozen=True, slots=True)
class Move:
    """A claim's evidence, and the line that it quotes as that is read now."""

    claim_id: str
    evidence: Evidence
    line: Line


def _is_reading(quote: str, lines: Sequence[Line]) -> bool:
    """Return whether a quote is the first of some lines, read in another way."""
    line = lines[0]
    if quote == _ORDINAL.sub("", line.words):
        return True
    if quote == line.words or quote.endswith((f": {line.words}", line.own_text)):
        before = quote.removesuffix(line.words).rstrip()
        then = set(read(before).words)
        now = set(read(line.text.removesuffix(line.words)).words)
        is_whole = not before or before.endswith((":", line.box or ":"))
        # Under another heading, or with its box ticked, a line says something else.
        return is_whole and (then <= now or now <= then)
    joined = f"{line.context[-1]}: " if line.context and quote.find(line.words) > 0 else ""
    for part in lines:
        joined += f"{part.words} "
        if not f"{quote} ".startswith(joined):
            return False
        if joined == f"{quote} ":
            return True
    return False


def moves_of(
    cited: Iterable[tuple[str, Evidence]], lines: Sequence[Line], taken: Iterable[Line] = ()
) -> list[Move]:
    """Find the lines for evidence, given with its claim's id. No line is given twice."""
    used = {line.number for line in taken}
    moves = []
    for claim_id, evidence in cited:
        quote = plain(evidence.quote)
        found = [
            line
            for index, line in enumerate(lines)
            if line.number not in used
            and (line.words in quote or quote in line.words)
            and _is_reading(quote, lines[index : index + _MOST_JOINED])
        ]
        if found:
            line = next((each for each in found if str(each.number) == evidence.pointer), found[0])
            used.add(line.number)
            moves.append(Move(claim_id, evidence, line))
    return moves


def _has_words_of_a_note(claim: Claim) -> bool:
    edited = any(step.change is ClaimChange.EDITED for step in claim.transitions)
    return claim.writer in (Writer.NOTE, Writer.BACKFILL) and not edited


def carry_out(memory: ClaimStore, moves: Iterable[Move], draft: Draft) -> None:
    """Give claims their lines' whole statements. What a person worded stays as it is."""
    for move in moves:
        claim = draft.get(move.claim_id)
        if claim is None:
            continue
        quoted = replace(move.evidence, quote=move.line.text)
        evidence = tuple(quoted if each == move.evidence else each for each in claim.evidence)
        # Undoing a rename afterwards would bring the bare words back.
        claim = replace(as_it_was_said(claim), evidence=evidence)
        if _has_words_of_a_note(claim):
            text = spelled_out(move.line.text, claim.language)
            known = {subject.id for subject in claim.subjects}
            named = (each for each in memory.things.named_in(text) if each.id not in known)
            claim = replace(claim, text=text, subjects=(*claim.subjects, *named))
        # No former text is kept: forgetting would look for a bare "grapes" under every heading.
        draft.put(claim)
