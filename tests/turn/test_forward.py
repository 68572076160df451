"""The LLM gets a turn as if EVE were not there."""

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import chat_session
import pytest

from tests.household import EVE, off, on


async def test_user_room_language_and_prompt_arrive(home, hass_admin_user):
    outcome = await home.say(
        "Tell me a JOKE!",
        says="Knock knock.",
        room="kitchen",
        user=hass_admin_user,
        language="de-CH",
        satellite_id="assist_satellite.kitchen",
        extra_system_prompt="Be brief.",
    )
    got = home.llm.inputs[0]
    assert (got.text, got.language) == ("Tell me a JOKE!", "de-CH")
    assert (got.device_id, got.satellite_id) == (
        home.satellites["kitchen"],
        "assist_satellite.kitchen",
    )
    assert got.context.user_id == hass_admin_user.id
    assert home.llm.logs[-1].content[0].content.endswith("\nBe brief.")
    assert (outcome.speech, outcome.by) == ("Knock knock.", "llm")


async def test_speech_is_streamed_as_it_comes(hass, home):
    home.llm.says, deltas = "Once upon a time", []
    with (
        chat_session.async_get_chat_session(hass) as session,
        conversation.async_get_chat_log(
            hass, session, chat_log_delta_listener=lambda _, delta: deltas.append(delta)
        ),
    ):
        await conversation.async_converse(
            hass, "a story", session.conversation_id, Context(), None, EVE
        )
    assert [d["content"] for d in deltas if "content" in d] == ["Once ", "upon ", "a ", "time "]
    assert conversation.async_get_agent_info(hass, EVE).supports_streaming


async def test_follow_up_question_keeps_the_conversation_open(home):
    await home.learn("brew time", on("Coffee Maker"))
    assert (await home.say("name a song", says="Which one?")).result.continue_conversation
    answer = await home.say("brew time", follows=True)
    assert (answer.reason, answer.effects) == ("answer", [])


async def test_llm_sees_the_turn_that_eve_handled(home):
    await home.learn("brew time", on("Coffee Maker"))
    await home.say("brew time")
    await home.say("that will do", off("Coffee Maker"), follows=True)
    user, call, result, reply = home.llm.logs[-1].content[1:5]
    assert user.content == "brew time"
    (step,) = call.tool_calls[0].tool_args["steps"]
    assert (step["action"], step["entities"][0]["name"]) == ("switch.turn_on", "Coffee Maker")
    assert (result.result.data, reply.content) == ({"done": True}, "Done.")


async def test_conversation_process_reaches_eve(hass, home):
    await home.learn("brew time", on("Coffee Maker"))
    data = {"text": "brew time", "agent_id": EVE}
    result = await hass.services.async_call(
        "conversation", "process", data, True, return_response=True
    )
    assert result["response"]["data"]["success"][0]["id"] == "switch.coffee"
    assert len(home.llm.inputs) == 2


async def test_advice_is_shown_once_and_is_no_evidence(home):
    await home.learn("brew time", on("Coffee Maker"))
    await home.reload(mode="advise")
    advised = await home.say("brew time", on("Coffee Maker"), extra_system_prompt="Be brief.")
    assert (advised.event["decision"], advised.did) == ("advise", [("switch.coffee", "on")])
    assert "Be brief." in home.llm.prompt
    assert "switch.turn_on" in home.llm.prompt
    assert (await home.stored())[-1].flaw == "advised"
    await home.say("thanks a lot", follows=True)
    assert home.llm.logs[-1].content[0].content.endswith("\nBe brief.")


async def test_advice_stands_only_before_its_own_sentence(home):
    await home.learn("brew time", on("Coffee Maker"))
    await home.reload(mode="advise")
    assert (await home.say("brew time")).effects == []
    assert "switch.turn_on" in home.llm.inputs[-1].text
    await home.say("thanks a lot", follows=True)
    assert home.llm.inputs[-1].text == "thanks a lot"


async def test_observing_only_records(home):
    await home.reload(mode="observe")
    await home.learn("brew time", on("Coffee Maker"))
    assert (await home.say("brew time", on("Coffee Maker"))).by == "llm"
    assert "switch.turn_on" not in home.llm.prompt
    await home.reload(mode="act")
    assert (await home.say("brew time")).by == "eve"


async def test_built_in_agent_can_be_the_llm(bare_home):
    await bare_home.install("conversation.home_assistant")
    assert (await bare_home.say("gibberish")).result.response.error_code.value == "no_intent_match"
    await bare_home.learn("turn on the pendant")
    outcome = await bare_home.say("turn on the pendant")
    assert (outcome.by, outcome.did) == ("eve", [("light.kitchen", "on")])


def explode(*args, **kwargs):
    raise RuntimeError


@pytest.mark.parametrize(
    "broken",
    [
        "commands.manager.decide",
        "turn.questions.answers_offer",
        "turn.local.plan_view",
        "turn.llm_turn.observe",
        "turn.llm_turn.CallWindow",
    ],
)
async def test_whatever_breaks_the_turn_is_done_once(home, monkeypatch, broken):
    await home.learn("brew time", on("Coffee Maker"))
    monkeypatch.setattr(f"custom_components.eve_assist.{broken}", explode)
    home.expects_errors = True
    for text in ("brew time", "wake me up"):
        outcome = await home.say(text, on("Coffee Maker"))
        assert (outcome.did, outcome.failed) == ([("switch.coffee", "on")], False)


async def test_fault_after_acting_does_not_reach_the_llm(home, monkeypatch):
    await home.learn("brew time", on("Coffee Maker"))
    monkeypatch.setattr("custom_components.eve_assist.turn.local.log_action", explode)
    home.expects_errors = True
    outcome = await home.say("brew time", on("Coffee Maker"))
    assert (outcome.by, outcome.did) == ("eve", [("switch.coffee", "on")])


async def test_decision_event_holds_ids_and_no_text(home):
    await home.learn("brew time", on("Coffee Maker"))
    event = (await home.say("brew time", room="hall")).event
    assert event == {
        "config_entry_id": home.entry.entry_id,
        "turn_id": (await home.stored())[-1].id,
        "decision": "act",
        "stage": "exact",
        "reason": None,
        "detail": None,
        "approval_id": None,
        "llm_agent": None,
        "handled_by": "eve",
        "area_id": "hall",
        "entity_ids": ["switch.coffee"],
    }


@pytest.mark.parametrize("text", ["", "?!", "🙂", "{{ 1 / 0 }}", "a\x00b", "אור כבוי", "x " * 5000])
async def test_odd_text_is_forwarded_unchanged(home, text):
    assert (await home.say(text)).by == "llm"
    assert home.llm.inputs[0].text == text


async def test_debug_log_has_stage_and_reason_and_no_words(home, caplog):
    caplog.set_level("DEBUG", "custom_components.eve_assist")
    await home.learn("zazuki time", on("Coffee Maker"))
    await home.say("zazuki time")
    logged = " ".join(r.getMessage() for r in caplog.records if "eve_assist" in r.name)
    assert "'stage': 'exact'" in logged
    assert "'reason': 'missing_evidence'" in logged
    assert "zazuki" not in logged
