"""The memory with the LLM off, or with none."""

from homeassistant.util import dt as dt_util
import pytest

from custom_components.eve_assist.language.replies import Reply, say

from ..fake_llm import refuse
from ..household import EVE, LLM, on
from ..pipeline import Pipeline

BUILT_IN = "conversation.home_assistant"
KEY = "the spare key is with Mrs Okafor"
either_agent = pytest.mark.parametrize("llm_agent", [LLM, BUILT_IN])

# A claim, a question on it, one that shares a word, the wish to forget it, and a yes.
TALKS = {
    "en": "my passport is in the safe|where is my passport|how much is a passport?"
    "|forget that my passport is in the safe|Yes, please.",
    "de": "der Ersatzschlüssel bei Frau Okafor liegt|Wo ist der Ersatzschlüssel?"
    "|Wo ist der Autoschlüssel?|Vergiss, dass der Ersatzschlüssel bei Frau Okafor ist|ja bitte",
    "nl": "de reservesleutel ligt bij Okafor|waar is de reservesleutel?"
    "|wat kost een reservesleutel?|vergeet dat de reservesleutel bij Okafor ligt|ja",
    "fr": "la clé de secours est chez Okafor|où se trouve la clé de secours ?"
    "|qu'est-ce qu'une clé de sol ?|oublie que la clé de secours est chez Okafor|oui merci",
    "es": "la llave de repuesto está en el cajón|¿dónde está la llave de repuesto?"
    "|¿qué es una llave?|olvida que la llave de repuesto está en el cajón|sí, olvídalo",
    "it": "la chiave di scorta è da Okafor|dov'è la chiave di scorta?"
    "|cos'è la chiave di violino?|dimentica che la chiave di scorta è da Okafor|sì",
    "pt": "a chave reserva está com Okafor|onde fica a chave reserva?"
    "|o que é uma chave?|esquece que a chave reserva está com Okafor|sim",
    "pl": "zapasowy klucz jest u sąsiadki|gdzie jest zapasowy klucz?"
    "|co to jest klucz wiolinowy?|zapomnij, że zapasowy klucz jest u sąsiadki|tak",
    "sv": "reservnyckeln ligger hos Okafor|var är reservnyckeln?"
    "|vad kostar reservnyckeln?|glöm att reservnyckeln ligger hos Okafor|ja tack",
    "da": "ekstranøglen er hos Okafor|hvor ligger ekstranøglen?"
    "|hvad koster ekstranøglen?|glem at ekstranøglen er hos Okafor|ja tak",
}


@pytest.fixture(autouse=True)
def llm_is_off(bare_home):
    bare_home.llm.before = refuse


@either_agent
async def test_each_language_recalls_and_forgets(home):
    for code, talk in TALKS.items():
        claim, question, other, wish, yes = talk.split("|")
        home.hass.config.language = code
        await home.call("remember", text=claim)
        answer = await home.say(question, language=code)
        assert claim in answer.speech, code
        assert str(dt_util.now().year) in answer.speech
        assert (await home.say(other, language=code)).failed, code
        asked = await home.say(wish, language=code)
        assert claim in asked.speech, code
        assert asked.result.continue_conversation
        assert len(await home.claims()) == 1
        done = await home.say(yes, language=code, follows=True)
        assert done.speech == say(Reply.FORGOTTEN, code)
        assert (await home.claims(), home.files_with(claim)) == ([], [])


@either_agent
async def test_a_changed_fact_is_acknowledged_and_read_out(home, hass_ws_client):
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    for fact in (KEY, "the spare key is in the shed"):
        assert "I will remember" in await pipeline.speak(f"remember that {fact}", "hall")
    speech = await pipeline.speak("where is the spare key?", "kitchen")
    assert ("shed" in speech, "Okafor" in speech) == (True, False)


async def test_only_a_clear_match_is_read_out(home):
    for fact in (
        KEY,
        "Mia is allergic to nuts",
        "Mia is allergic to milk",
        "the weather in Scotland is wet",
        "the dog is called Rex",
        "the plumber is Mr Novak",
        "the bins go out on Monday",
        "the red folder of Tom is in the attic",
        "the red folder of Eva is in the cellar",
        "the aquarium pump is noisy",
    ):
        await home.call("remember", text=fact)
    for question, words in {
        "what is Mia allergic to?": ("milk", "nuts"),
        "what is the dog's name?": ("Rex",),
        "who is our plumber?": ("Novak",),
        "when do the bins go out": ("Monday",),
        "do you remember where the spare key is?": ("Okafor",),
        "where is Eva's red folder?": ("cellar",),
    }.items():
        speech = (await home.say(question)).speech
        assert all(word in speech for word in words), question
    for question in (
        "what key is Yesterday written in?",
        "where is the car key?",
        "where is Mia?",
        "who is Mia?",
        "who is a plumber?",
        "how is the weather?",
        "where is the red folder?",
        "can you turn on the aquarium pump?",
        "the spare key",
    ):
        assert (await home.say(question)).failed, question


async def test_it_keeps_to_the_speakers_scope(home, anna, ben):
    await home.say(f"remember that {KEY}", user=ben)
    for others in ({"user": anna}, {"room": "hall"}):
        for sentence in ("where is the spare key?", "forget the spare key"):
            assert "Okafor" not in (await home.say(sentence, **others)).speech
    assert "Okafor" in (await home.say("where is the spare key?", user=ben)).speech


async def test_only_an_admin_forgets_for_the_household(home, ben):
    await home.call("remember", text=KEY)
    assert "administrator" in (await home.say(f"forget that {KEY}", user=ben)).speech
    await home.say("yes", user=ben, follows=True)
    assert len(await home.claims()) == 1


async def test_a_wish_takes_only_the_claim_that_it_repeats(home):
    for fact in ("I like tea", "I like teaching", "I like green tea"):
        await home.call("remember", text=fact)
    assert "nothing like that" in (await home.say("forget that I like rum")).speech
    assert (await home.say("don't forget the tea")).failed
    await home.say("could you please forget that I like tea")
    await home.say("yes", follows=True)
    assert [c["text"] for c in await home.claims()] == ["I like teaching", "I like green tea"]


async def test_a_shared_i_is_not_the_listener(home, anna, ben):
    await home.say("remember for everyone that my passport is in the safe", user=anna)
    assert (await home.say("where is my passport?", user=ben)).failed
    assert "safe” (Anna)" in (await home.say("where is Anna's passport?", user=ben)).speech
    assert "safe” (Anna)" in (await home.say("where is my passport?", room="hall")).speech


async def test_refusing_to_forget_is_no_objection_to_the_last_command(home):
    command = "ignite the floor lamp"
    home.llm.before = None
    await home.learn(command, on("Floor Lamp"))
    await home.call("remember", text=KEY)
    home.llm.before = refuse
    await home.later(on=False)
    assert (await home.say(command)).by == "eve"
    assert KEY in (await home.say(f"forget that {KEY}", follows=True)).speech
    await home.say("no, that's wrong", follows=True)
    await home.later(on=False)
    assert (await home.say(command)).by == "eve"
    assert len(await home.claims()) == 1
