"""Which claims a reader gets to see, and as of when."""

from collections.abc import Collection, Iterable
from copy import replace
from datetime import datetime

from msgspec import Struct

from ...model.claim import ORDINARY_KINDS, Claim, Kind, Lifecycle


def as_it_was(claim: Claim, at: datetime) -> Claim | None:
    """Return a claim as it stood at some time, or None if it did not exist yet."""
    past = tuple(step for step in claim.transitions if step.at <= at)
    if not past:
        return None
    former_texts = (step.former_text for step in claim.transitions if step.at > at)
    return replace(
        claim,
        text=next(filter(None, former_texts), claim.text),
        transitions=past,
        evidence=tuple(each for each in claim.evidence if each.at <= at),
    )


class Selection(Struct, frozen=True):
    """By default the current view: active and valid claims of the ordinary kinds."""

    user_id: str | None
    now: datetime
    as_of: datetime | None = None
    audit: bool = False
    """Every lifecycle, and expired claims too."""
    candidates: bool = False
    kinds: Collection[Kind] = ORDINARY_KINDS
    scope: str | None = None
    area_id: str | None = None
    lifecycle: Lifecycle | None = None
    own_only: bool = False
    secrets_of: Collection[str | None] = ()
    """The owners whose stored secrets it shows."""

    def accepts(self, claim: Claim) -> bool:
        """Return whether a claim is in this view."""
        return self.shown(claim) is not None

    def shown(self, claim: Claim) -> Claim | None:
        """Return a claim as this view has it, or None if it is not in it."""
        if not self._is_in_reach(claim):
            return None
        then = as_it_was(claim, self.as_of) if self.as_of else claim
        if then is None or self.lifecycle not in (None, lifecycle := then.lifecycle):
            return None
        if self.audit or claim.secret or self.lifecycle in (Lifecycle.RETIRED, Lifecycle.INVALID):
            return then
        waits = lifecycle is Lifecycle.CANDIDATE and (self.candidates or self.lifecycle)
        believed = lifecycle is Lifecycle.ACTIVE or waits
        return then if believed and then.is_valid_at(self.as_of or self.now) else None

    def newest_first(self, claims: Iterable[Claim]) -> list[Claim]:
        """Return those of a ledger's claims that are in this view."""
        return list(filter(None, map(self.shown, claims)))[::-1]

    def _is_in_reach(self, claim: Claim) -> bool:
        scope = claim.scope
        return (
            claim.kind in self.kinds
            and scope.is_open_to(self.user_id)
            and (not claim.secret or scope.user_id in self.secrets_of)
            and not (self.own_only and scope.user_id is None)
            and (self.scope is None or self.scope == scope.name)
            and (
                self.area_id in (None, scope.area_id)
                or any(subject.id == self.area_id for subject in claim.subjects)
            )
        )
