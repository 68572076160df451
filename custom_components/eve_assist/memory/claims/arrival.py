"""What becomes of a claim that comes from another installation."""

from copy import replace
from datetime import datetime

from ...model.claim import ORDINARY_KINDS, Basis, Change, Claim, Lifecycle, Review, Transition
from .admission import RefusedError, checked
from .ledger import Ledger, identity


def arrived(claim: Claim, ledger: Ledger, now: datetime, *, holds: bool) -> Claim | None:
    """Return an imported claim as it is stored, or None if it is known or may not be stored."""
    try:
        checked(claim.text, may_be_secret=claim.kind in ORDINARY_KINDS)
    except RefusedError:
        return None
    if any(twin.lifecycle is claim.lifecycle for twin in ledger.saying(identity(claim))):
        return None
    if claim.kind in ORDINARY_KINDS:
        # Its line stayed behind in the other MEMORY.md, and must not count as deleted.
        untied = (
            replace(e, pointer="") if e.basis is Basis.NOTE and e.root == "MEMORY.md" else e
            for e in claim.evidence
        )
        review = Review.CORRECTION if claim.review is Review.SOURCE else claim.review
        claim = replace(claim, evidence=tuple(untied), review=review)
    if holds and claim.lifecycle is Lifecycle.ACTIVE:
        step = Transition(now, Change.FLAGGED, Lifecycle.CANDIDATE)
        claim = replace(claim, review=Review.APPROVAL, transitions=(*claim.transitions, step))
    return claim
