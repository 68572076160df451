"""The values that plans are made of."""

from custom_components.eve_assist.model.plan import Data, Member, Scope, Step, Target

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
