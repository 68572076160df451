"""The LLM is told when a claim was said, by whom, and how long it holds."""

from copy import replace
import json

import pytest

from custom_components.eve_assist.memory.claims.speaker import needs_speaker
from custom_components.eve_assist.model.event import Trace
from tests.household import EVE
from tests.pipeline import Pipeline

NUTS = "I am allergic to hazelnuts"


def memories(home):
    return [json.loads(line) for line in home.llm.prompt.splitlines() if line.startswith('{"id"')]


@pytest.fixture
async def monday(hass, freezer):
    freezer.move_to("2027-01-04T09:00:00Z")
    await hass.config.async_set_time_zone("UTC")


async def test_statements_of_one_day_come_in_their_order(monday, home, freezer, hass_ws_client):
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    for place, seconds in (("in the old garden shed", 600), ("in the car", 20), ("upstairs", 0)):
        await home.call("remember", text=f"The spare key is {place}")
        freezer.tick(seconds)
    await pipeline.speak("where is the spare key?", "hall")
    assert [(each["text"].split()[-1], each["said_on"]) for each in memories(home)] == [
        ("shed", "2027-01-04T09:00"),
        ("car", "2027-01-04T09:10:00"),
        ("upstairs", "2027-01-04T09:10:20"),
    ]


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "Remember that Oma is staying until Friday"),
        ("de", "Merk dir: Oma ist bis Freitag hier"),
    ],
)
async def test_until_friday_ends_an_asked_for_claim(monday, home, freezer, language, sentence):
    await home.say(sentence, room="hall", language=language)
    freezer.move_to("2027-01-08T23:00:00Z")
    assert len(await home.recalled("Oma")) == 1
    freezer.move_to("2027-01-09T00:00:00Z")
    assert await home.recalled("Oma") == []


async def test_an_edit_moves_the_end(monday, home, anna):
    claim_id = (await home.call("remember", anna, text="Oma stays until Friday"))["id"]
    for text, end in (("Oma stays until Sunday", "2027-01-11T00:00:00+00:00"), ("Oma stays", None)):
        edited = await home.call("review_claim", anna, id=claim_id, text=text)
        assert edited["valid_until"] == end


async def test_what_holds_until_friday_replaces_nothing_lasting(monday, home):
    old = (await home.call("remember", text="The car is in the garage"))["id"]
    said = "the car is at the workshop until Friday"
    await home.say(f"Remember that {said}", ("remember", {"quote": said, "replaces": old}))
    assert len(await home.recalled("car")) == 2


async def test_a_shared_i_says_who_it_is(home, anna, ben, hass_ws_client):
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    own = (await home.call("remember", ben, text=NUTS))["id"]
    await home.call("review_claim", ben, id=own, verdict="share")
    await home.say(f"Remember for everyone that {NUTS}", user=anna)
    await home.call("remember", anna, text="Hazelnuts are in the pantry", scope="household")
    await pipeline.speak("who is allergic to hazelnuts?", "hall")
    assert [each.get("said_by") for each in memories(home)] == ["Ben", "Anna", None]
    assert await home.recalled("Ben") == [NUTS]


async def test_a_stored_i_gets_its_name(home, ben):
    claim_id = (await home.call("remember", ben, text=NUTS, scope="household"))["id"]
    await home.eve.memory.async_change(
        lambda draft: draft.put(replace(draft.get(claim_id), speaker="")), Trace("earlier")
    )
    await home.reload()
    assert (await home.claims())[0]["said_by"] == "Ben"


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("da", "Min bil er rød"),
        ("de", "Mir wird von Nüssen schlecht"),
        ("en", "I'm vegan"),
        ("en", "Ich esse kein Fleisch"),
        ("es", "No como carne"),
        ("fr", "J'ai une allergie"),
        ("it", "Ho un'allergia"),
        ("nl", "Mijn auto is rood"),
        ("pl", "Mam alergię"),
        ("pt", "Não como carne"),
        ("sv", "Jag äter inte kött"),
    ],
)
def test_the_first_person_needs_a_name(language, text):
    assert needs_speaker(text, language)
