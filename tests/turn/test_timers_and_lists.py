"""A timer or a list is checked before anything is done, and the reply says what became of it."""

import asyncio

from homeassistant.components.intent import async_register_timer_handler
from homeassistant.components.intent.const import TIMER_DATA
import pytest

from tests.household import on

ADD = "HassListAddItem"
REMOVE = "HassListRemoveItem"
COMPLETE = "HassListCompleteItem"


class Timers:
    """The timers of the kitchen's and the office's satellite."""

    def __init__(self, home):
        self.home = home
        self.manager = home.hass.data[TIMER_DATA]

    def start(self, minutes, name=None, room="kitchen"):
        device = self.home.satellites[room]
        return self.manager.start_timer(device, None, minutes, None, "en", name=name)

    def clear(self):
        for timer_id in list(self.manager.timers):
            self.manager.cancel_timer(timer_id)

    @property
    def lengths(self):
        return sorted(timer.created_seconds for timer in self.manager.timers.values())

    async def learn(self, text, call, running=(), **rest):
        for _ in range(2):
            for timer in running:
                self.start(*timer)
            await self.home.say(text, call, room="kitchen", **rest)
            self.clear()


@pytest.fixture
async def timers(hass, home):
    for room in ("kitchen", "office"):
        async_register_timer_handler(hass, home.satellites[room], lambda *_: None)

    async def settle_but_for_timers():
        await hass.async_block_till_done()
        tasks = hass._background_tasks  # noqa: SLF001
        while others := [task for task in tasks if "_wait_for_timer" not in repr(task)]:
            await asyncio.wait(others)
            await hass.async_block_till_done()

    home.settle = settle_but_for_timers
    running = Timers(home)
    yield running
    running.clear()


def item(tool, text, name="Shopping List"):
    return tool, {"item": text, "name": name}


def fill(home, *items):
    home.devices["todo.shopping"].reset(on=False, level=0, items=items)


async def learn_for_list(home, text, *calls, items=()):
    for _ in range(2):
        fill(home, *items)
        await home.say(text, *calls)


async def test_a_timer_is_the_same_however_its_length_was_spelled(home, timers):
    for spelled in (
        {"minutes": "90", "name": "Dough"},
        {"hours": 1, "minutes": 30, "seconds": 0, "name": "dough"},
    ):
        await home.say("the dough is rising", ("HassStartTimer", spelled), room="kitchen")
    timers.clear()
    outcome = await home.say("the dough is rising", room="kitchen")
    assert (outcome.by, outcome.speech) == ("eve", "Dough timer for 1 hour and 30 minutes.")
    assert timers.lengths == [5400]


async def test_the_llm_gets_the_turn_unless_exactly_one_timer_fits(home, timers):
    await timers.learn("kill the timer", ("HassCancelTimer", {}), [(5,)])
    # An LLM that finds nothing to cancel is no evidence against the sentence.
    for _ in range(2):
        outcome = await home.say("kill the timer", room="kitchen", says="There is none.")
        assert (outcome.by, outcome.reason) == ("llm", "no_timer")
    timers.start(5)
    timers.start(6)
    assert (await home.say("kill the timer", room="kitchen")).reason == "no_timer"
    timers.start(7, room="office")
    outcome = await home.say("kill the timer", room="office")
    assert (outcome.by, outcome.speech, timers.lengths) == ("eve", "Timer cancelled.", [300, 360])


async def test_the_dry_run_shows_what_the_room_would_get(home, timers):
    await timers.learn("kill the timer", ("HassCancelTimer", {}), [(5,)])
    proposal = await home.call("propose", text="kill the timer", area_id="kitchen")
    assert proposal["reason"] == "no_timer"
    timers.start(5)
    proposal = await home.call("propose", text="kill the timer", area_id="kitchen")
    assert (proposal["decision"], timers.lengths) == ("act", [300])


