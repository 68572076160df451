"""Weighs the searches that came back to a candidate."""

from collections.abc import Sequence
from datetime import datetime, timedelta
import math
from statistics import fmean

from ...model.dream import WEIGHTS, Gates, Lack, Score, Signal
from .fit import fit_of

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
