"""Corrections, reversals, undo and verdicts."""

from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
import pytest

from tests.household import lights, off, on

READ = "reading time"
LAMP = on("Floor Lamp")


@pytest.fixture
async def acted(home):
    """EVE has just switched the floor lamp on."""
    await home.learn(READ, LAMP)
    await home.learn(READ, LAMP, room="hall")
    await home.later(on=False)
    home.last = await home.say(READ, room="hall")
    assert home.last.by == "eve"
    return home


async def switch_off(home, context):
    await home.hass.services.async_call(
        "light", "turn_off", {"entity_id": "light.floor_lamp"}, True, context
    )
    await home.settle()


async def test_correction_holds_while_the_llm_is_down_and_after_a_reload(acted):
    await acted.llm.async_remove()
    await acted.say("no, the wrong lamp", room="hall")
    await acted.reload()
    outcome = await acted.say(READ)
    assert (outcome.reason, outcome.effects) == ("suspended", [])


async def test_fresh_evidence_restores_a_suspended_plan(acted):
    await acted.say("no, that's wrong", follows=True)
    assert (await acted.say(f"{READ} please", LAMP)).by == "llm"
    assert [(await acted.say(READ, LAMP)).by for _ in range(3)] == ["llm", "llm", "eve"]


async def test_correction_from_another_speaker_changes_nothing(acted):
    await acted.say("no, that's wrong", room="bedroom")
    assert (await acted.say(READ)).by == "eve"


@pytest.mark.parametrize("how", ["dashboard", "wall switch", "voice"])
async def test_person_reversing_within_seconds_suspends(acted, hass_admin_user, how):
    if how == "dashboard":
        await switch_off(acted, Context(hass_admin_user.id))
    elif how == "voice":
        await acted.say("turn that off", off("Floor Lamp"), follows=True)
    else:
        acted.devices["light.floor_lamp"].reset(on=False, level=50)
        await acted.settle()
    assert (await acted.say(READ)).reason == "suspended"


@pytest.mark.parametrize("how", ["automation", "later", "a command of its own"])
async def test_other_reversals_change_nothing(hass, acted, hass_admin_user, how):
    if how == "automation":
        hass.bus.async_fire("automation_triggered", context=(context := Context()))
        await switch_off(acted, context)
    elif how == "later":
        await acted.later()
        await switch_off(acted, Context(hass_admin_user.id))
    else:
        await acted.say("darken the office", lights("off", "Office"))
    assert (await acted.say(READ)).by == "eve"


async def test_child_at_the_switch_cannot_unteach_a_phrase(home):
    await home.teach(READ, "light.turn_on", {"entity_id": "light.floor_lamp"})
    await home.say(READ)
    await switch_off(home, Context())
    assert (await home.say(READ)).by == "eve"


@pytest.mark.parametrize(("word", "language"), [("Undo!", "en"), ("bitte rückgängig", "de")])
async def test_undo_needs_no_llm(acted, word, language):
    await acted.llm.async_remove()
    outcome = await acted.say(word, language=language, follows=True)
    assert (outcome.event["stage"], outcome.did) == ("undo", [("light.floor_lamp", "off")])


@pytest.mark.parametrize(
    ("action", "entity_id", "data", "back"),
    [
        ("light.turn_on", "light.hall", {"brightness_pct": 5}, ("on", {"brightness": 102})),
        ("light.turn_off", "light.hall", {}, ("on", {"brightness": 102})),
        ("cover.close_cover", "cover.blind", {}, ("move", {"position": 40})),
        ("media_player.volume_up", "media_player.radio", {}, ("volume", {"percent": 40})),
        (
            "climate.set_temperature",
            "climate.office",
            {"temperature": 25},
            ("heat", {"temperature": 18}),
        ),
    ],
)
async def test_undo_action_restores_what_changed(home, action, entity_id, data, back):
    await home.later(on=True, level=40)
    await home.teach("do it", action, {"entity_id": entity_id}, **data)
    await home.say("do it")
    await home.call("undo")
    assert home.effects[1:] == [(entity_id, *back)]


