"""Whatever EVE does in a conversation, each request to the provider extends the one before."""

from itertools import pairwise

from tests.household import EVE, LOOK, more, on
from tests.llm_server import assert_append_only, assert_same_prefix, calls, says
from tests.pipeline import Pipeline

DOG = "the dog is called Bello"
KEY = "the spare key is in the shed"
CAT = "the cat sleeps in the attic"


async def learn_brew_time(home, server):
    for _ in range(2):
        server.will(calls(on("Coffee Maker")))
        await home.say("brew time")
    await home.later(on=False)


async def test_memories_tools_and_local_turns_only_add_to_it(home, server, anna):
    async def say(text, *answers, by="llm"):
        server.will(*answers)
        outcome = await home.say(text, user=anna, follows=True)
        assert (outcome.by, outcome.failed, list(server.answers)) == (by, False, [])
        return outcome

    await learn_brew_time(home, server)
    await home.call("remember", anna, text=DOG)
    before = len(server.requests)
    home.conversation_id = None

    assert (await say("brew time", by="eve")).did == [("switch.coffee", "on")]
    await say("what is the dog called?")
    assert DOG in server.requests[-1].text
    await say(f"remember that {KEY}", by="eve")
    await say("where is the spare key?")
    assert KEY in server.requests[-1].messages[-1].text
    await say(f"{CAT}, keep that in mind", calls(("remember", {"quote": CAT})))
    await say("who is up there?", calls(("recall", {"query": "attic"})), calls(more("list")))
    assert all(CAT in result for result in server.requests[-1].texts("result")[-2:])
    await home.call("remember", anna, text="Always whisper", kind="instruction")
    await say("brew time", by="eve")
    await say("some light to read by", calls(on("Pendant"), on("Lantern")), says("Both on."))
    assert "Always whisper" in server.requests[-1].text
    await say("thanks, and the dog again?")

    assert_append_only(server.requests[before:])
    assert_same_prefix(server.requests[0], server.requests[-1])


async def test_a_new_conversation_begins_as_the_last_did(home, server, anna, ben):
    await home.say("hello there", user=anna)
    await home.call("remember", anna, text=DOG)
    await home.call("remember", ben, text="Always whisper", kind="instruction")
    await learn_brew_time(home, server)
    await home.say("what is the dog called?", user=anna)
    assert DOG in server.requests[-1].text
    await home.say("what is the dog called?", user=ben)
    assert DOG not in server.requests[-1].text
    await home.say("brew time for the dog")

    assert server.requests[0].tool_named("remember")
    for request in server.requests[1:]:
        assert_same_prefix(server.requests[0], request)


async def test_the_matchers_turns_stand_in_a_valid_history(
    home, server, hass_ws_client, hass_admin_user
):
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    await home.say("hello there", user=hass_admin_user)
    for text in ("turn on the pendant", "tell a story", "turn off the pendant", "and another"):
        await pipeline.run(text, conversation_id=home.conversation_id)
    assert len(server.requests) == 3
    assert len(server.requests[-1].texts("call")) == 2
    assert_append_only(server.requests)


async def test_a_compaction_is_rare_and_leaves_a_valid_history(home, server):
    await home.say("hello there")
    for number in range(12):
        server.will(calls(LOOK), says("Lentils " * 20))
        assert not (await home.say(f"story {number}", follows=True)).failed
    rewritten = 0
    for earlier, later in pairwise(server.requests):
        assert_same_prefix(earlier, later)
        rewritten += later.messages[: len(earlier.messages)] != earlier.messages
    assert 1 <= rewritten <= 4


async def test_forgetting_leaves_a_valid_history(home, server):
    claim_id = (await home.call("remember", text=DOG))["id"]
    await home.say("what is the dog called?")
    server.will(calls(more("forget", id=claim_id)))
    await home.say("I would rather you did not know the dog's name", follows=True)
    await home.call("remember", text=KEY)
    await home.say("where is the spare key?", follows=True)
    await home.call("forget", id=(await home.claims())[-1]["id"])
    assert not (await home.say("are you sure?", follows=True)).failed
    assert KEY not in server.requests[-1].text


async def test_someone_else_can_go_on_with_it(home, server, anna, ben):
    await home.call("remember", anna, text=DOG)
    await home.say("what is the dog called?", user=anna)
    assert not (await home.say("tell a story", user=ben, follows=True)).failed
    assert DOG not in server.requests[-1].text


async def test_objections_only_add_to_it(home, server):
    await home.teach("brew time", "switch.turn_on", {"entity_id": "switch.coffee"})
    await home.say("hello there", room="kitchen")
    await home.say("brew time", room="kitchen", follows=True)
    objected = await home.say("no, that's wrong", room="kitchen", follows=True)
    assert "aside" in objected.speech
    assert (await home.say("undo", room="kitchen", follows=True)).by == "eve"
    assert not (await home.say("tell a story", room="kitchen", follows=True)).failed
    assert_append_only(server.requests)


async def test_local_turns_without_a_word_leave_a_valid_history(
    home, server, hass_ws_client, hass_admin_user
):
    await home.reload(silent_in_room=True)
    await home.teach("brew time", "switch.turn_on", {"entity_id": "switch.coffee"})
    await home.say("hello there", room="kitchen")
    silent = await home.say("brew time", room="kitchen", follows=True)
    assert (silent.by, silent.speech) == ("eve", "")
    await home.say("what was that?", room="kitchen", follows=True)
    assert "brew time" in server.requests[-1].texts("user")
    await home.later(on=False)
    await home.say("brew time", room="kitchen", follows=True)
    assert (await home.say("undo that", room="kitchen", follows=True)).by == "eve"
    assert (await home.say("tell a story", room="kitchen", follows=True)).by == "llm"
    assert_append_only(server.requests)

    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    await home.say("hello there", user=hass_admin_user)
    for text in ("never mind", "tell a story"):
        await pipeline.run(text, conversation_id=home.conversation_id)
    assert len(server.requests) == 5
    assert_append_only(server.requests[3:])
