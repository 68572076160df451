"""What a sentence asked to be told is part of its turn."""

import pytest

from custom_components.eve_assist.commands.learner.telling import tells_more
from custom_components.eve_assist.language.loader import LANGUAGES
from custom_components.eve_assist.model.decision import Reason, Utterance

from .house import House, off

LAMP = off("light.steh")
FOX = (
    "Once there was a fox who could not sleep. He counted the stars over the hill, then the boats"
    " on the lake and the owls in the wood, until the moon told him to close his eyes."
)
STORIES = {
    "en": "switch off the Stehlampe and read me a story",
    "de": "Stehlampe aus und lies mir eine Geschichte vor",
    "fr": "éteins Stehlampe et raconte une histoire",
    "es": "apaga Stehlampe y léeme un cuento",
    "it": "spegni Stehlampe e raccontami una favola",
    "nl": "Stehlampe uit en lees een verhaaltje voor",
    "pl": "zgaś Stehlampe i opowiedz bajkę",
    "pt": "desliga Stehlampe e conta uma história",
    "sv": "släck Stehlampe och läs en saga",
    "da": "sluk Stehlampe og læs en historie",
}


def tells(code, text, reply, **more):
    house = House(code)
    now = house.learner.situate(Utterance(text, code, house.now, "buero"), house)
    return tells_more(reply, (now.resolve(LAMP),), now, house.learner.corpus, **more)


@pytest.mark.parametrize("code", sorted(LANGUAGES))
def test_a_story_is_not_dropped_even_if_no_reply_was_recorded(code):
    house = House(code)
    house.llm(STORIES[code], LAMP, times=3)
    assert house.does(STORIES[code]) is Reason.NOT_REPEATABLE


def test_a_story_is_not_composed_away():
    house = House("en")
    for name, entity in (("Stehlampe", "light.steh"), ("Pendel", "light.kueche")):
        house.llm(f"{name} off read me a story", off(entity), times=2)
        house.llm(f"{name} off", off(entity), times=2)
    assert house.acts("Laterne off")
    assert not house.acts("Laterne off read me a story")
    assert not house.acts("Laterne off and read me a story")


@pytest.mark.parametrize(
    ("code", "text", "reply"),
    [
        ("en", "Stehlampe off and read me a story", "Once there was a badger."),
        ("en", "Stehlampe off read me a story", "Once there was a badger."),
        ("en", "Stehlampe off and pick a number", "The Stehlampe is off. 7!"),
        ("en", "name a planet and turn off the Stehlampe", "Stehlampe off, and Saturn."),
        ("en", "lamp off and give me a dinner idea", "The lamp is off. Try lasagne."),
        ("en", "Stehlampe off and is the Pumpe on", "Yes, the Pumpe is running."),
        ("en", "Stehlampe off and motivate me", ""),
        ("en", "Stehlampe off, motivational quote", "Fortune favours the bold."),
        ("en", "tuck me in", FOX),
        ("en", "Stehlampe off entertain the children", FOX),
        ("en", "good morning", "Good morning! It is 12 degrees outside."),
        ("de", "Stehlampe aus und motivier mich", "Erledigt. Du schaffst das!"),
        ("de", "Gutenachtgeschichte", "Es war einmal ein Dachs."),
        ("fr", "éteins Stehlampe et donne une idée de dîner", "C'est fait. Des lasagnes."),
        ("es", "apaga Stehlampe y elige un animal", "Hecho. El zorro."),
        ("nl", "Stehlampe uit en kies een dier", "Gedaan. De vos."),
        ("fi", "sammuta Stehlampe ja kerro satu", FOX),
    ],
)
def test_a_reply_that_was_asked_for_is_part_of_the_turn(code, text, reply):
    assert tells(code, text, reply)


@pytest.mark.parametrize(
    ("code", "text", "reply"),
    [
        ("en", "switch off the Stehlampe", f"Off it goes. That reminds me: {FOX}"),
        ("en", "lights off", f"The lights are off. That reminds me: {FOX}"),
        ("en", "go ahead and kill the lamp", "The lamp is now off. Anything else I can do?"),
        ("en", "I am going to bed, Stehlampe off", "Done. Have a restful night, you earned it!"),
        ("en", "Jarvis, Stehlampe off", "Of course. Darkness becomes you."),
        ("en", "Stehlampe off and good night", "It is off. Rest those weary eyes."),
        ("en", "movie time", "I dimmed the light. Grab some popcorn and enjoy the show!"),
        ("en", "story time", "OK, the light is off. Enjoy!"),
        ("de", "mach das Licht aus", f"Gern! Das Licht im Büro ist aus. {FOX}"),
        ("de", "sei so gut und mach die Stehlampe aus", "Gern, die Stehlampe ist ausgeschaltet."),
        ("de", "sag mal, mach die Stehlampe aus", "Klar. Jetzt wird es gemütlich."),
        ("fr", "éteins Stehlampe", "Voilà ! La pièce est plongée dans une douce pénombre."),
        ("es", "apaga Stehlampe", "¡Listo! Ahora la habitación está a oscuras. ¿Algo más?"),
        ("fi", "hei, sammuta Stehlampe", "Selvä, valo on nyt sammutettu. Hyvää yötä!"),
    ],
)
def test_a_chatty_confirmation_is_only_a_confirmation(code, text, reply):
    assert not tells(code, text, reply)


def test_an_automation_is_given_the_benefit_of_the_doubt():
    text = "Stehlampe off. The notification is your output."
    assert tells("en", text, "Time for bed, sleepyheads!", automated=True)
    assert not tells("en", "Stehlampe off", "It is off. Time for bed, sleepyheads!", automated=True)
