"""Reads from the timeline the searches in which someone came back to a claim."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta

from ...model.claim import Claim, ClaimChange, Lifecycle, Link
from ...model.dream import Merge, Signal
from ...model.event import Event, EventType

type Pause = Callable[[], None]

_AT_ONCE = 200

_LEADS = 0.95
# The model adds to every relevance, and most where the words leave the query unexplained.
_MODEL_ADDS = 0.03
_MODEL_ADDS_UNEXPLAINED = 0.15

_ASKED_THEN_TOLD = timedelta(hours=1)
"""A question just before a statement is often what prompted it."""

_NO_DETAILS = frozenset({"query", "relevance", "automated", "candidate"})


def paced[T](items: Iterable[T], pause: Pause) -> Iterator[T]:
    """Go through items, with a pause before the first and after every few."""
    for count, item in enumerate(items):
        if count % _AT_ONCE == 0:
            pause()
        yield item


def is_about(signal: Signal) -> bool:
    """Return whether someone asked, and no other claim answered clearly better."""
    return bool(signal.details.get("asks", True)) and signal.details.get("lead", 1) >= _LEADS


def fit_of(signal: Signal) -> float:
    """Return a signal's relevance, on one scale with and without the model."""
    if not signal.details.get("by_meaning"):
        return signal.relevance
    unexplained = 1 - signal.details.get("explained", 1)
    return signal.relevance - _MODEL_ADDS - _MODEL_ADDS_UNEXPLAINED * unexplained


def _heirs(claims: Mapping[str, Claim], tonight: Sequence[Merge]) -> dict[str, str]:
    """Map each claim that was ever merged to the one that stands for it now."""
    heirs = {
        claim.id: relation.claim_id
        for claim in claims.values()
        for relation in claim.relations
        if relation.link is Link.DUPLICATES
        and claim.lifecycle is Lifecycle.RETIRED
        and any(step.change is ClaimChange.MERGED for step in claim.transitions)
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


def signals_of(events: Iterable[Event]) -> list[Signal]:
    """Return the finds of people's searches. Automations and words off the record give none."""
    return [
        Signal(
            claim_id=event.claim_id,
            at=event.at,
            root=event.trace.id,
            turn_id=event.trace.turn_id,
            query=event.data["query"],
            relevance=event.data["relevance"],
            details={name: value for name, value in event.data.items() if name not in _NO_DETAILS},
            user_id=event.trace.user_id,
        )
        for event in events
        if event.type is EventType.FOUND
        and event.claim_id
        and event.data.get("query")
        and not event.data.get("automated")
    ]
