"""What EVE does and says when it takes a turn itself."""

import asyncio

import pytest

from tests.household import EVE, lights, on
from tests.pipeline import Pipeline, run_message


def lag(device, seconds):
    """Make a device report its state some time after the call has returned, or never."""
    write = device.async_write_ha_state
    device.async_write_ha_state = lambda: seconds and device.hass.loop.call_later(seconds, write)
    # Core writes the state after a call only for entities that it polls.
    assert not device.should_poll


@pytest.mark.parametrize(
    ("language", "reply"),
    [("en-GB", "Done."), ("de", "Erledigt."), ("cs", "Hotovo"), ("tr", "OK.")],
)
async def test_reply_is_short_and_never_the_llms_old_one(home, language, reply):
    await home.learn(
        "brew time", on("Coffee Maker"), says="Your coffee is on its way.", language=language
    )
    assert (await home.say("brew time", language=language)).speech == reply


async def test_silence_is_only_for_the_satellites_own_room(home):
    await home.learn("brew time", on("Coffee Maker"))
    await home.reload(silent_in_room=True)
    speeches = [(await home.say("brew time", room=r)).speech for r in ("kitchen", "hall", None)]
    assert speeches == ["", "Done.", "Done."]


async def test_failed_device_is_named_and_nothing_is_repeated(home):
    await home.learn("wake the office", lights("on", "Office"))
    await home.reload(silent_in_room=True)
    home.devices["light.floor_lamp"].broken = True
    outcome = await home.say("wake the office", lights("on", "Office"), room="office")
    assert (outcome.by, outcome.failed) == ("eve", True)
    assert outcome.speech == "That did not work: Floor Lamp."
    assert outcome.did == [("light.office", "on")]


async def test_device_that_never_reports_is_not_called_done(home):
    await home.learn("brew time", on("Coffee Maker"))
    await home.later(on=False)
    lag(home.devices["switch.coffee"], None)
    outcome = await home.say("brew time")
    assert (outcome.failed, outcome.speech) == (True, "No response yet from: Coffee Maker.")


async def test_device_that_reports_late_counts(home):
    lag(coffee := home.devices["switch.coffee"], 0.05)
    for by in ("llm", "llm", "eve"):
        await home.later()
        coffee.reset(on=False, level=0)
        await asyncio.sleep(0.1)
        outcome = await home.say("brew time", on("Coffee Maker"))
        assert (outcome.by, outcome.failed) == (by, False)


async def test_device_that_ignores_the_llm_teaches_nothing(home):
    lag(home.devices["switch.coffee"], None)
    await home.learn("brew time", on("Coffee Maker"), says="Done.")
    assert [experience.flaw for experience in await home.stored()] == ["failed", "failed"]
    assert (await home.say("brew time")).by == "llm"


async def test_dead_bulb_is_named_while_its_room_keeps_working(home):
    home.unplug("light.floor_lamp")
    await home.learn("wake the office", lights("on", "Office"))
    outcome = await home.say("wake the office")
    assert outcome.speech == "Done. Not reachable: Floor Lamp."
    assert [target.id for target in outcome.result.response.failed_results] == ["light.floor_lamp"]


async def test_permissions_are_the_speakers(home, hass_read_only_user, hass_admin_user):
    await home.learn("brew time", on("Coffee Maker"))
    refused = await home.say("brew time", user=hass_read_only_user)
    assert (refused.reason, refused.effects) == ("not_permitted", [])
    assert (await home.say("brew time", user=hass_admin_user)).by == "eve"


async def test_plan_runs_whole_or_not_at_all(home):
    await home.learn("rise and shine", on("Coffee Maker"), on("Lantern"))
    home.expose("light.hall", False)
    refused = await home.say("rise and shine")
    assert (refused.reason, refused.effects) == ("out_of_reach", [])
    home.expose("light.hall")
    assert len((await home.say("rise and shine")).effects) == 2


async def test_repeats_in_one_conversation_count_once(home):
    await home.say("wake the office", lights("on", "Office"))
    for _ in range(3):
        assert (await home.say("wake the office", lights("on", "Office"), follows=True)).by == "llm"


async def test_reply_does_not_share_a_frame_with_the_start_of_its_run(home, hass_ws_client):
    await home.learn("brew time", on("Coffee Maker"))
    client = (await Pipeline.create(home, hass_ws_client, EVE, prefer_local=False)).client
    features = {"type": "supported_features", "features": {"coalesce_messages": 1}}
    await client.send_json_auto_id(features)
    await client.receive_json()
    await client.send_json_auto_id(run_message("brew time"))
    frames = [await client.receive_str()]
    while "run-end" not in frames[-1]:
        frames.append(await client.receive_str())
    assert "intent-end" not in frames[0]
    assert home.decisions[-1].data["handled_by"] == "eve"


async def test_dead_lamp_of_a_scene_is_named(home):
    await home.add_scene("reading", {"light.office": "on"})
    await home.teach("book time", "scene.turn_on", {"entity_id": "scene.reading"})
    home.unplug("light.office")
    assert "Not reachable: Desk Lamp." in (await home.say("book time")).speech


async def test_call_that_has_not_returned_is_not_called_done(home):
    home.devices["scene.cinema"].async_activate = lambda: asyncio.sleep(0.6)
    await home.teach("popcorn", "scene.turn_on", {"entity_id": "scene.cinema"})
    assert (await home.say("popcorn")).speech == "No response yet from: Cinema."


async def test_lamp_listed_beside_its_room_is_switched_once(home):
    await home.teach("flip", "light.toggle", {"area_id": "office", "entity_id": "light.office"})
    assert (await home.say("flip")).did == [("light.floor_lamp", "on"), ("light.office", "on")]
