"""Where no word has evidence on the direction, none is picked."""

import pytest

from .house import AREAS, House, do, off, on

ROOMS = ("kueche", "flur", "bad")
# How the lights were switched on, how off, and a way to say "on" that shares the verb of "off".
WORDINGS = {
    "nl": (
        "lampen in de {} aan",
        "schakel de lampen in de {} uit",
        "schakel de lampen in de {} in",
    ),
    "de": ("ein Licht im {} an", "schalte das Licht im {} aus", "schalte das Licht im {} ein"),
    "en": ("lamps on the {} please", "switch the lamps on the {} off", "switch the {} lamps on"),
    "sv": ("tänd lampan på {}", "slå av lampan på {}", "slå på lampan på {}"),
    "da": ("tænd lyset til {}", "slå lyset til {} fra", "slå lyset til {} til"),
}
# Brighter, darker, and a sentence that holds the words of "darker" but for the one that matters.
DEGREES = {
    "de": ("{} heller", "mach {} weniger hell", "mach {} hell"),
    "en": ("{} brighter", "make {} less bright", "make {} bright"),
    "nl": ("{} feller", "zet {} minder fel", "zet {} fel"),
    "fr": ("augmente {}", "mets {} moins fort", "mets {} fort"),
    "es": ("sube {}", "pon {} menos fuerte", "pon {} fuerte"),
    "it": ("alza {}", "metti {} meno forte", "metti {} forte"),
    "pt": ("aumenta {}", "põe {} menos forte", "põe {} forte"),
    "pl": ("rozjaśnij {}", "ustaw {} mniej jasno", "ustaw {} jasno"),
}


def taught(code, one_way, other_way, first=on, second=off):
    house = House(code)
    for area in ROOMS:
        house.llm(one_way.format(AREAS[area]), first(area))
        house.llm(other_way.format(AREAS[area]), second(area))
    return house


@pytest.mark.parametrize("code", WORDINGS)
def test_verb_that_always_came_with_a_particle_gives_no_direction(code):
    switch_on, switch_off, new = WORDINGS[code]
    house = taught(code, switch_on, switch_off)
    assert house.does(switch_off.format("Büro")) == house.effects(off("buero"))
    assert house.does(new.format("Büro")) != house.effects(off("buero"))


@pytest.mark.parametrize("code", DEGREES)
def test_loud_is_not_less_loud(code):
    more, less, new = DEGREES[code]
    house = taught(
        code,
        more,
        less,
        lambda area: on(area, brightness_step_pct=20),
        lambda area: on(area, brightness_step_pct=-20),
    )
    assert house.acts(less.format("Büro"))
    assert not house.acts(new.format("Büro"))


def test_two_particles_do_not_prove_their_verb():
    house = taught("de", "ein Licht im {} an", "schalte Licht im {} aus")
    house.llm("schalte Licht im Flur ab", off("flur"))
    assert not house.acts("schalte Licht im Büro ein")


def test_particle_inside_a_verb_is_not_lost():
    house = taught("nl", *WORDINGS["nl"][:2])
    assert not house.acts("lampen in de Büro inschakelen")


def test_verb_that_did_it_alone_gives_the_direction():
    house = taught("en", "{} lights on", "kill the {} lights")
    house.llm("kill the Flur lights off", off("flur"))
    assert house.does("kill the Büro lights") == house.effects(off("buero"))


def test_particle_as_a_preposition_moves_nothing():
    house = taught("de", "Licht in der {} an", "Licht in der {} aus")
    assert house.acts("Licht aus in der Küche")
    assert not house.acts("Licht aus der Küche")


def test_particle_that_goes_with_many_commands_is_no_filler():
    house = House()
    house.llm("das Rollo Büro auf", do("cover.open_cover", "buero"), times=2)
    house.llm("das Rollo Büro zu", do("cover.close_cover", "buero"))
    house.llm("Heizung Büro auf 20", do("climate.set_temperature", "buero", temperature=20))
    house.llm("Brunnen auf", do("switch.turn_on", "switch.pumpe"))
    assert not house.acts("das Rollo Büro", threshold=0.7)
