"""Sentences as speech recognition delivers them."""

from functools import cache

import pytest

from custom_components.eve_assist.commands.learner.primer.fittings import Roles
from custom_components.eve_assist.commands.learner.primer.priming import prime
from custom_components.eve_assist.language.primer_files import read_primer
from custom_components.eve_assist.model.decision import Role
from custom_components.eve_assist.model.experience import Feedback, Verdict
from custom_components.eve_assist.model.home import Name
from custom_components.eve_assist.model.plan import Scope

from .house import ENTITIES, House, do, language, off, on

NAMES = {
    "de": ("Küche", "Wohnzimmer", "Marias Zimmer", "Bad", "Stehlampe"),
    "en": ("Kitchen", "Living Room", "Tim's Room", "Bathroom", "Floor Lamp"),
    "nl": ("Keuken", "Woonkamer", "Kantoor", "Badkamer", "Staande lamp"),
    "fr": ("Cuisine", "Salle à manger", "Bureau", "Cave", "Lampadaire"),
}


@cache
def primer(code):
    sentences = read_primer(code)
    return prime(sentences, language(code), Roles(sentences).fit([]))


class NamedHouse(House):
    """A house with names in a language. The second room is `flur`, the third `buero`."""

    def __init__(self, code, *more, primed=True):
        super().__init__(code)
        *rooms, lamp = NAMES[code]
        areas = zip(rooms, ("kueche", "flur", "buero", "bad"), strict=True)
        self._names = (
            *(Name(text, Scope.AREA, id_) for text, id_ in areas),
            *(
                Name(text, Scope.ENTITY, id_, "light", ENTITIES[id_][1])
                for text, id_ in ((lamp, "light.steh"), *more)
            ),
        )
        self.learner.primer = primer(code) if primed else None


@pytest.mark.parametrize(
    ("code", "text", "step"),
    [
        ("de", "Licht im Wohnzimer aus", off("flur")),
        ("de", "Mach das Licht im Wonzimmer an", on("flur")),
        ("de", "Mach das Licht im Wohn Zimer an", on("flur")),
        ("de", "Wohnzimerlicht aus", off("flur")),
        ("de", "Küchenlischt aus", off("kueche")),
        ("de", "Mach das Lischt im Wohnzimer aus", off("flur")),
        ("de", "Steh Lampe aus", off("light.steh")),
        ("de", "die Lichter aus schalten", off("kueche")),
        ("de", "Licht auschalten", off("kueche")),
        ("de", "Mach dass Licht aus", off("kueche")),
        ("en", "turn of the lights", off("kueche")),
        ("en", "Lights of.", off("kueche")),
        ("en", "turn the lights of in the bathroom", off("bad")),
        ("en", "Floorlamp off", off("light.steh")),
        ("en", "turn on the flaw lamp", on("light.steh")),
        ("en", "turn of the floor lamb", off("light.steh")),
        ("en", "turnoff the lights", off("kueche")),
        ("en", "turn on the lites in the bath room", on("bad")),
        ("en", "turn off the lights in the kitchin", off("kueche")),
        ("en", "turn off the lights in the livving room", off("flur")),
        ("nl", "doe het licht in de woonkammer uit", off("flur")),
        ("nl", "doe het licht in de woon kamer an", on("flur")),
        ("nl", "doe het ligt uit", off("kueche")),
        ("nl", "zet de stande lamp aan", on("light.steh")),
        ("fr", "alume la lumière", on("kueche")),
        ("fr", "eteins la lumiere", off("kueche")),
        ("fr", "allume le lampadère", on("light.steh")),
        ("fr", "éteins la lumière dans la sale à manger", off("flur")),
        ("fr", "allume la lumière du buro", on("buero")),
    ],
)
def test_misheard_sentence_is_understood(code, text, step):
    house = NamedHouse(code)
    assert house.does(text, "kueche") == house.effects(step)


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("de", "Licht im Bett aus"),
        ("de", "Licht in der Kirche aus"),
        ("de", "Licht in Marios Zimmer aus"),
        ("de", "Licht im Wohnheim aus"),
        ("de", "Licht Wohnzimmer Haus"),
        ("de", "Licht im Wohnzimer nicht aus"),
        ("de", "Licht im Wohnzimer nischt aus"),
        ("de", "Stehlampe nein"),
        ("de", "Stehlampe auf"),
        ("de", "Stehlampe aschalten"),
        ("de", "Stehlampen aus"),
        ("de", "Stehrampe aus"),
        ("de", "Mach das Gedicht aus"),
        ("de", "Ist das Lischt aus?"),
        ("de", "Mach das Lischt im Wohnzimer auss"),
        ("en", "turn off the night"),
        ("en", "turn off the amp"),
        ("en", "turn off the lid"),
        ("en", "turn off the LED lights"),
        ("en", "turn on the door lamp"),
        ("en", "turn off the lights in Tom's room"),
        ("en", "turn off the lights in the bedroom"),
        ("en", "the lights of the kitchen"),
        ("en", "turn the lights of the kitchen"),
        ("en", "turn o the lights"),
        ("en", "set the lights to fiveteen percent"),
        ("en", "turn of the lights tomorow"),
        ("nl", "doe het licht in de slaapkamer uit"),
        ("nl", "doe het licht in de woonkammer niet uit"),
        ("nl", "doe het zicht uit"),
        ("fr", "allume la rampe"),
        ("fr", "n'alume pas la lumière"),
    ],
)
def test_other_word_is_not_taken_for_a_misheard_one(code, text):
    assert not NamedHouse(code).acts(text, "kueche")


