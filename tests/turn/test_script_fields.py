"""Numbers and rooms in a script's fields, and the areas of a vacuum."""

from homeassistant.components import vacuum
from homeassistant.helpers import area_registry as ar, entity_registry as er
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from benchmarks.testhome.devices import Vacuum

FEEDING = {
    "en": ("feed the cat {}", "one portion", "two portions", "three portions", "four portions"),
    "de": (
        "gib der Katze {}",
        "eine Portion",
        "zwei Portionen",
        "drei Portionen",
        "vier Portionen",
    ),
    "nl": ("geef de kat {}", "één portie", "twee porties", "drie porties", "vier porties"),
}
CLEANING = {"en": "vacuum the {}", "de": "saug mal im {}", "nl": "stofzuig de {}"}


class MappedVacuum(Vacuum):
    _attr_supported_features = (
        vacuum.VacuumEntityFeature.STATE | vacuum.VacuumEntityFeature.CLEAN_AREA
    )

    async def async_clean_segments(self, segment_ids, **kwargs):
        self.obey("clean", {"segments": segment_ids}, activity=vacuum.VacuumActivity.CLEANING)


async def add_vacuum(home):
    await home.add("vacuum.robot", "Robot", "hall", kind=MappedVacuum)
    mapping = {"kitchen": ["1"], "hall": ["2"], "office": ["3"]}
    er.async_get(home.hass).async_update_entity_options(
        "vacuum.robot", "vacuum", {"area_mapping": mapping}
    )


async def add_script(home, selector):
    """Add a script with one field, and return the events that show what it was given."""
    script = {
        "fields": {"what": {"selector": selector}},
        "sequence": [{"event": "ran", "event_data": {"what": "{{ what }}"}}],
    }
    assert await async_setup_component(home.hass, "script", {"script": {"chore": script}})
    home.expose("script.chore")
    return async_capture_events(home.hass, "ran")


async def hear(home, sentence, values, language="en", room="kitchen"):
    for words, value in values.items():
        call = "chore", {"what": value}
        await home.say(sentence.format(words), call, language=language, room=room)
        await home.later()


@pytest.mark.parametrize("language", FEEDING)
@pytest.mark.parametrize(("heard", "new"), [((1, 2, 3), 4), ((1, 2), 3), ((2, 3), 1)])
async def test_a_new_number_of_portions_is_fed(home, language, heard, new):
    ran = await add_script(home, {"number": {"min": 1, "max": 10}})
    sentence = FEEDING[language][0]
    await hear(home, sentence, {FEEDING[language][n]: n for n in heard}, language)
    text = sentence.format(FEEDING[language][new])
    outcome = await home.say(text, language=language, room="hall")
    assert (outcome.by, outcome.reason) == ("eve", None)
    assert [event.data["what"] for event in ran] == [*heard, new]


@pytest.mark.parametrize(
    ("limits", "heard", "taken", "left"),
    [
        ({"min": 1, "max": 5}, (2, 3), 5, (6, 2.5)),
        ({}, (1, 2), 4, (9, 40, 0)),
        ({}, (10, 12), 20, (90,)),
        ({"min": 0, "max": 100}, (10, 12), 90, (101,)),
    ],
)
async def test_a_number_keeps_to_the_fields_limits_or_near_what_was_seen(
    home, limits, heard, taken, left
):
    ran = await add_script(home, {"number": limits})
    await hear(home, "feed the cat {} portions", {n: n for n in heard})
    assert (await home.say(f"feed the cat {taken} portions")).by == "eve"
    for number in left:
        await home.later()
        assert (await home.say(f"feed the cat {number} portions")).by == "llm"
    assert [event.data["what"] for event in ran] == [*heard, taken]


@pytest.mark.parametrize("language", CLEANING)
async def test_a_new_room_reaches_a_script(home, language):
    ran = await add_script(home, {"area": {}})
    ar.async_get(home.hass).async_update("office", name="Study")
    sentence = CLEANING[language]
    await hear(home, sentence, {"Kitchen": "Kitchen", "Hall": "Hall"}, language)
    outcome = await home.say(sentence.format("Study"), language=language, room="bedroom")
    assert (outcome.by, outcome.reason) == ("eve", None)
    assert [event.data["what"] for event in ran] == ["kitchen", "hall", "office"]


async def test_a_room_must_be_one_of_the_fields_options(home):
    ran = await add_script(home, {"select": {"options": ["kitchen", "hall", "office"]}})
    await hear(home, "vacuum the {}", {"Kitchen": "kitchen", "Hall": "hall"})
    assert (await home.say("vacuum the Office")).by == "eve"
    assert (await home.say("vacuum the Bedroom")).reason == "out_of_range"
    assert [event.data["what"] for event in ran] == ["kitchen", "hall", "office"]


@pytest.mark.parametrize("language", CLEANING)
async def test_a_vacuum_cleans_a_new_room_only_if_it_is_on_its_map(home, language):
    await add_vacuum(home)
    ar.async_get(home.hass).async_update("office", name="Study")
    await home.settle()
    sentence = CLEANING[language]
    for room in ("Kitchen", "Hall"):
        call = "HassVacuumCleanArea", {"area": room}
        assert (await home.say(sentence.format(room), call, language=language, room="hall")).did
        await home.later(on=False)
    outcome = await home.say(sentence.format("Study"), language=language, room="kitchen")
    assert (outcome.by, outcome.reason) == ("eve", None)
    assert outcome.effects == [("vacuum.robot", "clean", {"segments": ["3"]})]
    await home.later(on=False)
    outcome = await home.say(sentence.format("Bedroom"), language=language)
    assert (outcome.by, outcome.reason, outcome.effects) == ("llm", "out_of_range", [])


async def test_a_taught_room_reaches_a_vacuum_if_it_is_on_its_map(home):
    await add_vacuum(home)
    robot = {"entity_id": "vacuum.robot"}
    await home.teach("vacuum the {room}", "vacuum.clean_area", robot, cleaning_area_id=["{room}"])
    outcome = await home.say("vacuum the Office")
    assert outcome.effects == [("vacuum.robot", "clean", {"segments": ["3"]})]
    await home.later(on=False)
    assert (await home.say("vacuum the Bedroom")).reason == "out_of_range"