async def test_undo_reaches_what_a_script_changed(home):
    await home.add_scripts(wake=[{"action": "light.turn_on", "target": {"area_id": "office"}}])
    await home.teach("wake up", "script.wake")
    await home.say("wake up")
    undone = await home.say("undo", follows=True)
    assert undone.did == [("light.floor_lamp", "off"), ("light.office", "off")]


async def test_undo_never_unlocks(home):
    await home.teach("batten down", "lock.lock", {"entity_id": "lock.front_door"})
    await home.say("batten down")
    assert (await home.say("undo", follows=True)).by == "llm"
    await home.later(on=False)
    await home.say("batten down")
    await home.llm.async_remove()
    refused = await home.say("undo", follows=True)
    assert (refused.effects, refused.speech) == ([], "I can't undo that.")
    with pytest.raises(ServiceValidationError, match="would unlock"):
        await home.call("undo")


async def test_undo_says_when_it_cannot(home):
    with pytest.raises(ServiceValidationError, match="has not acted"):
        await home.call("undo")
    await home.teach("need milk", "todo.add_item", {"entity_id": "todo.shopping"}, item="Milk")
    await home.say("need milk")
    with pytest.raises(ServiceValidationError, match="cannot be undone"):
        await home.call("undo")


async def test_undo_reports_a_device_that_fails(acted):
    acted.devices["light.floor_lamp"].broken = True
    with pytest.raises(HomeAssistantError, match=r"light\.floor_lamp"):
        await acted.call("undo")


async def test_undo_after_the_llm_acted_takes_only_that_back(acted):
    await acted.say("and some coffee", on("Coffee Maker"), follows=True)
    undone = await acted.say("undo", follows=True)
    assert (undone.by, undone.did) == ("eve", [("switch.coffee", "off")])


async def test_refutation_stands_until_it_is_withdrawn(acted):
    acted.effects.clear()
    await acted.call("feedback", verdict="refute", id=acted.last.event["turn_id"])
    assert not acted.effects
    await acted.reload()
    assert [(await acted.say(READ, LAMP)).by for _ in range(5)] == ["llm"] * 5
    await acted.call("feedback", verdict="withdraw", text=READ)
    assert (await acted.say(READ)).by == "eve"


async def test_another_plan_can_be_learned_after_a_refutation(acted):
    await acted.call("feedback", verdict="refute", text=READ)
    await acted.learn(READ, on("Desk Lamp"))
    assert (await acted.say(READ)).did == [("light.office", "on")]


async def test_confirmation_works_at_once_for_that_phrasing_alone(home):
    await home.say(READ, LAMP)
    await home.call("feedback", verdict="confirm", text=READ)
    assert (await home.say(READ)).by == "eve"
    assert (await home.say(f"{READ} please")).by == "llm"


async def test_rejected_experience_is_no_evidence(home):
    stray = await home.say(READ, on("Lantern"))
    await home.learn(READ, LAMP)
    assert (await home.call("propose", text=READ))["reason"] == "conflicting_evidence"
    await home.call("feedback", verdict="reject", id=stray.event["turn_id"])
    assert (await home.say(READ)).by == "eve"


async def test_feedback_that_makes_no_sense_is_refused(home, hass_read_only_user):
    idle = await home.say("hello there")
    await home.say("do not brew", on("Coffee Maker"))
    with pytest.raises(ServiceValidationError, match="nothing to judge"):
        await home.call("feedback", verdict="refute", id="unknown")
    with pytest.raises(ServiceValidationError, match="no plan"):
        await home.call("feedback", verdict="confirm", id=idle.event["turn_id"])
    with pytest.raises(ServiceValidationError, match="cannot be confirmed"):
        await home.call("feedback", verdict="confirm", text="do not brew")
    with pytest.raises(Unauthorized):
        await home.call("feedback", hass_read_only_user, verdict="reject", text="do not brew")


async def test_undo_that_would_change_nothing_is_not_called_done(home):
    await home.teach("lamp out", "light.turn_off", {"entity_id": "light.hall"})
    await home.say("lamp out")
    assert (await home.say("undo", follows=True)).reason == "not_repeatable"
