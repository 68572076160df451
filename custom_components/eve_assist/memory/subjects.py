"""Lets what people said follow the devices and rooms that it speaks of."""

from collections.abc import Callable, Mapping
from copy import replace

from ..home.catalogue import AREA
from ..home.naming import Names
from ..model.claim import (
    MAX_CLAIM_LENGTH,
    ORDINARY_KINDS,
    Claim,
    ClaimChange,
    Flag,
    Kind,
    Lifecycle,
    Subject,
)
from .claims.ledger import Draft

type NameNow = Callable[[Subject], str | None]
"""Gives None for a subject that is gone, and an empty name where it is too early to tell."""

ALIVE = (Lifecycle.ACTIVE, Lifecycle.CANDIDATE)
_VOUCHING = (ClaimChange.APPROVED, ClaimChange.CONFIRMED, ClaimChange.EDITED)


def _new_names(claim: Claim, name_now: NameNow) -> dict[Subject, str]:
    if claim.kind is Kind.INSTRUCTION:
        return {}
    return {s: name for s in claim.subjects if (name := name_now(s)) and name != s.name}


def _renamed(claim: Claim, new_names: Mapping[Subject, str]) -> Claim:
    # All at once, or two names that were swapped would become one, and "Hall" in "Hall Lamp" too.
    names: Names[Subject] = Names()
    for subject in claim.subjects:
        names.add(subject.name, subject)
    text, replaced = claim.text, set()
    for mention in reversed(names.find(text)):
        if name := new_names.get(mention.bearers[0]):
            text = text[: mention.start] + name + text[mention.end :]
            replaced.add(mention.bearers[0])
    if len(text) > MAX_CLAIM_LENGTH:
        return claim
    subjects = (replace(s, name=new_names[s]) if s in replaced else s for s in claim.subjects)
    return replace(claim, text=text, subjects=tuple(dict.fromkeys(subjects)))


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
    return (
        claim.kind in ORDINARY_KINDS
        and claim.lifecycle in ALIVE
        and (_due_flag(claim, name_now) != claim.flag or bool(_new_names(claim, name_now)))
    )


def follow(draft: Draft, claim_id: str, name_now: NameNow) -> None:
    """Give a claim today's names, and flag it while one of its subjects is gone."""
    claim = draft.get(claim_id)
    if claim is None or not is_behind(claim, name_now):
        return
    renamed = _renamed(claim, _new_names(claim, name_now))
    if renamed.text != claim.text:
        claim = draft.move(claim, ClaimChange.RENAMED, text=renamed.text, subjects=renamed.subjects)
    if (flag := _due_flag(claim, name_now)) != claim.flag:
        draft.move(claim, ClaimChange.FLAGGED if flag else ClaimChange.RESTORED, flag=flag)
