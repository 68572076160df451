"""One claim: its details, its verdicts, and forgetting."""

from copy import replace

from homeassistant.util import dt as dt_util
import pytest

from custom_components.eve_assist.model.claim import Link, Relation
from custom_components.eve_assist.model.event import Trace
from custom_components.eve_assist.model.expiry import Expiry
from custom_components.eve_assist.store import events

from .conftest import RefusedError

KEY = "The spare key is in the shed"


async def remember(home, user=None, text=KEY, **fields):
    return (await home.call("remember", user, text=text, **fields))["id"]


async def relate(home, claim_id, link, other_id):
    relations = (Relation(link, other_id),)
    await home.eve.memory.async_change(
        lambda draft: draft.put(replace(draft.get(claim_id), relations=relations)), Trace("test")
    )


async def counts(panel, claim_id):
    activity = (await panel("claim", claim_id=claim_id))["activity"]
    assert all(bool(each["count"]) == bool(each["last_at"]) for each in activity)
    return {each["station"]: each["count"] for each in activity}


async def test_the_stations_count_apart_and_only_what_the_reader_may_see(home, admin, anna, ben):
    claim_id = await remember(home)
    await home.say("Where is the spare key?", user=ben)
    assert await counts(admin, claim_id) == {"found": 0, "compiled": 0, "handed": 0}
    await home.say("Where is the spare key?", user=anna)
    await home.recalled("spare key")
    assert await counts(admin, claim_id) == {"found": 2, "compiled": 1, "handed": 1}


async def test_evidence_leads_to_its_turn_while_that_is_kept(home, admin):
    await home.say("Remember that the spare key is in the shed")
    (claim,) = await home.claims()
    (evidence,) = (await admin("claim", claim_id=claim["id"]))["evidence"]
    assert (evidence["turn"], evidence["turn_id"]) == ("kept", claim["evidence"][0]["turn_id"])
    await home.eve.store.async_call(events.expire, Expiry(dt_util.utcnow()))
    (evidence,) = (await admin("claim", claim_id=claim["id"]))["evidence"]
    assert (evidence["turn"], evidence["turn_id"]) == ("gone", None)
    assert "spare key" in evidence["quote"]


async def test_a_household_claim_does_not_show_the_private_turn_behind_it(home, admin, ben):
    await home.say("Remember for everyone that the spare key is in the shed", user=ben)
    (claim,) = await home.claims()
    details = await admin("claim", claim_id=claim["id"])
    assert [(each["turn"], each["quote"]) for each in details["evidence"]] == [("private", "")]
    for hidden in (claim["evidence"][0]["turn_id"], home.conversation_id):
        assert hidden not in str(details)


async def test_a_relation_shows_no_claim_that_the_reader_may_not_see(home, admin, resident, ben):
    common, own = await remember(home), await remember(home, ben, "The key is with me")
    await relate(home, own, Link.CONTRADICTS, common)
    await resident("review_claim", claim_id=own, verdict="retire")
    await resident("review_claim", claim_id=own, verdict="approve")
    for panel, visible, hidden in ((admin, common, own), (resident, own, common)):
        assert hidden not in str(await panel("claim", claim_id=visible))
        assert hidden not in str(await panel("claim_cloud"))
    assert (await resident("claim_cloud"))["relations"] == []


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("claim", {}),
        ("review_claim", {"verdict": "reject"}),
        ("review_claim", {"text": "Something else"}),
        ("forget", {}),
        ("forget", {"confirm": True}),
    ],
)
async def test_nobody_reaches_a_claim_that_is_not_theirs(
    home, admin, resident, ben, command, fields
):
    common, own = await remember(home), await remember(home, ben)
    before = await home.claims(ben), await home.claims()
    with pytest.raises(RefusedError, match="unknown_claim"):
        await admin(command, claim_id=own, **fields)
    with pytest.raises(RefusedError, match="household_needs_admin"):
        await resident(command, claim_id=common, **fields)
    assert (await home.claims(ben), await home.claims()) == before


async def test_each_verdict_and_edit_is_a_transition_with_its_author(home, resident, ben):
    claim_id = await remember(home, ben)
    for verdict in ("retire", "reject", "approve"):
        await resident("review_claim", claim_id=claim_id, verdict=verdict)
    await resident("review_claim", claim_id=claim_id, text="The spare key is in the car")
    steps = (await resident("claim", claim_id=claim_id))["transitions"][1:]
    assert [(s["lifecycle"], s["former_text"], s["user"]) for s in steps] == [
        *((lifecycle, None, ben.name) for lifecycle in ("retired", "invalid", "active")),
        ("active", KEY, ben.name),
    ]


async def test_a_shared_claim_passes_from_the_resident_to_the_household(home, admin, resident, ben):
    claim_id = await remember(home, ben)
    assert (await resident("review_claim", claim_id=claim_id, verdict="share"))["id"] is None
    (shared,) = (await admin("claims", kind="said"))["items"]
    assert (shared["text"], shared["scope"]) == (KEY, "household")
    assert claim_id not in str(await admin("claim", claim_id=shared["id"]))


@pytest.mark.parametrize(
    ("command", "fields", "error"),
    [
        ("review_claim", {}, "review_needs_change"),
        ("review_claim", {"text": " "}, "claim_empty"),
        ("forget", {"conversation_id": "x", "confirm": True}, "forget_needs_one"),
        ("forget", {"claim_id": "", "conversation_id": "", "confirm": True}, "forget_needs_one"),
    ],
)
async def test_an_unclear_request_changes_nothing(home, admin, command, fields, error):
    with pytest.raises(RefusedError, match=error):
        await admin(command, **{"claim_id": await remember(home)} | fields)
    assert await home.recalled("spare key") == [KEY]


async def test_the_preview_counts_the_duplicates_that_go_with_a_claim(home, admin):
    claim_id = await remember(home)
    await relate(home, await remember(home, text="Shed: spare key"), Link.DUPLICATES, claim_id)
    assert await admin("forget", claim_id=claim_id) == {"claims": 2, "turns": 0}
    assert len(await home.claims()) == 2
    assert await admin("forget", claim_id=claim_id, confirm=True) == {"claims": 2, "turns": 0}
    assert home.files_with("spare key") == []


async def test_a_conversation_is_forgotten_by_its_owner_alone(home, admin, resident, ben):
    await home.say("Remember that I hid the ring in the shed", user=ben)
    talk = {"conversation_id": home.conversation_id}
    for confirm in (False, True):
        assert await admin("forget", **talk, confirm=confirm) == {"claims": 0, "turns": 0}
    assert await resident("forget", **talk) == {"claims": 1, "turns": 1}
    assert home.files_with("hid the ring")
    assert await resident("forget", **talk, confirm=True) == {"claims": 1, "turns": 1}
    assert home.files_with("hid the ring") == []


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        ("fact", {"verdict": "share"}),
        ("instruction", {"verdict": "share"}),
        ("fact", {"verdict": "approve"}),
        ("fact", {"verdict": "retire"}),
        ("fact", {"verdict": "reject"}),
        ("fact", {"text": "The key is in the barn"}),
    ],
)
async def test_a_change_that_is_sent_twice_happens_once(home, resident, ben, kind, change):
    claim_id = await remember(home, ben, kind=kind)
    answer = await resident("review_claim", claim_id=claim_id, **change)
    claims = list(await home.eve.memory.async_ledger())
    assert await resident("review_claim", claim_id=claim_id, **change) == answer
    assert list(await home.eve.memory.async_ledger()) == claims
