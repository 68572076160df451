"""Which words may be mishearings of each other."""

import pytest

from custom_components.eve_assist.language.sounds import Nearness, nearness


@pytest.mark.parametrize(
    ("heard", "known", "expected"),
    [
        ("kitten", "kitchen", None),
        ("kitchin", "kitchen", Nearness.SLIP),
        ("wohnzmmer", "wohnzimmer", Nearness.SLIP),
        ("schlazimmer", "schlafzimmer", Nearness.SLIP),
    ],
)
def test_a_word_that_differs_twice_is_another_word(heard, known, expected):
    assert nearness(heard, known) is expected
