"""The LLM's tools for lessons and readings."""

from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm
import pytest

from tests.household import lights, more, on


def lesson(kind, words, meaning):
    return more("lesson", kind=kind, words=words, meaning=meaning)


def explain(*targets, **flags):
    return more("explain", quote="make it cosy", intent="mood", targets=list(targets), **flags)


async def test_synonym_from_the_users_own_words_works_at_once(home):
    await home.learn("brew time", on("Coffee Maker"))
    await home.say("Java means brew", lesson("same", "java", "brew"))
    assert (await home.say("java time")).did == [("switch.coffee", "on")]


async def test_nickname_and_binding(home):
    await home.learn("zap the office", lights("off", "Office"))
    await home.say("I call the office cave", lesson("nickname", "cave", "office"))
    assert len((await home.say("zap the cave")).effects) == 2
    await home.say("popcorn should start cinema", lesson("bind", "popcorn", "Cinema"))
    assert (await home.say("popcorn")).did == [("scene.cinema", "activate")]


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lesson("same", "good night", "pendant"), "not a quote"),
        (lesson("same", "cal", "pendant"), "not a quote"),
        (lesson("nickname", "calendar", "read"), "No device or room"),
        (lesson("bind", "calendar", "pendant"), "neither a scene nor a script"),
        (lesson("erase", "calendar", "pendant"), "kind"),
        (more("lesson", words=7), "words"),
        (more("lecture"), "The tools are"),
    ],
)
async def test_what_the_user_did_not_say_teaches_nothing(home, call, error):
    assert (await home.say("read the pendant calendar", call)).by == "llm"
    (result,) = home.llm.results
    assert result.error
    assert error in result.data["error_text"]
    assert not any(hasattr(record, "relation") or record.plan for record in await home.stored())


async def test_tools_exist_only_in_a_forwarded_turn(hass, home):
    await home.say("java means brew")
    stale = home.llm.logs[-1].llm_api
    assert {"remember", "recall", "more"} <= home.llm.tools.keys()
    with pytest.raises(HomeAssistantError, match="not available"):
        await stale.async_call_tool(
            llm.ToolInput("eve_assist__more", lesson("same", "java", "brew")[1])
        )
    other = await llm.async_get_api(
        hass, "assist", llm.LLMContext("mcp", Context(), "en", "conversation", None)
    )
    assert not [tool for tool in other.tools if tool.integration == "eve_assist"]


async def test_option_switches_the_tools_off(home):
    await home.reload(llm_tools=False)
    await home.say("hello")
    assert not [name for name in home.llm.tools.values() if "eve_assist" in name]


@pytest.mark.parametrize("flag", ["depends_on_time", "depends_on_state", "needs_previous_turn"])
async def test_reading_keeps_a_plan_from_freezing(home, flag):
    await home.learn("make it cosy", on("Floor Lamp"), explain("Floor Lamp", **{flag: True}))
    assert (await home.stored())[-1].reading.intent == "mood"
    assert (await home.say("make it cosy")).by == "llm"


async def test_reading_that_needs_the_room_keeps_the_plan_there(home):
    calls = on("Floor Lamp"), explain("office", needs_room=True)
    await home.learn("make it cosy", *calls, room="hall")
    assert (await home.call("propose", text="make it cosy", area_id="hall"))["decision"] == "act"
    assert (await home.say("make it cosy", room="kitchen")).by == "llm"


@pytest.mark.parametrize("targets", [("Pendant",), ("Floor Lamp", "Pendant"), ()])
async def test_reading_that_does_not_fit_the_calls_is_dropped(home, targets):
    await home.say("make it cosy", on("Floor Lamp"), explain(*targets, depends_on_time=True))
    assert (await home.stored())[-1].reading is None
