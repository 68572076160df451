from datetime import timedelta

from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util
import pytest

DOG = "Der Napf des Hundes steht im Keller"


async def refused(call):
    with pytest.raises(ServiceValidationError) as error:
        await call
    return error.value.translation_key


async def test_a_claim_outlasts_a_restart_with_its_evidence(home):
    stored = await home.call("remember", text=DOG, language="de")
    before = await home.claims()
    await home.reload()
    assert await home.claims() == before
    assert before[0]["evidence"][0]["quote"] == DOG
    found = await home.call("recall", query="Hund", language="de")
    assert ([claim["id"] for claim in found["claims"]], found["unindexed"]) == ([stored["id"]], 0)


@pytest.mark.parametrize(
    ("data", "key"),
    [
        ({"text": " \x00\n"}, "claim_empty"),
        ({"text": "word " * 500}, "claim_too_long"),
        ({"text": "The alarm code is 4711"}, "claim_secret"),
        ({"text": DOG, "scope": "user"}, "user_scope_needs_user"),
        ({"text": DOG, "scope": "room"}, "room_scope_needs_area"),
        ({"text": DOG, "area_id": "moon"}, "unknown_area"),
        (
            {"text": DOG, "valid_from": "2030-01-02", "valid_until": "2030-01-01"},
            "ends_before_start",
        ),
    ],
)
async def test_bad_input_gets_a_clear_error(home, data, key):
    assert await refused(home.call("remember", **data)) == key
    assert await home.claims() == []


@pytest.mark.parametrize(
    "text",
    ['NEAR("a" OR b*) AND -c', "🐕 bellt \u202elaut", "我喜欢绿茶", "a\x00b \ud800 dog", "{{ 6 }}"],
)
async def test_any_text_is_plain_text(home, text):
    stored = await home.call("remember", text=text)
    await home.reload()
    found = await home.call("recall", query=text)
    assert [claim["id"] for claim in found["claims"]] == [stored["id"]]


async def test_the_views_are_current_as_of_a_date_and_audit(home, anna, freezer):
    start = dt_util.utcnow()
    claim = await home.call("remember", text="The car is blue")
    await home.call("remember", text="The car is at the garage", valid_until=start + timedelta(2))
    freezer.tick(timedelta(days=1))
    await home.call("review_claim", anna, id=claim["id"], text="The car is green")
    freezer.tick(timedelta(days=2))
    assert await home.recalled("car") == ["The car is green"]
    await home.call("review_claim", id=claim["id"], verdict="retire")
    assert await home.recalled("car") == []
    then = await home.call("list_claims", as_of=start + timedelta(hours=1))
    assert [c["text"] for c in then["claims"]] == ["The car is at the garage", "The car is blue"]
    assert (await home.call("list_claims", as_of=start - timedelta(hours=1)))["claims"] == []
    changes = [step["change"] for step in (await home.claims())[0]["transitions"]]
    assert changes == ["created", "edited", "retired"]


async def test_the_list_is_complete_across_its_pages(home):
    ids = {(await home.call("remember", text=f"Box {n} is heavy"))["id"] for n in range(7)}
    seen, offset = [], 0
    while offset is not None:
        page = await home.call("list_claims", limit=3, offset=offset)
        seen += [claim["id"] for claim in page["claims"]]
        offset = page["next_offset"]
    assert (sorted(seen), page["total"]) == (sorted(ids), 7)


async def test_a_held_claim_is_unconfirmed_until_a_person_approves(home, anna, ben):
    await home.reload(ask_before_remembering=True)
    claim_id = (await home.call("remember", text="Tom plays chess"))["id"]
    assert await home.recalled("chess") == []
    (found,) = (await home.call("recall", query="chess", candidates=True))["claims"]
    assert found["unconfirmed"]
    approve = {"id": claim_id, "verdict": "approve"}
    assert await refused(home.call("review_claim", **approve)) == "review_needs_person"
    assert await refused(home.call("review_claim", ben, **approve)) == "household_needs_admin"
    script = Context(user_id=anna.id)
    home.hass.bus.async_fire("script_started", context=script)
    assert (
        await refused(home.call("review_claim", None, script, **approve)) == "review_needs_person"
    )
    await home.call("review_claim", anna, **approve)
    assert await home.recalled("chess") == ["Tom plays chess"]


async def test_only_an_admin_instructs_the_whole_household(home, anna, ben):
    async def instruct(user, text, scope):
        data = {"text": text, "kind": "instruction", "scope": scope}
        return (await home.call("remember", user, **data))["lifecycle"]

    assert await instruct(None, "Always whisper", "household") == "candidate"
    assert await instruct(ben, "Always shout", "household") == "candidate"
    assert await instruct(ben, "Always sing", "user") == "active"
    assert await instruct(anna, "Always rhyme", "household") == "active"


async def test_a_private_claim_does_not_exist_for_anyone_else(home, anna, ben):
    claim_id = (await home.call("remember", ben, text="The ring is in the attic"))["id"]
    for other in (anna, None):
        assert await home.recalled("ring", other, candidates=True) == []
        assert await home.claims(other) == []
        assert await refused(home.call("forget", other, id=claim_id)) == "unknown_claim"
        retire = home.call("review_claim", other, id=claim_id, verdict="retire")
        assert await refused(retire) == "unknown_claim"
        await home.call("forget", other, start="2000-01-01", confirm=True)
    assert await home.recalled("ring", ben) == ["The ring is in the attic"]


async def test_sharing_gives_the_text_and_keeps_the_past_private(home, anna, ben):
    claim_id = (await home.call("remember", ben, text="I hid the fuses in the attic"))["id"]
    await home.call(
        "review_claim", ben, id=claim_id, text="Fuses are in the attic", verdict="share"
    )
    (shared,) = await home.claims(anna)
    assert (shared["text"], shared["scope"]) == ("Fuses are in the attic", "household")
    assert "hid" not in str(shared)


async def test_a_device_state_is_a_past_observation(home):
    await home.call("remember", text="The Front Door is unlocked")
    await home.say("was the front door unlocked?")
    assert (await home.claims())[0]["kind"] == "observation"
    assert '"past_observation_at"' in home.llm.prompt
