"""The values that plans are made of."""

import pytest

from custom_components.eve_assist.model.plan import (
    Change,
    Data,
    Member,
    Scope,
    Step,
    Target,
    calls_of,
    effect_of,
)

HALL = Target(Scope.AREA, "hall", "light")


def test_steps_are_the_same_whatever_they_reached():
    bare = Step("light.turn_on", HALL)
    resolved = Step("light.turn_on", HALL, members=(Member("lamp", "light.lamp"),))
    assert (bare == resolved, bare != resolved, len({bare, resolved})) == (True, False, 1)
    assert bare != Step("light.turn_off", HALL)


def test_whoever_is_handed_service_data_cannot_change_the_plan():
    data = Data({"rgb_color": (255, 0, 0), "variables": {"who": ["Anna"]}})
    data["rgb_color"].clear()
    data.as_dict()["variables"]["who"].clear()
    assert data.as_dict() == {"rgb_color": [255, 0, 0], "variables": {"who": ["Anna"]}}


def step(action, change=None, **data):
    domain = action.partition(".")[0]
    target = Target(Scope.ENTITY, "thing", domain)
    by = change and Change("volume_level", change)
    return Step(action, target, Data(data), by, (Member("thing", f"{domain}.thing"),))


ON = step("light.turn_on")
RED = step("light.turn_on", rgb_color=[255, 0, 0])
HALF = step("light.turn_on", brightness_pct=50)
UP = step("media_player.volume_up")
NEXT = step("media_player.media_next_track")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ([step("cover.close_cover")], [step("cover.set_cover_position", position=0)]),
        ([step("valve.open_valve")], [step("valve.set_valve_position", position=100.0)]),
        ([step("fan.turn_off")], [step("fan.set_percentage", percentage=0)]),
        ([step("light.turn_off")], [step("light.turn_on", brightness_pct=0)]),
        ([HALF], [step("light.turn_on", brightness=128)]),
        ([UP], [step("media_player.volume_set", change=0.1)]),
        (
            [step("script.turn_on", variables={"apps": ["Netflix", "Ö1"]})],
            [step("script.turn_on", variables={"apps": ["netflix", "ö1"]})],
        ),
        ([ON], [ON, ON]),
        ([HALF], [ON, HALF]),
        ([RED, HALF], [step("light.turn_on", brightness_pct=50, rgb_color=[255, 0, 0])]),
    ],
)
def test_plans_are_equal_if_their_effects_are(one, other):
    assert effect_of(tuple(one)) == effect_of(tuple(other))
    assert calls_of(tuple(one)) != calls_of(tuple(other))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ([step("cover.close_cover")], [step("cover.set_cover_position", position=1)]),
        ([step("fan.turn_on")], [step("fan.set_percentage", percentage=100)]),
        ([UP], [step("media_player.volume_set", change=-0.1)]),
        ([UP], [UP, UP]),
        ([NEXT], [NEXT, NEXT]),
        ([step("script.turn_on")], [step("script.turn_on")] * 2),
        ([step("light.toggle")], [step("light.toggle")] * 2),
        (
            [step("light.turn_on", brightness_step_pct=10)],
            [step("light.turn_on", brightness_step_pct=10)] * 2,
        ),
        ([ON], [ON, step("light.turn_off"), ON]),
        (
            [RED, step("light.turn_on", color_temp_kelvin=2700)],
            [step("light.turn_on", color_temp_kelvin=2700), RED],
        ),
        (
            [step("media_player.play_media", media_content_id="aB")],
            [step("media_player.play_media", media_content_id="Ab")],
        ),
    ],
)
def test_plans_that_only_look_alike_differ(one, other):
    assert effect_of(tuple(one)) != effect_of(tuple(other))


def test_calls_keep_the_form_that_stored_approvals_were_made_of():
    plan = (step("cover.set_cover_position", position=100), step("todo.add_item", item="Milk"))
    assert repr(calls_of(plan)) == (
        """(('thing', 'cover.set_cover_position', {"position": 100}, None),"""
        """ ('thing', 'todo.add_item', {"item": "Milk"}, None))"""
    )
