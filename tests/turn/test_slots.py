"""Values of new sentences, from the LLM's tool calls to the devices."""

from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.household import lights


async def test_level_is_composed_and_a_step_goes_to_the_llm(home):
    for room, percent in (("Kitchen", 80), ("Hall", 90)):
        await home.say(f"{room} lights off", lights("off", room))
        call = "HassLightSet", {"area": room, "domain": ["light"], "brightness": percent}
        await home.say(f"{room} lights up to {percent} percent", call)
        await home.later()
    assert (await home.say("Bedroom lights up 20 percent")).by == "llm"
    await home.later()
    outcome = await home.say("Bedroom lights up to 20 percent")
    assert (outcome.by, outcome.effects) == ("eve", [("light.bedroom", "on", {"brightness": 51})])


async def test_room_and_number_reach_a_scripts_fields(home):
    script = {
        "fields": {"room": {"selector": {"area": {}}}, "rounds": {"selector": {"number": {}}}},
        "sequence": [{"event": "mopped", "event_data": {"what": "{{ room }} x{{ rounds | int }}"}}],
    }
    assert await async_setup_component(home.hass, "script", {"script": {"mop": script}})
    home.expose("script.mop")
    mopped = async_capture_events(home.hass, "mopped")
    for room, rounds in (("Kitchen", 2), ("Hall", 3)):
        await home.say(f"{room} lights off", lights("off", room))
        await home.say(f"wipe the {room} {rounds} times", ("mop", {"room": room, "rounds": rounds}))
        await home.later()
    outcome = await home.say("wipe the Office 4 times")
    assert (outcome.by, outcome.reason) == ("eve", None)
    assert [event.data["what"] for event in mopped] == ["kitchen x2", "hall x3", "office x4"]
