"""Sentences that are nearly a known phrasing."""

import pytest

from .house import do, off, on

ROUTINE = off("flur"), on("light.steh", brightness_pct=10)


@pytest.mark.parametrize(
    "text",
    ["starte Filmabend", "Filmabend starten bitte", "Fillmabend starten", "Filmbaend starten"],
)
def test_order_politeness_endings_and_slips_match(house, text):
    house.llm("Filmabend starten", *ROUTINE, times=2)
    assert house.decide(text).stage == "similar"
    assert house.does(text) == house.effects(*ROUTINE)


def test_threshold_is_respected(house):
    house.llm("Filmabend starten", *ROUTINE, times=2)
    assert not house.acts("starte Filmabend", threshold=0.99)


def test_phrasing_that_was_heard_once_lends_nothing(house):
    house.llm("Filmabend starten", *ROUTINE)
    assert not house.acts("starte Filmabend")


@pytest.mark.parametrize(
    ("known", "other"),
    [
        ("Brunnen anschalten", "Brunnen abschalten"),
        ("Brunnen aufmachen", "Brunnen ausmachen"),
        ("Brunnen aktivieren", "Brunnen deaktivieren"),
        ("Brunnen herauf", "Brunnen heraus"),
        ("Brunnen laut", "Brunnen lauter"),
        ("Brunnen starten", "Brunnen schnell starten"),
        ("Brunnen Programm 100", "Brunnen Programm 200"),
    ],
)
def test_small_difference_in_meaning_never_matches(house, known, other):
    house.llm(known, do("switch.turn_on", "switch.pumpe"), times=3)
    assert house.acts(known)
    assert not house.acts(other, threshold=0.7)


def test_swapped_clauses_never_match(house):
    house.llm(
        "Brunnen los Kaffee stopp",
        do("switch.turn_on", "switch.pumpe"),
        do("switch.turn_off", "switch.kaffee"),
        times=2,
    )
    assert not house.acts("Kaffee los Brunnen stopp", threshold=0.7)


def test_plural_does_not_match_the_one_device(house):
    house.llm("Rollo runter", do("cover.close_cover", "cover.buero"), times=2)
    assert not house.acts("Rollos runter")


def test_competing_actions_mean_no_match(house):
    house.llm("Filmabend starten", *ROUTINE, times=2)
    house.llm("starten Filmabend", off("all"), on("light.bad"), times=2)
    assert house.does("Filmabend starten bitte") == "ambiguous"


def test_too_loud_is_not_loud(house):
    house.llm("zu laut", do("switch.turn_off", "switch.pumpe"), times=2)
    assert house.acts("zu laut")
    assert not house.acts("laut", threshold=0.7)
