"""Turns proposals into statements, as far as the user's own words bear them out."""

from collections.abc import Sequence
from copy import replace
from dataclasses import dataclass
from datetime import timedelta, tzinfo

from ...language.text import read
from ...memory.claims import cues
from ...memory.claims.phrases import is_instruction, means_this_room
from ...memory.claims.validity import valid_until
from ...memory.search import content_words
from ...model.batch import QueuedTurn
from ...model.claim import (
    Basis,
    Claim,
    ClaimScope,
    Evidence,
    Kind,
    Lifecycle,
    Link,
    Relation,
    Statement,
    Writer,
)
from ...model.expiry import WRONG_YEAR
from .grounding import Wording, ground
from .prompt import ProposedClaim
from .quote import Quote, find_quote


def _content(text: str, language: str) -> set[str]:
    numbers = (word for word in read(text).words if word[-1].isdigit())
    return {*content_words(cues.without(text, "naming", "aside"), language), *numbers}


def overlaps(text: str, other: str, language: str) -> bool:
    """Return whether two texts share most of the shorter one's words."""
    mine = _content(text, language)
    theirs = _content(other, language)
    return 2 * len(mine & theirs) > min(len(mine), len(theirs))


def repeats(text: str, claim: Claim) -> bool:
    """Return whether a text adds nothing to a claim. To confirm one, it must say all of it."""
    mine = _content(text, claim.language)
    theirs = _content(claim.text, claim.language)
    covered = mine <= theirs if claim.lifecycle is Lifecycle.ACTIVE else mine == theirs
    return bool(mine) and covered and cues.has("negation", text) == cues.has("negation", claim.text)


def checked_link(link: Link, text: str, sentence: str, claim: Claim) -> Link | None:
    """Weaken a link that nothing in the user's words backs, so that a slip retires no claim."""
    if link is Link.REFINES:
        return (
            link if _content(claim.text, claim.language) <= _content(text, claim.language) else None
        )
    shared = _content(sentence, claim.language) & _content(claim.text, claim.language)
    return link if shared or cues.has("change", sentence) else Link.CONTRADICTS


@dataclass(frozen=True, slots=True)
class Material:
    """What the LLM was shown, and what is needed to check its answer."""

    turns: Sequence[QueuedTurn]
    known: Sequence[Claim]
    stored: Sequence[Claim]
    """The claims that these turns have stored already."""
    zone: tzinfo

    @property
    def ids(self) -> list[str]:
        """Of all turns and claims whose words are in the prompt."""
        asked = (turn.answers.turn_id for turn in self.turns if turn.answers)
        return [*(turn.id for turn in self.turns), *asked, *(claim.id for claim in self.known)]


def was_stored_in(claim: Claim, turn: QueuedTurn) -> bool:
    """Return whether a turn started or supported a claim. A repeat in one root adds no evidence."""
    repeated = claim.id in turn.claim_ids and read(claim.text).key in read(turn.text).key
    return any(e.turn_id == turn.id or (repeated and e.root == turn.root) for e in claim.evidence)


def _locate(
    proposal: ProposedClaim, turns: Sequence[QueuedTurn]
) -> tuple[QueuedTurn, Quote] | None:
    """Find the turn that holds the quote. Small models miscount, so the number is only a hint."""
    named = turns[proposal.message - 1 : proposal.message] if proposal.message else ()
    for turn in (*named, *reversed(turns)):
        if quote := find_quote(turn.text, proposal.quote):
            return turn, quote
    return None


def _statement(
    proposal: ProposedClaim, turn: QueuedTurn, quote: Quote, material: Material
) -> Statement | None:
    earlier = material.turns[: material.turns.index(turn)]
    before = " ".join([*(t.text for t in earlier if t.root == turn.root), turn.text[: quote.start]])
    wording: Wording | None
    if proposal.kind is Kind.INSTRUCTION:
        # A command for the moment must not end up in every prompt on the LLM's word alone.
        wording = ground("", quote.text) and Wording(quote.text, is_instruction(quote.text))
    else:
        wording = ground(
            proposal.text, quote.text, before, turn.answers.text if turn.answers else ""
        )
    if wording is None:
        return None
    plain = turn.user_id and proposal.certain and quote.is_plain and wording.stands_alone
    in_room = not turn.user_id and means_this_room(quote.text)
    return Statement(
        wording.text,
        Writer.STATED if plain else Writer.HEARD,
        Evidence(Basis.QUOTE, turn.at, turn.root, quote.text, turn.id, turn.user_id),
        turn.language,
        proposal.kind,
        ClaimScope(turn.user_id, turn.area_id if in_room else None),
        valid_until=valid_until(wording.text, turn.at.astimezone(material.zone)),
    )


def _related(
    statement: Statement, link: Link, older: Claim, turn: QueuedTurn, quote: Quote
) -> Statement | None:
    if not turn.user_id and older.scope.area_id not in (None, turn.area_id):
        return statement
    if link is Link.DUPLICATES:
        return (
            replace(statement, supports=older.id) if repeats(statement.text, older) else statement
        )
    if timedelta() < older.stated_at - turn.at < WRONG_YEAR:
        # The turn waited, and was itself overtaken meanwhile.
        return statement if link is Link.REFINES else None
    if statement.valid_until and not older.valid_until:
        # What holds until Friday does not end what holds for good.
        return statement
    checked = checked_link(link, statement.text, quote.sentence.text, older)
    return replace(statement, relations=(Relation(checked, older.id),)) if checked else statement


def _twin(statement: Statement, turn: QueuedTurn, material: Material) -> Claim | None:
    """Find the claim that a request or a tool has made of the same words."""
    quote = statement.evidence.quote
    for claim in material.stored:
        texts = (claim.text, *(each.quote for each in claim.evidence if each.turn_id == turn.id))
        same = turn.requested or any(overlaps(quote, text, turn.language) for text in texts)
        if same and was_stored_in(claim, turn):
            return claim
    return None


def _amending(twin: Claim, statement: Statement) -> Statement | None:
    """Return what gives a stored claim the statement's relation, and changes nothing else."""
    if not statement.relations or twin.lifecycle not in (Lifecycle.ACTIVE, Lifecycle.CANDIDATE):
        return None
    return replace(
        statement,
        text=twin.text,
        kind=twin.kind,
        scope=twin.scope,
        supports=twin.id,
        writer=Writer.STATED,
        needs_approval=twin.lifecycle is Lifecycle.CANDIDATE,
    )


def check(proposal: ProposedClaim, material: Material) -> Statement | None:
    """Return what may be stored of a proposal."""
    found = _locate(proposal, material.turns)
    if found is None or found[1].asks:
        return None
    turn, quote = found
    statement = _statement(proposal, turn, quote, material)
    twin = statement and _twin(statement, turn, material)
    if statement and proposal.link and 0 < proposal.known <= len(material.known):
        older = material.known[proposal.known - 1]
        if older is not twin:
            statement = _related(statement, proposal.link, older, turn, quote)
    if statement and twin:
        return _amending(twin, statement)
    # Without its claim, a request was refused or has been taken back.
    return None if turn.requested else statement
