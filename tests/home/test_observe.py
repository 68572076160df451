"""What is recorded of a turn that the LLM handled."""

import asyncio
from unittest.mock import AsyncMock

from homeassistant.components import conversation, todo
from homeassistant.components.intent import async_register_timer_handler
from homeassistant.core import Context
from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component
import pytest

from tests.household import EVE, LOOK, lights, off, on


async def recorded(home):
    plan = (await home.stored())[-1].plan
    return [
        (step.action, dict(step.data), step.target.scope, [m.entity_id for m in step.members])
        for step in plan
    ]


@pytest.mark.parametrize(
    ("call", "step"),
    [
        (
            lights("on", "Office"),
            ("light.turn_on", {}, "area", ["light.floor_lamp", "light.office"]),
        ),
        (
            ("HassLightSet", {"floor": "Ground Floor", "color": "red"}),
            ("light.turn_on", {"rgb_color": [255, 0, 0]}, "floor", ["light.hall", "light.kitchen"]),
        ),
        (
            ("HassTurnOn", {"device_class": ["blind"]}),
            ("cover.open_cover", {}, "everywhere", ["cover.blind"]),
        ),
        (
            ("HassClimateSetTemperature", {"area": "Office", "temperature": 20.5}),
            ("climate.set_temperature", {"temperature": 20.5}, "area", ["climate.office"]),
        ),
        (
            ("HassListAddItem", {"name": "Shopping List", "item": "milk"}),
            ("todo.add_item", {"item": "Milk"}, "entity", ["todo.shopping"]),
        ),
        (
            ("HassSetVolumeRelative", {"name": "Radio", "volume_step": -15}),
            ("media_player.volume_set", {}, "entity", ["media_player.radio"]),
        ),
    ],
)
async def test_plan_keeps_how_its_target_was_chosen_and_replays_alike(home, call, step):
    for _ in range(2):
        await home.later(on=False)
        by_llm = await home.say("abracadabra", call)
    assert await recorded(home) == [step]
    await home.later(on=False)
    local = await home.say("abracadabra")
    assert (local.by, sorted(local.effects)) == ("eve", sorted(by_llm.effects))


async def test_timer_is_replayed_only_where_there_are_timers(hass, home):
    started = []
    # A running timer is a background task that would be waited for.
    home.settle = hass.async_block_till_done
    async_register_timer_handler(hass, home.satellites["kitchen"], lambda _, t: started.append(t))
    await home.learn("egg time", ("HassStartTimer", {"minutes": 5}), room="kitchen")
    assert (await home.say("egg time", room="hall")).reason == "no_timer"
    assert (await home.say("egg time", room="kitchen")).by == "eve"
    assert [timer.seconds for timer in started] == [300] * 3


