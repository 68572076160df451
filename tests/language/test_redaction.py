"""A tool's data becomes plain JSON, without its secrets."""

from datetime import date
import json

import pytest

from custom_components.eve_assist.language.redaction import WITHHELD, Redactor


@pytest.mark.parametrize(
    "value",
    [
        {"code": 4711},
        {"data": [{"apiKey": "4711"}]},
        {"WLAN-Passwort": ["4711"]},
        {"name": "Door code", "state": "4711"},
        {"the pin is 4711": True},
        *("filler " * count + "the pin is 4711" + " filler" * 400 for count in (177, 213, 900)),
    ],
    ids=range(8),
)
def test_a_secret_is_withheld(value):
    redactor = Redactor(100_000)
    assert "4711" not in json.dumps(redactor.copy(value))
    assert redactor.withheld


def test_other_values_become_json():
    redactor = Redactor(1000)
    value = {"status_code": 200, "code": None, 5: (date(2026, 3, 1), float("nan"))}
    assert redactor.copy(value) == {"status_code": 200, "code": None, "5": ["2026-03-01", None]}
    assert not redactor.withheld


def test_what_does_not_fit_leaves_room_for_the_rest():
    redactor = Redactor(100)
    assert redactor.copy(["long"] * 50) == WITHHELD
    assert redactor.copy("short") == "short"
