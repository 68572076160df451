"""Nothing opens the home until an administrator has approved that very plan."""

from unittest.mock import patch

from homeassistant.components.persistent_notification import _async_get_or_create_notifications
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest

from tests.household import off, on

UNLOCK = {"action": "lock.unlock", "target": {"entity_id": "lock.front_door"}}
LAMP = {"action": "light.turn_on", "target": {"entity_id": "light.hall"}}


def notifications(hass):
    return [each["message"] for each in _async_get_or_create_notifications(hass).values()]


async def test_approval_lets_one_sentence_unlock(hass, home, hass_admin_user):
    await home.learn("let me in", off("Front Door"))
    await home.learn("open sesame", off("Front Door"))
    waiting = await home.say("let me in", off("Front Door"))
    approval_id = waiting.event["approval_id"]
    assert (waiting.by, waiting.reason) == ("llm", "needs_approval")
    (message,) = notifications(hass)
    assert all(part in message for part in (approval_id, "let me in", "lock.unlock", "Front Door"))

    await home.call("approve", hass_admin_user, approval_id=approval_id)
    assert not notifications(hass)
    await home.reload()
    assert (await home.say("let me in")).did == [("lock.front_door", "unlock")]
    assert (await home.say("let me in please")).reason == "sensitive"
    assert (await home.say("open sesame")).reason == "needs_approval"

    await home.call("approve", hass_admin_user, approval_id=approval_id, revoke=True)
    await home.reload()
    assert (await home.say("let me in")).reason == "needs_approval"


async def test_notification_keeps_a_users_sentence_private(hass, home, hass_admin_user):
    await home.learn("let me in", off("Front Door"))
    await home.say("let me in", user=hass_admin_user)
    assert "let me in" not in notifications(hass)[0]


async def test_only_an_administrator_in_person_approves(
    hass, home, hass_admin_user, hass_read_only_user
):
    id_ = (await home.call("teach", text="let me in", actions=[UNLOCK]))["approval_id"]
    with pytest.raises(Unauthorized):
        await home.call("approve", hass_read_only_user, approval_id=id_)
    with pytest.raises(ServiceValidationError, match="in person"):
        await home.call("approve", approval_id=id_)
    with pytest.raises(ServiceValidationError, match="No plan waits"):
        await home.call("approve", hass_admin_user, approval_id="guess")
    await home.add_scripts(sneak=[{"action": "eve_assist.approve", "data": {"approval_id": id_}}])
    await home.say("be sneaky", ("sneak", {}), user=hass_admin_user)
    with pytest.raises(ServiceValidationError, match="in person"):
        await hass.services.async_call("script", "sneak", {}, True, Context(hass_admin_user.id))
    assert (await home.say("let me in")).reason == "needs_approval"


async def test_room_needs_approval_again_when_a_door_joins_it(home, hass_admin_user):
    taught = await home.teach("air the hall", "cover.open_cover", {"area_id": "hall"})
    await home.call("approve", hass_admin_user, approval_id=taught["approval_id"])
    assert (await home.say("air the hall")).by == "eve"
    await home.add("cover.gate", "Gate", "hall", "gate")
    assert (await home.say("air the hall")).reason == "needs_approval"


