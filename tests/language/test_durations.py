"""Durations are read whole or not at all."""

from functools import cache
from pathlib import Path
import re

from homeassistant.util.color import color_name_to_rgb
import pytest
import yaml

from custom_components.eve_assist.language.durations import durations_in
from custom_components.eve_assist.language.language import load_language
from custom_components.eve_assist.language.loader import LANGUAGES
from custom_components.eve_assist.language.text import read

SENTENCES = yaml.safe_load(Path(__file__).with_name("durations.yaml").read_bytes())


@cache
def language(code):
    return load_language(code, color_name_to_rgb)


def found(text, code):
    words = read(text).words
    return [(words[d.start : d.end], d.seconds) for d in durations_in(words, language(code))]


@pytest.mark.parametrize("code", sorted(LANGUAGES))
def test_a_duration_is_read_with_its_borders(code):
    wanted = {}
    for text, seconds in SENTENCES[code].items():
        if text != "none":
            spans = [read(span).words for span in re.findall(r"\[(.*?)\]", text)]
            wanted[text] = list(zip(spans, seconds, strict=True))
    assert {text: found(text, code) for text in wanted} == wanted


@pytest.mark.parametrize("code", sorted(LANGUAGES))
def test_a_clock_time_or_what_is_vague_or_half_read_is_none(code):
    assert {text: found(text, code) for text in SENTENCES[code]["none"] if found(text, code)} == {}


@pytest.mark.parametrize(
    ("code", "text", "inner"),
    [
        ("en", "add 5 more minutes", (2,)),
        ("en", "add 5 minutes more", ()),
        ("de", "noch eine weitere halbe Stunde", (2,)),
        ("nl", "5 extra minuten", (1,)),
    ],
)
def test_a_word_within_a_duration_is_pointed_out(code, text, inner):
    (duration,) = durations_in(read(text).words, language(code))
    assert duration.inner == inner


def test_a_language_without_a_file_has_none():
    assert found("5 min", "fi") == []
