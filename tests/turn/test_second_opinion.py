from unittest.mock import patch

import pytest

from custom_components.eve_assist.commands import second_opinion

from ..household import LOOK, lights, off, on

UNLOCK = "unlock the front door"
ALL_OFF = ("HassTurnOff", {"domain": ["light"]})
RADIO = {"name": "Radio"}


def volume(level):
    return "HassSetVolume", RADIO | {"volume_level": level}


def brightness(level):
    return "HassLightSet", {"name": "Desk Lamp", "brightness": level}


async def third_time(home, text, *calls, **rest):
    for _ in range(3):
        await home.later(on=True)
        outcome = await home.say(text, *calls, **rest)
    return outcome


async def learn_unchecked(home, text, *calls):
    """Store answers as a version without a second opinion did."""
    with patch.object(second_opinion, "_is_due", return_value=False):
        await home.learn(text, *calls)
        assert (await home.say(text)).by == "eve"


@pytest.mark.parametrize(
    ("text", "call", "language"),
    [
        (UNLOCK, on("Front Door"), "en"),
        ("unlock the hall door", on("Front Door"), "en"),
        ("turn on the lights", lights("off", "Office"), "en"),
        ("close the blind", ("HassSetPosition", {"name": "Blind", "position": 100}), "en"),
        ("turn up the radio volume", volume(8), "en"),
        ("turn up the radio volume", ("HassMediaPlayerMute", RADIO), "en"),
        ("turn off the desk lamp", ALL_OFF, "en"),
        ("turn off the kitchen lights", ALL_OFF, "en"),
        ("schalte Desk Lamp ein", off("Desk Lamp"), "de"),
        ("zapni Desk Lamp", off("Desk Lamp"), "cs"),
    ],
)
async def test_what_the_grammar_clearly_reads_otherwise_is_not_learned(home, text, call, language):
    outcome = await third_time(home, text, call, room="office", language=language)
    assert (outcome.by, outcome.reason) == ("llm", "disputed")
    assert {each.flaw for each in await home.stored()} == {"disputed"}
    await home.reload()
    assert (await home.call("propose", text=text, language=language))["reason"] == "disputed"


@pytest.mark.parametrize(
    ("text", "primer"), [("add milk to the Errands list", False), ("we're out of milk", True)]
)
async def test_removing_for_adding_is_disputed(home, text, primer):
    await home.add("todo.errands", "Errands", items=["Milk"])
    home.devices["todo.shopping"].reset(on=False, level=0, items=["Milk"])
    await home.reload(primer=primer, mode="observe")
    name = "Shopping List" if primer else "Errands"
    await home.say(text, ("HassListRemoveItem", {"name": name, "item": "Milk"}))
    assert (await home.call("propose", text=text))["reason"] == "disputed"


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        ("turn up the radio volume", [volume(80)]),
        ("set the desk lamp brightness to 30%", [brightness(35)]),
        ("turn on the desk lamp", [on("Desk Lamp"), off("Floor Lamp")]),
        ("turn on the desk lamp", [on("Cinema")]),
        ("turn off the lights", [off("Desk Lamp")]),
        ("turn off the lights", [ALL_OFF]),
        ("turn off the desk lamp", [lights("off", "Office")]),
        ("set the blind to 100%", [("HassSetPosition", {"name": "Blind", "position": 0})]),
        ("batten down the hatches", [on("Front Door")]),
    ],
)
async def test_other_differences_are_learned(home, text, calls):
    await home.reload(primer=True, mode="observe")
    await third_time(home, text, *calls, room="office")
    assert not any(each.opinion for each in await home.stored())
    await home.reload(mode="act")
    outcome = await home.say(text, room="office")
    assert (outcome.by, outcome.event["stage"]) == ("eve", "exact")


async def test_the_primer_disputes_what_the_grammar_cannot_read(home):
    text = "make the desk lamp brighter"
    await home.reload(primer=True, mode="observe")
    await home.later(on=True)
    await home.say(text, LOOK, brightness(30))
    (experience,) = await home.stored()
    assert (experience.opinion.source, experience.opinion.kind) == ("primer", "opposite")
    await home.reload(mode="act")
    assert (await home.say(text)).reason == "disputed"


async def test_an_llm_that_erred_once_settles_it_by_agreeing_twice(home):
    text = "turn on the desk lamp"
    await home.say(text, off("Desk Lamp"))
    await home.learn(text, on("Desk Lamp"))
    outcome = await home.say(text)
    assert (outcome.by, outcome.did) == ("eve", [("light.office", "on")])


async def test_a_confirmed_inverted_device_stays_settled_in_other_rooms(home):
    text = "open the blinds"
    await home.add("cover.awning", "Awning", "office", "blind")

    def close(area):
        return "HassTurnOff", {"area": area, "domain": ["cover"]}

    await home.say(text, close("Kitchen"), room="kitchen")
    assert (await home.stored())[0].flaw == "disputed"
    await home.call("feedback", text=text, verdict="confirm")
    await home.reload()
    assert (await home.say(text, room="kitchen")).by == "eve"
    outcome = await third_time(home, text, close("Office"), room="office")
    assert (outcome.by, [id_ for id_, _ in outcome.did]) == ("eve", ["cover.awning"])


async def test_a_mistake_that_was_learned_earlier_stops_at_the_next_start(home):
    await learn_unchecked(home, UNLOCK, on("Front Door"))
    await learn_unchecked(home, "turn on the desk lamp", on("Desk Lamp"))
    for _ in range(2):
        await home.reload()
        assert (await home.say(UNLOCK)).reason == "disputed"
        assert (await home.say("turn on the desk lamp")).by == "eve"


async def test_an_old_mistake_that_the_start_missed_runs_once_more(home):
    await learn_unchecked(home, UNLOCK, on("Front Door"))
    assert (await home.say(UNLOCK)).by == "eve"
    assert (await home.say(UNLOCK)).reason == "disputed"


async def test_an_old_answer_that_a_person_confirmed_stays(home):
    await learn_unchecked(home, UNLOCK, on("Front Door"))
    await home.call("feedback", text=UNLOCK, verdict="confirm")
    await home.reload()
    assert (await home.say(UNLOCK)).by == "eve"
    assert not any(each.opinion for each in await home.stored())


async def test_forgetting_the_conversation_ends_the_dispute(home):
    await home.say(UNLOCK, on("Front Door"))
    await home.call("forget", conversation_id=home.conversation_id)
    assert (await home.call("propose", text=UNLOCK))["reason"] != "disputed"


async def test_an_export_carries_the_other_reading(home, anna):
    await home.say(UNLOCK, on("Front Door"))
    (before,) = await home.stored()
    path = (await home.call("export", anna))["path"]
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    await home.install()
    await home.call("import", anna, path=path)
    assert [each.opinion for each in await home.stored()] == [before.opinion]
    assert (await home.say(UNLOCK)).reason == "disputed"


async def test_a_broken_grammar_loses_no_answer(home):
    home.expects_errors = True
    with patch.object(second_opinion, "async_read_by_grammar", side_effect=ValueError):
        await home.learn("reading time", on("Floor Lamp"))
    assert (await home.say("reading time")).by == "eve"
