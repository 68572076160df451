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
    Review,
    Writer,
)
from .ledger import Draft, Ledger

_ENDED = (Lifecycle.RETIRED, Lifecycle.INVALID)
_RIVALRY = (Link.SUPERSEDES, Link.CONTRADICTS)
_REPLACED = {Link.SUPERSEDES: ClaimChange.SUPERSEDED, Link.REFINES: ClaimChange.REFINED}


def is_suspended(claim: Claim) -> bool:
    """Return whether a claim was active until a correction came that is not yet confirmed."""
    return claim.lifecycle is Lifecycle.CANDIDATE and any(
        step.change is ClaimChange.SUSPENDED for step in claim.transitions
    )


def _is_hearsay(claim: Claim) -> bool:
    """Return whether the household has a claim that nobody asked for, confirmed or approved."""
    return (
        claim.scope.user_id is None
        and claim.writer in (Writer.HEARD, Writer.BACKFILL)
        and claim.review in (Review.DREAM, Review.APPROVAL)
    )


def may_replace(claim: Claim, older: Claim) -> bool:
    """Return whether a claim may end or suspend another. If not, it stands beside it."""
    same_owner = claim.scope.user_id == older.scope.user_id
    return same_owner and (_is_hearsay(older) or not _is_hearsay(claim))


def challengers(claims: Ledger | Draft, claim: Claim) -> list[Claim]:
    """Return the living claims that correct or contradict this one."""
    against = {Relation(link, claim.id) for link in _RIVALRY}
    return [
        other
        for other in claims.pointing_at(claim.id)
        if other.lifecycle not in _ENDED and not against.isdisjoint(other.relations)
    ]


def challenged(claims: Ledger | Draft, claim: Claim) -> list[Claim]:
    """Return the living claims that this one corrects or contradicts."""
    others = (claims.get(each.claim_id) for each in claim.relations if each.link in _RIVALRY)
    return [other for other in others if other and other.lifecycle not in _ENDED]


def _dispute(draft: Draft, claim: Claim, rival: Claim) -> Claim:
    if claim.flag is Flag.DISPUTED:
        return claim
    return draft.move(claim, ClaimChange.CONTRADICTED, None, rival.id, flag=Flag.DISPUTED)


def apply_relations(draft: Draft, claim: Claim, relations: Iterable[Relation]) -> Claim:
    """Let a claim take effect on the older ones: for good if it is active, else for now."""
    active = claim.lifecycle is Lifecycle.ACTIVE
    for relation in relations:
        older = draft.get(relation.claim_id)
        if older is None or older.lifecycle in _ENDED:
            continue
        replaces = relation.link in _REPLACED and may_replace(claim, older)
        # Setting a standing instruction aside takes as much right as giving one.
        if older.kind is Kind.INSTRUCTION and not (active and claim.kind is Kind.INSTRUCTION):
            replaces = False
        if replaces and active:
            end(draft, older, _REPLACED[relation.link], claim.id)
        elif relation.link not in _RIVALRY:
            continue
        elif replaces and older.lifecycle is Lifecycle.ACTIVE:
            draft.move(
                older, ClaimChange.SUSPENDED, Lifecycle.CANDIDATE, claim.id, flag=Flag.DISPUTED
            )
        elif claim.scope.user_id == older.scope.user_id:
            _dispute(draft, older, claim)
        else:
            # A mark on the household's claim would tell everyone of the private one.
            _dispute(draft, draft.get(claim.id) or claim, older)
    return draft.get(claim.id) or claim


def activate(draft: Draft, claim: Claim, change: ClaimChange, cause: str | None = None) -> Claim:
    """Make a claim active. It wins against the unconfirmed corrections of it."""
    flag = claim.flag if claim.flag is Flag.SUBJECT_REMOVED and not cause else None
    claim = draft.move(claim, change, Lifecycle.ACTIVE, cause, flag=flag)
    for other in draft.pointing_at(claim.id):
        corrects = Relation(Link.SUPERSEDES, claim.id) in other.relations
        if corrects and other.lifecycle is Lifecycle.CANDIDATE and may_replace(claim, other):
            draft.move(other, ClaimChange.SUPERSEDED, Lifecycle.RETIRED, claim.id)
        # A private claim stays in force until its shared copy is.
        copied = Relation(Link.DUPLICATES, claim.id) in other.relations
        if copied and other.lifecycle not in _ENDED and other.text == claim.text:
            end(draft, other, ClaimChange.SUPERSEDED, claim.id)
    return apply_relations(draft, claim, claim.relations)


def _is_disputed(draft: Draft, claim: Claim) -> bool:
    owner = claim.scope.user_id
    return any(other.scope.user_id == owner for other in challengers(draft, claim)) or any(
        other.scope.user_id != owner for other in challenged(draft, claim)
    )


def _release_rivals(draft: Draft, claim: Claim, pointing: Iterable[Claim]) -> None:
    """End the disputes that a claim alone kept up."""
    ids = [*(each.claim_id for each in claim.relations), *(other.id for other in pointing)]
    for other in filter(None, map(draft.get, ids)):
        if other.flag is Flag.DISPUTED and not _is_disputed(draft, other):
            to = Lifecycle.ACTIVE if is_suspended(other) else None
            draft.move(other, ClaimChange.RESTORED, to, claim.id, flag=None)


def lift_undue_suspension(draft: Draft, claim: Claim) -> None:
    """Bring a suspended claim back if none of its challengers may suspend it."""
    if is_suspended(claim) and not any(may_replace(c, claim) for c in challengers(draft, claim)):
        flag = Flag.DISPUTED if _is_disputed(draft, claim) else None
        draft.move(claim, ClaimChange.RESTORED, Lifecycle.ACTIVE, flag=flag)


def end(draft: Draft, claim: Claim, change: ClaimChange, cause: str | None = None) -> Claim:
    """Retire a claim, or with `Change.REJECTED` declare that it was never true."""
    to = Lifecycle.INVALID if change is ClaimChange.REJECTED else Lifecycle.RETIRED
    claim = draft.move(claim, change, to, cause, flag=None)
    if change in _REPLACED.values():
        # What this claim was about to correct is corrected by its successor.
        for relation in claim.relations:
            older = draft.get(relation.claim_id)
            waits = older and relation.link is Link.SUPERSEDES and is_suspended(older)
            if older and waits and older.id != cause and may_replace(claim, older):
                end(draft, older, ClaimChange.SUPERSEDED, cause)
    _release_rivals(draft, claim, draft.pointing_at(claim.id))
    return claim


def erase(draft: Draft, claim: Claim) -> None:
    """Remove a claim and every relation to it."""
    draft.remove(claim.id)
    pointing = draft.pointing_at(claim.id)
    for other in pointing:
        kept = tuple(relation for relation in other.relations if relation.claim_id != claim.id)
        draft.put(replace(other, relations=kept))
    _release_rivals(draft, claim, pointing)
