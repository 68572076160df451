"""Keeps what people said tied to the devices and rooms that it speaks of. Its text stays."""

from collections.abc import Callable
from copy import replace

from ..home.catalogue import AREA
from ..model.claim import ORDINARY_KINDS, Claim, ClaimChange, Flag, Lifecycle, Subject
from .claims.ledger import Draft

type NameNow = Callable[[Subject], str | None]
"""Gives None for a subject that is gone, and an empty name where it is too early to tell."""

ALIVE = (Lifecycle.ACTIVE, Lifecycle.CANDIDATE)
_VOUCHING = (ClaimChange.APPROVED, ClaimChange.CONFIRMED, ClaimChange.EDITED)


def _as_called_now(subject: Subject, name_now: NameNow) -> Subject:
    if not (name := name_now(subject)):
        return subject
    return replace(subject, now_called="" if name == subject.name else name)


def _subjects_now(claim: Claim, name_now: NameNow) -> tuple[Subject, ...]:
    return tuple(_as_called_now(subject, name_now) for subject in claim.subjects)


def _was_vouched_for(claim: Claim) -> bool:
    """Return whether a person has stood by a claim since it was flagged."""
    vouched = False
    for step in reversed(claim.transitions):
        if step.change is ClaimChange.FLAGGED:
            return vouched
        vouched |= step.change in _VOUCHING and step.cause is not None
    return False


def _due_flag(claim: Claim, name_now: NameNow) -> Flag | None:
    # A dispute is ended by its flag, so it keeps it. The removal is flagged afterwards.
    if claim.flag is Flag.DISPUTED:
        return claim.flag
    room = [Subject(AREA, area_id, area_id)] if (area_id := claim.scope.area_id) else []
    names = [name_now(subject) for subject in (*claim.subjects, *room)]
    if None not in names:
        return None if all(names) else claim.flag
    return claim.flag if _was_vouched_for(claim) else Flag.SUBJECT_REMOVED


def is_behind(claim: Claim, name_now: NameNow) -> bool:
    """Return whether `follow` may have something to do."""
    if claim.kind not in ORDINARY_KINDS or claim.lifecycle not in ALIVE:
        return False
    return (
        _due_flag(claim, name_now) != claim.flag or _subjects_now(claim, name_now) != claim.subjects
    )


def follow(draft: Draft, claim_id: str, name_now: NameNow) -> None:
    """Note today's names beside a claim, and flag it while one of its subjects is gone."""
    claim = draft.get(claim_id)
    if claim is None or not is_behind(claim, name_now):
        return
    claim = draft.put(replace(claim, subjects=_subjects_now(claim, name_now)))
    if (flag := _due_flag(claim, name_now)) != claim.flag:
        draft.move(claim, ClaimChange.FLAGGED if flag else ClaimChange.RESTORED, flag=flag)
