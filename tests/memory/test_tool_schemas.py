"""What a tool takes and returns is kept, and none of its values."""

from custom_components.eve_assist.memory.claims.lifecycle import activate
from custom_components.eve_assist.model.claim import ClaimChange, Kind, Lifecycle
from custom_components.eve_assist.model.event import Trace
from custom_components.eve_assist.store.journal import Owner
from custom_components.eve_assist.transcripts.references import resolve
from tests.fetch_tool import FETCH, serve
from tests.household import more, on


async def interfaces(home):
    return (await home.eve.memory.async_ledger()).of_kind(Kind.INTERFACE)


async def test_a_successful_call_leaves_its_shape_and_a_pointer(home):
    await home.say("brighten it", on("Nothing"), more("search_archive"), on("Pendant"), room="hall")
    (claim,) = await interfaces(home)
    assert claim.payload["request"] == {"$": ["object"], "$.name": ["string"]}
    assert claim.payload["response"]["$.data.success[].id"] == ["string"]
    assert "pendant" not in str(claim).lower()
    (evidence,) = claim.evidence
    owner = Owner(evidence.root, None, home.satellites["hall"])
    entry = await home.eve.journal.async_read(owner, evidence.turn_id)
    assert resolve(entry, evidence.pointer) == home.llm.results[-1].data


async def test_a_new_shape_refines_and_a_known_one_writes_nothing(home):
    await home.say("brighten it", on("Pendant"))
    known = await interfaces(home)
    await home.say("the other one", on("Lantern"))
    assert await interfaces(home) == known
    await home.say("all of them", ("HassTurnOn", {"area": "office", "domain": ["light"]}))
    (claim,) = await interfaces(home)
    assert (claim.id, claim.transitions[-1].change) == (known[0].id, ClaimChange.REFINED)
    assert {"$.name", "$.area", "$.domain[]"} <= claim.payload["request"].keys()


async def test_a_private_turn_stays_out_of_the_households_claim(home, hass_admin_user, monkeypatch):
    serve(monkeypatch, {"count": 1})
    await home.say("how many", FETCH, room="hall")
    (shared,) = await interfaces(home)
    await home.say("how many now", FETCH, user=hass_admin_user)
    assert await interfaces(home) == [shared]
    await home.say("how many there", ("fetch", {"place": "attic"}), user=hass_admin_user)
    unchanged, private = await interfaces(home)
    assert (unchanged, private.scope.user_id) == (shared, hass_admin_user.id)


async def test_asking_before_remembering_holds_a_refinement_too(home, monkeypatch):
    serve(monkeypatch, {"count": 1})
    await home.say("how many", FETCH)
    (approved,) = await interfaces(home)
    await home.reload(ask_before_remembering=True)
    await home.say("how many there", ("fetch", {"place": "attic"}))
    await home.say("how many then", ("fetch", {"day": "Monday"}))
    unchanged, waiting = await interfaces(home)
    assert (unchanged, waiting.lifecycle) == (approved, Lifecycle.CANDIDATE)

    await home.eve.memory.async_change(
        lambda d: activate(d, waiting, ClaimChange.APPROVED), Trace("x")
    )
    (current,) = [c for c in await interfaces(home) if c.lifecycle is Lifecycle.ACTIVE]
    assert (current.key, current.text) == (approved.key, "Tool fetch(day, place) returns {count}")


async def test_nothing_is_learned_while_paused(home):
    home.eve.runtime.paused = True
    await home.say("brighten it", on("Pendant"))
    assert await interfaces(home) == []
