"""Names, numbers and colours that end up anywhere in a step's data."""

import pytest

from .house import AREAS, House, do, off, on

CLEAN = {
    "en": "vacuum the {}",
    "de": "saug im {}",
    "nl": "stofzuig de {}",
    "fr": "aspire le {}",
}


def run(**fields):
    return do("script.turn_on", "script.helfer", variables=fields)


def taught(code="en"):
    house = House(code)
    for area in ("kueche", "flur"):
        house.llm(f"Funzel {AREAS[area]} ping", on(area))
        house.llm(f"Funzel {AREAS[area]} pong", off(area))
    return house


@pytest.mark.parametrize("code", CLEAN)
@pytest.mark.parametrize("spell", [str, AREAS.get, lambda area: AREAS[area].lower()])
def test_named_room_fills_a_field_as_other_rooms_did(code, spell):
    house = taught(code)
    for area in ("kueche", "flur"):
        house.llm(CLEAN[code].format(AREAS[area]), run(rooms=[spell(area)], mode="wet"))
    wanted = run(rooms=[spell("bad")], mode="wet")
    assert house.does(CLEAN[code].format("Badezimmer")) == house.effects(wanted)
    assert not house.acts(CLEAN[code].format(""), "bad")


def test_one_room_proves_no_slot():
    house = taught()
    for text in ("vacuum the Küche", "vacuum Küche"):
        house.llm(text, run(room="kueche"))
    assert not house.acts("vacuum the Büro")


def test_field_that_got_ids_and_names_gets_no_guess():
    house = taught()
    house.llm("vacuum the Küche", run(room="kueche"))
    house.llm("vacuum the Flur", run(room="Flur"))
    assert not house.acts("vacuum the Büro")


def test_named_device_fills_a_field_with_its_id():
    house = taught()
    house.llm("flash Pendel", run(lamp="light.kueche"))
    house.llm("flash Laterne", run(lamp="light.flur"))
    assert house.does("flash Stehlampe") == house.effects(run(lamp="light.steh"))
    assert not house.acts("flash Pumpe")


def test_id_of_another_device_is_no_slot():
    house = taught()
    for name in ("Pendel", "Laterne"):
        house.llm(f"flash {name}", run(lamp="light.bad"))
    assert not house.acts("flash Stehlampe")


def test_number_colour_and_room_fill_nested_fields_together():
    def blink(area, times, color):
        return run(room=area, effect={"times": times, "colors": [color]})

    house = taught()
    house.llm("blink Küche red 2 times", blink("kueche", 2, (255, 0, 0)))
    house.llm("blink Flur blue 3 times", blink("flur", 3, (0, 0, 255)))
    assert house.does("blink Büro green 4 times") == house.effects(blink("buero", 4, (0, 128, 0)))


def test_other_words_keep_their_own_constants():
    house = taught()
    for area in ("kueche", "flur"):
        house.llm(f"play jazz in the {AREAS[area]}", run(query="jazz", room=area))
    house.llm("play soul in the Flur", run(query="soul", room="flur"))
    assert house.does("play jazz in the Büro") == house.effects(run(query="jazz", room="buero"))
    assert not house.acts("play soul in the Büro")
