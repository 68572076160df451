"""Questions about the home are learned from the LLM, and answered from the live state."""

import json

from homeassistant.components.intent import async_register_timer_handler
from homeassistant.helpers import entity_registry as er, intent
import pytest
from pytest_homeassistant_custom_component.common import MockUser

from ..fake_llm import refuse
from ..household import LOOK, on

WARM = "How toasty is it in the {}?"
READ_LIST = ("get_items", {"todo_list": "Shopping List"})


def put(home, entity_id, value):
    """Give a sensor a number, a list its items, or anything else a state."""
    more = {"items": value} if isinstance(value, list) else {}
    home.devices[entity_id].reset(on=value is True, level=value, **more)


async def learn_warmth(home, question=WARM, reply="It's {} degrees.", **rest):
    for value in (21.5, 18.2):
        put(home, "sensor.kitchen", value)
        told = await home.say(question.format("kitchen"), LOOK, says=reply.format(value), **rest)
        assert told.by == "llm"
    put(home, "sensor.bedroom", 16.4)


@pytest.mark.parametrize(
    ("language", "question", "reply", "answer"),
    [
        ("en", WARM, "It's **{}°C**. Anything else?", "Bedroom Thermometer is at 16.4 °C."),
        (
            "de",
            "Wie mollig ist es im {}?",
            "Es sind {} Grad.",
            "Bedroom Thermometer liegt bei 16,4 °C.",
        ),
        (
            "nl",
            "Hoe behaaglijk is het in de {}?",
            "Het is {} graden.",
            "Bedroom Thermometer staat op 16,4 °C.",
        ),
    ],
)
async def test_two_turns_teach_a_wording_for_every_room(flat, language, question, reply, answer):
    await learn_warmth(flat, question, reply, language=language)
    await flat.reload()
    flat.llm.before = refuse
    told = await flat.say(question.format("bedroom"), language=language)
    assert (told.by, told.speech) == ("eve", answer)
    assert told.result.response.response_type is intent.IntentResponseType.QUERY_ANSWER
    assert (told.event["decision"], told.event["entity_ids"]) == ("tell", ["sensor.bedroom"])


async def test_rounded_values_number_words_and_fahrenheit_are_recognised(flat):
    for value, reply in ((21.8, "About twenty-two degrees."), (18.2, "It's 64.8°F.")):
        put(flat, "sensor.kitchen", value)
        await flat.say(WARM.format("kitchen"), LOOK, says=reply)
    assert (await flat.say("In the kitchen, how toasty is it right now, please?")).by == "eve"


async def test_one_state_twice_proves_nothing(flat):
    for _ in range(3):
        assert (await flat.say(WARM.format("kitchen"), LOOK, says="20 degrees.")).by == "llm"


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("How toasty was it in the {}?", "It's {} degrees."),
        ("Why is the {} so toasty?", "It's {} degrees."),
        ("How toasty does the {} get?", "I can't say. Right now it's {} degrees."),
        ("Does dough rise in the {}?", "Yes, it's {} degrees."),
        ("What do I wear in the {}?", "At {} degrees, wool socks, long trousers, a warm jumper."),
        ("How toasty is it in the cellar?", "It's {} degrees."),
        ("It is toasty in the {}", "It's {} degrees."),
    ],
)
async def test_what_wants_more_than_the_value_stays_with_the_llm(flat, question, reply):
    await learn_warmth(flat, question, reply, room="kitchen")
    assert (await flat.say(question.format("kitchen"), room="kitchen")).by == "llm"


async def test_other_words_keep_a_learned_question_with_the_llm(flat):
    await learn_warmth(flat)
    for text in (
        "How toasty is it not in the kitchen?",
        "How toasty is it in the attic?",
        "How toasty is it in the kitchen oven?",
        "How toasty is it in the kitchen and the bedroom?",
        "How toasty is it in the hall?",
    ):
        assert (await flat.say(text)).by == "llm", text