async def test_automation_that_reacts_is_left_out(hass, home):
    automation = {
        "triggers": {"trigger": "state", "entity_id": "switch.coffee"},
        "actions": {"action": "light.turn_on", "target": {"entity_id": "light.hall"}},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    assert len((await home.say("brew time", on("Coffee Maker"))).effects) == 2
    assert await recorded(home) == [("switch.turn_on", {}, "entity", ["switch.coffee"])]


async def test_script_that_touches_the_same_lamp_is_told_apart(home):
    await home.add_scripts(wake=[{"action": "light.turn_on", "target": {"area_id": "hall"}}])
    await home.say("wake up", ("wake", {}), off("Lantern"))
    assert await recorded(home) == [
        ("script.turn_on", {}, "entity", ["script.wake"]),
        ("light.turn_off", {}, "entity", ["light.hall"]),
    ]


async def test_turns_at_the_same_time_do_not_mix(hass, home):
    names = {"one": "Pendant", "two": "Lantern", "three": "Coffee Maker"}
    together = asyncio.Barrier(len(names))
    home.llm.before = home.llm.after = together.wait
    home.llm.answer_to = lambda text: ([on(names[text.split()[-1]])], "OK.")

    async def say(text):
        await conversation.async_converse(hass, f"go {text}", None, Context(), None, EVE)

    await asyncio.gather(*map(say, names))
    await home.settle()
    assert {
        e.text: [m.entity_id for s in e.plan for m in s.members] for e in await home.stored()
    } == {
        "go one": ["light.kitchen"],
        "go two": ["light.hall"],
        "go three": ["switch.coffee"],
    }


async def test_call_that_matched_nothing_and_was_retried_is_no_failure(home):
    await home.learn("brew time", on("Espresso"), on("Coffee Maker"))
    assert (await home.say("brew time")).did == [("switch.coffee", "on")]


async def test_half_failed_turn_teaches_nothing(home):
    await home.learn("brew time", on("Coffee Maker"), off("Espresso"))
    assert (await home.say("brew time")).by == "llm"


async def test_list_of_every_lamp_in_a_room_is_that_room(home):
    await home.say("wake the office", on("Desk Lamp"), on("Floor Lamp"))
    assert [step[2] for step in await recorded(home)] == ["area"]


async def test_good_night_for_whichever_lamps_are_on_does_not_freeze(home):
    for _ in range(4):
        await home.later(on=False)
        home.devices["light.hall"].reset(on=True, level=50)
        outcome = await home.say("good night", LOOK, off("Lantern"), room="hall")
    assert outcome.reason == "live_state"


async def test_plan_chosen_by_the_clock_does_not_freeze(home):
    await home.learn("make it cosy", ("GetDateTime", {}), on("Floor Lamp"))
    assert (await home.say("make it cosy")).reason == "live_state"


@pytest.fixture
def own_tool(hass, monkeypatch):
    """Give the LLM a tool of some other integration, which makes the calls that a test sets."""

    class Execute(llm.Tool):
        name, integration, calls = "other__execute", "other", ()

        async def async_call(self, hass, tool_input, llm_context):
            for action, data in self.calls:
                await hass.services.async_call(*action.split("."), data, True, llm_context.context)
            return llm.ToolResult({})

    original = llm.async_get_api

    async def with_tool(*args):
        api = await original(*args)
        api.tools.append(Execute())
        return api

    monkeypatch.setattr(llm, "async_get_api", with_tool)
    return Execute


async def test_other_tools_service_calls_are_recorded(home, own_tool):
    own_tool.calls = [("homeassistant.turn_on", {"area_id": "bedroom"})]
    await home.say("wake the bedroom", ("execute", {}))
    assert await recorded(home) == [("light.turn_on", {}, "area", ["light.bedroom"])]


async def test_turn_with_a_tool_that_leaves_no_trace_is_not_replayed(home, own_tool):
    await home.learn("brew and mail", on("Coffee Maker"), ("execute", {}))
    assert (await home.say("brew and mail")).reason == "not_repeatable"


async def test_secrets_are_never_stored(home, own_tool):
    own_tool.calls = [("lock.unlock", {"entity_id": "lock.front_door", "code": "4711"})]
    await home.say("open with 4711", ("execute", {}))
    await home.say("the wifi password is hunter2")
    await home.say("can I get in?", says="With which digits?")
    await home.say("4711", off("Front Door"), follows=True)
    assert [experience.text for experience in await home.stored()] == ["can I get in?"]


@pytest.mark.parametrize(
    "call",
    [
        ("HassLightSet", {"name": "Pendant", "brightness": "40", "color": "", "area": None}),
        ("HassTurnOn", {"name": "", "area": " ", "floor": "Ground Floor", "domain": "light"}),
        ("HassTurnOn", {"area": "Kitchen", "domain": "cover", "device_class": "blind"}),
        ("HassSetVolumeRelative", {"name": "Radio", "volume_step": "10"}),
    ],
)
async def test_sloppy_arguments_are_learned_from(home, call):
    await home.learn("the usual", call)
    assert (await home.say("the usual")).by == "eve"


async def test_ticking_off_finds_the_open_item(home):
    shopping, status = home.devices["todo.shopping"], todo.TodoItemStatus
    shopping.todo_items = [
        todo.TodoItem("milk", "old", status.COMPLETED),
        todo.TodoItem("milk", "open", status.NEEDS_ACTION),
    ]
    shopping.async_update_todo_item = update = AsyncMock()
    await home.learn(
        "got milk", ("HassListCompleteItem", {"name": "Shopping List", "item": "milk"})
    )
    assert (await home.say("got milk")).by == "eve"
    assert [call.args[0].uid for call in update.await_args_list] == ["open"] * 3
