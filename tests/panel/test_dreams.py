from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now
import pytest

from custom_components.eve_assist.model.claim import Basis, ClaimScope, Evidence, Statement, Writer
from custom_components.eve_assist.model.event import Trace
from tests.nights import QUESTIONS, VET

from .conftest import RefusedError


async def overhear(home, text, user=None):
    evidence = Evidence(Basis.QUOTE, dt_util.utcnow(), ulid_now(), text)
    statement = Statement(text, Writer.HEARD, evidence, "en", scope=ClaimScope(user and user.id))
    return (await home.eve.memory.async_write(statement, Trace(evidence.root))).id


async def test_a_candidate_shows_the_score_that_a_dream_gives_it(home, admin):
    vet = await overhear(home, VET)
    for question in QUESTIONS:
        await home.say(question)
    (listed,) = await admin.everything("candidates")
    assert listed == await home.call("explain_candidate", id=vet)
    assert (len(listed["signals"]), listed["recalls"] > 0) == (6, True)


async def test_all_candidates_are_listed_but_another_users(home, admin, ben):
    ids = [await overhear(home, f"Crate {number} holds apples") for number in range(35)]
    await overhear(home, VET, ben)
    assert [each["id"] for each in await admin.everything("candidates")] == ids[::-1]
    with pytest.raises(RefusedError, match="invalid_format"):
        await admin("candidates", cursor="-1")


async def test_a_dream_is_previewed_applied_and_rolled_back(home, admin, ben):
    await home.reload(dream_min_recalls=0, dream_min_queries=0, dream_min_score=0, dreaming=True)
    bees = await overhear(home, "Mia keeps bees")
    await overhear(home, VET, ben)
    preview = await admin("dream", preview=True)
    assert await admin.everything("dreams") == []
    run = await admin("dream")
    assert [each["id"] for each in run["deep"]["promoted"]] == [bees]
    assert preview["deep"] == run["deep"]
    assert (await admin("roll_back", dream_id=run["id"]))["restored"] == [bees]
    (entry,) = await admin.everything("dreams")
    assert entry["rolled_back_at"]
    assert (await admin("next_dream"))["next_at"] > dt_util.utcnow().isoformat()


async def test_a_rollback_shows_in_a_claims_timeline_to_its_owner(home, admin, resident, ben):
    await home.reload(dream_min_recalls=0, dream_min_queries=0, dream_min_score=0, dreaming=True)
    bees = await overhear(home, "Mia keeps bees")
    vet = await overhear(home, VET, ben)
    run = await admin("dream")
    await overhear(home, "Mia keeps bees")
    await admin("roll_back", dream_id=run["id"])
    events = await admin.everything("events", claim_id=bees)
    told = [event["data"].get("change", event["type"]) for event in events]
    assert told == ["rolled_back", "supported", "promoted", "created"]
    (own,) = await resident.everything("events", event_type="rolled_back")
    assert (own["claim"]["id"], own["data"]) == (vet, {"lifecycle": "candidate"})
    assert await admin.everything("events", claim_id=vet) == []


async def test_a_dream_that_is_asked_for_twice_at_once_is_one(home, admin):
    await overhear(home, "Mia keeps bees")
    for _ in range(2):
        await admin.client.send_json_auto_id({"type": "eve_assist/dream"})
    ids = {(await admin.client.receive_json())["result"]["id"] for _ in range(2)}
    assert [run["id"] for run in await admin.everything("dreams")] == list(ids)
    assert (await admin("dream"))["id"] not in ids
