"""Deep sleep: decides which candidates last, and which have been forgotten about."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import replace
from datetime import datetime, timedelta
import math
from statistics import fmean

from ...memory.claims.lifecycle import is_suspended, may_replace
from ...model.claim import ORDINARY_KINDS, Claim, Flag, Kind, Lifecycle, Link, Review
from ...model.dream import WEIGHTS, Gates, Lack, Score, Signal
from .signals import Pause, fit_of, paced

HALF_LIFE = timedelta(days=14)

# One shared word gives about this fit, so relevance starts there.
_NO_FIT = 0.45
# Where each signal reaches 1.
_FULL_FIT = 0.75
_FULL_RECALLS = 3
_FULL_QUERIES = 3
_FULL_DAYS = 3
_FULL_TOPICS = 4
_BEST_QUERIES = 2

FADES_AFTER = timedelta(days=60)
MOST_FADED = 200
"""A night. The rest wait, so that carrying a dream out stays quick."""

_DREAMT_KINDS = ORDINARY_KINDS - {Kind.INSTRUCTION}
_ALIVE = (Lifecycle.ACTIVE, Lifecycle.CANDIDATE)


def score(
    claim_id: str, topics: int, staged: Sequence[Signal], gates: Gates, now: datetime
) -> Score:
    """Return how a candidate with so many topic words stands against the gates."""
    by_query = {signal.query: fit_of(signal) for signal in sorted(staged, key=fit_of)}
    queries = len(by_query)
    days = len({signal.at.astimezone(now.tzinfo).date() for signal in staged})
    # Only the best count, so that vague questions do not drown the pointed ones.
    fits = sorted(by_query.values())[-_BEST_QUERIES:]
    raw = {
        "relevance": max(fmean(fits) - _NO_FIT, 0) / (_FULL_FIT - _NO_FIT) if staged else 0,
        "frequency": math.log1p(len(staged)) / math.log1p(_FULL_RECALLS),
        "diversity": queries / _FULL_QUERIES,
        "recency": 0.5 ** ((now - max(s.at for s in staged)) / HALF_LIFE) if staged else 0,
        "consolidation": max(days - 1, 0) / (_FULL_DAYS - 1),
        "richness": topics / _FULL_TOPICS,
    }
    signals = {name: round(min(value, 1.0), 3) for name, value in raw.items()}
    total = round(sum(WEIGHTS[name] * value for name, value in signals.items()), 3)
    missed = (
        (Lack.SCORE, total < gates.min_score),
        (Lack.RECALLS, len(staged) < gates.min_recalls),
        (Lack.QUERIES, queries < gates.min_queries),
    )
    lacks = tuple(lack for lack, applies in missed if applies)
    return Score(claim_id, signals, total, len(staged), queries, days, lacks)


def _is_left_to_dreams(claim: Claim) -> bool:
    return claim.review is Review.DREAM and claim.kind in _DREAMT_KINDS


def obstacles(
    claim: Claim, claims: Mapping[str, Claim], now: datetime, *, holds: bool
) -> Iterator[Lack]:
    """Yield what keeps a candidate from being promoted, whatever its score."""
    suspended = is_suspended(claim)
    # A suspended claim waits for the fate of its correction, and for no approval.
    waits = holds or not (suspended or _is_left_to_dreams(claim))
    if waits or claim.flag is Flag.SUBJECT_REMOVED:
        yield Lack.APPROVAL
    # A question finds both sides of a contradiction, so it cannot tell which is true.
    contradicts = any(
        (other := claims.get(relation.claim_id))
        and other.lifecycle in _ALIVE
        and (
            relation.link is Link.CONTRADICTS
            or (relation.link is Link.SUPERSEDES and not may_replace(claim, other))
        )
        for relation in claim.relations
    )
    if suspended or contradicts or claim.flag is Flag.DISPUTED:
        yield Lack.DISPUTED
    if claim.has_expired(now):
        yield Lack.EXPIRED


def choose(scores: Iterable[Score], claims: Mapping[str, Claim], limit: int) -> list[Score]:
    """Rank the scores. Of those that lack nothing, leave the best, and one of any rivals."""
    ranked = sorted(scores, key=lambda score: -score.total)
    contested: set[str] = set()
    for place, score in enumerate(ranked):
        if score.lacks:
            continue
        claim = claims[score.claim_id]
        replaced = (
            r.claim_id for r in claim.relations if r.link in (Link.SUPERSEDES, Link.REFINES)
        )
        stakes = {claim.id, *replaced}
        if not contested.isdisjoint(stakes):
            ranked[place] = replace(score, lacks=(Lack.DISPUTED,))
        elif limit <= 0:
            ranked[place] = replace(score, lacks=(Lack.LIMIT,))
        else:
            contested |= stakes
            limit -= 1
    return ranked


def faded(
    candidates: Iterable[Claim], staged: Mapping[str, Sequence[Signal]], now: datetime, pause: Pause
) -> list[str]:
    """Return the candidates that nobody has said again or come back to, longest first."""
    quiet: list[tuple[datetime, str]] = []
    for claim in paced(candidates, pause):
        if _is_left_to_dreams(claim) and not is_suspended(claim):
            searched = (signal.at for signal in staged.get(claim.id, ()))
            last = max(claim.stated_at, claim.transitions[-1].at, *searched)
            if now - last > FADES_AFTER:
                quiet.append((last, claim.id))
    return [claim_id for _, claim_id in sorted(quiet)[:MOST_FADED]]