def test_decision_shows_what_was_heard_as_what():
    decision = NamedHouse("en").decide("Turn of the flaw lamp.")
    assert (decision.stage, decision.respelled) == ("respelled", "Turn off the floor lamp.")
    assert decision.roles[:2] == (Role("of", "heard_as", "off"), Role("flaw", "heard_as", "floor"))


def test_households_own_words_are_found_without_the_primer():
    house = NamedHouse("de", primed=False)
    house.llm("Brunnen plätschern", do("switch.turn_on", "switch.pumpe"), times=2)
    assert house.does("Brunen pletschern") == "unknown_word"
    assert house.does("Brunnen pletschern") == house.effects(do("switch.turn_on", "switch.pumpe"))


@pytest.mark.parametrize("text", ["Stelampe an", "Ste Lampe an"])
def test_name_is_found_in_a_sentence_that_was_learned(text):
    house = NamedHouse("de", primed=False)
    house.llm("Stehlampe an", on("light.steh"), times=2)
    assert house.does(text) == house.effects(on("light.steh"))


def test_lone_word_is_found():
    house = NamedHouse("de", primed=False)
    house.llm("Feierabend", off("buero"), times=2)
    assert house.does("Feierabent") == house.effects(off("buero"))


def test_two_names_that_sound_alike_are_left_to_the_llm():
    one = ("Meier Lampe", "light.bad")
    assert NamedHouse("de", one).acts("Maier Lampe an")
    assert not NamedHouse("de", one, ("Meyer Lampe", "light.flur")).acts("Maier Lampe an")


def test_one_more_consonant_makes_another_name():
    house = NamedHouse("en", ("Garage Lamp", "light.bad"))
    assert house.acts("turn on the garrage lamp")
    assert not house.acts("turn on the garbage lamp")


def test_slip_that_is_as_near_to_another_command_is_left_to_the_llm():
    house = NamedHouse("de", primed=False)
    house.llm("Brunnen sprudeln", do("switch.turn_on", "switch.pumpe"), times=2)
    assert house.acts("Brunnen spruteln")
    house.llm("Brunnen sprukeln", do("switch.turn_off", "switch.pumpe"), times=2)
    assert not house.acts("Brunnen spruteln")


def test_word_of_the_households_other_talk_is_no_slip():
    house = NamedHouse("en")
    assert house.acts("turn off the lights in the kitchin", "bad")
    house.llm("write a letter to mister Kitchin")
    assert not house.acts("turn off the lights in the kitchin", "bad")


@pytest.mark.parametrize("steps", [(), (on("kueche"),)])
def test_llms_own_answer_to_the_sentence_outranks_a_respelling(steps):
    house = NamedHouse("en")
    house.llm("turn of the lights", *steps, room="kueche")
    assert house.does("turn of the lights", "kueche") != house.effects(off("kueche"))


@pytest.mark.parametrize("corrected", ["turn of the lights", "turn off the lights"])
def test_correction_of_either_spelling_holds(corrected):
    house = NamedHouse("en")
    house.llm(corrected, off("kueche"), room="kueche")
    experience = house.experiences[-1]
    house.learner.judge(experience, Feedback(experience.id, Verdict.SUSPEND, house.now))
    assert not house.acts("turn of the lights", "kueche")


def test_text_of_a_plan_is_never_respelled():
    house = NamedHouse("en", primed=False)
    house.llm("shout floor", do("script.turn_on", "script.helfer", message="floor"), times=2)
    assert house.acts("shout floor")
    assert not house.acts("shout flaw")


def test_number_that_was_misheard_as_a_word_sets_no_other_sentence():
    house = NamedHouse("en", primed=False)
    for text, step in {
        "take it to the dock": do("switch.turn_off", "switch.pumpe"),
        "get it to play": do("media_player.media_play", "media_player.sonos"),
        "roll it to the top": do("cover.open_cover", "cover.buero"),
    }.items():
        house.llm(text, step)
    eight = on("kueche", brightness_pct=8)
    house.llm("turn the kitchen lights up to it", eight, times=3)
    assert house.does("turn the kitchen lights up to it") == house.effects(eight)
    assert not house.acts("turn the kitchen lights up")


@pytest.mark.parametrize("misheard", ["turn the sound", "turn of the sound", "turn all the sound"])
def test_lost_particle_lends_nothing_to_another(misheard):
    house = NamedHouse("en")
    mute = do("media_player.volume_mute", "kueche", is_volume_muted=True)
    house.llm(misheard, mute, room="kueche", times=3)
    assert house.does("turn up the sound", "kueche") != house.effects(mute)


@pytest.mark.parametrize("text", ["All I turn off the lights", "all in turn off the lights"])
def test_misheard_address_does_not_mean_every_room(text):
    house = NamedHouse("en")
    for clean in ("turn off all the lights", "switch all lights off", "all the lamps off"):
        house.llm(clean, off("all"), room="kueche")
    assert house.does("turn off all the lights in the house", "kueche") == house.effects(off("all"))
    assert house.does(text, "kueche") != house.effects(off("all"))


def test_a_long_vowel_makes_another_dutch_word():
    house = NamedHouse("nl", primed=False)
    house.llm("pot vullen", do("switch.turn_on", "switch.pumpe"), times=2)
    assert house.acts("pott vullen")
    assert not house.acts("poot vullen")
