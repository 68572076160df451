"""Sentences that hold a command's words, and mean something else."""

import pytest

from custom_components.eve_assist.model.plan import Scope, Step, Target

from .house import AREAS, House, do, off, on

# On, off, a hesitation and "and".
WORDS = {
    "de": ("{} an", "{} aus", "äh", "und"),
    "en": ("{} on", "{} off", "uh", "and"),
    "nl": ("{} aan", "{} uit", "eh", "en"),
    "fr": ("allume {}", "éteins {}", "euh", "et"),
    "es": ("enciende {}", "apaga {}", "eh", "y"),
    "it": ("accendi {}", "spegni {}", "ehm", "e"),
    "pt": ("liga {}", "desliga {}", "hum", "e"),
    "pl": ("włącz {}", "wyłącz {}", "yyy", "i"),
    "sv": ("tänd {}", "släck {}", "öh", "och"),
    "da": ("tænd {}", "sluk {}", "øh", "og"),
}
BLINDS = {
    "de": ("Jalousien runter", "Jalousie runter"),
    "en": ("blinds down", "blind down"),
    "nl": ("gordijnen dicht", "gordijn dicht"),
    "fr": ("ferme volets", "ferme volet"),
    "es": ("baja persianas", "baja persiana"),
    "it": ("chiudi tapparelle", "chiudi tapparella"),
}
STATE_QUESTIONS = {
    "de": "Licht im Flur aktuell an",
    "en": "Flur light currently on",
    "nl": "licht in de Flur momenteel aan",
    "fr": "lumière du Flur encore allumée",
    "es": "luz del Flur todavía encendida",
    "it": "luce del Flur ancora accesa",
    "pt": "luz do Flur ainda ligada",
    "pl": "światło Flur nadal włączone",
    "sv": "lampan i Flur fortfarande tänd",
    "da": "lyset i Flur stadig tændt",
}
TOO_DARK = {
    "de": "im Büro ist es wieder dunkel",
    "en": "it's too dark in the Büro",
    "nl": "in het Büro is het weer donker",
    "fr": "il fait encore trop sombre dans le Büro",
    "es": "en el Büro está oscuro otra vez",
    "it": "in Büro è ancora troppo buio",
    "pt": "no Büro está escuro de novo",
    "pl": "w Büro znowu jest ciemno",
    "sv": "på Büro är det mörkt igen",
    "da": "der er for mørkt på Büro",
}
TWO_CLAUSES = {
    "de": "Licht aus und Rollo in der Küche runter",
    "en": "lights off and Küche blinds down",
    "nl": "licht uit en rolluik in de Küche dicht",
    "fr": "éteins la lumière et ferme le volet de la Küche",
}


def knows_two_lamps(code):
    house = House(code)
    for name, id_ in (("Stehlampe", "light.steh"), ("Laterne", "light.flur")):
        house.llm(WORDS[code][0].format(name), on(id_), times=2)
        house.llm(WORDS[code][1].format(name), off(id_), times=2)
    return house


@pytest.mark.parametrize("code", WORDS)
def test_name_after_a_hesitation_replaces_the_first(code):
    house = knows_two_lamps(code)
    switch_on, _, uh, and_ = WORDS[code]
    for names in (f"Stehlampe, {uh}, Laterne", f"Stehlampe {uh} Laterne"):
        assert house.does(switch_on.format(names)) == house.effects(on("light.flur"))
    both = house.does(switch_on.format(f"Stehlampe {and_} Laterne"))
    assert both == house.effects(on("light.steh"), on("light.flur"))


@pytest.mark.parametrize("code", WORDS)
def test_what_may_have_been_taken_back_is_not_done(code):
    house = knows_two_lamps(code)
    switch_on, _, uh, _ = WORDS[code]
    first = switch_on.format("Stehlampe")
    for text in (
        f"{first}, {uh}, {switch_on.format('Laterne')}",
        switch_on.format("Stehlampe, Laterne"),
        f"{first} {uh}",
    ):
        assert not house.acts(text) or house.does(text) == house.effects(on("light.flur"))


@pytest.mark.parametrize("code", BLINDS)
@pytest.mark.parametrize("targets", [["all"], ["cover.kueche", "cover.buero"]])
def test_singular_does_not_take_the_whole_house(code, targets):
    house = House(code)
    plural, singular = BLINDS[code]
    house.llm(plural, *(do("cover.close_cover", each) for each in targets), room="flur", times=2)
    assert house.acts(plural, "flur")
    assert not house.acts(singular, "flur", threshold=0.7)


@pytest.mark.parametrize("code", STATE_QUESTIONS)
def test_question_needs_no_mark(code):
    house = House(code)
    house.llm(STATE_QUESTIONS[code], on("flur"), times=3)
    assert house.does(STATE_QUESTIONS[code]) == "question"


@pytest.mark.parametrize("code", TOO_DARK)
def test_too_dark_in_a_room_leans_on_nothing(code):
    house = House(code)
    house.llm(TOO_DARK[code], on("buero"), times=2)
    assert house.does(TOO_DARK[code]) == house.effects(on("buero"))
    assert house.acts(TOO_DARK[code], follows=True)


def test_too_bright_with_no_room_may_be_about_the_last_lamp():
    house = House("en")
    house.llm("it's too bright", off("buero"), room="buero", times=2)
    assert house.acts("it's too bright", "buero")
    assert house.does("it's too bright", "buero", follows=True) == "previous_turn"
    assert house.does("turn it on too") == "previous_turn"


@pytest.mark.parametrize("code", TWO_CLAUSES)
def test_room_of_one_clause_is_not_the_here_of_the_other(code):
    house = House(code)
    text = TWO_CLAUSES[code]
    blind = do("cover.close_cover", "kueche")
    house.llm(text, off("kueche"), blind, room="kueche", times=2)
    assert house.acts(text, "kueche")
    assert not house.acts(text, "buero")
    house.llm(text, off("buero"), blind, room="buero", times=2)
    assert house.does(text, "buero") == house.effects(off("buero"), blind)


def test_clause_with_no_name_may_mean_the_room_of_the_other(house):
    nearest = Step("cover.close_cover", Target(Scope.ENTITY, "cover.buero", "cover"))
    house.llm("das Rollo runter", nearest, room="buero", times=2)
    for area in AREAS:
        house.llm(f"Licht {AREAS[area]} an", on(area), times=2)
    assert house.acts("Licht Büro an und das Rollo runter", "buero")
    assert not house.acts("Licht Küche an und das Rollo runter", "buero")


@pytest.mark.parametrize(
    ("code", "verb", "lights", "on_", "off_"),
    [
        ("de", "mach", "Licht", "an", "aus"),
        ("en", "turn", "lights", "on", "off"),
        ("nl", "doe", "licht", "aan", "uit"),
        ("sv", "slå", "ljuset", "på", "av"),
    ],
)
def test_bare_verb_does_not_mean_the_lights(code, verb, lights, on_, off_):
    house = House(code)
    for area, name in AREAS.items():
        house.llm(f"{verb} {lights} {name} {on_}", on(area))
        house.llm(f"{lights} {name} {off_}", off(area))
        house.llm(f"Rollo {name}", do("cover.close_cover", "cover.buero"))
    house.llm(f"{verb} {lights} {off_}", off("flur"), room="flur")
    assert house.acts(f"{lights} {off_}", "flur")
    assert not house.acts(f"{verb} {off_}", "flur")
