"""Which devices and rooms a text names."""

from homeassistant.helpers import area_registry as ar, entity_registry as er
import pytest

from custom_components.eve_assist.model.claim import Subject
from tests.appliances import add_device


def named(home, text):
    """Return each name as the text has it, with an entity id, a room's id or `device`."""
    entities = er.async_get(home.hass)
    return {
        subject.name: "device"
        if subject.registry == "device"
        else er.async_resolve_entity_id(entities, subject.id) or subject.id
        for subject in home.eve.memory.things.named_in(text)
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The DESK-lamp's bulb is E14", {"DESK-lamp": "light.office"}),
        (
            "„Radio“ steht in der Kitchen🙂",
            {"Radio": "media_player.radio", "Kitchen": "kitchen"},
        ),
        ("The hallway has radiators", {}),
        ("Mop the floor. Lamp oil is in the shed", {}),
        ("", {}),
        ("{{ \x00 \ud800 .* (", {}),
    ],
)
async def test_names_are_whole_words_as_the_text_has_them(home, text, expected):
    assert named(home, text) == expected


@pytest.mark.parametrize("name", ["Küche", "KUECHE", "ku\u0308che", "厨房"])
async def test_an_alias_is_found_in_any_spelling(home, name):
    ar.async_get(home.hass).async_update("kitchen", aliases={"Küche", "厨房"})
    assert named(home, f"Die große {name} 在左边") == {name: "kitchen"}


async def test_the_longest_name_counts(home):
    await home.add("light.two", "Hall Lamp 2", "hall")
    assert named(home, "Hall Lamp 2 hums") == {"Hall Lamp 2": "light.two"}
    assert named(home, "Hall Lamp 2.5 hums") == {"Hall": "hall"}


async def test_a_room_settles_a_name_that_two_things_bear(home):
    await home.add("light.second", "Pendant", "bedroom")
    assert named(home, "The pendant hums") == {}
    assert named(home, "The bedroom pendant hums")["pendant"] == "light.second"
    assert "pendant" not in named(home, "A pendant for the kitchen or the bedroom")


async def test_a_room_keeps_its_name_against_a_speaker_named_after_it(home):
    await home.add("media_player.kitchen", "Kitchen", "kitchen")
    assert named(home, "The kitchen is cold") == {"kitchen": "kitchen"}


async def test_sensors_and_devices_are_named_too(home):
    add_device(home, "Washer", sensor="Power")
    add_device(home, "Fan", switch=None)
    assert named(home, "Washer power is high when the washer and the fan run") == {
        "Washer power": "sensor.washer",
        "washer": "device",
        "fan": "switch.fan",
    }


async def test_what_is_not_exposed_is_not_named(home):
    assert named(home, "The buzzer is loud")
    home.expose("switch.buzzer", exposed=False)
    assert named(home, "The buzzer is loud") == {}


async def test_a_subject_has_todays_name_until_it_is_gone(home):
    things, areas = home.eve.memory.things, ar.async_get(home.hass)
    subject = Subject("area", "office", "office")
    assert things.name_now(subject) == "office"
    areas.async_update("office", name="Study")
    assert things.name_now(subject) == "Study"
    areas.async_delete("office")
    assert things.name_now(subject) is None