async def test_a_room_s_only_thermometer_may_be_the_freezer_s(flat):
    await flat.add("sensor.freezer", "Freezer", "hall", "temperature")
    await learn_warmth(flat)
    assert (await flat.say(WARM.format("hall"))).by == "llm"


async def test_here_follows_the_satellite_once_two_rooms_have_shown_it(flat):
    text = "How toasty is it?"
    await learn_warmth(flat, text, room="kitchen")
    assert (await flat.say(text, room="kitchen")).by == "eve"
    assert (await flat.say(text, LOOK, says="16.4 degrees.", room="bedroom")).by == "llm"
    assert "Bedroom" in (await flat.say(text, room="bedroom")).speech
    assert (await flat.say(text)).by == "llm"


async def test_a_thermostat_tells_its_reading_apart_from_its_setting(flat):
    for level, target in ((50, 19), (90, 23), (70, 21)):
        put(flat, "climate.office", level)
        await flat.say("What is the office aiming at?", LOOK, says=f"{target} degrees.")
    told = await flat.say("What is the office aiming at?")
    assert told.speech == "Radiator is set to 21 °C."


async def test_a_wording_that_others_predict_needs_one_turn(flat):
    await learn_warmth(flat)
    assert (await flat.say("Bedroom, toasty?", LOOK, says="16.4 degrees")).by == "llm"
    assert (await flat.say("Bedroom, toasty?")).by == "llm"
    assert (await flat.say("Is the bedroom toasty", LOOK, says="16.4 degrees")).by == "llm"
    assert (await flat.say("Is the kitchen toasty")).by == "eve"


@pytest.mark.parametrize(
    ("language", "question", "if_open", "if_closed", "answer"),
    [
        (
            "en",
            "Did we shut the {} window?",
            "No, it's open.",
            "Yes.",
            "No. Bedroom Contact is open.",
        ),
        (
            "de",
            "Hab ich im {} das Fenster aufgelassen?",
            "Ja, es ist offen.",
            "Nein, es ist nicht offen.",
            "Ja. Bedroom Contact ist offen.",
        ),
        (
            "nl",
            "Zit het raam in de {} open of dicht?",
            "Het is open.",
            "Het raam is dicht.",
            "Bedroom Contact is open.",
        ),
    ],
)
async def test_a_state_is_told_with_the_polarity_that_was_asked(
    flat, language, question, if_open, if_closed, answer
):
    for is_open, reply in ((True, if_open), (False, if_closed)):
        put(flat, "binary_sensor.kitchen", is_open)
        await flat.say(question.format("kitchen"), LOOK, says=reply, language=language)
    put(flat, "binary_sensor.bedroom", True)
    assert (await flat.say(question.format("bedroom"), language=language)).speech == answer


@pytest.mark.parametrize(
    ("question", "template"),
    [
        ("Did we leave the oven on in the kitchen?", "{yes}, it's {state}."),
        ("What shade has the kitchen light?", "The light is {state}."),
        ("Could you get the kitchen light on?", "The light is {state}."),
    ],
)
async def test_a_lamp_that_happens_to_fit_is_not_what_was_asked(flat, question, template):
    for is_on in (True, False, True):
        put(flat, "light.kitchen", is_on)
        reply = template.format(yes="Yes" if is_on else "No", state="on" if is_on else "off")
        assert (await flat.say(question, LOOK, says=reply)).by == "llm"


async def test_words_for_which_the_llm_also_acts_are_no_question(flat):
    text = "Kitchen light on?"
    put(flat, "light.kitchen", True)
    await flat.say(text, LOOK, says="The light is on.")
    put(flat, "light.kitchen", False)
    await flat.say(text, on("Pendant"))
    put(flat, "light.kitchen", False)
    await flat.say(text, LOOK, says="The light is off.")
    assert (await flat.say(text)).by == "llm"


