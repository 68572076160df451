"""Light sleep's second half: picks the searches in which someone came back to a claim."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta

from ...model.claim import Change, Claim, Lifecycle, Link
from ...model.dream import Merge, Signal
from .fit import fit_of, is_about
from .pacing import Pause, paced

_ASKED_THEN_TOLD = timedelta(hours=1)
"""A question just before a statement is often what prompted it."""


def _heirs(claims: Mapping[str, Claim], tonight: Sequence[Merge]) -> dict[str, str]:
    """Map each claim that was ever merged to the one that stands for it now."""
    heirs = {
        claim.id: relation.claim_id
        for claim in claims.values()
        for relation in claim.relations
        if relation.link is Link.DUPLICATES
        and claim.lifecycle is Lifecycle.RETIRED
        and any(step.change is Change.MERGED for step in claim.transitions)
    }
    heirs |= {merged: merge.kept for merge in tonight for merged in merge.merged}

    def last(claim_id: str) -> str:
        passed = set()
        while claim_id in heirs and claim_id not in passed:
            passed.add(claim_id)
            claim_id = heirs[claim_id]
        return claim_id

    return {merged: last(merged) for merged in heirs}


def _tells_it(signal: Signal, claim: Claim) -> bool:
    """Return whether a search belongs to the telling of a claim, rather than to a return."""
    return any(each.root == signal.root for each in claim.evidence[:1]) or (
        signal.turn_id is not None and any(e.turn_id == signal.turn_id for e in claim.evidence)
    )


def _news_since(claim: Claim, claims: Mapping[str, Claim]) -> datetime:
    """Return since when a question can be due to a claim, or to one that it corrects."""
    related = filter(None, (claims.get(relation.claim_id) for relation in claim.relations))
    told = (min([c.created_at, *(each.at for each in c.evidence)]) for c in (claim, *related))
    return min(told) - _ASKED_THEN_TOLD


def stage(
    claims: Mapping[str, Claim],
    signals: Iterable[Signal],
    tonight: Sequence[Merge],
    now: datetime,
    pause: Pause,
) -> dict[str, list[Signal]]:
    """Return for each claim the searches that came back to it: the best of each conversation.

    The signals of all claims are needed, as they show which questions are a habit.
    """
    heirs = _heirs(claims, tonight)
    first_asked: dict[str, datetime] = {}
    returns: defaultdict[str, list[Signal]] = defaultdict(list)
    for signal in paced(signals, pause):
        asked = signal.at - timedelta(seconds=signal.details.get("asked_for", 0))
        first_asked[signal.query] = min(asked, first_asked.get(signal.query, asked))
        found = claims.get(signal.claim_id)
        if found and signal.at <= now and is_about(signal) and not _tells_it(signal, found):
            returns[heirs.get(found.id, found.id)].append(signal)
    staged: dict[str, list[Signal]] = {}
    for claim in paced(filter(None, map(claims.get, returns)), pause):
        # Who asked about the weather before anyone mentioned it is not coming back to that remark.
        since = _news_since(claim, claims) if claim.lifecycle is Lifecycle.CANDIDATE else None
        best = {
            signal.root: signal
            for signal in sorted(returns[claim.id], key=fit_of)
            if not (_tells_it(signal, claim) or (since and first_asked[signal.query] < since))
        }
        staged[claim.id] = list(best.values())
    return staged
