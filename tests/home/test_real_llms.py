"""What is learned from an LLM that varies its calls, and fails a few times on the way."""

from unittest.mock import AsyncMock

from homeassistant.components import humidifier
from homeassistant.exceptions import HomeAssistantError
import pytest

from benchmarks.testhome.devices import Device
from tests.household import LOOK, off, on

ROBOT = "Robot Downstairs"
STOP = ("HassStopMoving", {"name": ROBOT})
DOCK = ("HassVacuumReturnToBase", {"name": ROBOT})
DOCKED = [("vacuum.robot", "dock")]
BREW = {"action": "switch.turn_on", "target": {"entity_id": "switch.coffee"}}
ANSWER = {"stop": "done", "response_variable": "answer"}
IS_DARK = {"condition": "state", "entity_id": "light.hall", "state": "off"}


def position(name, percent):
    return "HassSetPosition", {"name": name, "position": percent}


def louder(by, **target):
    return "HassSetVolumeRelative", {"volume_step": by} | (target or {"name": "Radio"})


def answer(value):
    return {"variables": {"answer": value}}


async def says_each(home, text, *answers):
    """Let the LLM give each answer in a conversation of its own."""
    for call in answers:
        await home.later(on=True)
        assert (await home.say(text, call)).by == "llm"
    await home.later(on=True)


@pytest.fixture
async def robot(home):
    await home.add("vacuum.robot", ROBOT, "hall")


@pytest.fixture
async def players(home):
    await home.add("media_player.box", "Box", "office", kind="player")
    await home.add("media_player.tv", "Telly", "office", kind="player")

    def playing(*names):
        for name in ("box", "tv"):
            state = "playing" if name in names else "idle"
            home.devices[f"media_player.{name}"].reset(on=True, level=50, state=state)

    return playing


async def test_close_and_position_0_back_each_other(home):
    await says_each(home, "hide the street", off("Blind"), position("Blind", 0))
    local = await home.say("hide the street")
    assert (local.by, local.effects) == ("eve", [("cover.blind", "move", {"position": 0})])


async def test_spellings_back_each_other_and_the_first_is_kept(home):
    items = ("Oat Milk", "oat milk")
    calls = [("HassListAddItem", {"name": "Shopping List", "item": item}) for item in items]
    await says_each(home, "the usual", *calls)
    assert (await home.say("the usual")).by == "eve"
    assert home.devices["todo.shopping"].todo_items[-1].summary == "Oat Milk"


@pytest.mark.parametrize(
    ("text", "by", "handler"),
    [("pump it up", 10, "eve"), ("pump it up", 40, "llm"), ("pump up by 20", 20, "llm")],
)
async def test_up_backs_only_a_step_of_its_size(home, text, by, handler):
    await says_each(home, text, louder("up"), louder(by))
    assert (await home.say(text, louder(by))).by == handler


async def test_one_up_is_outvoted_by_three_large_steps(home):
    await says_each(home, "party time", louder("up"), *[louder(40)] * 3)
    local = await home.say("party time")
    assert local.effects == [("media_player.radio", "volume", {"percent": 90})]


@pytest.mark.parametrize(
    ("tool", "args", "command"),
    [("HassMediaPause", {}, "pause"), ("HassSetVolumeRelative", {"volume_step": "up"}, "volume")],
)
async def test_room_stands_for_whichever_player_is_playing(home, players, tool, args, command):
    for _ in range(2):
        players("box")
        await home.say("abracadabra", (tool, args | {"area": "Office"}))
    players("tv")
    local = await home.say("abracadabra")
    assert (local.by, local.did) == ("eve", [("media_player.tv", command)])


async def test_name_and_room_are_one_plan_only_while_they_reach_the_same(home, players):
    for target in ({"name": "Box"}, {"area": "Office"}):
        players("box")
        await home.say("hush", ("HassMediaPause", target))
    await home.later()
    players("box")
    assert (await home.say("hush")).did == [("media_player.box", "pause")]
    await home.later()
    players("box", "tv")
    assert (await home.say("hush")).by == "llm"


async def test_refuted_plan_takes_its_equals_along_unless_one_is_taught(home):
    await says_each(home, "hide the street", position("Blind", 0))
    await home.call("feedback", id=(await home.stored())[-1].id, verdict="refute")
    await says_each(home, "hide the street", *[off("Blind")] * 3)
    await home.teach("hide the street", "cover.close_cover", {"entity_id": "cover.blind"})
    assert (await home.say("hide the street")).by == "eve"


async def test_step_that_was_too_large_does_not_refute_up(home):
    await says_each(home, "pump it up", louder(40))
    await home.call("feedback", id=(await home.stored())[-1].id, verdict="refute")
    await says_each(home, "pump it up", louder("up"), louder("up"))
    assert (await home.say("pump it up")).by == "eve"


async def test_approval_holds_for_the_calls_that_were_approved(home, hass_admin_user):
    await says_each(home, "let the car in", on("Garage Door"), position("Garage Door", 100))
    waiting = await home.call("propose", text="let the car in")
    assert waiting["reason"] == "needs_approval"
    await home.call("approve", hass_admin_user, approval_id=waiting["approval_id"])
    assert (await home.say("let the car in")).by == "eve"
    target = {"entity_id": "cover.garage"}
    await home.teach("let the car in", "cover.set_cover_position", target, position=100)
    assert (await home.say("let the car in")).reason == "needs_approval"


