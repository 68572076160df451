"""The inventory claim of one entity or room."""

from ..home.catalogue import AREA, ENTITY, Thing
from ..model.claim import (
    HOUSEHOLD,
    MAX_CLAIM_LENGTH,
    Basis,
    Change,
    Claim,
    Evidence,
    Kind,
    Lifecycle,
    Link,
    Relation,
    Statement,
    Subject,
    Writer,
)
from .claims.admission import checked
from .claims.ledger import Draft, identity
from .claims.lifecycle import end
from .manager import Memory
from .subjects import ALIVE


def key_of(registry: str, id_: str) -> str:
    """Return what stays the same in a thing's inventory claim."""
    return f"{registry}:{id_}"


def _statement(draft: Draft, thing: Thing, language: str) -> Statement:
    # Only names and ids, so that the text reads the same in every language.
    text = f"{' / '.join(thing.names)} ({thing.entity_id or thing.id})"
    text = f"{text}, {thing.place}" if thing.place else text
    room = None
    if thing.registry == ENTITY and thing.area_id:
        room = _listed(draft, Thing(AREA, thing.area_id, ""))
    key = key_of(thing.registry, thing.id)
    return Statement(
        checked(text[-MAX_CLAIM_LENGTH:], may_be_secret=False),
        Writer.REGISTRY,
        Evidence(Basis.REGISTRY, draft.now, key, pointer=thing.id),
        language,
        Kind.INVENTORY,
        HOUSEHOLD,
        relations=(Relation(Link.PART_OF, room.id),) if room else (),
        subjects=(Subject(thing.registry, thing.id, thing.name),),
        key=key,
    )


def _listed(draft: Draft, thing: Thing) -> Claim | None:
    """Return a thing's claim that is not retired. One that a person rejected stays so."""
    key = key_of(thing.registry, thing.id)
    probe = Statement("", Writer.REGISTRY, Evidence(Basis.REGISTRY, draft.now, key), "", key=key)
    twins = draft.saying(identity(probe))
    return next((c for c in twins if c.key == key and c.lifecycle is not Lifecycle.RETIRED), None)


def enlist(memory: Memory, draft: Draft, thing: Thing, language: str) -> None:
    """Start a thing's claim, or bring it up to date. If it is, the draft stays as it was."""
    statement, claim = _statement(draft, thing, language), _listed(draft, thing)
    if claim and claim.lifecycle in ALIVE:
        said = (statement.text, statement.subjects, statement.relations)
        if (claim.text, claim.subjects, claim.relations) != said:
            change = Change.EDITED if claim.subjects == statement.subjects else Change.RENAMED
            claim = draft.move(claim, change, text=said[0], subjects=said[1], relations=said[2])
    if claim is None or (claim.lifecycle is Lifecycle.CANDIDATE and not draft.holds):
        memory.admit(draft, statement)


def delist(draft: Draft, claim_id: str) -> None:
    """Retire the claim of a thing that is gone, or no longer exposed."""
    if (claim := draft.get(claim_id)) and claim.lifecycle in ALIVE:
        end(draft, claim, Change.RETIRED)
