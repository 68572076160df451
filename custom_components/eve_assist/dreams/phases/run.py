"""One dream: what its three phases find, and how that is carried out."""

from collections.abc import Iterable, Mapping, Sequence
from copy import replace
from datetime import datetime

from ...memory.claims.admission import MOST_EVIDENCE
from ...memory.claims.ledger import Draft, Ledger
from ...memory.claims.lifecycle import activate, end
from ...memory.search.overlap import topics
from ...model.claim import ORDINARY_KINDS, Claim, ClaimChange, Lifecycle, Link, Relation
from ...model.dream import Findings, Gates, Lack, Merge, Score, Signal
from . import deep, light, rem, signals as staging
from .deep import score
from .signals import Pause, paced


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


def dream(  # noqa: PLR0913
    claims: Sequence[Claim],
    signals: Iterable[Signal],
    gates: Gates,
    now: datetime,
    *,
    holds: bool,
    vector_of: light.VectorOf,
    pause: Pause,
) -> Findings:
    """Run Light, REM and Deep. It blocks, and changes nothing. `now` is in the household's zone."""
    by_id = {claim.id: claim for claim in claims}
    merges = light.merges(claims, vector_of, pause)
    staged = light.stage(by_id, signals, merges, now, pause)
    merged = {claim_id for merge in merges for claim_id in merge.merged}
    alive = [
        claim
        for claim in claims
        if claim.lifecycle in (Lifecycle.ACTIVE, Lifecycle.CANDIDATE)
        and claim.id not in merged
        and (claim.kind in ORDINARY_KINDS or claim.lifecycle is Lifecycle.CANDIDATE)
    ]

    words = {claim.id: topics(claim.text, claim.language) for claim in paced(alive, pause)}
    said = [claim for claim in alive if claim.kind in ORDINARY_KINDS]
    themes = rem.themes(said, words, now, pause)
    patterns = rem.patterns(said, staged, now, pause)

    def judge(claim: Claim) -> Score:
        earned = score(claim.id, len(words[claim.id]), staged.get(claim.id, ()), gates, now)
        obstacles = tuple(deep.obstacles(claim, by_id, now, holds=holds))
        return replace(earned, lacks=earned.lacks + obstacles) if obstacles else earned

    candidates = [claim for claim in alive if claim.lifecycle is Lifecycle.CANDIDATE]
    scores = deep.choose(map(judge, paced(candidates, pause)), by_id, gates.limit)
    spared = {each.claim_id for each in scores if not each.lacks} | {m.kept for m in merges}
    # While a person is asked before remembering, every candidate waits for that person.
    idle = () if holds else (claim for claim in candidates if claim.id not in spared)
    faded = deep.faded(idle, staged, now, pause)
    counted = sum(len(staged.get(claim.id, ())) for claim in candidates)
    return Findings(merges, counted, themes, patterns, scores, faded)


def _merge(draft: Draft, kept: Claim, merged: Sequence[Claim], dream_id: str) -> None:
    evidence = {each.root: each for claim in merged for each in claim.evidence}
    for each in kept.evidence:
        evidence.pop(each.root, None)
    for claim in merged:
        relations = (*claim.relations, Relation(Link.DUPLICATES, kept.id))
        end(draft, replace(claim, relations=relations), ClaimChange.MERGED, dream_id)
    # Only Deep changes long-term memory.
    if kept.lifecycle is Lifecycle.CANDIDATE:
        added = list(evidence.values())[: max(MOST_EVIDENCE - len(kept.evidence), 0)]
        draft.move(kept, ClaimChange.MERGED, None, dream_id, evidence=(*kept.evidence, *added))


def apply(draft: Draft, findings: Findings, seen: Mapping[str, Claim], dream_id: str) -> Findings:
    """Carry findings out on the claims that are still as `seen`, and return what was done."""

    def unchanged(claim_id: str) -> Claim | None:
        # One step of this dream may have settled a claim that a later step is about.
        then = seen.get(claim_id)
        claim = draft.get(claim_id)
        if claim and then and draft.ledger.get(claim_id) is then:
            return claim if claim.lifecycle is then.lifecycle else None
        return None

    def promote(earned: Score) -> Score:
        if draft.holds or not (claim := unchanged(earned.claim_id)):
            return replace(earned, lacks=(Lack.APPROVAL if draft.holds else Lack.CHANGED,))
        activate(draft, claim, ClaimChange.PROMOTED, dream_id)
        return earned

    merges = []
    for merge in findings.merges:
        merged = list(filter(None, map(unchanged, merge.merged)))
        if merged and (kept := unchanged(merge.kept)):
            _merge(draft, kept, merged, dream_id)
            merges.append(Merge(kept.id, tuple(claim.id for claim in merged)))
    scores = [each if each.lacks else promote(each) for each in findings.scores]
    faded = [
        end(draft, claim, ClaimChange.FADED, dream_id).id
        for claim in map(unchanged, findings.faded)
        if claim
    ]

    def waits(claim_id: str) -> bool:
        claim = draft.get(claim_id)
        return claim is not None and claim.lifecycle is Lifecycle.CANDIDATE

    scores = [each for each in scores if not each.lacks or waits(each.claim_id)]
    return replace(findings, merges=merges, scores=scores, faded=faded)
