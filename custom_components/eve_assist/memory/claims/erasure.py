"""Which claims a wish to forget reaches, and what that does to the others."""

from collections.abc import Collection
from copy import replace
from dataclasses import dataclass
import re

from ...model.claim import ORDINARY_KINDS, Basis, Claim, Evidence, Link, Relation
from ...model.forgetting import ForgetRequest
from .ledger import Draft, Ledger
from .lifecycle import erase

# A shorter text, such as a bare name, stands in many sentences that say something else.
_FEWEST_WORDS = 2
_FEWEST_UNSPACED = 6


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