async def test_with_the_llm_off_eve_says_what_is_in_the_way(home, timers):
    await timers.learn("kill the timer", ("HassCancelTimer", {}), [(5,)])
    await timers.learn("scrap the egg", ("HassCancelTimer", {"name": "egg"}), [(5, "egg")])
    await timers.learn("speed it up", ("HassDecreaseTimer", {"minutes": 10}), [(20,)])
    await home.llm.async_remove()

    async def reply(text, room="kitchen"):
        outcome = await home.say(text, room=room)
        assert outcome.failed
        return outcome.speech

    assert await reply("kill the timer") == "No timer is running."
    timers.manager.pause_timer(timers.start(3, "tea"))
    assert await reply("kill the timer", "hall") == "This device has no timers."
    assert await reply("scrap the egg") == "I found no timer that fits."
    assert await reply("speed it up") == "The timer has only 3 minutes left."
    timers.start(4)
    assert await reply("kill the timer") == "Several timers fit. Please say which one you mean."
    assert timers.lengths == [180, 240]


async def test_only_a_running_timer_is_paused(home, timers):
    await timers.learn("freeze the timer", ("HassPauseTimer", {}), [(5,)])
    timers.start(5)
    assert (await home.say("freeze the timer", room="kitchen")).speech == "Timer paused."
    assert (await home.say("freeze the timer", room="kitchen")).reason == "no_timer"


async def test_a_timer_of_no_length_is_out_of_range(home, timers):
    await timers.learn("instant timer", ("HassStartTimer", {"minutes": 0}))
    assert (await home.say("instant timer", room="kitchen")).reason == "out_of_range"


async def test_cancelling_a_new_timer_corrects_it_only_if_the_words_object(home, timers):
    await timers.learn("tea time", ("HassStartTimer", {"minutes": 3}))
    for text, handler in (("cancel the timer", "eve"), ("no, cancel the timer", "llm")):
        assert (await home.say("tea time", room="kitchen")).by == "eve"
        await home.say(text, ("HassCancelTimer", {}), room="kitchen", follows=True)
        assert timers.lengths == []
        assert (await home.say("tea time", room="kitchen")).by == handler
        timers.clear()


async def test_a_timer_command_does_not_lean_on_the_lamp_before_it(home, timers):
    for text in ("kill the timer", "enough"):
        await timers.learn(text, ("HassCancelTimer", {}), [(5,)])
    timers.start(5)
    for text, handler in (("enough", "llm"), ("kill the timer", "eve")):
        await home.say("I want the radio", on("Radio"), room="kitchen")
        assert (await home.say(text, room="kitchen", follows=True)).by == handler


WORDINGS = {
    "en": {
        "start": ("give me {} on the clock", ["5 minutes", "ten minutes", "20 minutes"]),
        "new": ("an hour and a half", "Timer for 1 hour and 30 minutes."),
        "vague": "a few minutes",
        "add": ("we need {}", ["rice", "butter", "flour"]),
        "added": ("mustard", "Mustard is on the list."),
        "remove": "we have enough {} now",
        "removed": "I took mustard off the list.",
        "missing": "I can't find mustard on the list.",
    },
    "de": {
        "start": ("gib mir {} auf die Eieruhr", ["5 Minuten", "zehn Minuten", "20 Minuten"]),
        "new": ("anderthalb Stunden", "Timer für eine Stunde und 30 Minuten."),
        "vague": "ein paar Minuten",
        "add": ("wir brauchen {}", ["Reis", "Butter", "Mehl"]),
        "added": ("Senf", "Ich habe Senf auf die Liste gesetzt."),
        "remove": "streich {} vom Zettel",
        "removed": "Ich habe Senf von der Liste genommen.",
        "missing": "Ich finde Senf nicht auf der Liste.",
    },
    "nl": {
        "start": ("geef me {} op de klok", ["5 minuten", "tien minuten", "20 minuten"]),
        "new": ("anderhalf uur", "Timer voor 1 uur en 30 minuten."),
        "vague": "een paar minuten",
        "add": ("we hebben {} nodig", ["rijst", "boter", "bloem"]),
        "added": ("mosterd", "Ik heb mosterd op de lijst gezet."),
        "remove": "streep {} door",
        "removed": "Ik heb mosterd van de lijst gehaald.",
        "missing": "Ik vind mosterd niet op de lijst.",
    },
}


