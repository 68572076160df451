"""Teaching with what Home Assistant's action editor produces."""

from homeassistant.exceptions import ServiceValidationError
import pytest

HALL = {
    "action": "light.turn_on",
    "metadata": {},
    "target": {"entity_id": "light.hall"},
    "data": {},
}
COFFEE = {"action": "switch.turn_on", "target": {"entity_id": ["switch.coffee"]}}
HALL_ON, COFFEE_ON = ("light.hall", "on"), ("switch.coffee", "on")


@pytest.mark.parametrize(
    ("rows", "did"),
    [
        ([HALL | {"alias": "Lantern", "note": "Not {{ a template }}", "enabled": True}], [HALL_ON]),
        ([HALL | {"continue_on_error": True, "response_variable": "answer"}], [HALL_ON]),
        ([HALL | {"data": None}], [HALL_ON]),
        ([HALL | {"target": {"entity_id": "light.hall", "area_id": []}}], [HALL_ON]),
        ([HALL | {"target": {"area_id": "hall", "exclude": {"entity_id": []}}}], [HALL_ON]),
        ([HALL | {"enabled": False}, COFFEE], [COFFEE_ON]),
        ([{"delay": 5, "enabled": False}, {"action": "", "enabled": False}, HALL], [HALL_ON]),
        ([{"alias": "Both", "sequence": [HALL, COFFEE]}], [HALL_ON, COFFEE_ON]),
        ([{"parallel": [{"sequence": [HALL]}, COFFEE | {"enabled": False}]}], [HALL_ON]),
        ([{"sequence": [HALL], "enabled": False}, COFFEE], [COFFEE_ON]),
        ([{"service": "light.turn_on", "entity_id": "light.hall"}], [HALL_ON]),
        ([{"scene": "scene.cinema"}], [("scene.cinema", "activate")]),
        (HALL, [HALL_ON]),
    ],
)
async def test_the_phrase_does_what_the_rows_would(home, rows, did):
    await home.call("teach", text="lumos", actions=rows)
    assert (await home.say("lumos")).did == did


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"delay": {"seconds": 5}}, "Action 2 waits, checks"),
        ({"condition": "device", "device_id": "a", "domain": "light"}, "Action 2 waits, checks"),
        ({"if": [], "then": [HALL]}, "Action 2 waits, checks"),
        ({"sequence": [HALL, {"wait_template": "{{ 1 }}"}]}, "Action 2 waits, checks"),
        ({"set_conversation_response": "Done"}, "Action 2 waits, checks"),
        ({"type": "turn_on", "device_id": "a", "domain": "light"}, 'of the type "Device"'),
        ({"action": "", "metadata": {}, "data": {}}, "Action 2 does not say what to do"),
        ({}, "Action 2 does not say what to do"),
        ("light.turn_on", "Action 2 does not say what to do"),
        (HALL | {"enabled": "{{ is_dark }}"}, "Action 2 holds a template"),
        (HALL | {"target": {"entity_id": "{{ lamp }}"}}, "Action 2 holds a template"),
        (HALL | {"target": {"area_id": "{{ room }}"}}, "Action 2 holds a template"),
        (HALL | {"action": "light.turn_{{ way }}"}, "Action 2 holds a template"),
        (HALL | {"enabled": "perhaps"}, "Action 2 cannot be read"),
        (HALL | {"service": "light.turn_off"}, "Action 2 cannot be read"),
        (HALL | {"colour": "red"}, "Action 2 cannot be read"),
        (HALL | {"target": {}}, "light.turn_on needs a target"),
        (HALL | {"target": "here", "entity_id": "light.hall"}, "Make two actions"),
        (
            HALL | {"target": {"area_id": "office", "exclude": {"entity_id": "light.office"}}},
            "Action 2 excludes",
        ),
        ({"action": "todo.get_items", "target": {"entity_id": "todo.shopping"}}, "only returns"),
        ({"sequence": [HALL] * 50}, "at most 50 actions"),
    ],
)
async def test_what_cannot_be_taught_is_named(home, row, message):
    with pytest.raises(ServiceValidationError, match=message):
        await home.call("teach", text="lumos", actions=[COFFEE, row])
    assert not await home.stored()


@pytest.mark.parametrize("rows", [[], [HALL | {"enabled": False}], [{"sequence": []}]])
async def test_a_phrase_needs_a_row_that_is_enabled(home, rows):
    with pytest.raises(ServiceValidationError, match="nothing to teach"):
        await home.call("teach", text="lumos", actions=rows)
