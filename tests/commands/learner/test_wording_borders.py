"""Words that stand where a wording has its slot, and still are no item or title."""

import pytest

from custom_components.eve_assist.model.decision import Reason

from .house import House
from .test_wordings import add, calls, done, lists, play, prove, prove_music, timer

__all__ = ["lists"]

GOODS = ("tofu", "pesto", "couscous")


@pytest.mark.parametrize(
    ("code", "wording", "item", "no_items"),
    [
        ("de", "wir brauchen {}", "senf", ["dringend senf", "hilfe", "zutaten"]),
        ("en", "we need {}", "jelly", ["mustard urgently", "less sugar", "help"]),
        ("nl", "we hebben {} nodig", "mosterd", ["echt mosterd", "vakantie"]),
        ("fr", "il faut {}", "piment", ["vraiment du lait", "acheter du lait", "aide"]),
        ("es", "necesitamos {}", "leche", ["leche urgentemente", "ayuda"]),
        ("it", "ci serve {}", "latte", ["subito latte", "aiuto"]),
        ("pt", "precisamos de {}", "leite", ["leite urgente", "ajuda"]),
        ("pl", "potrzebujemy {}", "mleka", ["pilnie mleka", "pomocy"]),
        ("sv", "vi behöver {}", "mjölk", ["verkligen mjölk", "hjälp"]),
        ("da", "vi mangler {}", "mælk", ["virkelig mælk", "hjælp"]),
    ],
)
def test_adverbs_and_what_no_shop_sells_are_no_items(code, wording, item, no_items):
    house = House(code)
    prove(house, wording, values=GOODS)
    assert done(house, wording.format(item)) == calls(house, add(item))
    assert [text for text in no_items if house.acts(wording.format(text), "kueche")] == []


@pytest.mark.parametrize(
    "text",
    ["länger", "Oma einen Brief", "(Senf)", "Senf/Ketchup", "Senf 🌭", "{item}", "3", "zwei"],
)
def test_what_is_not_written_like_an_item_is_none(text):
    house = House()
    prove(house, "Wir brauchen {}.")
    assert not house.acts(f"Wir brauchen {text}.", "kueche")


def test_everything_for_a_dish_is_no_item_though_items_hold_a_for():
    house = House("nl")
    prove(house, "Noteer {}.", values=("olie voor salade", "voer voor vissen", "tofu"))
    assert house.acts("Noteer zaad voor vogels.", "kueche")
    assert not house.acts("Noteer alles voor hutspot.", "kueche")


def test_an_unknown_word_beside_a_known_text_may_be_no_part_of_it():
    house = House("en")
    prove(house, "we need {}", values=GOODS)
    assert house.acts("we need maple syrup", "kueche")
    assert not house.acts("we need tofu pronto", "kueche")


def test_one_word_in_lower_case_is_no_name_where_names_have_had_capitals():
    house = House("nl")
    prove_music(house, "Zet {} op.")
    assert done(house, "Zet Queen op.") == calls(house, play("Queen"))
    assert done(house, "zet queen op") == calls(house, play("queen"))
    assert not house.acts("Zet thee op.", "kueche")


def test_manners_are_not_cut_off_a_title():
    house = House("en")
    prove_music(house, "Play {}.")
    assert not house.acts("Play Fight for Me.", "kueche")
    assert not house.acts("play just dance", "kueche")
    assert done(house, "Play Just Dance.") == calls(house, play("Just Dance"))

    house.llm("play abba please", play("abba"), room="kueche")

    assert done(house, "play queen please") == calls(house, play("queen"))


def test_a_dutch_alarm_at_seven_is_no_timer_of_seven_hours():
    house = House("nl")
    for minutes in (10, 4, 25):
        house.llm(f"Zet de wekker op {minutes} minuten.", timer(minutes=minutes))
    assert done(house, "Zet de wekker op zeven minuten.") == calls(house, timer(minutes=7))
    assert not house.acts("Zet de wekker op zeven uur.", "kueche")


@pytest.mark.parametrize(
    ("code", "cancel", "delayed"),
    [
        ("nl", "Haal de timer weg.", "Zet de Stehlampe aan met een timer."),
        ("it", "Togli il timer.", "Accendi Stehlampe con un timer."),
        ("es", "Quita el temporizador.", "Enciende Stehlampe con un temporizador."),
        ("pt", "Cancela o temporizador.", "Liga a Stehlampe com um temporizador."),
        ("sv", "Ta bort min timer.", "Tänd Stehlampe med timer."),
    ],
)
def test_the_word_timer_is_a_delay_only_as_a_means(code, cancel, delayed):
    house = House(code)
    house.llm(cancel, timer("HassCancelTimer"), room="kueche", times=3)
    assert done(house, cancel) == calls(house, timer("HassCancelTimer"))
    assert done(house, delayed) is Reason.DELAY


def test_a_verb_is_no_item_in_a_wording_that_has_none():
    house = House()
    prove(house, "{} auf die Einkaufsliste.")
    prove(house, "{} ist alle.", values=("Tee", "Salz", "Mehl"))
    assert not house.acts("Guck auf die Einkaufsliste.", "kueche")
    assert done(house, "Tee auf die Einkaufsliste.") == calls(house, add("Tee"))
    assert done(house, "Senf ist alle.") == calls(house, add("Senf"))


@pytest.mark.parametrize("rest", ["lautstärke 20", "stopp", "abbrechen", "leise", "überall"])
def test_a_second_command_is_no_part_of_a_title(rest):
    house = House()
    prove_music(house, "spiel {}")
    assert house.acts("spiel queen", "kueche")
    assert not house.acts(f"spiel queen {rest}", "kueche")


def test_a_room_does_not_overrule_a_named_player():
    house = House()
    prove_music(house, "Spiel {} auf dem Sonos.")
    assert house.acts("Spiel Queen auf dem Sonos.", "kueche")
    assert not house.acts("Spiel Queen im Büro auf dem Sonos.", "kueche")
