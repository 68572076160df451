"""What a sentence makes of the action right before it."""

from copy import replace
from pathlib import Path

import pytest
import yaml

from custom_components.eve_assist.commands.learner.follow_ups.last_action import LastAction
from custom_components.eve_assist.commands.learner.follow_ups.resolve import resolve_follow_up
from custom_components.eve_assist.language.loader import LANGUAGES
from custom_components.eve_assist.model.decision import Act, Utterance
from custom_components.eve_assist.model.experience import Dependence, Experience, Source
from custom_components.eve_assist.model.plan import Change, Data, Member, Scope, Step, Target

from .house import House, do, off, on

SENTENCES = yaml.safe_load(Path(__file__).with_name("follow_ups.yaml").read_bytes())
LOUDER = do("media_player.volume_up", "media_player.sonos")
QUIETER = do("media_player.volume_down", "media_player.sonos")


def cases(kind):
    return [(code, text) for code, kinds in SENTENCES.items() for text in kinds[kind]]


def follow(house, first, steps, text, *, looked=False, followed=False):
    """Return the effects of a sentence after the LLM took some steps, or None."""
    code = house.learner.language.code
    now = house.learner.situate(Utterance(text, code, house.now, follows=True), house)
    experience = Experience(
        *("1", "1", house.now, first, code, Source.LLM),
        plan=tuple(map(now.resolve, steps)),
        depends_on=frozenset([Dependence.STATE_READ] * looked),
    )
    last = LastAction(experience, house.learner.hear(first, house), followed)
    found = resolve_follow_up(now, last, house.learner)
    return house.effects(*found.plan) if isinstance(found, Act) else None


def test_every_language_has_its_sentences():
    assert SENTENCES.keys() == LANGUAGES


@pytest.mark.parametrize(("code", "text"), cases("elsewhere"))
def test_same_plan_elsewhere(code, text):
    house = House(code)
    assert follow(house, "Stehlampe", [on("light.steh")], text) == house.effects(on("flur"))


@pytest.mark.parametrize(("code", "text"), cases("switch_off"))
def test_off_again_on_the_first_day(code, text):
    house = House(code)
    assert follow(house, "Stehlampe", [on("light.steh")], text) == house.effects(off("light.steh"))


@pytest.mark.parametrize(("code", "text"), cases("open"))
def test_open_again_on_the_first_day(code, text):
    house = House(code)
    found = follow(house, "Küche", [do("cover.close_cover", "kueche")], text)
    assert found == house.effects(do("cover.open_cover", "kueche"))


@pytest.mark.parametrize(("code", "text"), cases("more"))
def test_more_of_the_same(code, text):
    house = House(code)
    assert follow(house, "Sonos", [LOUDER], text) == house.effects(LOUDER)


@pytest.mark.parametrize(("code", "text"), cases("less"))
def test_less_goes_back_only_from_a_step_up(code, text):
    house = House(code)
    assert follow(house, "Sonos", [LOUDER], text) == house.effects(QUIETER)
    assert follow(house, "Sonos", [QUIETER], text) is None


@pytest.mark.parametrize(("code", "text"), cases("none"))
def test_sentence_that_only_looks_like_one(code, text):
    assert follow(House(code), "Stehlampe", [on("light.steh")], text) is None


def test_language_without_a_file_has_none():
    assert follow(House("fi"), "Stehlampe", [on("light.steh")], "and Flur too") is None


@pytest.mark.parametrize(
    ("first", "steps", "text"),
    [
        ("Kaffeemaschine an", [do("switch.turn_on", "switch.kaffee")], "und im Badezimmer"),
        ("Küche zu", [do("cover.close_cover", "kueche")], "und im Flur"),
        ("Laterne an", [on("light.flur")], "und im Büro"),
        ("Laterne an", [on("light.flur")], "die Pumpe auch"),
        ("Licht im Flur an", [on("flur")], "und im Erdgeschoss"),
        ("Licht im Flur an", [on("flur")], "und Küche, Büro"),
        ("Licht im Flur an", [on("flur")], "und die Rollos in der Küche"),
        ("Licht im Flur an, wenn es dunkel ist", [on("flur")], "und im Büro"),
        ("Flur an, und wie warm ist es da?", [on("flur")], "und im Büro"),
        ("Sonos aus", [do("media_player.turn_off", "media_player.sonos")], "und im Büro"),
        ("Kino", [on("flur"), off("kueche")], "und im Büro"),
        ("Kino", [on("flur"), off("kueche")], "mach es aus"),
        ("Kino", [do("script.turn_on", "script.helfer")], "mach es aus"),
        ("und im Büro auch", [on("buero")], "mach sie wieder aus"),
        ("Sonos leiser", [QUIETER], "mehr"),
        ("etwas weniger", [QUIETER], "etwas mehr"),
        ("Laterne auf 30", [on("light.flur", brightness_pct=30)], "noch ein bisschen"),
        ("Laterne auf 30", [on("light.flur", brightness_pct=30)], "mach den Pendel auch an"),
        (
            "Laterne um 40 heller",
            [replace(on("light.flur"), change=Change("brightness_pct", 40))],
            "noch ein bisschen",
        ),
    ],
)
def test_what_is_open_goes_to_the_llm(house, first, steps, text):
    assert follow(house, first, steps, text) is None


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("und das Licht im Büro", [on("buero")]),
        ("und im Büro und im Badezimmer", [on("buero"), on("bad")]),
        ("und die Stehlampe im Büro", [on("light.steh")]),
    ],
)
def test_places_and_devices(house, text, wanted):
    assert follow(house, "Licht im Flur an", [on("flur")], text) == house.effects(*wanted)


