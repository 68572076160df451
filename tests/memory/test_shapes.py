"""A shape holds keys and types, and no value that poses as a key."""

import pytest

from custom_components.eve_assist.memory.tool_schemas import MOST_PATHS, merged, shape_of


@pytest.mark.parametrize(
    "table",
    [
        {"light.kitchen": 1},
        {"2026-03-01": 1, "2026-03-02": 2},
        {"Anna": 1, "ben": 2},
        {"anna": 1, "ben": 2},
        {"living_room": 1, "attic": 2},
        {"a3f9c2e1": 1},
    ],
)
def test_keys_that_are_values_are_generalised(table):
    shape = shape_of({"result": table}, {"living_room"})
    assert shape == {"$": ["object"], "$.result": ["object"], "$.result.*": ["number"]}


def test_the_fields_inside_a_table_are_kept():
    table = {"anna_b": {"state": "home", "since": 3}, "ben_c": {"state": None, "since": 4}}
    shape = shape_of(table, ())
    assert list(shape) == ["$", "$.*", "$.*.since", "$.*.state"]
    assert shape["$.*.state"] == ["null", "string"]


def test_a_shape_is_bounded_and_comes_to_rest():
    deep = {}
    for _ in range(100):
        deep = {"data": deep}
    assert len(shape_of(deep, ())) < 10
    known = {}
    for number in range(99):
        known = merged(known, shape_of({f"field_{number}": 1}, ()))
    assert len(known) == MOST_PATHS
    assert merged(known, shape_of({"one_more": 1}, ())) == known
