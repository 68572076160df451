"""Sentences that were never heard."""

import pytest

from .house import AREAS, House, do, off, on

HEARD_IN = ("kueche", "flur", "bad")
RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 128, 0)


@pytest.fixture(scope="module")
def fluent():
    house = House()
    for area, percent, color, word in zip(
        HEARD_IN, (30, 60, 80), (RED, BLUE, RED), ("rot", "blau", "rot"), strict=True
    ):
        name = AREAS[area]
        for phrase in ("schalte das Licht im {} {}", "mach im {} das Licht {}"):
            house.llm(phrase.format(name, "an"), on(area))
            house.llm(phrase.format(name, "aus"), off(area))
        house.llm(f"Licht {name} auf {percent} Prozent", on(area, brightness_pct=percent))
        house.llm(f"mach das Licht im {name} {word}", on(area, rgb_color=color))
    for area, degrees in (("kueche", 19), ("buero", 22), ("kueche", 23)):
        step = do("climate.set_temperature", area, temperature=degrees)
        house.llm(f"Heizung {AREAS[area]} auf {degrees} Grad", step)
    for name, id_ in (("Pendel", "light.kueche"), ("Laterne", "light.flur")):
        house.llm(f"schalte {name} an", on(id_))
        house.llm(f"schalte {name} aus", off(id_))
    house.llm("mach das Licht aus", off("kueche"), room="kueche")
    house.llm("schalte das Licht an", on("flur"), room="flur")
    return house


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("schalte das Licht im Büro aus", [off("buero")]),
        ("Kannst du bitte im Büro das Licht an schalten?", [on("buero")]),
        ("das Küchenlicht ausschalten", [off("kueche")]),
        ("Licht im Erdgeschoss aus", [off("unten")]),
        ("schalte Stehlampe an", [on("light.steh")]),
        ("Licht Büro auf fünfundvierzig Prozent", [on("buero", brightness_pct=45)]),
        ("mach das Licht im Büro grün", [on("buero", rgb_color=GREEN)]),
        ("Heizung Büro auf 20,5 Grad", [do("climate.set_temperature", "buero", temperature=20.5)]),
        ("Licht Büro an, Licht Flur aus", [on("buero"), off("flur")]),
        ("Büro aus und Stehlampe an", None),
        ("mach das Licht im Büro und im Flur aus", [off("buero"), off("flur")]),
        ("Licht Büro an und aus", None),
        ("Heizung Büro auf 20 Grad und Flur aus", None),
        ("Licht Büro auf 250 Prozent", None),
        ("Licht Büro von 20 auf 40 Prozent", None),
        ("schalte das Licht im Büro", None),
        ("Licht Büro auf Prozent", None),
        ("schalte Stehlampe im Flur an", None),
        ("schalte Pumpe an", None),
        ("mach das Licht im Büroschrank aus", None),
        ("mach das Licht aus im Wintergarten", None),
    ],
)
def test_known_words_make_new_plans_and_nothing_else_does(fluent, text, steps):
    if steps:
        assert fluent.does(text) == fluent.effects(*steps)
    else:
        assert not fluent.acts(text)


def test_here_follows_the_satellite_once_two_rooms_have_shown_it(fluent):
    assert fluent.does("Licht aus", "bad") == fluent.effects(off("bad"))
    assert not fluent.acts("Licht aus")


def test_here_from_one_room_holds_for_that_room_alone(house):
    for phrase in ("Funzel {}", "mach Funzel {}"):
        house.llm(phrase.format("an"), on("flur"), room="flur")
        house.llm(phrase.format("aus"), off("flur"), room="flur")
    assert house.does("Funzel bitte aus", "flur") == house.effects(off("flur"))
    assert not house.acts("Funzel bitte aus", "kueche")


def test_contrasts_from_one_conversation_are_not_enough(house):
    for area in HEARD_IN:
        house.llm(f"Funzel {AREAS[area]} an", on(area), root="one")
        house.llm(f"Funzel {AREAS[area]} aus", off(area), root="one")
    assert house.does("Funzel Büro aus") == "missing_evidence"


def test_room_must_have_varied(house):
    for phrase in ("Funzel Flur {}", "Flur Funzel {}"):
        house.llm(phrase.format("an"), on("flur"))
        house.llm(phrase.format("aus"), off("flur"))
    assert house.does("Funzel Büro aus") == "missing_evidence"


def test_counter_example_blocks_a_young_hypothesis(house):
    for area in ("kueche", "flur"):
        house.llm(f"Funzel {AREAS[area]} an", on(area))
        house.llm(f"Funzel {AREAS[area]} aus", off(area))
    assert house.acts("Funzel Büro aus")
    house.llm("Funzel Badezimmer aus", on("bad"))
    assert not house.acts("Funzel Büro aus")


def test_word_for_one_lamp_does_not_reach_its_whole_room(house):
    for area in HEARD_IN:
        house.llm(f"Licht {AREAS[area]} an", on(area))
        house.llm(f"Licht {AREAS[area]} aus", off(area))
    house.llm("Leselicht an", on("light.steh"))
    assert house.does("Leselicht Büro an") != house.effects(on("buero"))


def test_darker_is_a_change_from_wherever_the_lamp_is(house):
    for area, level, step in zip(HEARD_IN, (40, 70, 55), (15, 20, 25), strict=True):
        house.level = level
        house.llm(f"{AREAS[area]} dunkler", on(area, brightness_pct=level - step), looked=True)
        house.llm(f"{AREAS[area]} heller", on(area, brightness_pct=level + step), looked=True)
    for level, text, wanted in ((90, "dunkler", 70), (90, "heller", 100), (10, "dunkler", 1)):
        house.level = level
        assert house.does(f"Büro {text}") == house.effects(on("buero", brightness_pct=wanted))
    assert not house.acts("Büro hell")
    house.state = "off"
    assert house.does("Büro heller") == "live_state"


def test_language_with_no_list_gets_exact_sentences_alone():
    house = House("fi")
    for area in HEARD_IN:
        house.llm(f"valo {AREAS[area]} päälle", on(area), times=2)
        house.llm(f"valo {AREAS[area]} pois", off(area), times=2)
    assert house.does("Valo Flur pois!") == house.effects(off("flur"))
    assert not any(map(house.acts, ("valo Büro pois", "pois valo Flur", "valo Flur pois?")))


def test_on_is_no_filler_for_a_device_that_was_only_ever_switched_off(house):
    for area in HEARD_IN:
        house.llm(f"Licht {AREAS[area]} an", on(area))
        house.llm(f"Licht {AREAS[area]} aus", off(area))
        house.llm(f"Heizung {AREAS[area]} an", do("climate.turn_on", "kueche"))
    house.llm("Rollo an die Decke", do("cover.open_cover", "cover.buero"))
    for text in ("Brunnen aus", "mach Brunnen aus", "Brunnen stopp", "Brunnen"):
        house.llm(text, do("switch.turn_off", "switch.pumpe"))
    assert house.acts("mach Brunnen stopp")
    assert not house.acts("mach Brunnen an")
