import pytest

from custom_components.eve_assist.model.rights import Rights
from custom_components.eve_assist.panel.learning import async_waiting_approvals
from custom_components.eve_assist.runtime import LEARNED

from ..household import off
from .conftest import RefusedError
from .test_learning import judge

UNLOCK = off("Front Door")


async def approvals(panel, name):
    return await panel.everything("learning/approvals", list=name)


async def test_a_plan_waits_is_approved_and_revoked_across_restarts(home, admin, anna):
    await home.learn("let me in", UNLOCK)
    assert (await home.say("let me in", UNLOCK)).reason == "needs_approval"
    await home.reload()
    (waiting,) = await approvals(admin, "waiting")
    assert (waiting["text"], waiting["plan"][0]["action"]) == ("let me in", "lock.unlock")
    assert await async_waiting_approvals(home.eve, Rights(anna.id, True)) == 1

    await home.reload()
    home.effects.clear()
    await admin("learning/approve", approval_id=waiting["id"])
    assert not home.effects
    await home.reload()
    assert await approvals(admin, "waiting") == []
    (approved,) = await approvals(admin, "approved")
    assert (approved["text"], approved["plan"]) == ("let me in", waiting["plan"])
    assert (await home.say("let me in")).by == "eve"

    await admin("learning/approve", approval_id=waiting["id"], revoke=True)
    assert await approvals(admin, "approved") == []
    assert [each["id"] for each in await approvals(admin, "waiting")] == [waiting["id"]]
    assert (await home.say("let me in", UNLOCK)).reason == "needs_approval"


async def test_another_users_sentence_shows_only_its_plan(home, admin, ben):
    for _ in range(3):
        await home.say("open sesame", UNLOCK, user=ben)
    (waiting,) = await approvals(admin, "waiting")
    await admin("learning/approve", approval_id=waiting["id"])
    (approved,) = await approvals(admin, "approved")
    for each in (waiting, approved):
        assert "sesame" not in str(each)
        assert (each["forgotten"], each["plan"][0]["action"]) == (False, "lock.unlock")


async def test_marking_a_sensitive_plan_right_does_not_approve_it(home, admin):
    await home.say("let me in", UNLOCK)
    answer = await judge(admin, "review", "confirm")
    assert [each["id"] for each in await approvals(admin, "waiting")] == [answer["approval_id"]]
    await judge(admin, "confirmed", "withdraw")
    assert await approvals(admin, "waiting") == []


async def test_a_forgotten_sentence_leaves_an_approval_that_can_be_revoked(home, admin):
    conversations = []
    for _ in range(3):
        answer = await home.say("open sesame", UNLOCK)
        conversations.append(home.conversation_id)
    await admin("learning/approve", approval_id=answer.event["approval_id"])
    for conversation_id in conversations:
        await home.call("forget", conversation_id=conversation_id, confirm=True)
    assert home.files_with("sesame") == []
    (approved,) = await approvals(admin, "approved")
    assert approved["forgotten"]
    await admin("learning/approve", approval_id=approved["id"], revoke=True)
    assert await approvals(admin, "approved") == []


async def test_every_change_to_an_approval_is_announced(home, admin):
    taught = await home.teach("let me in", "lock.unlock", {"entity_id": "lock.front_door"})
    heard = []
    home.eve.runtime.listen(LEARNED, heard.append)
    for revoke in (False, True):
        await admin("learning/approve", approval_id=taught["approval_id"], revoke=revoke)
    assert heard == [None, None]
    with pytest.raises(RefusedError, match="unknown_approval"):
        await admin("learning/approve", approval_id="0123")