def test_level_that_the_llm_worked_out_carries_over_as_a_change(house):
    darker = [on("light.flur", brightness_pct=30)]
    step = replace(on("light.flur"), change=Change("brightness_pct", -20))
    for text in ("noch ein bisschen", "noch dunkler"):
        assert follow(house, "Laterne dunkler", darker, text, looked=True) == house.effects(step)
    assert follow(house, "Laterne dunkler", darker, "noch heller", looked=True) is None
    assert follow(house, "Laterne dunkler", darker, "und der Pendel", followed=True) is None


def test_step_in_the_data_is_turned_round(house):
    brighter = [on("light.flur", brightness_step_pct=10)]
    wanted = house.effects(on("light.flur", brightness_step_pct=-10))
    assert follow(house, "Laterne heller", brighter, "etwas weniger") == wanted


def test_learned_wording_takes_the_pronouns_place(house):
    assert follow(house, "Büro an", [on("buero")], "stell es auf 30 Prozent") is None
    for name, id_, level in (("Stehlampe", "light.steh", 20), ("Laterne", "light.flur", 70)):
        house.llm(f"stell die {name} auf {level} Prozent", on(id_, brightness_pct=level), times=2)
    house.llm("stell die Stehlampe auf 30 Prozent", on("light.steh", brightness_pct=30), times=2)
    found = follow(house, "Büro an", [on("buero")], "stell es auf 30 Prozent")
    assert found == house.effects(on("buero", brightness_pct=30))
    coffee = [do("switch.turn_on", "switch.kaffee")]
    assert follow(house, "Kaffee", coffee, "stell sie auf 30 Prozent") is None


def test_it_that_is_known_to_be_no_device(house):
    warm = on("light.steh", color_temp_kelvin=2700)
    house.llm("mach die Stehlampe wärmer", warm, times=2)
    assert follow(house, "Stehlampe", [on("light.steh")], "mach es wärmer") == house.effects(warm)
    house.llm("mach es wärmer", do("climate.set_temperature", "buero", temperature=23))
    assert follow(house, "Stehlampe", [on("light.steh")], "mach es wärmer") is None


def after_an_item(code, text):
    """Return the item that a sentence adds, or None."""
    house = House(code)
    the_list = (Member("todo.list", "todo.list"),)
    house.members = lambda step, _room: the_list if step.target.domain == "todo" else ()
    add = Step("todo.add_item", Target(Scope.ENTITY, "todo.list", "todo"), Data({"item": "Tea"}))
    found = follow(house, "tea", [add], text)
    return found and found["todo.list"][1]["item"]


@pytest.mark.parametrize(
    ("code", "text", "item"),
    [
        ("en", "and eggs too, please", "Eggs"),
        ("de", "und Eier", "Eier"),
        ("de", "und bitte auch noch Käse.", "Käse"),
        ("nl", "en ook eieren", "Eieren"),
        ("fr", "et aussi beurre", "Beurre"),
        ("es", "y huevos también", "Huevos"),
        ("it", "e anche uova", "Uova"),
        ("pt", "e ovos também", "Ovos"),
        ("pl", "i też jajka", "Jajka"),
        ("sv", "och ägg också", "Ägg"),
        ("da", "og også æg", "Æg"),
    ],
)
def test_one_more_item(code, text, item):
    assert after_an_item(code, text) == item


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "and hurry"),
        ("en", "and remove eggs too"),
        ("en", "and no eggs"),
        ("en", "and eggs too?"),
        ("en", "and the lights too"),
        ("en", "you too"),
        ("en", "and that too"),
        ("en", "and thanks too"),
        ("en", "and"),
        ("de", "und Tschüss"),
        ("de", "und Pause"),
        ("de", "und Licht"),
        ("de", "und Stehlampe"),
        ("de", "und morgen Eier"),
        ("de", "und Eier nicht"),
        ("de", "dir auch"),
    ],
)
def test_words_that_are_not_plainly_an_item(code, text):
    assert after_an_item(code, text) is None
