"""With the LLM off, only what Home Assistant's matcher really understands is taken."""

from homeassistant.components.intent import async_register_timer_handler
from homeassistant.components.intent.const import TIMER_DATA
import pytest

from tests.appliances import Jukebox, plug_in
from tests.household import on


@pytest.fixture
async def night(hass, home):
    await plug_in(home, Jukebox, "media_player.box", "Box", "kitchen")
    hass.states.async_set("zone.work", "0", {"friendly_name": "Work"})
    hass.states.async_set("person.anna", "home", {"friendly_name": "Anna"})
    home.expose("person.anna")
    async_register_timer_handler(hass, home.satellites["kitchen"], lambda *_: None)
    await home.learn("brew time", on("Coffee Maker"))
    await home.llm.async_remove()
    # A timer is a background task, which a turn must not wait for.
    home.settle = hass.async_block_till_done
    return home


GUESSES = {
    "en": [
        "Who is president?",
        "is anyone listening",
        "Play it again.",
        "play something else",
        "play Queen again",
        "play jazz in the attic",
        "play jazz when I get home",
        "add that to the shopping list",
        "I am leaving in 10 minutes",
        "unlock the front door in 5 minutes",
    ],
    "de": [
        "Wer ist Bundeskanzler?",
        "wer ist zuhause",
        "Spiel das nochmal",
        "Waschmaschine starten",
        "Was steht auf Shopping List",
        "keine Milch auf Shopping List",
        "Pendant an?",
    ],
    "da": ["hvem er statsminister"],
    "es": ["quién está ganando", "reproduce eso otra vez"],
    "fr": ["qui est président", "joue la même chanson"],
    "it": ["chi c'è in finale", "riproduci qualcosa"],
    "nl": ["wie is de koning", "speel het opnieuw"],
    "pl": ["kto jest prezydentem", "odtwórz to jeszcze raz"],
    "pt": ["quem está a ganhar"],
    "sv": ["vem är i final"],
}


@pytest.mark.parametrize("language", GUESSES)
async def test_what_only_looks_right_gets_the_apology(hass, night, language):
    for text in GUESSES[language]:
        outcome = await night.say(text, language=language, room="kitchen")
        assert (text, outcome.by, outcome.effects) == (text, "nobody", [])
    assert not hass.data[TIMER_DATA].timers


async def test_what_is_understood_keeps_working(night):
    for language, text, effects in (
        ("en", "could you turn on the pendant?", [("light.kitchen", "on", {})]),
        ("en", "add milk to the shopping list", [("todo.shopping", "add", {"item": "milk"})]),
        ("de", "Milch auf Shopping List", [("todo.shopping", "add", {"item": "milch"})]),
        ("en", "play Let It Be", [("media_player.box", "play", {"query": "Let It Be"})]),
        ("de", "spiele Die Ärzte", [("media_player.box", "play", {"query": "Die Ärzte"})]),
        ("en", "set a timer for 5 minutes named pasta", []),
        ("en", "how much time is left on the pasta timer?", []),
        ("en", "turn off the pendant in 10 minutes", []),
        ("en", "brew time in 10 minutes", []),
        ("en", "Is the pendant on?", []),
    ):
        outcome = await night.say(text, language=language, room="kitchen")
        by = "eve" if text.startswith(("how", "Is")) else "matcher"
        assert (text, outcome.by, outcome.failed) == (text, by, False)
        assert outcome.effects == effects


async def test_a_real_place_is_answered_only_if_the_answer_is_right(hass, night):
    assert (await night.say("Who is home?")).speech == "Anna"
    assert (await night.say("is anyone at work")).speech == "No"
    hass.states.async_set("person.anna", "Work", {"friendly_name": "Anna"})
    assert (await night.say("is anyone at work")).by == "nobody"
    assert (await night.say("who is at Work")).speech == "Anna"