@pytest.mark.parametrize("language", WORDINGS)
async def test_with_the_llm_off_a_timer_takes_a_new_length(home, timers, language):
    words = WORDINGS[language]
    wording, lengths = words["start"]
    for length, minutes in zip(lengths, (5, 10, 20), strict=True):
        call = ("HassStartTimer", {"minutes": minutes})
        await home.say(wording.format(length), call, room="kitchen", language=language)
    timers.clear()
    await home.llm.async_remove()
    length, reply = words["new"]
    outcome = await home.say(wording.format(length), room="office", language=language)
    assert (outcome.by, outcome.speech, timers.lengths) == ("eve", reply, [5400])
    outcome = await home.say(wording.format(words["vague"]), room="office", language=language)
    assert (outcome.failed, timers.lengths) == (True, [5400])


@pytest.mark.parametrize("language", WORDINGS)
async def test_with_the_llm_off_a_new_item_goes_on_the_list_and_off_again(home, language):
    words = WORDINGS[language]
    wording, things = words["add"]
    for thing in things:
        await home.say(wording.format(thing), item(ADD, thing), language=language)
    fill(home, *things)
    for thing in things:
        await home.say(words["remove"].format(thing), item(REMOVE, thing), language=language)
    await home.llm.async_remove()
    thing, reply = words["added"]
    outcome = await home.say(wording.format(thing), language=language)
    assert (outcome.by, outcome.speech) == ("eve", reply)
    assert outcome.effects == [("todo.shopping", "add", {"item": thing.lower()})]
    fill(home, thing)
    for reply in (words["removed"], words["missing"]):
        outcome = await home.say(words["remove"].format(thing), language=language)
        assert (outcome.speech, home.devices["todo.shopping"].todo_items) == (reply, [])


async def test_an_item_must_be_on_the_list_to_come_off_it(home):
    await learn_for_list(home, "got the milk", item(COMPLETE, "milk"), items=["Milk"])
    await learn_for_list(home, "scratch the jam", item(REMOVE, "jam"), items=["Jam"])
    fill(home, "Oat milk")
    outcome = await home.say("got the milk", says="It is not there.")
    assert (outcome.by, outcome.reason, outcome.effects) == ("llm", "not_on_list", [])
    await home.llm.async_remove()
    assert (await home.say("scratch the jam")).speech == "I can't find jam on the list."
    fill(home, "MILK", "jam")
    assert (await home.say("got the milk")).speech == "I ticked milk off the list."
    assert (await home.say("scratch the jam")).speech == "I took jam off the list."
    assert home.devices["todo.shopping"].todo_items == []


async def test_the_reply_names_the_items_and_one_of_several_lists(home):
    await learn_for_list(home, "pancake time", item(ADD, "milk"), item(ADD, "eggs"))
    assert (await home.say("pancake time")).speech == "Milk and eggs are on the list."
    await home.add("todo.chores", "Chores", "kitchen")
    await home.teach("note the thing", "todo.add_item", {"entity_id": "todo.chores"}, item="{0.x}")
    await home.reload(silent_in_room=True)
    assert (await home.say("pancake time")).speech == "Milk and eggs are on the Shopping List."
    outcome = await home.say("note the thing", room="kitchen")
    assert outcome.speech == "{0.x} is on the Chores list."


@pytest.mark.parametrize(("earlier", "left"), [(9, [540]), (5, [300, 300])])
async def test_undo_cancels_a_timer_that_can_be_told_from_the_others(home, timers, earlier, left):
    timers.start(earlier)
    await home.say("egg time", ("HassStartTimer", {"minutes": 5}), room="kitchen")
    await home.say("undo", room="kitchen", follows=True)
    assert timers.lengths == left


async def test_undo_cancels_eves_own_timer(home, timers):
    await timers.learn("egg time", ("HassStartTimer", {"minutes": 5}))
    assert (await home.say("egg time", room="kitchen")).by == "eve"
    assert (await home.say("undo", room="kitchen", follows=True)).by == "eve"
    assert timers.lengths == []
