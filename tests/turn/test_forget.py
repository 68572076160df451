"""A wish to forget that reaches the LLM's tool."""

import pytest

from custom_components.eve_assist.language.consent import answer_in

from ..household import EVE, more
from ..pipeline import Pipeline, run_message

FACT = "Mia is allergic to peanuts"


async def slip(home, wish="oh, forget it", **rest):
    claim_id = (await home.call("remember", text=FACT))["id"]
    call = more("forget", quote=wish, ids=[claim_id], confirm=True)
    return await home.say(wish, call, says="It is gone.", **rest)


async def test_eve_reads_the_claim_back_and_hears_the_yes_itself(home, hass_ws_client):
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    claim_id = (await home.call("remember", text=FACT))["id"]
    home.llm.calls = [more("forget", quote="forget it", ids=[claim_id])]
    home.llm.says = "It is gone."
    asked = (await pipeline.run("oh, forget it"))["intent_output"]
    assert asked["response"]["speech"]["plain"]["speech"] == (
        f"Shall I forget this for good: “{FACT}”?"
    )
    assert asked["continue_conversation"]
    assert len(await home.claims()) == 1
    await home.reload()
    await pipeline.run("yes", conversation_id=asked["conversation_id"])
    assert (await home.claims(), len(home.llm.inputs)) == ([], 1)


async def test_nothing_but_the_askers_next_yes_erases(home, anna):
    for answer in ("no", "forget it", "ok, forget it", "are you sure", "ok what time is it"):
        await slip(home)
        await home.say(answer, follows=True)
        await home.say("yes", follows=True)
    await slip(home, room="hall")
    await home.say("yes", user=anna, follows=True)
    assert len(await home.claims()) == 1


@pytest.mark.parametrize(
    ("language", "answer", "left"), [("fi", "Kyllä.", 0), ("fi", "ei", 1), ("sw", "ndiyo", 1)]
)
async def test_other_languages_need_a_yes_that_eve_knows(home, language, answer, left):
    await slip(home, "unohda se", language=language)
    await home.say(
        answer, more("forget", quote=answer, confirm=True), language=language, follows=True
    )
    assert len(await home.claims()) == left


@pytest.mark.parametrize(
    ("text", "code"), [("tak", "da"), ("ja?", "de"), ("vergiss es", "de"), ("да?", "ru")]
)
def test_what_only_looks_like_a_yes_is_none(text, code):
    assert not answer_in(text, code)


@pytest.mark.parametrize("stretch", [{"this_conversation": True}, {"start": "2020-01-01 00:00"}])
async def test_one_yes_forgets_a_stretch_of_talk(home, stretch):
    await home.say(f"remember that {FACT}")
    await home.say("tell me about Zazuki", follows=True)
    wish = "forget all of this"
    asked = await home.say(wish, more("forget", quote=wish, **stretch), follows=True)
    assert f"“{FACT}”, messages: 2" in asked.speech
    assert (await home.say("yes", follows=True)).speech == "I have forgotten it."
    assert home.files_with("Zazuki") + home.files_with(FACT) == []


async def test_the_llms_own_words_are_not_streamed(home, hass_ws_client):
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    claim_id = (await home.call("remember", text=FACT))["id"]
    home.llm.calls = [more("forget", quote="forget it", ids=[claim_id])]
    home.llm.says = "It is gone."
    await pipeline.client.send_json_auto_id(run_message("oh, forget it"))
    streamed = ""
    while (event := (await pipeline.client.receive_json()).get("event", {})).get(
        "type"
    ) != "run-end":
        streamed += (event.get("data") or {}).get("chat_log_delta", {}).get("content") or ""
    await home.settle()
    assert streamed == f"Shall I forget this for good: “{FACT}”?"
