"""What CLDR and Home Assistant's sentences give to languages that have no file."""

import re

import home_assistant_intents
from homeassistant.util.color import color_name_to_rgb
import pytest

from custom_components.eve_assist.language.language import language_code, load_language
from custom_components.eve_assist.language.loader import by_language
from custom_components.eve_assist.language.replies import Reply, say

TAGS = home_assistant_intents.get_languages()


def test_czech_has_numbers_colours_and_politeness_but_no_vetoes():
    czech = load_language("cs", color_name_to_rgb)
    assert czech.numbers["dvacetdva"] == 22
    assert czech.colors["červená"] == (255, 0, 0)
    assert ("prosím",) in czech.politeness
    assert not czech.has_vetoes


@pytest.mark.parametrize(("code", "word"), [("nb", "tjue"), ("zh", "二十"), ("ru", "двадцать")])
def test_twenty(code, word):
    assert load_language(code, color_name_to_rgb).numbers[word] == 20


def test_every_language_loads():
    for code in {*map(language_code, TAGS), "zu", "xx", "../en", ""}:
        language = load_language(code, color_name_to_rgb)
        assert "" not in {*language.numbers, *language.colors}, code


@pytest.mark.parametrize(
    ("tag", "done"),
    [("cs", "Hotovo"), ("uk-UA", "Готово"), ("de-CH", "Erledigt."), ("el", "OK."), ("xx", "OK.")],
)
def test_done_is_never_message_sent(tag, done):
    assert say(Reply.DONE, tag) == done


def test_a_failure_is_told_in_the_users_language_and_names_the_device():
    said = say(Reply.FAILED, "cs", ["Lampa {0}"])
    assert "chybě" in said
    assert said.endswith(": Lampa {0}.")


FIELDS = {
    name: "some"
    for text in by_language("replies")["en"].values()
    for name in re.findall(r"\{(\w+)\}", text)
    if name not in ("names", "date")
}


def test_every_reply_can_be_said_in_every_language():
    for tag in TAGS:
        for reply in Reply:
            said = say(reply, tag, ["lamp"], **FIELDS)
            assert said
            assert "{" not in said
            assert "TODO" not in said