async def test_which_are_open_is_learned_and_a_silent_one_is_named(flat):
    text = "Have we got any windows ajar?"
    await flat.say(text, LOOK, says="No, all windows are closed.")
    put(flat, "binary_sensor.kitchen", True)
    await flat.say(text, LOOK, says="Yes, these are open:\n- Kitchen Contact")
    put(flat, "binary_sensor.bedroom", True)
    assert (await flat.say(text)).speech == "Yes. Bedroom Contact and Kitchen Contact are open."
    put(flat, "binary_sensor.bedroom", False)
    flat.unplug("binary_sensor.kitchen")
    told = await flat.say(text)
    assert told.speech == "Bedroom Contact is closed. Kitchen Contact is unavailable."


async def test_the_list_is_read_out_and_searched(flat):
    for items in (["Milk", "Eggs"], ["2 lemons"]):
        put(flat, "todo.shopping", items)
        reply = "You need:\n" + "\n".join(f"{n}. {item}" for n, item in enumerate(items, 1))
        await flat.say("Rattle off my groceries", READ_LIST, says=reply)
    put(flat, "todo.shopping", ["Oat milk", "Rice"])
    await flat.say("Is rice on the list?", READ_LIST, says="Yes, it is.")
    await flat.say("Is olive oil on the list?", READ_LIST, says="No, olive oil isn't on it.")
    put(flat, "todo.shopping", ["Oat milk", "Apples"])
    told = await flat.say("Rattle off my groceries")
    assert told.speech == "Shopping List: Oat milk and Apples."
    assert (await flat.say("Is an apple on the list?")).speech == "Yes, “Apples” is on the list."
    told = await flat.say("Is crème fraîche on the list?")
    assert told.speech == "No, “crème fraîche” is not on the list."
    for doubtful in ("milk", "anything", "tea or coffee"):
        assert (await flat.say(f"Is {doubtful} on the list?")).by == "llm"
    put(flat, "todo.shopping", [])
    assert (await flat.say("Rattle off my groceries")).speech == "Shopping List is empty."


async def test_the_title_is_learned_but_not_what_else_is_known_of_it(flat):
    player = await flat.add("media_player.box", "Box", "bedroom", kind="player")
    for title, artist, town in (("Why Not?", "Ada", "Leeds"), ("7 Hills", "Bo", "Oslo")):
        player.reset(on=True, level=50, media_title=title, media_artist=artist)
        await flat.say("Name this tune", LOOK, says=f"“{title}” by {artist}.", room="bedroom")
        await flat.say(
            "Where's the band from?", LOOK, says=f"{artist} is from {town}.", room="bedroom"
        )
    player.reset(on=True, level=50, media_title="Rain", media_artist="Cy")
    assert (await flat.say("Name this tune", room="bedroom")).speech == "This is “Rain” by Cy."
    assert (await flat.say("Where's the band from?", room="bedroom")).by == "llm"
    player.reset(on=True, level=50, state="idle")
    assert (await flat.say("Name this tune", room="bedroom")).speech == "Nothing is playing."


async def test_the_time_left_is_learned(flat, hass):
    device_id = flat.satellites["kitchen"]
    async_register_timer_handler(hass, device_id, lambda *_: None)
    text = "When does it beep?"
    for minutes in (12, 30, 5):
        slots = {"minutes": {"value": minutes}}
        await intent.async_handle(hass, "test", "HassStartTimer", slots, device_id=device_id)
        await intent.async_handle(hass, "test", "HassPauseTimer", device_id=device_id)
        told = await flat.say(
            text, ("HassTimerStatus", {}), says=f"In {minutes} minutes.", room="kitchen"
        )
        await intent.async_handle(hass, "test", "HassCancelAllTimers", device_id=device_id)
    assert told.speech.endswith("left. It is paused.")
    assert told.speech.startswith(("The timer has 4 minutes and", "The timer has 5 minutes"))
    assert (await flat.say(text, room="kitchen")).speech == "No timer is running."


