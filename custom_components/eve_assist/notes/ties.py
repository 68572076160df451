"""Keeps claims in step with the owner's lines in MEMORY.md.

A claim is tied to its line by the quote in its evidence, which no rename changes.
"""

from collections.abc import Iterable
from copy import replace

from ..memory.claims.ledger import Draft
from ..memory.claims.lifecycle import end
from ..model.claim import Basis, Change, Claim, Evidence, Lifecycle, Review
from .markdown import Line, sameness

MEMORY = "MEMORY.md"
DREAMS = "DREAMS.md"


def _is_tie(evidence: Evidence) -> bool:
    return evidence.basis is Basis.NOTE and evidence.root == MEMORY and bool(evidence.pointer)


def ties_of(claim: Claim) -> list[Evidence]:
    """Return the evidence that stands for a line which was there when the file was last read."""
    return list(filter(_is_tie, claim.evidence))


def compare(claims: Iterable[Claim], lines: list[Line]) -> tuple[list[tuple[str, str]], list[Line]]:
    """Return the claims whose line is gone, each with that line, and the lines that are new."""
    present = {line.text for line in lines}
    ties = [(claim.id, tie.quote) for claim in claims for tie in ties_of(claim)]
    known = {sameness(quote) for _, quote in ties if quote in present}
    gone = [(claim_id, quote) for claim_id, quote in ties if quote not in present]
    return gone, [line for line in lines if sameness(line.text) not in known]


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
        end(draft, claim, Change.RETIRED)
