"""The dry run says what the turn then does, and leaves no trace."""

import pytest

from tests.household import EVE, lights, on
from tests.pipeline import Pipeline

SENTENCES = (
    "undo",
    "brew time",
    "undo",
    "turn on the lights in the office",
    "and in the bedroom too",
    "turn it off again",
    "lights off",
    "pause the music",
    "floor lamp on",
    "make it blue",
    "brew time",
    "no, that's wrong",
    "brew time",
    "flaw lamp on",
    "don't turn on the pendant",
    "is the pendant on?",
    "why is the sky blue?",
    "reading light on",
    "open sesame",
    "turn on the lights in the attic",
    "remember that the bins go out on Monday",
    "remember that the bins go out on Friday",
    "remember that the alarm code is 471193",
    "remember this as reading time",
    "undo",
    "forget that the bins go out on Monday",
)
KEYS = ("decision", "stage", "reason", "detail", "approval_id")


@pytest.mark.parametrize(
    ("room", "mode", "paused"),
    [("office", "act", False), (None, "act", True), ("hall", "advise", False)],
)
async def test_it_agrees_with_the_turn(hass, home, anna, room, mode, paused):
    await home.learn("brew time", on("Coffee Maker"))
    await home.learn("reading light on", on("Floor Lamp"))
    await home.teach("open sesame", "lock.unlock", {"entity_id": "lock.front_door"})
    await home.call("remember", text="the reading light is the Desk Lamp")
    await home.reload(primer=True, mode=mode)
    await home.later(on=False)
    if paused:
        switch = {"entity_id": "switch.eve_assist_learning"}
        await hass.services.async_call("switch", "turn_off", switch, blocking=True)
    where = {"area_id": room} if room else {}
    user = None if room else anna
    seen = set()
    for text in SENTENCES:
        home.effects.clear()
        tried = await home.call("propose", user, text=text, **where)
        assert not home.effects
        event = (await home.say(text, room=room, user=user)).event
        assert [text, *map(tried.get, KEYS)] == [text, *map(event.get, KEYS)]
        seen.add(event["detail"] or event["reason"] or event["stage"])
    assert seen >= {"needs_approval", "negation", "forgetting"}
    assert mode != "act" or seen >= {"held_by_claim", "undo", "follow_up", "primer", "correction"}


async def test_an_objection_that_is_only_tried_corrects_nothing(home):
    await home.learn("brew time", on("Coffee Maker"))
    await home.say("brew time", room="hall")
    tried = await home.call("propose", text="no, that's wrong", area_id="hall")
    assert tried["reason"] == "correction"
    assert (await home.say("brew time", room="hall")).by == "eve"


async def test_another_users_action_is_not_shown(home, anna, ben):
    await home.say("glow", lights("on", "Hall"), user=anna)
    assert (await home.call("propose", anna, text="undo"))["stage"] == "undo"
    assert (await home.call("propose", ben, text="undo"))["detail"] == "nothing_to_undo"


async def test_the_matcher_goes_first_where_the_pipeline_lets_it(home, hass_ws_client):
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    takers = set()
    for text in ("turn on the Pendant", "turn off the lights", "what time is it", "fiat lux"):
        tried = await home.call("propose", text=text, area_id="office")
        home.effects.clear()
        is_taken = (await pipeline.run(text, room="office"))["processed_locally"]
        assert (tried["reason"] == "taken_first") == is_taken
        named = [
            each["entity_id"] for step in tried.get("instead", ()) for each in step["entities"]
        ]
        assert sorted(named) == sorted(effect[0] for effect in home.effects)
        takers.add(is_taken)
    assert takers == {True, False}
