"""Every language's file is whole."""

from pathlib import Path
import re
from string import Formatter

import pytest
import yaml

from custom_components.eve_assist.language import loader
from custom_components.eve_assist.language.replies import Reply

FILES = {
    path.stem: yaml.load(path.read_bytes(), yaml.CSafeLoader)
    for path in sorted(Path(loader.__file__).with_name("data").iterdir())
}


def entries(tree, path=()):
    """Map the path of each key to its value."""
    found = {}
    for key, value in tree.items():
        if isinstance(value, dict):
            found |= entries(value, (*path, key))
        else:
            found[*path, key] = value
    return found


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_the_languages_are_the_files():
    assert FILES.keys() == loader.LANGUAGES


@pytest.mark.parametrize("code", FILES)
def test_every_file_has_every_key_or_says_none(code):
    own = entries(FILES[code])
    assert own.keys() == entries(FILES["en"]).keys()
    for path, value in own.items():
        if isinstance(value, bool):
            assert path[0] == "grammar", path
            continue
        assert value, path
        # A bare `no` or `on` would be read as a truth value.
        assert all(isinstance(each, str) and each for each in value), path


@pytest.mark.parametrize("code", FILES)
def test_a_list_is_a_list_in_every_file(code):
    english = entries(FILES["en"])
    for path, value in entries(FILES[code]).items():
        if "none" not in (value, english[path]):
            assert type(value) is type(english[path]), path


@pytest.mark.parametrize("code", FILES)
def test_what_eve_says_and_writes_has_the_same_placeholders(code):
    own = entries(FILES[code])
    assert FILES[code]["replies"].keys() == set(Reply)
    for path, english in entries(FILES["en"]).items():
        is_said = path[0] in ("replies", "shown", "proposals", "notes", "diary")
        if is_said and path[1] not in ("counted", "weekdays"):
            assert own[path] != "none"
            assert placeholders(own[path]) == placeholders(english), path
    assert len(FILES[code]["diary"]["weekdays"]) == 7


@pytest.mark.parametrize("section", ["commands", "entrances", "secrets"])
def test_no_pattern_changes_its_meaning_in_lower_case(section):
    for key, patterns in loader.all_joined(section).items():
        assert not re.search(r"\\[A-Z]", "|".join(patterns)), key


@pytest.mark.parametrize("code", FILES)
def test_the_calendar_is_whole(code):
    assert len(FILES[code]["extraction"]["weekdays"]) == 7
    assert len(FILES[code]["extraction"]["months"]) == 12


@pytest.mark.parametrize("code", FILES)
def test_no_key_hides_another(code):
    path = Path(loader.__file__).with_name("data") / f"{code}.yaml"
    for name, section in yaml.compose(path.read_bytes(), yaml.CSafeLoader).value:
        keys = [key.value for key, _ in section.value]
        assert len(set(keys)) == len(keys), name.value
