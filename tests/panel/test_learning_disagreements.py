import pytest

from ..household import lights, on
from .conftest import RefusedError

UNLOCK = "unlock the front door"


async def rows(panel):
    return await panel.everything("learning/disagreements")


async def disputed(home, admin, **rest):
    await home.learn(UNLOCK, on("Front Door"), **rest)
    (row,) = await rows(admin)
    return row


async def test_a_disagreement_is_shown_once_with_both_readings(home, admin):
    row = await disputed(home, admin)
    opinion = row["opinion"]
    assert (row["text"], row["plan"][0]["action"]) == (UNLOCK, "lock.lock")
    assert (opinion["source"], opinion["kind"]) == ("matcher", "opposite")
    assert opinion["plan"][0]["action"] == "lock.unlock"
    assert await admin.everything("learning/experiences", list="review") == []
    assert (await admin("overview"))["attention"]["to_review"] == 1
    page = await admin("turn", turn_id=row["id"])
    assert (page["flaw"], page["opinion"]) == ("disputed", opinion)
    await home.reload()
    assert await rows(admin) == [row]


async def test_the_llm_is_right_until_that_is_withdrawn(home, admin):
    row = await disputed(home, admin)
    await admin("learning/judge", experience_id=row["id"], verdict="confirm")
    assert await rows(admin) == []
    outcome = await home.say(UNLOCK)
    assert (outcome.by, outcome.did) == ("eve", [("lock.front_door", "lock")])
    await admin("learning/judge", experience_id=row["id"], verdict="withdraw")
    assert await rows(admin) == [row]
    assert (await home.say(UNLOCK)).reason == "disputed"


async def test_a_sensitive_second_reading_waits_for_approval(home, admin):
    row = await disputed(home, admin)
    home.effects.clear()
    taught = await admin("learning/teach_opinion", experience_id=row["id"])
    assert not home.effects
    assert (await home.say(UNLOCK, on("Front Door"))).reason == "needs_approval"
    assert await rows(admin) == []
    await admin("learning/approve", approval_id=taught["approval_id"])
    assert (await home.say(UNLOCK)).did == [("lock.front_door", "unlock")]
    await admin("learning/judge", experience_id=taught["id"], verdict="reject")
    assert len(await rows(admin)) == 1


@pytest.mark.parametrize(
    ("text", "in_the_hall"),
    [("turn on the lights", "light.hall"), ("turn on the kitchen lights", "light.kitchen")],
)
async def test_a_second_reading_keeps_here_and_a_named_room_apart(home, admin, text, in_the_hall):
    await home.say(text, lights("off", "Kitchen"), room="kitchen")
    (row,) = await rows(admin)
    await admin("learning/teach_opinion", experience_id=row["id"])
    assert (await home.say(text, room="hall")).did == [(in_the_hall, "on")]


async def test_a_dismissed_disagreement_stays_with_the_llm_and_out_of_sight(home, admin):
    row = await disputed(home, admin)
    await admin("learning/judge", experience_id=row["id"], verdict="reject")
    await home.learn(UNLOCK, on("Front Door"))
    assert (await home.say(UNLOCK)).reason == "disputed"
    assert await rows(admin) == []
    await admin("learning/judge", experience_id=row["id"], verdict="withdraw")
    assert len(await rows(admin)) == 1


async def test_another_users_disagreement_is_private(home, admin, ben):
    await home.say(UNLOCK, on("Front Door"), user=ben)
    (experience,) = await home.stored()
    assert experience.opinion
    assert await rows(admin) == []
    for id_ in (experience.id, "unknown"):
        with pytest.raises(RefusedError, match="nothing_to_judge"):
            await admin("learning/teach_opinion", experience_id=id_)
