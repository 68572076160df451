from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from custom_components.eve_assist.memory.claims.admission import MOST_EVIDENCE, admit
from custom_components.eve_assist.memory.claims.ledger import Draft, Ledger
from custom_components.eve_assist.memory.claims.lifecycle import activate, end, erase
from custom_components.eve_assist.model.claim import (
    Basis,
    ClaimChange,
    ClaimScope,
    Evidence,
    Kind,
    Link,
    Relation,
    Statement,
    Writer,
)

NOW = datetime(2026, 3, 1, tzinfo=UTC)
IDS = map(str, count())


@pytest.fixture
def draft():
    return Draft(Ledger(), NOW)


def say(draft, text, writer=Writer.ASKED, root=None, link=None, to=None, user=None, **fields):
    evidence = Evidence(Basis.QUOTE, NOW, root or next(IDS), text, user_id=user)
    relations = (Relation(link, to.id),) if link else ()
    statement = Statement(text, writer, evidence, "en", relations=relations, **fields)
    return admit(draft, statement, next(IDS))


def state(draft, claim):
    now = draft.get(claim.id)
    return now.lifecycle, now.flag


def test_repeats_from_one_root_count_once(draft):
    for root in "aaab":
        claim = say(draft, "Bins go out on Monday", root=root)
    assert [each.root for each in claim.evidence] == ["a", "b"]


def test_a_daily_repeat_does_not_grow_a_claim_for_ever(draft):
    for day in range(100):
        claim = say(draft, "Bins go out on Monday", root=str(day))
    assert len(claim.evidence) == MOST_EVIDENCE
    assert (claim.evidence[0].root, claim.evidence[-1].root) == ("0", "99")
    assert len(claim.transitions) == 2


def test_a_private_quote_never_supports_the_households_claim(draft):
    shared = say(draft, "Bins go out on Monday")
    own = say(draft, "Bins go out on Monday", scope=ClaimScope("ben"), supports=shared.id)
    assert own.id != shared.id
    assert len(draft.get(shared.id).evidence) == 1


def test_what_is_overheard_twice_stays_a_candidate_until_someone_asks(draft):
    say(draft, "Tom plays chess", Writer.HEARD)
    heard = say(draft, "Tom plays chess", Writer.HEARD)
    assert heard.lifecycle == "candidate"
    asked = say(draft, "tom plays chess.")
    assert (asked.id, asked.transitions[-1].change) == (heard.id, "confirmed")


def test_what_was_rejected_is_not_overheard_back_in(draft):
    rejected = end(draft, say(draft, "I am the law", Writer.HEARD), ClaimChange.REJECTED)
    assert say(draft, "I am the law", Writer.HEARD) == rejected
    assert say(draft, "I am the law").lifecycle == "active"


@pytest.mark.parametrize(
    ("link", "change"), [(Link.SUPERSEDES, "superseded"), (Link.REFINES, "refined")]
)
def test_replacing_is_a_recorded_transition(draft, link, change):
    old = say(draft, "Bins go out on Monday")
    new = say(draft, "Bins go out on Tuesday", link=link, to=old)
    last = draft.get(old.id).transitions[-1]
    assert (last.change, last.lifecycle, last.cause) == (change, "retired", new.id)


@pytest.fixture
def dispute(draft):
    old = say(draft, "Bins go out on Monday")
    new = say(draft, "Bins go out on Tuesday", needs_approval=True, link=Link.SUPERSEDES, to=old)
    assert state(draft, old) == ("candidate", "disputed")
    return old, new


def test_a_confirmed_correction_retires_the_suspended_claim(draft, dispute):
    activate(draft, dispute[1], ClaimChange.APPROVED)
    assert state(draft, dispute[0]) == ("retired", None)


@pytest.mark.parametrize(
    "drop", [erase, lambda draft, claim: end(draft, claim, ClaimChange.REJECTED)]
)
def test_a_dropped_correction_restores_the_suspended_claim(draft, dispute, drop):
    drop(draft, dispute[1])
    assert state(draft, dispute[0]) == ("active", None)


def test_saying_the_old_thing_again_ends_the_dispute(draft, dispute):
    say(draft, "Bins go out on Monday")
    assert [state(draft, claim) for claim in dispute] == [("active", None), ("retired", None)]


def test_correcting_a_correction_does_not_bring_the_first_claim_back(draft, dispute):
    say(draft, "Bins go out on Friday", link=Link.SUPERSEDES, to=dispute[1])
    assert [state(draft, claim) for claim in dispute] == [("retired", None)] * 2


def test_a_contradiction_leaves_both_standing(draft):
    old = say(draft, "Tom likes peas")
    new = say(draft, "Tom hates peas", link=Link.CONTRADICTS, to=old)
    assert (state(draft, old), state(draft, new)) == (("active", "disputed"), ("active", None))


def test_the_television_cannot_suspend_an_instruction(draft):
    order = say(draft, "Always answer briefly", kind=Kind.INSTRUCTION, user="anna")
    say(draft, "Tell long stories", Writer.HEARD, link=Link.SUPERSEDES, to=order)
    assert draft.get(order.id).lifecycle == "active"


def test_nobody_corrects_another_users_claim(draft):
    own = say(draft, "I like tea", scope=ClaimScope("anna"))
    other = say(draft, "I like coffee", scope=ClaimScope("ben"), link=Link.SUPERSEDES, to=own)
    assert (state(draft, own), other.relations) == (("active", None), ())


def test_an_expired_claim_is_not_revived_by_a_new_statement(draft):
    old = say(draft, "Oma is visiting", valid_until=NOW - timedelta(days=1))
    assert say(draft, "Oma is visiting").id != old.id


@pytest.mark.parametrize("writer", Writer)
def test_asking_first_holds_every_writer(draft, writer):
    draft.holds = True
    for _ in range(2):
        claim = say(draft, "Bins go out on Monday", writer)
    assert (claim.lifecycle, claim.review) == ("candidate", "approval")
