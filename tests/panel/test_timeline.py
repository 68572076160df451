import json

import pytest

from custom_components.eve_assist.model.event import EventType, Trace

from .conftest import RefusedError

BINS = "The bins go out on Monday"
QUESTION = "What day do the bins go out?"


async def types(panel, **filters):
    return [event["type"] for event in await panel.everything("events", **filters)]


async def test_events_come_newest_first_with_their_words(home, admin):
    claim_id = (await home.call("remember", text=BINS))["id"]
    turn_id = (await home.say(QUESTION)).event["turn_id"]
    turn, handed, *_, stored = events = await admin.everything("events")
    assert await types(admin) == ["turn", "handed", "compiled", "found", "searched", "changed"]
    assert (turn["text"], turn["turn_id"], turn["data"]["reason"]) == (
        QUESTION,
        turn_id,
        "question",
    )
    assert handed["claim"] == stored["claim"] == {"id": claim_id, "text": BINS}
    assert not any(event["derived"] for event in events)


async def test_each_filter_narrows_the_list(home, admin):
    claim_id = (await home.call("remember", text=BINS))["id"]
    turn_id = (await home.say(QUESTION)).event["turn_id"]
    root = home.conversation_id
    await home.say("Thanks", follows=True)
    await home.say("Tell me a joke")
    assert await types(admin, turn_id=turn_id) == [
        "turn",
        "handed",
        "compiled",
        "found",
        "searched",
    ]
    assert await types(admin, trace_id=root, category="turn") == ["turn"] * 2
    assert await types(admin, event_type="turn") == ["turn"] * 3
    assert await types(admin, claim_id=claim_id, category="claim") == ["changed"]
    assert await types(admin, claim_id=claim_id, station="found") == ["found"]
    assert await types(admin, category="dream", station="found") == []
    assert await types(admin, trace_id="' OR 1 --\x00") == []


async def test_the_inventory_is_listed_only_when_asked_for(home, admin):
    await home.later()
    assert await types(admin) == await types(admin, category="claim") == []
    listed = await admin.everything("events", category="inventory")
    assert {event["data"]["kind"] for event in listed} == {"inventory"}
    assert await types(admin, claim_id=listed[0]["claim"]["id"]) == ["changed"]


async def test_pages_miss_and_repeat_nothing_while_events_arrive(home, admin, anna, ben):
    def record(count):
        for number in range(count):
            trace = Trace("test", user_id=(None, anna.id, ben.id)[number % 3])
            type_ = (EventType.DREAMED, EventType.QUEUED)[number % 2]
            home.eve.runtime.record(type_, trace, derived=True, turns=number)

    record(90)
    await home.settle()
    first = await admin("events")
    record(5)
    await home.settle()
    second = await admin("events", cursor=first["next"])
    events = first["items"] + second["items"]
    assert [e["data"]["turns"] for e in events] == [n for n in range(89, -1, -1) if n % 3 < 2]
    assert second["next"] is None
    assert all(event["derived"] for event in events)


@pytest.mark.parametrize("cursor", ["", "x", "-1", "²", "9" * 30])
async def test_a_bad_cursor_is_refused(admin, cursor):
    with pytest.raises(RefusedError, match="bad_cursor"):
        await admin("events", cursor=cursor)


async def test_a_users_events_are_theirs_alone(home, admin, resident, ben):
    turn_id = (await home.say("Remember that I hid the ring", user=ben)).event["turn_id"]
    root, (claim,) = home.conversation_id, await home.claims(ben)
    for filters in ({}, {"turn_id": turn_id}, {"trace_id": root}, {"claim_id": claim["id"]}):
        assert await types(admin, **filters) == []
        assert "changed" in await types(resident, **filters)


async def test_a_user_who_is_no_admin_sees_nothing_of_the_household(home, resident, ben):
    claim_id = (await home.call("remember", text=BINS))["id"]
    await home.say(QUESTION, room="kitchen")
    assert await types(resident) == await types(resident, category="inventory") == []
    await home.say(QUESTION, user=ben)
    shown = json.dumps(await resident.everything("events"))
    assert "handed" in shown
    assert "Monday" not in shown
    assert claim_id not in shown


async def test_a_claim_for_everyone_does_not_lead_to_the_private_turn(home, admin, ben):
    said = await home.say("Remember for everyone that the bins go out on Monday", user=ben)
    (event,) = await admin.everything("events")
    assert "Monday" in event["claim"]["text"]
    assert (event["turn_id"], event["trace_id"], event["text"]) == (None, None, None)
    assert await types(admin, turn_id=said.event["turn_id"]) == []
    assert await types(admin, trace_id=home.conversation_id) == []