async def test_the_matcher_s_questions_need_no_learning(flat, hass):
    put(flat, "binary_sensor.kitchen", True)
    put(flat, "sensor.kitchen", 21.456)
    er.async_get(hass).async_update_entity_options(
        "sensor.kitchen", "sensor", {"display_precision": 1}
    )
    flat.unplug("sensor.bedroom")
    for question, answer in (
        ("Which windows are open?", "Kitchen Contact is open."),
        ("Are all windows closed?", "No. Kitchen Contact is open."),
        ("Is the Kitchen Contact closed?", "No. Kitchen Contact is open."),
        ("Are any lights on?", "No. All lights are off."),
        ("What is the kitchen thermometer?", "Kitchen Thermometer is at 21.5 °C."),
        ("What is the bedroom thermometer?", "Bedroom Thermometer is unavailable."),
        ("How many lights are on?", "0"),
    ):
        told = await flat.say(question)
        assert (told.speech, told.event["stage"]) == (answer, "built_in")
    for doubtful in ("Are any fans on?", "Who is the president?", "How many windows are open?"):
        assert (await flat.say(doubtful)).by == "llm", doubtful


async def test_exposure_and_permissions_hold_at_the_moment_of_answering(flat, hass):
    await learn_warmth(flat)
    guest = MockUser().add_to_hass(hass)
    guest.mock_policy({"entities": {"entity_ids": {"sensor.kitchen": True}}})
    assert (await flat.say(WARM.format("kitchen"), user=guest)).by == "eve"
    assert (await flat.say(WARM.format("bedroom"), user=guest)).reason == "not_permitted"
    flat.expose("sensor.bedroom", False)
    assert (await flat.say(WARM.format("bedroom"))).by == "llm"


async def test_the_llm_sees_the_answer_later_and_no_value_is_learned(flat):
    await learn_warmth(flat)
    told = await flat.say(WARM.format("bedroom"))
    await flat.say("Tell me a joke", follows=True)
    assert told.speech in [each.content for each in flat.llm.logs[-1].content]
    stored = json.dumps([repr(each.asked) for each in await flat.stored()])
    assert not any(value in stored for value in ("21.5", "18.2", "16.4"))


@pytest.mark.parametrize("mode", ["observe", "advise"])
async def test_only_the_mode_act_answers(flat, mode):
    await learn_warmth(flat)
    await flat.reload(mode=mode)
    told = await flat.say(WARM.format("bedroom"))
    assert (told.by, told.reason) == ("llm", "observing")


@pytest.mark.parametrize("text", [WARM.format("bedroom"), "Which windows are open?"])
async def test_an_objection_stops_an_answer(flat, text):
    await learn_warmth(flat)
    assert (await flat.say(text)).by == "eve"
    await flat.say("No, that's wrong", follows=True)
    await flat.reload()
    assert (await flat.say(text)).reason == "suspended"


async def test_fresh_evidence_lifts_a_suspension(flat):
    await learn_warmth(flat)
    await flat.say(WARM.format("bedroom"))
    await flat.say("That's not what I asked", follows=True)
    await learn_warmth(flat)
    assert (await flat.say(WARM.format("bedroom"))).by == "eve"


async def test_a_refutation_holds_until_it_is_withdrawn(flat):
    await learn_warmth(flat)
    text = WARM.format("bedroom")
    await flat.say(text)
    await flat.call("feedback", text=text, verdict="refute")
    assert (await flat.say(text, LOOK, says="16.4 degrees.")).reason == "refuted"
    await flat.call("feedback", text=text, verdict="withdraw")
    assert (await flat.say(text)).by == "eve"


async def test_a_confirmed_turn_needs_no_second(flat):
    text = WARM.format("kitchen")
    await flat.say(text, LOOK, says="20 degrees.")
    await flat.call("feedback", text=text, verdict="confirm")
    assert (await flat.say(text)).by == "eve"


