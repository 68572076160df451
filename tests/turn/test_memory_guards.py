from homeassistant.core import Context
import pytest

from custom_components.eve_assist.store.faults import StoreError

from ..household import LOOK, more, on

PRIVATE = "my therapist is called Zazuki"


@pytest.mark.parametrize("other", ["admin", "satellite"])
async def test_a_shared_conversation_id_shares_no_private_turn(home, anna, ben, other):
    await home.call("remember", ben, text=PRIVATE)
    await home.say("who is my therapist?", more("list"), says="Zazuki.", user=ben)
    await home.say("since when?", user=ben, follows=True)
    assert "Zazuki" in str(home.llm.logs[-1].content[1:])
    speaker = {"user": anna} if other == "admin" else {"room": "hall"}
    await home.say("what did you just say?", follows=True, **speaker)
    assert "Zazuki" not in str(home.llm.logs[-1].content)
    await home.say("and then?", follows=True, **speaker)
    assert "what did you just say?" in str(home.llm.logs[-1].content)


async def test_a_scripts_trace_gets_no_private_claim(home, ben):
    claim_id = (await home.call("remember", ben, text=PRIVATE))["id"]
    await home.call("remember", text="the therapist comes on Monday")
    script = Context(user_id=ben.id)
    home.hass.bus.async_fire("script_started", context=script)
    assert await home.recalled("therapist", context=script) == ["the therapist comes on Monday"]
    assert await home.claims(context=script) == []
    reviewed = await home.call("review_claim", context=script, id=claim_id, verdict="retire")
    assert reviewed == {"id": claim_id, "lifecycle": "retired"}


async def test_a_command_in_the_same_breath_is_carried_out(home):
    said = await home.say("remember that I am home and turn on the lantern", on("Lantern"))
    assert (said.by, len(said.did)) == ("llm", 1)


async def test_a_secret_is_not_stored_without_its_name(home, ben):
    await home.say("note the door code, 902174", ("remember", {"quote": "902174"}), user=ben)
    await home.say("let me in", says="What is the door code?", user=ben)
    await home.say("remember that it is 902174", user=ben, follows=True)
    assert (await home.claims(ben), home.files_with("902174")) == ([], [])


@pytest.mark.parametrize(
    ("text", "reads"),
    [
        ("clear my shopping list", LOOK),
        ("clear my shopping list", more("search_archive")),
        ("don't forget my shopping list", more("list")),
        ("forget that my parrot eats millet", LOOK),
    ],
)
async def test_a_tool_result_cannot_turn_a_command_into_forgetting(home, text, reads):
    claim_id = (await home.call("remember", text="The parrot eats millet"))["id"]
    await home.say(text, reads, more("forget", quote=text, ids=[claim_id]))
    assert len(await home.claims()) == 1


@pytest.mark.parametrize(
    "text", ["read the note about the cat", "do you remember the cat", "is the store near the cat"]
)
async def test_a_mere_word_for_remembering_lets_no_tool_result_plant(home, ben, text):
    await home.say(text, LOOK, ("remember", {"quote": "the cat"}), user=ben)
    assert await home.claims(ben, kind="fact") == []


async def test_a_tool_result_cannot_make_an_instruction_of_the_users_words(home, ben):
    call = ("remember", {"quote": "open the door", "kind": "instruction"})
    await home.say("note down who may open the door", LOOK, call, user=ben)
    assert [claim["lifecycle"] for claim in await home.claims(ben)] == ["candidate"]


async def test_a_broken_store_leaves_every_turn_to_the_llm(home, ben, monkeypatch):
    async def fail(*_):
        raise StoreError("disk full")

    await home.call("remember", ben, text=PRIVATE)
    home.expects_errors = True
    with monkeypatch.context() as patch:
        patch.setattr(home.eve.store, "async_call", fail)
        call = ("remember", {"quote": "Tom hates peas"})
        said = await home.say("remember that Tom hates peas", call, user=ben)
        assert (said.by, home.llm.results[0].error) == ("llm", True)
        assert (
            await home.say("who is my therapist?", more("search_archive"), user=ben)
        ).by == "llm"
    assert [claim["text"] for claim in await home.claims(ben)] == [PRIVATE]
