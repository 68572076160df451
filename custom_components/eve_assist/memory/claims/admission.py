"""The one way by which a statement becomes a claim."""

from collections.abc import Iterable
from copy import replace
from datetime import datetime

from ...language.secrets import holds_secret
from ...model.claim import (
    MAX_CLAIM_LENGTH,
    ORDINARY_KINDS,
    Basis,
    Claim,
    ClaimChange,
    Kind,
    Lifecycle,
    Link,
    RefusedError,
    Relation,
    Review,
    Statement,
    Transition,
    Writer,
)
from .ledger import Draft, Ledger, identity
from .lifecycle import activate, apply_relations
from .stored_secrets import screened

MOST_EVIDENCE = 20

_REVIEWS = {
    Writer.ASKED: Review.CORRECTION,
    Writer.STATED: Review.CORRECTION,
    Writer.HEARD: Review.DREAM,
    Writer.BACKFILL: Review.DREAM,
    Writer.REGISTRY: Review.SOURCE,
    Writer.TOOL: Review.SOURCE,
    Writer.NOTE: Review.SOURCE,
}
_WAITING = (Review.DREAM, Review.APPROVAL)


def arrived(claim: Claim, ledger: Ledger, now: datetime, *, holds: bool) -> Claim | None:
    """Return an imported claim as it is stored, or None if it is known or may not be stored."""
    try:
        checked(claim.text, may_be_secret=claim.kind in ORDINARY_KINDS)
    except RefusedError:
        return None
    claim = screened(claim)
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
        step = Transition(now, ClaimChange.FLAGGED, Lifecycle.CANDIDATE)
        claim = replace(claim, review=Review.APPROVAL, transitions=(*claim.transitions, step))
    return claim


def checked(text: str, *, may_be_secret: bool = True) -> str:
    """Return a text as it is stored. Raises `RefusedError`."""
    text = text.encode(errors="replace").decode().strip()
    if len(text) > MAX_CLAIM_LENGTH:
        raise RefusedError("claim_too_long")
    if not any(char.isprintable() and not char.isspace() for char in text):
        raise RefusedError("claim_empty")
    if may_be_secret and holds_secret(text):
        raise RefusedError("claim_secret")
    return text


def _review(draft: Draft, statement: Statement) -> Review:
    unsigned_order = statement.kind is Kind.INSTRUCTION and not statement.evidence.user_id
    if draft.holds or statement.needs_approval or unsigned_order:
        return Review.APPROVAL
    return _REVIEWS[statement.writer]


def _is_about_the_same_person(claim: Claim, statement: Statement) -> bool:
    if not statement.speaker:
        return not claim.speaker or statement.writer is not Writer.ASKED
    overheard = claim.lifecycle is not Lifecycle.ACTIVE and not claim.speaker
    return overheard or claim.speaker == statement.speaker


def _may_change(statement: Statement) -> bool:
    """Return whether the speaker may change the claims of the statement's own scope."""
    return statement.over_household or statement.scope.user_id is not None


def _permitted(
    draft: Draft, statement: Statement, relations: Iterable[Relation]
) -> tuple[Relation, ...]:
    """Return the relations as far as a statement can have them."""
    permitted = []
    for relation in relations:
        older = draft.get(relation.claim_id)
        if older is None or not older.scope.is_open_to(statement.scope.user_id):
            continue
        # What holds until Friday does not end what holds for good.
        passing = statement.valid_until and not older.valid_until
        replaces = relation.link in (Link.SUPERSEDES, Link.REFINES)
        if not replaces or (_may_change(statement) and not passing):
            permitted.append(relation)
        elif relation.link is Link.SUPERSEDES and not passing:
            permitted.append(Relation(Link.CONTRADICTS, older.id))
    return tuple(dict.fromkeys(permitted))


