"""How claims become active, end and are forgotten, and what that does to the others."""

from collections.abc import Collection, Iterable
from copy import replace
from dataclasses import dataclass
import re

from ...model.claim import (
    ORDINARY_KINDS,
    Basis,
    Claim,
    ClaimChange,
    Evidence,
    Flag,
    Kind,
    Lifecycle,
    Link,
    Relation,
)
from ...model.forgetting import ForgetRequest
from .ledger import Draft, Ledger

# A shorter text, such as a bare name, stands in many sentences that say something else.
_FEWEST_WORDS = 2
_FEWEST_UNSPACED = 6

_ENDED = (Lifecycle.RETIRED, Lifecycle.INVALID)
_RIVALRY = (Link.SUPERSEDES, Link.CONTRADICTS)
_REPLACED = {Link.SUPERSEDES: ClaimChange.SUPERSEDED, Link.REFINES: ClaimChange.REFINED}


@dataclass(frozen=True, slots=True)
class Erased:
    """What a draft lost, so that the store and the files can lose it too."""

    claims: Collection[Claim]
    turn_ids: Collection[str]
    """Of the turns that the claims rest on."""
    words: Collection[tuple[str | None, str]]
    """Every wording of the claims, each with its owner."""


def _is_covered(claim: Claim, evidence: Evidence, request: ForgetRequest) -> bool:
    return (
        request.stretch is not None
        and claim.scope.user_id in request.owners
        and claim.kind in ORDINARY_KINDS
        and evidence.basis is Basis.QUOTE
        and request.stretch.covers(evidence.root, evidence.at)
    )


def doomed_claims(ledger: Ledger, request: ForgetRequest) -> list[Claim]:
    """Return the claims that are named, and those that rest on the stretch alone."""
    found = {claim.id: claim for claim in filter(None, map(ledger.get, request.claim_ids))}
    for claim in ledger if request.stretch else ():
        if claim.evidence and all(_is_covered(claim, each, request) for each in claim.evidence):
            found[claim.id] = claim
    return list(found.values())


def _with_duplicates(draft: Draft, claims: list[Claim]) -> list[Claim]:
    found = {claim.id: claim for claim in claims}
    waiting = list(found)
    while waiting:
        claim_id = waiting.pop()
        for other in draft.pointing_at(claim_id):
            if Relation(Link.DUPLICATES, claim_id) in other.relations and other.id not in found:
                found[other.id] = other
                waiting.append(other.id)
    return list(found.values())


def _wordings(claim: Claim) -> set[str]:
    texts = (
        claim.text,
        *(step.former_text or "" for step in claim.transitions),
        *(each.quote for each in claim.evidence),
    )
    bare = {text.strip(" .!") for text in texts}
    return {
        text
        for text in bare
        if len(text.split()) >= _FEWEST_WORDS
        or (len(text) >= _FEWEST_UNSPACED and not text.isascii())
    }


def _without(evidence: Evidence, wordings: Collection[str]) -> Evidence:
    quote = evidence.quote
    for words in wordings:
        quote = re.sub(re.escape(words), "…", quote, flags=re.IGNORECASE)
    return replace(evidence, quote=quote)


def forget(draft: Draft, request: ForgetRequest) -> Erased:
    """Erase claims, and take their words and the stretch out of the evidence of the others."""
    claims = _with_duplicates(draft, doomed_claims(draft.ledger, request))
    by_turn: dict[str | None, set[str]] = {}
    for claim in claims:
        erase(draft, claim)
        for evidence in claim.evidence:
            if evidence.turn_id and evidence.basis is Basis.QUOTE:
                by_turn.setdefault(evidence.turn_id, set()).update(_wordings(claim))
    for stored in draft.ledger:
        if not any(
            e.turn_id in by_turn or _is_covered(stored, e, request) for e in stored.evidence
        ):
            continue
        if other := draft.get(stored.id):
            kept = (each for each in other.evidence if not _is_covered(other, each, request))
            cleaned = tuple(_without(each, by_turn.get(each.turn_id, ())) for each in kept)
            draft.put(replace(other, evidence=cleaned))
    words = {(claim.scope.user_id, text) for claim in claims for text in _wordings(claim)}
    return Erased(claims, set(filter(None, by_turn)), words)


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
