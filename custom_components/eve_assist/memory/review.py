"""A person's verdict on a claim."""

from copy import replace
from enum import StrEnum, auto

from homeassistant.util import dt as dt_util

from ..errors import invalid
from ..home.naming import is_part_of, words_of
from ..model.claim import (
    HOUSEHOLD,
    ORDINARY_KINDS,
    Basis,
    Claim,
    ClaimChange,
    Evidence,
    Flag,
    Kind,
    Lifecycle,
    Link,
    Relation,
    Review,
    Statement,
    Subject,
    Writer,
)
from ..model.event import Trace
from ..model.rights import Rights
from .claims.admission import checked
from .claims.ledger import Draft
from .claims.lifecycle import activate, challenged, challengers, end
from .claims.speaker import needs_speaker
from .claims.validity import valid_until
from .manager import ClaimStore, claim_to_change
from .subjects import ALIVE


class Ruling(StrEnum):
    """What a person can say of a claim."""

    APPROVE = auto()
    RETIRE = auto()
    REJECT = auto()
    SHARE = auto()
    """Make a private claim the household's."""


def _subjects_in(memory: ClaimStore, claim: Claim, text: str) -> tuple[Subject, ...]:
    """Return what a claim's new text names. A former name that it keeps means what it meant."""
    found = {words_of(subject.name): subject for subject in memory.things.named_in(text)}
    for subject in claim.subjects:
        if subject.now_called and is_part_of(subject.name, text):
            found[words_of(subject.name)] = subject
    return tuple(found.values())


def _edit(memory: ClaimStore, draft: Draft, claim: Claim, text: str, trace: Trace) -> Claim:
    if claim.kind not in ORDINARY_KINDS or claim.review is Review.SOURCE:
        raise invalid("claim_follows_source")
    if (text := checked(text)) == claim.text:
        return claim
    words = Evidence(Basis.QUOTE, draft.now, trace.id, text, user_id=trace.user_id)
    now = dt_util.as_local(draft.now)
    if (ends := valid_until(text, now)) != valid_until(claim.text, now):
        claim = replace(claim, valid_until=ends)
    speaker = claim.speaker if needs_speaker(text, claim.language) else ""
    # An "I" that the editor brings in is the editor.
    if not needs_speaker(claim.text, claim.language):
        speaker = memory.speaker_of(replace(claim, text=text), trace.user_id)
    return draft.move(
        *(claim, ClaimChange.EDITED, None, trace.user_id),
        text=text,
        evidence=(*claim.evidence, words),
        subjects=_subjects_in(memory, claim, text),
        speaker=speaker,
    )


def _shared_copy(draft: Draft, claim: Claim) -> Claim | None:
    """Return the household's claim that a private one has been shared as, if that still lives."""
    ids = [each.claim_id for each in claim.relations if each.link is Link.DUPLICATES]
    ids.append(claim.transitions[-1].cause or "")
    for other in filter(None, map(draft.get, ids)):
        if other.scope == HOUSEHOLD and other.text == claim.text and other.lifecycle in ALIVE:
            return other
    return None


def _share(memory: ClaimStore, draft: Draft, claim: Claim, rights: Rights, trace: Trace) -> Claim:
    """Give the household the text alone: the quotes and the past stay private."""
    if claim.scope.user_id is None:
        return claim
    earlier = _shared_copy(draft, claim)
    if earlier and (claim.lifecycle not in ALIVE or not rights.over_household):
        return earlier
    statement = Statement(
        *(claim.text, Writer.ASKED),
        Evidence(Basis.QUOTE, draft.now, trace.id, claim.text, user_id=rights.user_id),
        language=claim.language,
        kind=claim.kind,
        scope=HOUSEHOLD,
        relations=tuple(each for each in claim.relations if each.link is not Link.DUPLICATES),
        subjects=claim.subjects,
        over_household=rights.over_household,
        valid_from=claim.valid_from,
        valid_until=claim.valid_until,
        needs_approval=claim.kind is Kind.INSTRUCTION and not rights.over_household,
    )
    shared = memory.admit(draft, statement)
    claim = draft.get(claim.id) or claim
    copy = Relation(Link.DUPLICATES, shared.id)
    if shared.lifecycle is Lifecycle.ACTIVE or claim.lifecycle not in ALIVE:
        end(draft, claim, ClaimChange.SUPERSEDED, shared.id)
    elif copy not in claim.relations:
        draft.put(replace(claim, relations=(*claim.relations, copy)))
    return shared


def _approve(draft: Draft, claim: Claim, rights: Rights) -> Claim:
    """Make a claim active, and retire the other side of its dispute."""
    sides = [*challengers(draft, claim), *challenged(draft, claim)]
    # A private claim never ends the household's, and nobody ends another user's.
    owners = (claim.scope.user_id, rights.user_id)
    losers = [c.id for c in sides if c.scope.user_id in owners and claim.lifecycle in ALIVE]
    if claim.lifecycle is Lifecycle.ACTIVE and not (claim.flag or losers):
        return claim
    follows = claim.writer in (Writer.REGISTRY, Writer.TOOL, Writer.NOTE)
    claim = replace(claim, review=Review.SOURCE if follows else Review.CORRECTION)
    claim = activate(draft, claim, ClaimChange.APPROVED, rights.user_id)
    if claim.flag is Flag.DISPUTED:
        claim = draft.move(claim, ClaimChange.RESTORED, None, rights.user_id, flag=None)
    for loser in filter(None, map(draft.get, losers)):
        if loser.lifecycle in ALIVE:
            end(draft, loser, ClaimChange.SUPERSEDED, claim.id)
    return claim


async def async_review(  # noqa: PLR0913
    memory: ClaimStore,
    rights: Rights,
    trace: Trace,
    claim_id: str,
    *,
    ruling: Ruling | None,
    text: str | None = None,
) -> Claim:
    """Give a claim a new text, a verdict, or both. The caller has made sure that a person asks."""

    def review(draft: Draft) -> Claim:
        claim = claim_to_change(rights, draft, claim_id)
        if text is not None:
            claim = _edit(memory, draft, claim, text, trace)
        if ruling is Ruling.SHARE:
            return _share(memory, draft, claim, rights, trace)
        if ruling is Ruling.APPROVE:
            return _approve(draft, claim, rights)
        if ruling is Ruling.RETIRE and claim.lifecycle is not Lifecycle.RETIRED:
            return end(draft, claim, ClaimChange.RETIRED, rights.user_id)
        if ruling is Ruling.REJECT and claim.lifecycle is not Lifecycle.INVALID:
            return end(draft, claim, ClaimChange.REJECTED, rights.user_id)
        return claim

    return await memory.async_change(review, trace)
