"""Which claims a wish to forget reaches, and what that does to the others."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import replace
from dataclasses import dataclass, field

from ...language.wordings import Wordings
from ...model.claim import ORDINARY_KINDS, Basis, Claim, Evidence, Link, Relation
from ...model.forgetting import ForgetRequest, Remainder
from .ledger import Draft, Ledger
from .lifecycle import erase


@dataclass(frozen=True, slots=True)
class Erased:
    """What a draft lost, so that the store and the files can lose it too."""

    claims: Sequence[Claim]
    copies: int = 0
    """How many of them go only as a duplicate, or as the other half of a shared claim."""
    in_notes: Sequence[Claim] = ()
    """Those that take the owner's lines along."""
    turn_ids: Collection[str] = ()
    """Of the turns that the claims rest on."""
    words: Mapping[str | None, Wordings] = field(default_factory=dict)
    """What goes from each owner's turns."""
    spared_turn_ids: Collection[str] = ()
    """Of the turns that hold the words because a claim that stays does."""
    trimmed: int = 0
    """How many other claims lose a quote, or a part of one."""
    stays: Sequence[Remainder] = ()


def _is_covered(claim: Claim, evidence: Evidence, request: ForgetRequest) -> bool:
    return (
        request.stretch is not None
        and claim.scope.user_id in request.owners
        and claim.kind in ORDINARY_KINDS
        and evidence.basis is Basis.QUOTE
        and request.stretch.covers(evidence.root, evidence.at)
    )


def _doomed(ledger: Ledger, request: ForgetRequest) -> list[Claim]:
    """Return the claims that are named, and those that rest on the stretch alone."""
    found = {claim.id: claim for claim in filter(None, map(ledger.get, request.claim_ids))}
    for claim in ledger if request.stretch else ():
        if claim.evidence and all(_is_covered(claim, each, request) for each in claim.evidence):
            found[claim.id] = claim
    return list(found.values())


def _texts(claim: Claim) -> set[str]:
    return {claim.text, *(step.former_text for step in claim.transitions if step.former_text)}


def _wordings(claim: Claim) -> set[str]:
    return _texts(claim) | {each.quote for each in claim.evidence}


def _shared_halves(ledger: Ledger) -> dict[str, list[Claim]]:
    """Return for each half of a shared claim the other one: the private or the household's."""
    given: defaultdict[tuple[str, str], list[Claim]] = defaultdict(list)
    private = []
    for claim in ledger:
        if claim.scope.user_id:
            private.append(claim)
            continue
        for each in claim.evidence:
            if each.user_id:
                given[each.user_id, each.quote].append(claim)
    halves: defaultdict[str, list[Claim]] = defaultdict(list)
    for claim in private:
        for text in _texts(claim):
            for shared in given.get((claim.scope.user_id or "", text), ()):
                halves[claim.id].append(shared)
                halves[shared.id].append(claim)
        # Sharing what the household has already may add no evidence, but it ends the claim.
        successor = ledger.get(claim.transitions[-1].cause or "")
        if successor and successor.scope.user_id is None and claim.text in _texts(successor):
            halves[claim.id].append(successor)
            halves[successor.id].append(claim)
    return halves


def _duplicates(ledger: Ledger, claim: Claim) -> Iterator[Claim]:
    for other in ledger.pointing_at(claim.id):
        if Relation(Link.DUPLICATES, claim.id) in other.relations:
            yield other


def _may_take(claim: Claim, owners: Collection[str | None]) -> bool:
    """Whoever alone gave the household a claim may take it back."""
    if claim.scope.user_id in owners:
        return True
    speakers = {each.user_id for each in claim.evidence}
    return claim.scope.user_id is None and bool(speakers) and speakers <= set(owners)


