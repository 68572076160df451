from homeassistant.core import State
import pytest

from custom_components.eve_assist.home.outcome import data_for, has_obeyed
from custom_components.eve_assist.model.plan import Change, Data, Member, Scope, Step, Target

RGB = {"supported_color_modes": ["rgb"]}


@pytest.mark.parametrize(
    ("action", "data", "state", "attributes", "obeyed"),
    [
        ("cover.close_cover", {}, "closing", {}, True),
        ("cover.close_cover", {}, "open", {}, False),
        ("cover.set_cover_position", {"position": 80}, "opening", {"current_position": 10}, True),
        ("cover.set_cover_position", {"position": 80}, "open", {"current_position": 10}, False),
        ("lock.lock", {}, "jammed", {}, False),
        ("alarm_control_panel.alarm_arm_away", {}, "disarmed", {}, False),
        ("alarm_control_panel.alarm_arm_away", {}, "arming", {}, True),
        ("light.turn_on", {"brightness_pct": 30}, "on", {"brightness": 76}, True),
        ("light.turn_on", {"brightness_pct": 30}, "on", {"brightness": 255}, False),
        ("light.turn_on", {"brightness_pct": 0}, "off", {}, True),
        (
            "light.turn_on",
            {"rgb_color": [0, 128, 0]},
            "on",
            RGB | {"rgb_color": (20, 255, 40)},
            True,
        ),
        (
            "light.turn_on",
            {"rgb_color": [0, 128, 0]},
            "on",
            RGB | {"rgb_color": (255, 0, 0)},
            False,
        ),
        ("light.toggle", {}, "off", {}, False),
        ("climate.set_temperature", {"temperature": 20.5}, "heat", {"temperature": 20}, False),
        ("climate.set_hvac_mode", {"hvac_mode": "cool"}, "heat", {}, False),
        (
            "media_player.volume_mute",
            {"is_volume_muted": True},
            "on",
            {"is_volume_muted": False},
            False,
        ),
        ("scene.turn_on", {}, "unknown", {}, True),
        ("button.press", {}, "unavailable", {}, False),
    ],
)
def test_device_is_judged_by_its_state(action, data, state, attributes, obeyed):
    entity_id = f"{action.partition('.')[0]}.thing"
    step = Step(action, Target(Scope.ENTITY, entity_id), Data(data))
    member = Member(entity_id, entity_id, state="off")
    assert has_obeyed(State(entity_id, state, attributes), step, member) is obeyed


def test_a_little_warmer_is_at_least_one_of_the_thermostats_steps():
    target = Target(Scope.ENTITY, "climate.stove")
    step = Step("climate.set_temperature", target, change=Change("temperature", 0.5))
    member = Member("climate.stove", "climate.stove", state="heat", level=20)
    unmoved = State("climate.stove", "heat", {"temperature": 20, "target_temp_step": 1})
    assert data_for(step, member, unmoved) == {"temperature": 21}
    assert not has_obeyed(unmoved, step, member)
