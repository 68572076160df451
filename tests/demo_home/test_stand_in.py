"""The stand-in, seen through the client library that Home Assistant uses."""

import json

from openai import AsyncOpenAI
import pytest

from script.demo_home.stand_in import MODEL, StandIn

TOOLS = [
    {"type": "function", "function": {"name": f"intent__{name}", "parameters": {}}}
    for name in ("HassTurnOn", "HassTurnOff")
]


@pytest.fixture
async def ask(socket_enabled):
    stand_in = StandIn()
    client = AsyncOpenAI(base_url=f"{await stand_in.start()}/v1", api_key="none")

    async def ask(*messages):
        stream = await client.chat.completions.create(
            model=MODEL, messages=list(messages), tools=TOOLS, stream=True
        )
        deltas = [chunk.choices[0].delta async for chunk in stream]
        calls = [call.function for delta in deltas for call in delta.tool_calls or []]
        speech = "".join(delta.content or "" for delta in deltas)
        return speech, [(call.name, json.loads(call.arguments)) for call in calls]

    yield ask
    await client.close()
    await stand_in.stop()


def user(text):
    return {"role": "user", "content": text}


def replay(entity_id, name):
    entities = [{"entity_id": entity_id, "name": name}]
    steps = [{"action": "light.turn_on", "data": {}, "entities": entities}]
    function = {"name": "eve_assist__replay", "arguments": json.dumps({"steps": steps})}
    return [
        user("something EVE has learned"),
        {"role": "assistant", "tool_calls": [{"id": "1", "function": function}]},
        {"role": "tool", "tool_call_id": "1", "content": "{}"},
        {"role": "assistant", "content": "Done."},
    ]


async def test_the_made_up_phrasing_works_for_any_room(ask):
    _, calls = await ask(user("Flip the wine cellar photons on!"))
    assert calls == [("intent__HassTurnOn", {"area": "wine cellar", "domain": ["light"]})]


async def test_a_sentence_can_take_two_calls(ask):
    _, calls = await ask(user("popcorn is ready"))
    assert [arguments["domain"] for _, arguments in calls] == [["cover"], ["light"]]


async def test_it_means_what_eve_switched_last(ask):
    history = [*replay("light.a", "Old lamp"), *replay("light.b", "Desk lamp")]
    _, calls = await ask(*history, user("turn it off again"))
    assert calls == [("intent__HassTurnOff", {"name": "Desk lamp", "domain": ["light"]})]


async def test_it_means_nothing_without_history_in_the_request(ask):
    await ask(user("flip the office photons on"))
    speech, calls = await ask(user("turn it off again"))
    assert "sees nothing" in speech
    assert not calls


@pytest.mark.parametrize("text", ["don’t flip the kitchen photons on", "sing me a song"])
async def test_it_leaves_the_home_alone_and_says_what_it_is(ask, text):
    speech, calls = await ask(user(text))
    assert "stand-in" in speech
    assert not calls


async def test_a_failed_tool_is_not_reported_as_done(ask):
    result = {"role": "tool", "tool_call_id": "1", "content": '{"data": {}, "error": true}'}
    speech, _ = await ask(user("flip the moon photons on"), result)
    assert speech == "That did not work."


async def test_it_knows_of_the_spare_key_from_its_prompt_alone(ask):
    question = user("Where is the spare key?")
    preface = '<eve_assist>\n{"text": "the spare key is in the shed"}\n</eve_assist>\n'
    assert (await ask(user(preface + question["content"])))[0] == "It is in the shed."
    assert "Nothing" in (await ask(user("the spare key is in the shed"), question))[0]