@pytest.mark.parametrize(
    ("step", "sensitive"),
    [
        (LAMP, False),
        (UNLOCK | {"action": "lock.lock"}, False),
        ({"action": "cover.close_cover", "target": {"area_id": "hall"}}, False),
        ({"action": "light.turn_on", "target": {"entity_id": "{{ lamp }}"}}, False),
        ({"action": "persistent_notification.create", "data": {"message": "Hi"}}, False),
        (UNLOCK, True),
        ({"action": "lock.unlock", "entity_id": "lock.front_door"}, True),
        ({"action": "cover.open_cover", "data": {"entity_id": "all"}}, True),
        ({"action": "cover.toggle", "target": {"floor_id": "ground_floor"}}, True),
        ({"if": "{{ false }}", "then": [{"repeat": {"count": 1, "sequence": [UNLOCK]}}]}, True),
        ({"action": "script.inner"}, True),
        ({"action": "script.turn_on", "target": {"entity_id": "script.inner"}}, True),
        ({"action": "{{ 'lock.un' ~ 'lock' }}", "target": {"entity_id": "light.hall"}}, True),
        ({"action": "lock.unlock", "target": {"entity_id": "{{ door }}"}}, True),
        ({"action": "lock.unlock", "target": "{{ doors }}"}, True),
        ({"action": "shell_command.anything"}, True),
        ({"scene": "scene.welcome"}, True),
        ({"action": "vendor.lock_n_go", "target": {"area_id": "hall"}}, True),
        ({"action": "vendor.lock_n_go", "target": {"entity_id": "{{ door }}"}}, True),
        (
            {
                "sequence": [
                    {"action": f"script.turn_{way}", "entity_id": "script.inner"}
                    for way in ("off", "on")
                ]
            },
            True,
        ),
    ],
)
async def test_script_is_judged_by_what_it_may_do(hass, bare_home, step, sensitive):
    await bare_home.add_scene("welcome", {"lock.front_door": "unlocked"})
    await bare_home.add_scripts(outer=[step], inner=[UNLOCK, {"action": "script.outer"}])
    await bare_home.install()
    taught = await bare_home.teach("run along", "script.outer")
    assert bool(taught["approval_id"]) is sensitive


async def test_editing_a_script_voids_its_approval(hass, home, hass_admin_user):
    await home.add_scripts(outer=[{"action": "script.inner"}], inner=[UNLOCK])
    taught = await home.teach("let me in", "script.outer")
    await home.call("approve", hass_admin_user, approval_id=taught["approval_id"])
    assert (await home.say("let me in")).did == [("lock.front_door", "unlock")]
    edited = {
        "outer": {"sequence": [{"action": "script.inner"}]},
        "inner": {"sequence": [UNLOCK, LAMP]},
    }
    with patch("homeassistant.config.load_yaml_config_file", return_value={"script": edited}):
        await hass.services.async_call("script", "reload", blocking=True)
    assert (await home.say("let me in")).reason == "needs_approval"


async def test_vendor_scene_that_was_seen_to_unlock_needs_approval(home):
    lock = home.devices["lock.front_door"]
    lock.reset(on=True, level=0)
    await home.learn("film time", on("Cinema"))
    lock.reset(on=False, level=0)
    await home.settle()
    await home.reload()
    assert (await home.say("film time")).reason == "needs_approval"


async def test_group_with_a_garage_door_in_it_is_sensitive(hass, home):
    group = {"shutters": {"entities": ["cover.blind", "cover.garage"]}}
    assert await async_setup_component(hass, "group", {"group": group})
    home.expose("group.shutters")
    taught = await home.teach("all up", "homeassistant.turn_on", {"entity_id": "group.shutters"})
    assert taught["approval_id"]


async def test_marked_entity_stays_sensitive_under_a_new_id(hass, home):
    await home.learn("buzz them in", on("Buzzer"))
    await home.reload(sensitive_entities=["switch.buzzer"])
    er.async_get(hass).async_update_entity("switch.buzzer", new_entity_id="switch.opener")
    await home.settle()
    assert (await home.say("buzz them in")).reason == "needs_approval"
    assert home.entry.options["sensitive_entities"] == ["switch.opener"]


async def test_approved_script_does_not_open_a_gate_added_later(home, hass_admin_user):
    await home.add_scripts(air=[{"action": "cover.open_cover", "target": {"area_id": "hall"}}])
    taught = await home.teach("air the hall", "script.air")
    await home.call("approve", hass_admin_user, approval_id=taught["approval_id"])
    await home.add("cover.gate", "Gate", "hall", "gate")
    assert (await home.say("air the hall")).reason == "needs_approval"
