"""Words and names are known in their other forms, and never taken for other ones."""

from pathlib import Path

from homeassistant.util.color import color_name_to_rgb
import pytest
import yaml

from custom_components.eve_assist.commands.learner.examples import words_of
from custom_components.eve_assist.commands.learner.sentence import ParsedSentence
from custom_components.eve_assist.commands.learner.tokens import Gazetteer, TokenKind, of_kind
from custom_components.eve_assist.language.text import fold
from custom_components.eve_assist.model.home import Name
from custom_components.eve_assist.model.plan import Scope

from .house import House, do, language, off, on
from .test_hearing import NamedHouse

FORMS = yaml.safe_load(Path(__file__).with_name("word_forms.yaml").read_text(encoding="utf-8"))


def cases(key):
    return [(code, each) for code, entries in FORMS[key].items() for each in entries]


def rooms(*names):
    return [Name(name, Scope.AREA, name) for name in names]


def heard(code, text, names=()):
    return ParsedSentence.of(text, Gazetteer(names), language(code))


def words(code, text):
    return words_of(heard(code, text).tokens, language(code))


@pytest.mark.parametrize(("code", "forms"), cases("same"))
def test_forms_of_a_word_count_as_one(code, forms):
    assert len({language(code).base(fold(form)) for form in forms}) == 1


@pytest.mark.parametrize(("code", "forms"), cases("apart"))
def test_other_words_stay_apart(code, forms):
    assert len({language(code).base(fold(form)) for form in forms}) == 2


@pytest.mark.parametrize(("code", "word"), cases("outright"))
def test_the_base_of_a_verb_states_its_action(code, word):
    assert language(code).finds("outright", language(code).base(fold(word)))


@pytest.mark.parametrize(("code", "joined", "apart", "is_same"), FORMS["separable"])
def test_a_separable_verb_is_the_same_joined_and_apart(code, joined, apart, is_same):
    assert (words(code, joined) == words(code, apart)) is is_same


@pytest.mark.parametrize(("code", "text", "particle"), FORMS["no_particle"])
def test_the_particle_of_another_verb_switches_nothing(code, text, particle):
    assert particle not in words(code, text)


@pytest.mark.parametrize(
    ("code", "text"),
    [(code, text) for code, home in FORMS["rooms"].items() for text in home["said"]],
)
def test_a_room_is_found_in_any_form_and_no_other_is(code, text):
    home = FORMS["rooms"][code]
    sentence = heard(code, text, rooms(*home["names"]))
    assert ", ".join(name.id for name in sentence.names) == home["said"][text]
    # An experience keeps only the names that it held.
    assert heard(code, text, sentence.names).tokens == sentence.tokens


def test_a_form_of_two_rooms_picks_neither():
    (place,) = heard("pl", "biurze", rooms("Biuro", "Biura")).tokens
    assert {name.id for name in place.names} == {"Biuro", "Biura"}


@pytest.mark.parametrize(("code", "name", "text", "is_named"), FORMS["lights"])
def test_one_light_of_several_is_named_only_in_the_singular(code, name, text, is_named):
    names = [*rooms("Salon", "Bureau"), Name(name, Scope.ENTITY, "light.one", "light", "Salon")]
    assert bool(of_kind(heard(code, text, names).tokens, TokenKind.ENTITY)) is is_named


@pytest.mark.parametrize(("code", "word"), cases("colors"))
def test_an_inflected_colour_is_one(code, word):
    (token,) = heard(code, word).tokens
    assert token.color == color_name_to_rgb(FORMS["colors"][code][word])


@pytest.mark.parametrize(("code", "text"), cases("politeness"))
def test_politeness_that_home_assistant_lacks_is_known(code, text):
    assert [token.kind for token in heard(code, text).tokens] == [TokenKind.POLITENESS]


@pytest.mark.parametrize(("code", "text"), cases("one_word"))
def test_words_whose_parts_mislead_are_one(code, text):
    assert [token.kind for token in heard(code, text).tokens] == [TokenKind.WORD]


@pytest.mark.parametrize(
    ("code", "text", "is_placed"),
    [
        ("nl", "dim de huisverlichting", True),
        ("de", "Hausbeleuchtung aus", True),
        ("en", "turn everything off", False),
        ("nl", "doe ze allemaal uit", False),
    ],
)
def test_a_compound_with_the_home_is_not_the_speakers_room(code, text, is_placed):
    assert bool(heard(code, text).vetoes.possible_places) is is_placed


class PolishHouse(House):
    def __init__(self):
        super().__init__("pl")
        areas = {"kueche": "Kuchnia", "flur": "Piwnica", "bad": "Łazienka"}
        self._names = tuple(Name(text, Scope.AREA, id_) for id_, text in areas.items())


def test_a_command_carries_over_to_a_room_in_another_case():
    house = PolishHouse()
    for verb, step in (("włącz", on), ("wyłącz", off)):
        house.llm(f"{verb} światło w kuchni", step("kueche"), times=2)
        house.llm(f"{verb} światło w łazience", step("bad"), times=2)
    assert house.does("proszę wyłączyć światło w piwnicy") == house.effects(off("flur"))
    assert house.does("wyłącz światło w pralni") == "unknown_place"


def test_a_word_that_turns_anything_down_names_no_device():
    house = House("nl")
    for name, lamp in (("Pendel", "light.kueche"), ("Laterne", "light.flur")):
        house.llm(f"zet {name} aan", on(lamp), times=2)
    for text in ("zet het licht zachter", "doe het licht zachter", "zet de lampen zachter"):
        for room in ("kueche", "flur"):
            house.llm(text, on(room, brightness_pct=20), room=room)
    for text in ("zet de Sonos aan", "doe de Sonos aan", "zet het Sonos aan", "Sonos aan"):
        house.llm(text, do("media_player.turn_on", "media_player.sonos"))
    assert house.acts("zachter het licht", "kueche")
    assert not house.acts("zet het zachter", "kueche")


@pytest.mark.parametrize(
    ("code", "name", "text", "is_taken"),
    [
        ("de", "Leselampe", "Schalte die Leselampe ein", True),
        ("de", "Lampe", "Schalte die Lampe ein", False),
        ("nl", "Leeslamp", "doe de leeslamp aan", True),
        ("nl", "Lamp", "doe de lamp aan", False),
    ],
)
def test_the_primer_takes_a_compound_for_a_name_from_any_room(code, name, text, is_taken):
    house = NamedHouse(code, (name, "light.bad"))
    assert (house.does(text, "kueche") == house.effects(on("light.bad"))) is is_taken


def test_a_verb_that_says_neither_on_nor_off_switches_nothing():
    house = NamedHouse("fr")
    assert house.acts("allume l'ampoule", "kueche")
    assert not house.acts("change l'ampoule", "kueche")


def test_a_device_that_is_only_named_is_not_started():
    house = House("nl")
    for text in ("zet de Pumpe aan", "doe de Pumpe aan", "Pumpe aan", "zet Pumpe aan"):
        house.llm(text, do("switch.turn_on", "switch.pumpe"))
    for action, word in (("cover.open_cover", "rolluik"), ("media_player.media_play", "muziek")):
        for text in (f"zet de {word} aan", f"doe de {word} aan", f"{word} aan", f"zet {word} aan"):
            house.llm(text, do(action, "kueche"), room="kueche")
    assert house.acts("doe Pumpe aan")
    assert not house.acts("de Pumpe")