@pytest.mark.parametrize(
    "calls",
    [
        [STOP, DOCK],
        [off(ROBOT), STOP, DOCK, STOP],
        [("HassTurnOff", {"name": ROBOT, "area": "Hall"}), DOCK],
        [("HassStopMoving", {"name": [ROBOT], "floor": "Hall"}), DOCK],
        [("HassStopMoving", {"domain": ["vacuum"]}), DOCK],
        [("HassVacuumStop", {"name": ROBOT}), DOCK],
        [STOP, LOOK, DOCK],
    ],
)
async def test_attempts_without_effect_are_no_part_of_the_plan(home, robot, calls):
    await home.add("vacuum.other", "Other", "office")
    await home.learn("enough now", *calls)
    local = await home.say("enough now")
    assert (local.by, local.did) == ("eve", DOCKED)


async def test_call_that_the_device_cannot_take_is_not_mistaken_for_the_next(home, players):
    box = home.devices["media_player.box"]
    box._attr_supported_features &= ~box.supported_features.TURN_OFF  # noqa: SLF001
    for _ in range(3):
        players("box")
        outcome = await home.say("silence", off("Box"), ("HassMediaPause", {"name": "Box"}))
    assert (outcome.by, outcome.did) == ("eve", [("media_player.box", "pause")])


@pytest.mark.parametrize(
    "calls",
    [
        [STOP, on("Lantern")],
        [off(ROBOT), off("Lantern")],
        [DOCK, STOP],
        [("HassCancelTimer", {}), off("Lantern")],
        [("HassMediaPause", {"name": "Box"}), louder("down", name="Box")],
        [
            ("HassListRemoveItem", {"name": "Shopping List", "item": "tea"}),
            ("HassListAddItem", {"name": "Shopping List", "item": "milk"}),
        ],
    ],
)
async def test_part_that_stayed_undone_spoils_the_turn(home, robot, players, calls):
    players()
    await home.learn("do both", *calls)
    assert (await home.say("do both")).by == "llm"


async def test_command_that_the_device_refused_is_not_dropped(home, players):
    home.devices["media_player.box"].async_turn_on = AsyncMock(side_effect=HomeAssistantError)
    await home.learn("do both", on("Box"), ("HassSetVolume", {"name": "Box", "volume_level": 20}))
    assert (await home.say("do both")).by == "llm"


async def test_place_in_the_name_of_the_device_is_no_unknown_room(home, robot):
    assert (await home.say("stop the downstairs vacuum", DOCK)).reason != "unknown_place"
    await home.say("stop the downstairs vacuum", DOCK)
    assert (await home.say("stop the downstairs vacuum")).did == DOCKED
    await home.learn("downstairs lights off", off("Lantern"))
    assert (await home.say("downstairs lights off")).reason == "unknown_place"


@pytest.mark.parametrize(
    "value", [{"ok": True}, {"status": "Done"}, {"success": True, "error": ""}]
)
async def test_script_that_only_acknowledges_is_learned(home, value):
    await home.add_scripts(brew=[BREW, answer(value), ANSWER])
    await home.learn("brew time", ("brew", {}))
    local = await home.say("brew time")
    assert (local.by, local.did) == ("eve", [("switch.coffee", "on")])


@pytest.mark.parametrize(
    "sequence",
    [
        [BREW, answer({"ok": True, "cups": 2}), ANSWER],
        [BREW, answer({"empty": True}), ANSWER],
        [answer({"ok": "{{ is_state('light.hall', 'off') }}"}), ANSWER],
        [IS_DARK, answer({"ok": True}), ANSWER],
        [{"if": [IS_DARK], "then": [answer({"ok": True}), ANSWER]}],
        [{"if": [IS_DARK], "then": [BREW], "else": [answer({"post": "two letters"}), ANSWER]}],
    ],
)
async def test_script_that_may_have_news_needs_the_llm(home, sequence):
    await home.add_scripts(report=sequence)
    await home.learn("the report", ("report", {}))
    assert (await home.say("the report")).reason == "not_repeatable"


class Humidifier(Device, humidifier.HumidifierEntity):
    _attr_supported_features = humidifier.HumidifierEntityFeature.MODES
    _attr_available_modes = ("eco", "boost")
    _attr_mode = "eco"

    def resting_state(self, *, on, level):
        return {"is_on": on, "target_humidity": level, "mode": "eco"}

    async def async_turn_on(self, **kwargs):
        self.obey("on", {}, is_on=True)

    async def async_set_humidity(self, humidity):
        self.obey("set", {"to": humidity}, target_humidity=humidity)

    async def async_set_mode(self, mode):
        self.obey("set", {"to": mode}, mode=mode)


@pytest.mark.parametrize(
    ("tool", "field", "value"),
    [("HassHumidifierSetpoint", "humidity", 60), ("HassHumidifierMode", "mode", "boost")],
)
async def test_humidifier_is_learned_whether_it_was_on_or_off(home, tool, field, value):
    await home.add("humidifier.mist", "Mister", "bedroom", kind=Humidifier)
    handlers = []
    for is_on in (False, True, False, True):
        await home.later(on=is_on)
        outcome = await home.say("more mist", (tool, {"name": "Mister", field: value}))
        switched = [] if is_on else [("on", {})]
        assert [effect[1:] for effect in outcome.effects] == [*switched, ("set", {"to": value})]
        assert not outcome.failed
        handlers.append(outcome.by)
    assert handlers == ["llm", "llm", "eve", "eve"]
