"""Sentences that were heard before."""

from datetime import timedelta

from .house import AREAS, do, off, on


def test_stray_mistake_is_outvoted(house):
    house.llm("Feierabend", off("flur"))
    house.llm("Feierabend", off("buero"), times=2)
    assert house.does("Feierabend") == "conflicting_evidence"
    house.llm("Feierabend", off("buero"))
    assert house.does("Feierabend") == house.effects(off("buero"))


def test_order_of_steps_and_way_of_naming_do_not_matter(house):
    house.llm("Feierabend", off("flur"), on("light.steh"))
    house.llm("Feierabend", on("light.steh"), off("light.flur"))
    assert house.does("Feierabend") == house.effects(off("flur"), on("light.steh"))


def test_one_answer_is_enough_if_other_sentences_predicted_it(house):
    for area in ("kueche", "flur", "bad"):
        house.llm(f"Licht {AREAS[area]} an", on(area))
        house.llm(f"Licht {AREAS[area]} aus", off(area))
    house.llm("zack zack Licht Büro aus", off("buero"))
    # With only lamps heard of, no word is known to mean a lamp.
    assert not house.acts("zack zack Licht Büro aus")
    for text in ("Kaffee an", "Kaffee kochen", "Espresso"):
        house.llm(text, do("switch.turn_on", "switch.kaffee"))
    house.llm("flott Licht Büro aus", off("buero"))
    house.llm("hopp Licht Büro aus", on("buero"))
    assert house.does("flott Licht Büro aus") == house.effects(off("buero"))
    assert house.does("hopp Licht Büro aus") == "conflicting_evidence"


def test_cosy_that_differs_between_morning_and_evening_does_not_freeze(house):
    evening, morning = on("light.steh", brightness_pct=20), do("cover.open_cover", "kueche")
    house.llm("mach es gemütlich", morning)
    house.now += timedelta(hours=13)
    house.llm("mach es gemütlich", evening, times=6)
    house.now += timedelta(hours=11)
    assert house.does("mach es gemütlich") == "conflicting_evidence"


def test_fixed_value_after_a_look_is_no_step(house):
    for house.level in (50, 55, 60):
        house.llm("Stehlampe schummrig", on("light.steh", brightness_pct=30), looked=True)
    house.level = 90
    assert house.does("Stehlampe schummrig") == "live_state"


def test_steady_step_after_a_look_is_one(house):
    for house.level in (40, 70):
        step = on("light.steh", brightness_pct=house.level - 20)
        house.llm("Stehlampe schummriger", step, looked=True)
    house.level = 95
    assert house.does("Stehlampe schummriger") == house.effects(on("light.steh", brightness_pct=75))


def test_toggle_after_a_look_holds_for_that_state_alone(house):
    house.llm("Stehlampe umschalten", off("light.steh"), looked=True, times=2)
    house.state = "off"
    assert not house.acts("Stehlampe umschalten")


def test_value_copied_from_another_room_is_not_replayed(house):
    house.level = 18
    step = do("climate.set_temperature", "buero", temperature=20)
    house.llm("Büro Küche angleichen", step, looked=True, times=3)
    assert house.does("Büro Küche angleichen") == "live_state"


def test_unknown_room_stays_unknown_however_often_the_llm_guessed(house):
    house.llm("Licht im Keller an", on("flur"), room="kueche", times=3)
    house.llm("Licht in der Höhle an", on("kueche"), room="kueche", times=3)
    house.llm("Licht im Bad an", on("bad"), room="kueche", times=2)
    assert house.does("Licht im Keller an", "kueche") == "unknown_place"
    assert house.does("Licht in der Höhle an", "kueche") == "unknown_place"
    assert house.does("Licht im Bad an", "kueche") == house.effects(on("bad"))


def test_sentence_without_a_target_may_mean_the_last_one(house):
    house.llm("volle Pulle", on("buero", brightness_pct=100), room="buero", times=2)
    previous = house.decide("volle Pulle", "buero").plan
    house.llm("Stehlampe an", on("light.steh"))
    lamp = house.experiences[-1].plan
    assert house.acts("volle Pulle", "buero", follows=True, previous=previous)
    assert house.does("volle Pulle", "buero", follows=True, previous=lamp) == "previous_turn"
    house.llm("ganz weg", off("light.steh"), follows=True, previous=lamp, times=3)
    assert not house.acts("ganz weg")


def test_several_phrasings_of_a_mood_do_not_carry_it_into_the_evening(house):
    for text in ("mach es gemütlich", "gemütlich machen", "mach gemütlich"):
        house.llm(text, on("light.steh", brightness_pct=80), times=2)
    texts = ("mach es gemütlich", "bitte gemütlich machen")
    assert all(map(house.acts, texts))
    house.now += timedelta(hours=13)
    assert not any(map(house.acts, texts))
