"""Scores a few candidates as a dream would, without going through all the others."""

from collections.abc import Iterable, Sequence
from copy import replace
from datetime import datetime

from ...memory.claims.ledger import Ledger
from ...memory.search.topics import topics
from ...model.claim import Claim
from ...model.dream import Gates, Score, Signal
from . import deep, staging
from .score import score


def with_relatives(claims: Iterable[Claim], ledger: Ledger) -> dict[str, Claim]:
    """Add the claims that bear on these: their duplicates have signals, their rivals a say."""
    found = {claim.id: claim for claim in claims}
    waiting = list(found.values())
    while waiting:
        claim = waiting.pop()
        older = filter(None, (ledger.get(relation.claim_id) for relation in claim.relations))
        for other in (*older, *ledger.pointing_at(claim.id)):
            if other.id not in found:
                found[other.id] = other
                waiting.append(other)
    return found


def standings(  # noqa: PLR0913
    candidates: Sequence[Claim],
    relatives: dict[str, Claim],
    signals: Iterable[Signal],
    gates: Gates,
    now: datetime,
    *,
    holds: bool,
) -> list[Score]:
    """Return each candidate's score. Tonight's merges and the night's limit are left out."""
    staged = staging.stage(relatives, signals, (), now, lambda: None)

    def judge(claim: Claim) -> Score:
        words = len(topics(claim.text, claim.language))
        earned = score(claim.id, words, staged.get(claim.id, ()), gates, now)
        return replace(
            earned, lacks=(*earned.lacks, *deep.obstacles(claim, relatives, now, holds=holds))
        )

    return list(map(judge, candidates))
