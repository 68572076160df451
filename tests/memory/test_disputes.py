"""Who may end a claim, and how a dispute is settled."""

import pytest

from custom_components.eve_assist.model.claim import ClaimChange, Flag, Lifecycle
from custom_components.eve_assist.model.event import Trace
from tests.household import EVE
from tests.panel.conftest import admin, open_panel, resident  # noqa: F401
from tests.pipeline import Pipeline

# ruff: noqa: F811

OLD = "Mia is allergic to peanuts"
NEW = "Mia is not allergic to peanuts"
ASK = "is Mia allergic to anything?"
BRIEF = "Always answer briefly"


async def states(home, user=None):
    own = await home.claims(user, scope="user") if user else []
    return [(claim["lifecycle"], claim["flag"]) for claim in (*await home.claims(), *own)]


@pytest.fixture
async def old(home, anna):
    return (await home.call("remember", anna, text=OLD, scope="household"))["id"]


async def correct(home, old, opening="", **who):
    await home.say(f"{opening}{NEW}", ("remember", {"quote": NEW, "replaces": old}), **who)
    return home.llm.results[-1].data["id"]


@pytest.mark.parametrize("is_admin", [False, True])
async def test_a_private_correction_leaves_the_households_claim(home, old, anna, ben, is_admin):
    user = anna if is_admin else ben
    new = await correct(home, old, "Remember that ", user=user)
    assert "not replaced" in home.llm.results[-1].data["outcome"]
    assert await states(home, user) == [("active", None), ("active", "disputed")]
    assert new not in str(await home.claims())
    await home.say(ASK, user=user)
    assert home.llm.prompt.count('"disputed"') == 2
    await home.say(ASK, room="hall")
    assert [each in home.llm.prompt for each in (OLD, NEW, "disputed")] == [True, False, False]
    await home.call("review_claim", anna, id=old, verdict="retire")
    assert await states(home, user) == [("retired", None), ("active", None)]


async def test_approving_a_private_correction_ends_nothing_of_the_households(home, old, ben):
    new = await correct(home, old, "Remember that ", user=ben)
    await home.call("review_claim", ben, id=new, verdict="approve")
    assert await states(home, ben) == [("active", None)] * 2


async def test_an_overheard_remark_hides_nothing(home, old, hass_ws_client):
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    home.llm.calls = [("remember", {"quote": NEW, "replaces": old})]
    await pipeline.speak(NEW, "hall")
    assert await states(home) == [("active", "disputed"), ("candidate", None)]
    home.llm.calls = []
    await pipeline.speak(ASK, "hall")
    assert (OLD in home.llm.prompt, NEW in home.llm.prompt) == (True, False)


async def test_a_stored_claim_that_a_remark_has_hidden_comes_back(home, old):
    new = await correct(home, old, room="hall")

    def suspend(draft):
        claim = draft.get(old)
        draft.move(claim, ClaimChange.SUSPENDED, Lifecycle.CANDIDATE, new, flag=Flag.DISPUTED)

    await home.eve.memory.async_change(suspend, Trace("earlier"))
    await home.reload()
    assert await states(home) == [("active", "disputed"), ("candidate", None)]


async def test_no_admin_cannot_end_a_claim_by_repeating_it_or_its_correction(home, old, ben):
    await correct(home, old, room="hall")
    await home.call("remember", ben, text=NEW, scope="household")
    await home.call("remember", ben, text=OLD, scope="household", valid_until="2001-01-01")
    assert await states(home) == [("active", "disputed"), ("active", None)]
    assert OLD in await home.recalled("peanuts")


@pytest.mark.parametrize("winner", [0, 1])
@pytest.mark.parametrize("overheard", [False, True])
async def test_approving_either_side_settles_a_dispute(home, old, admin, ben, winner, overheard):
    if overheard:
        new = await correct(home, old, room="hall")
    else:
        new = await correct(home, old, "Remember for everyone that ", user=ben)
    assert (await states(home))[0] == ("active", "disputed")
    await admin("review_claim", claim_id=(old, new)[winner], verdict="approve")
    found = await states(home)
    assert (found[winner], found[1 - winner]) == (("active", None), ("retired", None))


@pytest.mark.parametrize("is_admin", [False, True])
async def test_a_shared_correction_replaces_only_from_an_admin(home, old, anna, ben, is_admin):
    user = anna if is_admin else ben
    new = await correct(home, old, "Remember that ", user=user)
    await home.call("review_claim", user, id=new, verdict="share")
    first = ("retired", None) if is_admin else ("active", "disputed")
    assert await states(home) == [first, ("active", None)]


@pytest.mark.parametrize("verdict", ["approve", "reject"])
async def test_a_shared_instruction_stays_in_force(home, admin, resident, ben, verdict):
    own = (await home.call("remember", ben, text=BRIEF, kind="instruction"))["id"]
    await resident("review_claim", claim_id=own, verdict="share")
    await home.say("how are you today", user=ben)
    assert home.llm.prompt.count(BRIEF) == 1
    (shared,) = await home.claims()
    assert own not in str(shared)
    await admin("review_claim", claim_id=shared["id"], verdict=verdict)
    await home.say("how are you today", user=ben)
    assert home.llm.prompt.count(BRIEF) == 1