async def test_what_was_learned_goes_with_its_experiences(flat):
    await learn_warmth(flat)
    ids = [each.id for each in await flat.stored()]
    await flat.eve.store.async_call(lambda db: db.execute("DELETE FROM experiences").rowcount)
    await flat.eve.commands.async_relearn(dict.fromkeys(ids, "how toasty is it in the kitchen?"))
    assert (await flat.say(WARM.format("bedroom"))).by == "llm"


async def test_the_dry_run_shows_the_reading_and_the_answer(flat):
    await learn_warmth(flat)
    shown = await flat.call("propose", text=WARM.format("bedroom"))
    assert (shown["decision"], shown["stage"], len(shown["evidence"])) == ("tell", "wording", 2)
    assert shown["answer"]["speech"] == "Bedroom Thermometer is at 16.4 °C."
    assert shown["answer"]["reading"] == {
        "asks": "value",
        "where": "room",
        "domain": "sensor",
        "device_class": "temperature",
        "state": "",
    }


async def test_the_matcher_s_doubtful_answers_are_left_to_the_llm(flat):
    await flat.add("cover.skylight", "Skylight", "hall", "window")
    assert (await flat.say("How many windows are open?")).by == "llm"
    assert (await flat.say("What is the temperature in the office?")).speech == "19 degrees"
    flat.devices["climate.office"].reset(on=True, level=50, current_temperature=None)
    assert (await flat.say("What is the temperature in the office?")).by == "llm"


async def test_a_pause_stores_nothing_but_keeps_an_objection(flat, hass):
    await learn_warmth(flat)
    (switch,) = (id_ for id_ in hass.states.async_entity_ids("switch") if "eve_assist" in id_)
    await hass.services.async_call("switch", "toggle", {"entity_id": switch}, blocking=True)
    assert (await flat.say(WARM.format("bedroom"))).by == "eve"
    await flat.say("No, that's wrong", follows=True)
    assert (await flat.say(WARM.format("bedroom"))).reason == "suspended"
    assert len(await flat.stored()) == 2


async def test_my_phone_is_learned_for_each_speaker(flat, anna, ben):
    await flat.add("sensor.pixel", "Pixel", None, "battery")
    flat.devices["sensor.pixel"]._attr_native_unit_of_measurement = "%"  # noqa: SLF001
    text = "How charged is my phone?"
    for level in (81, 35):
        put(flat, "sensor.pixel", level)
        await flat.say(text, LOOK, says=f"It's at {level} %.", user=anna)
    assert (await flat.say(text, user=anna)).speech == "Pixel is at 35 %."
    assert (await flat.say(text, user=ben)).by == "llm"


async def test_a_wording_with_a_name_holds_for_whatever_has_such_states(flat):
    text = "Did we leave the {} running?"
    for is_on, reply in ((True, "Yes, it's running."), (False, "No, it's off.")):
        put(flat, "switch.coffee", is_on)
        await flat.say(text.format("coffee maker"), LOOK, says=reply)
    assert (await flat.say(text.format("desk lamp"))).speech == "No. Desk Lamp is off."
    assert (await flat.say(text.format("blind"))).by == "llm"
    flat.unplug("switch.coffee")
    assert (await flat.say(text.format("coffee maker"))).speech == "Coffee Maker is unavailable."


async def test_a_word_of_a_name_narrows_a_room_s_devices(flat):
    text = "Is the desk one burning in the {}?"
    put(flat, "light.floor_lamp", True)
    for is_on, reply in ((True, "Yes, it's on."), (False, "No, it's off.")):
        put(flat, "light.office", is_on)
        await flat.say(text.format("office"), LOOK, says=reply)
    assert (await flat.say(text.format("office"))).speech == "No. Desk Lamp is off."
    assert (await flat.say(text.format("kitchen"))).by == "llm"
