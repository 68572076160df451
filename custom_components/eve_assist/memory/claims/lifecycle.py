"""How claims become active and end, and what that does to the others."""

from collections.abc import Iterable
from copy import replace

from ...model.claim import (
    Claim,
    ClaimChange,
    Flag,
    Kind,
    Lifecycle,
    Link,
    Relation,
)
from .ledger import Draft

_ENDED = (Lifecycle.RETIRED, Lifecycle.INVALID)
_RIVALRY = (Link.SUPERSEDES, Link.CONTRADICTS)
_REPLACED = {Link.SUPERSEDES: ClaimChange.SUPERSEDED, Link.REFINES: ClaimChange.REFINED}


def is_suspended(claim: Claim) -> bool:
    """Return whether a claim was active until a correction came that is not yet confirmed."""
    return claim.lifecycle is Lifecycle.CANDIDATE and any(
        step.change is ClaimChange.SUSPENDED for step in claim.transitions
    )


def apply_relations(draft: Draft, claim: Claim, relations: Iterable[Relation]) -> None:
    """Let a claim take effect on the older ones: for good if it is active, else for now."""
    active = claim.lifecycle is Lifecycle.ACTIVE
    for relation in relations:
        older = draft.get(relation.claim_id)
        if older is None or older.lifecycle in _ENDED:
            continue
        # Setting a standing instruction aside takes as much right as giving one.
        if older.kind is Kind.INSTRUCTION and not (active and claim.kind is Kind.INSTRUCTION):
            if relation.link in _RIVALRY:
                draft.move(older, ClaimChange.CONTRADICTED, None, claim.id, flag=Flag.DISPUTED)
        elif active and relation.link in _REPLACED:
            end(draft, older, _REPLACED[relation.link], claim.id)
        elif relation.link is Link.SUPERSEDES and older.lifecycle is Lifecycle.ACTIVE:
            draft.move(
                older, ClaimChange.SUSPENDED, Lifecycle.CANDIDATE, claim.id, flag=Flag.DISPUTED
            )
        elif relation.link in _RIVALRY and older.flag is not Flag.DISPUTED:
            draft.move(older, ClaimChange.CONTRADICTED, None, claim.id, flag=Flag.DISPUTED)


def activate(draft: Draft, claim: Claim, change: ClaimChange, cause: str | None = None) -> Claim:
    """Make a claim active. It wins against the unconfirmed corrections of it."""
    flag = claim.flag if claim.flag is Flag.SUBJECT_REMOVED and not cause else None
    claim = draft.move(claim, change, Lifecycle.ACTIVE, cause, flag=flag)
    for rival in draft.pointing_at(claim.id):
        corrects = Relation(Link.SUPERSEDES, claim.id) in rival.relations
        if corrects and rival.lifecycle is Lifecycle.CANDIDATE:
            draft.move(rival, ClaimChange.SUPERSEDED, Lifecycle.RETIRED, claim.id)
    apply_relations(draft, claim, claim.relations)
    return claim


def _release_rivals(draft: Draft, claim: Claim) -> None:
    """End the disputes that a claim alone kept up."""
    for relation in claim.relations:
        older = draft.get(relation.claim_id)
        if older is None or older.flag is not Flag.DISPUTED:
            continue
        if not any(
            rival.lifecycle not in _ENDED and Relation(link, older.id) in rival.relations
            for rival in draft.pointing_at(older.id)
            for link in _RIVALRY
        ):
            to = Lifecycle.ACTIVE if is_suspended(older) else None
            draft.move(older, ClaimChange.RESTORED, to, claim.id, flag=None)


def end(draft: Draft, claim: Claim, change: ClaimChange, cause: str | None = None) -> Claim:
    """Retire a claim, or with `Change.REJECTED` declare that it was never true."""
    to = Lifecycle.INVALID if change is ClaimChange.REJECTED else Lifecycle.RETIRED
    claim = draft.move(claim, change, to, cause, flag=None)
    if change in _REPLACED.values():
        # What this claim was about to correct is corrected by its successor.
        for relation in claim.relations:
            older = draft.get(relation.claim_id)
            waits = older and relation.link is Link.SUPERSEDES and is_suspended(older)
            if older and waits and older.id != cause:
                end(draft, older, ClaimChange.SUPERSEDED, cause)
    _release_rivals(draft, claim)
    return claim


def erase(draft: Draft, claim: Claim) -> None:
    """Remove a claim and every relation to it."""
    draft.remove(claim.id)
    for other in draft.pointing_at(claim.id):
        kept = tuple(relation for relation in other.relations if relation.claim_id != claim.id)
        draft.put(replace(other, relations=kept))
    _release_rivals(draft, claim)