def _twin(draft: Draft, statement: Statement) -> Claim | None:
    """Find the claim that says the same. Across scopes, a quote would reach the wrong people."""
    named = draft.get(statement.supports or "")
    alive = [Lifecycle.ACTIVE, Lifecycle.CANDIDATE]
    # What a person rejected comes back only if someone asks for it.
    if statement.writer not in (Writer.ASKED, Writer.NOTE):
        alive.append(Lifecycle.INVALID)
    twins = [
        claim
        for claim in (*filter(None, [named]), *draft.saying(identity(statement)))
        if claim.scope == statement.scope
        and not claim.secret
        and claim.lifecycle in alive
        and _is_about_the_same_person(claim, statement)
        and not claim.has_expired(draft.now)
        and (claim.kind is Kind.INSTRUCTION or statement.kind is not Kind.INSTRUCTION)
    ]
    return min(twins, key=lambda claim: alive.index(claim.lifecycle), default=None)


def _support(draft: Draft, claim: Claim, statement: Statement, review: Review) -> Claim:
    if all(each.root != statement.evidence.root for each in claim.evidence):
        first = claim.evidence[:1]
        later = claim.evidence[1:]
        evidence = (*first, *later[2 - MOST_EVIDENCE :], statement.evidence)
        # One step stands for a run of them, or a daily automation would grow a claim for ever.
        if claim.transitions[-1].change is ClaimChange.SUPPORTED:
            claim = replace(claim, transitions=claim.transitions[:-1])
        claim = draft.move(claim, ClaimChange.SUPPORTED, evidence=evidence)
    if review in _WAITING and claim.lifecycle is Lifecycle.ACTIVE:
        return claim
    added = [r for r in statement.relations if r not in claim.relations and r.claim_id != claim.id]
    updated = replace(claim, relations=(*claim.relations, *added))
    if not _may_change(statement) and claim.lifecycle is Lifecycle.CANDIDATE:
        updated = replace(updated, relations=_permitted(draft, statement, updated.relations))
    updated = replace(updated, speaker=claim.speaker or statement.speaker)
    if statement.writer is Writer.ASKED and _may_change(statement):
        updated = replace(
            updated, valid_from=statement.valid_from, valid_until=statement.valid_until
        )
    if updated != claim:
        claim = draft.put(updated)
    unsigned_order = claim.kind is Kind.INSTRUCTION and statement.kind is not Kind.INSTRUCTION
    # What only a dream has vouched for is confirmed too, so that no rollback takes it away.
    unconfirmed = claim.lifecycle is Lifecycle.CANDIDATE or claim.review is Review.DREAM
    if unconfirmed and review not in _WAITING and not unsigned_order:
        return activate(draft, replace(claim, review=review), ClaimChange.CONFIRMED)
    return apply_relations(draft, claim, added)


def admit(draft: Draft, statement: Statement, new_id: str) -> Claim:
    """Start a claim, or support the one that says the same. Raises `RefusedError`."""
    # The name of a device or of a tool's field is no secret, whatever it sounds like.
    spoken = statement.writer not in (Writer.REGISTRY, Writer.TOOL)
    statement = replace(statement, text=checked(statement.text, may_be_secret=spoken))
    if quote := statement.evidence.quote:
        evidence = replace(statement.evidence, quote=checked(quote, may_be_secret=spoken))
        statement = replace(statement, evidence=evidence)
    relations = _permitted(draft, statement, statement.relations)
    statement, review = replace(statement, relations=relations), _review(draft, statement)
    if twin := _twin(draft, statement):
        rejected = twin.lifecycle is Lifecycle.INVALID
        return twin if rejected else _support(draft, twin, statement, review)
    lifecycle = Lifecycle.CANDIDATE if review in _WAITING else Lifecycle.ACTIVE
    claim = Claim(
        id=new_id,
        text=statement.text,
        kind=statement.kind,
        scope=statement.scope,
        writer=statement.writer,
        review=review,
        language=statement.language,
        transitions=(Transition(draft.now, ClaimChange.CREATED, lifecycle),),
        evidence=(statement.evidence,),
        relations=relations,
        subjects=statement.subjects,
        valid_from=statement.valid_from,
        valid_until=statement.valid_until,
        key=statement.key,
        payload=statement.payload,
        speaker=statement.speaker,
    )
    return apply_relations(draft, draft.put(claim), relations)
