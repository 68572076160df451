"""What the LLM knew besides the sentence, through whole turns."""

from copy import replace

from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.household import LOOK, off, on


async def add_player(home, *fields):
    """Add a script that tells the fields that it was given."""
    told = {name: f"{{{{ {name} | default('') }}}}" for name in fields}
    script = {
        "fields": {name: {"selector": {"text": None}} for name in fields},
        "sequence": [{"event": "played", "event_data": told}],
    }
    assert await async_setup_component(home.hass, "script", {"script": {"play": script}})
    home.expose("script.play")
    return async_capture_events(home.hass, "played")


@pytest.mark.parametrize(("field", "value"), [("area_id", "office"), ("entity_id", "light.hall")])
async def test_field_named_like_a_target_reaches_the_script(home, field, value):
    played = await add_player(home, field)
    await home.learn("put on some soul", ("play", {field: value}))
    await home.teach("soul time", "script.play", **{field: value})
    for text in ("put on some soul", "soul time"):
        assert (await home.say(text)).by == "eve"
    assert [event.data for event in played] == [{field: value}] * 4


async def test_stored_plan_that_may_have_lost_such_a_field_is_learned_anew(home):
    await add_player(home, "area_id")
    await home.learn("put on some soul", ("play", {}))
    assert (await home.say("put on some soul")).by == "eve"
    for experience in await home.stored():
        stored = replace(experience, id=f"0{experience.id}", text="funk", has_all_fields=False)
        await home.eve.commands.async_observe(stored)
    for by in ("llm", "llm", "eve"):
        assert (await home.say("funk", ("play", {"area_id": "office"}))).by == by


@pytest.mark.parametrize("where", ["kitchen", "light.kitchen"])
async def test_kitchen_does_not_play_when_the_office_asks(home, where):
    await add_player(home, "where")
    await home.learn("put on some jazz", ("play", {"where": where}), room="kitchen")
    assert (await home.say("put on some jazz", room="kitchen")).by == "eve"
    assert (await home.say("put on some jazz", room="office")).by == "llm"


async def test_my_lamp_is_not_another_users(hass, home, hass_admin_user):
    other = await hass.auth.async_create_user("Ben", group_ids=["system-users"])
    await home.learn("switch my lamp off", off("Lantern"), user=hass_admin_user)
    await home.reload()
    assert (await home.say("switch my lamp off", user=hass_admin_user)).by == "eve"
    assert (await home.say("switch my lamp off", user=other)).by == "llm"


async def test_action_chosen_from_a_look_stays_with_the_llm(home):
    for _ in range(3):
        await home.later(on=False)
        assert (await home.say("see to the Lantern", LOOK, on("Lantern"))).by == "llm"
