"""Takes a run's changes back. It subtracts them, so what was forgotten since cannot return."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from ..memory.ledger import Draft
from ..memory.lifecycle import erase
from ..model.claim import Change, Claim, Evidence, Flag, Transition
from ..model.run import Delta, EvidenceMark

# These say nothing about whether a claim is believed.
_NEUTRAL = (Change.SUPPORTED, Change.RENAMED, Change.FLAGGED)
_BY_A_DREAM = (Change.PROMOTED, Change.MERGED, Change.FADED)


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
        before = former or replace(claim, evidence=(), relations=())
        deltas.append(
            Delta(
                claim.id,
                former is None,
                [_mark(each) for each in claim.evidence if each not in before.evidence],
                [each for each in claim.relations if each not in before.relations],
                before.flag,
                before.review,
            )
        )
    return deltas


def _split(claim: Claim, at: datetime, *, created: bool) -> tuple[int, int]:
    """Return where the run's own transitions begin and end."""
    own = [n for n, step in enumerate(claim.transitions) if step.at == at and (n or created)]
    return (own[0], own[-1] + 1) if own else (len(claim.transitions),) * 2


def _is_settled_since(draft: Draft, claim: Claim, delta: Delta, at: datetime) -> bool:
    start, end = _split(claim, at, created=delta.created)
    harmless = (*_NEUTRAL, *_BY_A_DREAM) if delta.created else _NEUTRAL
    rivals = (s.cause for s in claim.transitions[start:end] if s.change is Change.SUPERSEDED)
    return any(step.change not in harmless for step in claim.transitions[end:]) or any(
        draft.get(rival or "") is None for rival in rivals
    )


def _kept(draft: Draft, changed: list[tuple[Claim, Delta]], at: datetime) -> set[str]:
    """Return the claims that stay, with those that the run tied to them."""
    ids = {claim.id for claim, _ in changed}
    ties = [(c.id, r.claim_id) for c, _ in changed for r in c.relations if r.claim_id in ids]
    kept = {claim.id for claim, delta in changed if _is_settled_since(draft, claim, delta, at)}
    while more := {id_ for tie in ties if not kept.isdisjoint(tie) for id_ in tie} - kept:
        kept |= more
    return kept


def _subtracted(claim: Claim, delta: Delta, at: datetime) -> Claim:
    start, end = _split(claim, at, created=False)
    lifecycle = claim.transitions[start - 1].lifecycle
    later: list[Transition] = [replace(s, lifecycle=lifecycle) for s in claim.transitions[end:]]
    flagged_since = claim.flag is Flag.SUBJECT_REMOVED
    return replace(
        claim,
        transitions=(*claim.transitions[:start], *later),
        relations=tuple(each for each in claim.relations if each not in delta.relations),
        flag=claim.flag if flagged_since else delta.former_flag,
        review=delta.former_review,
    )


def roll_back(draft: Draft, deltas: Sequence[Delta], at: datetime) -> Undone:
    """Undo the run that was applied at a time."""
    changed = [(claim, delta) for delta in deltas if (claim := draft.get(delta.claim_id))]
    kept = _kept(draft, changed, at)
    restored = []
    for claim, delta in changed:
        if claim.id in kept:
            continue
        restored.append(claim.id)
        others = tuple(each for each in claim.evidence if _mark(each) not in delta.evidence)
        if not delta.created:
            draft.put(replace(_subtracted(claim, delta, at), evidence=others or claim.evidence))
        elif others:
            draft.put(replace(draft.get(claim.id) or claim, evidence=others))
        else:
            erase(draft, claim)
    return Undone(restored, sorted(kept))
