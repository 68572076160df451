"""Takes a run's changes back. It subtracts them, so what was forgotten since cannot return."""

from collections.abc import Sequence
from copy import replace
from dataclasses import dataclass
from datetime import datetime

from ...memory.claims.ledger import Draft
from ...memory.claims.lifecycle import erase
from ...model.claim import Claim, ClaimChange, Evidence, Flag, Link, Relation
from ...model.run import Delta, EvidenceMark

# These say nothing about whether a claim is believed.
_NEUTRAL = (ClaimChange.SUPPORTED, ClaimChange.RENAMED, ClaimChange.FLAGGED)
_BY_A_DREAM = (ClaimChange.PROMOTED, ClaimChange.MERGED, ClaimChange.FADED)


@dataclass(frozen=True, slots=True)
class Undone:
    """The ids of a run's claims, by what became of them."""

    restored: list[str]
    kept: list[str]
    """Someone has decided on them since, and that stands."""


def _mark(evidence: Evidence) -> EvidenceMark:
    return evidence.root, evidence.at.isoformat(), evidence.pointer


def deltas_of(draft: Draft) -> list[Delta]:
    """Return what a draft adds to each claim."""
    deltas = []
    for claim in draft.changed:
        former = draft.ledger.get(claim.id)
        before = former or replace(claim, evidence=(), relations=(), transitions=())
        deltas.append(
            Delta(
                claim.id,
                former is None,
                [_mark(each) for each in claim.evidence if each not in before.evidence],
                [each for each in claim.relations if each not in before.relations],
                before.flag,
                before.review,
                len(before.transitions),
                len(claim.transitions),
            )
        )
    return deltas


def _bears_the_run(claim: Claim, delta: Delta, at: datetime) -> bool:
    """Tell it, as an import brings a run but not its changes to a claim that was here already."""
    own = claim.transitions[delta.start : delta.end]
    return delta.created or [step.at for step in own] == [at] * (delta.end - delta.start)


def _is_settled_since(draft: Draft, claim: Claim, delta: Delta, ids: set[str]) -> bool:
    harmless = (*_NEUTRAL, *_BY_A_DREAM) if delta.created else _NEUTRAL
    own, later = claim.transitions[delta.start : delta.end], claim.transitions[delta.end :]
    rivals = (step.cause for step in own if step.change is ClaimChange.SUPERSEDED)
    # Erasing it would leave nothing of what was merged into it.
    stands_for_another = delta.created and any(
        Relation(Link.DUPLICATES, claim.id) in other.relations and other.id not in ids
        for other in draft.pointing_at(claim.id)
    )
    return (
        stands_for_another
        or any(step.change not in harmless for step in later)
        or any(draft.get(rival or "") is None for rival in rivals)
    )


def _kept(draft: Draft, changed: list[tuple[Claim, Delta]]) -> set[str]:
    """Return the claims that stay, with those that the run tied to them."""
    ids = {claim.id for claim, _ in changed}
    ties = [(c.id, r.claim_id) for c, _ in changed for r in c.relations if r.claim_id in ids]
    kept = {claim.id for claim, delta in changed if _is_settled_since(draft, claim, delta, ids)}
    while more := {id_ for tie in ties if not kept.isdisjoint(tie) for id_ in tie} - kept:
        kept |= more
    return kept


def _subtracted(claim: Claim, delta: Delta) -> Claim:
    earlier = claim.transitions[: delta.start]
    later = (replace(s, lifecycle=earlier[-1].lifecycle) for s in claim.transitions[delta.end :])
    others = tuple(each for each in claim.evidence if _mark(each) not in delta.evidence)
    flagged_since = claim.flag is Flag.SUBJECT_REMOVED
    return replace(
        claim,
        transitions=(*earlier, *later),
        evidence=others or claim.evidence,
        relations=tuple(each for each in claim.relations if each not in delta.relations),
        flag=claim.flag if flagged_since else delta.former_flag,
        review=delta.former_review,
    )


def _take_out(draft: Draft, created: list[tuple[Claim, Delta]]) -> None:
    """Take a backfill's evidence away, also where a merge has carried it since."""
    brought = {e for claim, delta in created for e in claim.evidence if _mark(e) in delta.evidence}
    ids = [claim.id for claim, _ in created]
    heirs = [r.claim_id for c, _ in created for r in c.relations if r.link is Link.DUPLICATES]
    for claim in filter(None, map(draft.get, dict.fromkeys((*ids, *heirs)))):
        others = tuple(each for each in claim.evidence if each not in brought)
        if others and others != claim.evidence:
            draft.put(replace(claim, evidence=others))
        elif not others and claim.id in ids:
            erase(draft, claim)


def roll_back(draft: Draft, deltas: Sequence[Delta], at: datetime) -> Undone:
    """Undo the run that was applied at a time."""
    changed = [
        (claim, delta)
        for delta in deltas
        if (claim := draft.get(delta.claim_id)) and _bears_the_run(claim, delta, at)
    ]
    kept = _kept(draft, changed)
    undone = [(claim, delta) for claim, delta in changed if claim.id not in kept]
    for claim, delta in undone:
        if not delta.created:
            draft.put(_subtracted(claim, delta))
    _take_out(draft, [(claim, delta) for claim, delta in undone if delta.created])
    return Undone([claim.id for claim, _ in undone], sorted(kept))
