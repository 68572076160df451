"""Durations are said with the right plural."""

from homeassistant.util.color import color_name_to_rgb
import pytest

from custom_components.eve_assist.language.durations import durations_in
from custom_components.eve_assist.language.language import load_language
from custom_components.eve_assist.language.loader import LANGUAGES
from custom_components.eve_assist.language.spoken import spoken_duration
from custom_components.eve_assist.language.text import read


@pytest.mark.parametrize(
    ("language", "seconds", "said"),
    [
        ("en", 60, "1 minute"),
        ("en", 0, "0 seconds"),
        ("en-GB", 3725, "1 hour, 2 minutes and 5 seconds"),
        ("de", 5400, "eine Stunde und 30 Minuten"),
        ("nl", 7200, "2 uur"),
        ("pl", 60, "jedną minutę"),
        ("pl", 22 * 60, "22 minuty"),
        ("pl", 12 * 60, "12 minut"),
        ("pl", 21 * 60, "21 minut"),
    ],
)
def test_a_duration_is_said_as_people_say_it(language, seconds, said):
    assert spoken_duration(seconds, language) == said


@pytest.mark.parametrize("code", sorted(LANGUAGES))
def test_what_is_said_reads_back_as_the_same_time(code):
    language = load_language(code, color_name_to_rgb)
    for seconds in (60, 420, 3600, 3661, 7322, 18305):
        words = read(spoken_duration(seconds, code)).words
        assert [each.seconds for each in durations_in(words, language)] == [seconds]