def _with_copies(
    ledger: Ledger, claims: list[Claim], owners: Collection[str | None]
) -> tuple[list[Claim], list[Claim]]:
    """Return the claims with their copies, and the shared halves that are out of reach."""
    halves = _shared_halves(ledger) if claims else {}
    found = {claim.id: claim for claim in claims}
    beyond: dict[str, Claim] = {}
    waiting = list(claims)
    while waiting:
        claim = waiting.pop()
        others = halves.get(claim.id, [])
        for other in (*others, *_duplicates(ledger, claim)):
            if other.id in found:
                continue
            if _may_take(other, owners):
                found[other.id] = other
                waiting.append(other)
            elif other in others:
                beyond[other.id] = other
    return list(found.values()), list(beyond.values())


def _words_by_owner(
    claims: list[Claim], owners: Collection[str | None]
) -> dict[str | None, Wordings]:
    """Return the words of each claim for its owner, and for the user who forgets it."""
    words = {}
    for owner in owners:
        texts: set[str] = set()
        for claim in claims:
            if owner or claim.scope.user_id is None:
                texts |= _wordings(claim)
        if wordings := Wordings(texts):
            words[owner] = wordings
    return words


def _trim_others(draft: Draft, request: ForgetRequest, by_turn: Mapping[str, set[str]]) -> int:
    """Take the stretch and the words out of the other claims' evidence, and count those."""
    trimmed = 0
    for stored in draft.ledger:
        if not any(
            e.turn_id in by_turn or _is_covered(stored, e, request) for e in stored.evidence
        ):
            continue
        if (other := draft.get(stored.id)) is None:
            continue
        evidence = []
        for each in other.evidence:
            if not _is_covered(other, each, request):
                words = Wordings(by_turn.get(each.turn_id or "", ()))
                evidence.append(replace(each, quote=words.cut_from(each.quote)))
        if tuple(evidence) != other.evidence:
            draft.put(replace(other, evidence=tuple(evidence)))
            trimmed += 1
    return trimmed


def _repeating(draft: Draft, claims: list[Claim], readers: Collection[str | None]) -> list[Claim]:
    """Return the claims that stay though their text holds that of a forgotten one."""
    words = Wordings(text for claim in claims for text in _texts(claim))
    return [
        claim
        for claim in (draft.ledger if words else ())
        if claim.kind in ORDINARY_KINDS
        and claim.scope.user_id in readers
        and claim.id not in draft.removed
        and words.stand_in(claim.text)
    ]


def forget(draft: Draft, request: ForgetRequest) -> Erased:
    """Erase claims, and take their words and the stretch out of the evidence of the others."""
    named = _doomed(draft.ledger, request)
    owners = {*request.owners, *(claim.scope.user_id for claim in named)}
    claims, beyond = _with_copies(draft.ledger, named, owners)
    by_turn: dict[str, set[str]] = {}
    for claim in claims:
        erase(draft, claim)
        for evidence in claim.evidence:
            if evidence.turn_id and evidence.basis is Basis.QUOTE:
                by_turn.setdefault(evidence.turn_id, set()).update(_wordings(claim))
    readers = {None, *owners}
    staying = {claim.id: claim for claim in (*beyond, *_repeating(draft, claims, readers))}
    stays = []
    spared: set[str] = set()
    for claim in staying.values():
        owner = claim.scope.user_id
        stays.append(Remainder(owner, claim.text if owner in readers else None))
        spared.update(each.turn_id for each in claim.evidence if each.turn_id)
    return Erased(
        claims=claims,
        copies=len(claims) - len(named),
        in_notes=claims if None in owners else (),
        turn_ids=set(by_turn),
        words=_words_by_owner(claims, owners),
        spared_turn_ids=spared,
        trimmed=_trim_others(draft, request, by_turn),
        stays=stays,
    )


def forget_user(draft: Draft, user_id: str) -> Erased:
    """Erase a user's private claims. What they gave the household stays."""
    for stored in draft.ledger:
        if stored.scope.user_id == user_id:
            erase(draft, draft.get(stored.id) or stored)
    return Erased([claim for claim in draft.ledger if claim.id in draft.removed])
