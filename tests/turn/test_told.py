from homeassistant.helpers import entity_registry as er
import pytest

from ..household import EVE, lights, off, on
from ..pipeline import Pipeline

READING = "reading light on"
DESK = "the reading light is the Desk Lamp"


def dim(name, percent):
    return "HassLightSet", {"name": name, "brightness": percent}


async def refuse():
    raise ConnectionError


async def test_a_new_meaning_reaches_the_llm_until_it_is_forgotten(home, hass_ws_client):
    pipeline = await Pipeline.create(home, hass_ws_client, EVE)
    await home.learn(READING, on("Floor Lamp"), room="office")
    home.llm.calls = [("remember", {"quote": DESK})]
    await pipeline.speak(f"From now on {DESK}", "office")
    await home.reload()
    assert (await home.call("propose", text=READING, area_id="office"))["reason"] == "held_by_claim"
    home.llm.calls = [on("Desk Lamp")]
    for _ in range(3):
        home.effects.clear()
        await pipeline.speak(READING, "office")
        assert [effect[0] for effect in home.effects] == ["light.office"]
        assert DESK in home.llm.prompt
    # One slip of the LLM does not bring the old plan back.
    await home.say(READING, on("Floor Lamp"), room="office")
    assert (await home.say(READING, on("Desk Lamp"), room="office")).by == "llm"
    await home.call("review_claim", id=(await home.claims())[0]["id"], verdict="retire")
    said = await home.say(READING, room="office")
    assert (said.by, said.did[0][0]) == ("eve", "light.floor_lamp")


@pytest.mark.parametrize(
    ("language", "sentence", "claim"),
    [
        ("en", "set my usual brightness", "my usual brightness is 30 percent"),
        ("en", "floor lamp on", "I like the Floor Lamp at 30 percent"),
        ("en", "floor lamp on", "Never set the Floor Lamp above 30 percent"),
        ("en", "make it cosy", "cosy means 20 percent"),
        ("en", "make it cosy", "cosy means red"),
        ("en", "movie time", "for movie time the sofa corner gets blue light"),
        ("en", "good night", "When I say good night, use the Lantern"),
        ("de", "schalte das Leselicht ein", "Das Leselicht ist ab jetzt die Desk Lamp"),
        ("de", "stell meine übliche Helligkeit ein", "Meine übliche Helligkeit ist 30 Prozent"),
        ("nl", "leeslamp aan", "de leeslamp is de Desk Lamp"),
        ("fr", "allume la lampe de lecture", "la lampe de lecture est la Desk Lamp"),
        ("es", "pon mi brillo habitual", "mi brillo habitual es 30 por ciento"),
        ("it", "accendi la luce da lettura", "la luce da lettura è la Desk Lamp"),
        ("pt", "liga a luz de leitura", "a luz de leitura é a Desk Lamp"),
        ("pl", "ustaw moją ulubioną jasność", "moja ulubiona jasność to 30 procent"),
        ("sv", "tänd läslampan", "läslampan är Desk Lamp"),
        ("da", "tænd læselampen", "læselampen er Desk Lamp"),
    ],
)
async def test_what_was_told_is_not_overruled_even_with_the_llm_off(
    home, anna, language, sentence, claim
):
    speaker = {"language": language, "user": anna}
    await home.learn(sentence, dim("Floor Lamp", 70), **speaker)
    assert (await home.say(sentence, **speaker)).by == "eve"
    await home.later()
    await home.call("remember", anna, text=claim)
    home.llm.before = refuse
    assert (await home.say(sentence, **speaker)).by != "eve"


async def test_a_private_claim_changes_nothing_for_others(home, anna, ben):
    await home.learn(READING, on("Floor Lamp"))
    await home.call("remember", anna, text=DESK)
    for _ in range(3):
        assert (await home.say(READING, on("Desk Lamp"), user=anna)).by == "llm"
    said = await home.say(READING, user=ben)
    assert (said.by, said.did[0][0]) == ("eve", "light.floor_lamp")


async def test_a_claim_still_counts_once_its_device_is_renamed(home):
    await home.learn(READING, on("Floor Lamp"))
    await home.call("remember", text=DESK)
    er.async_get(home.hass).async_update_entity("light.office", name="Anglepoise")
    await home.settle()
    home.llm.before = refuse
    assert (await home.say(READING)).did == []


async def test_unrelated_facts_cost_nothing(home):
    commands = {
        "office lights on": lights("on", "Office"),
        "desk lamp off": off("Desk Lamp"),
        "kitchen lights on": lights("on", "Kitchen"),
    }
    for sentence, call in commands.items():
        await home.learn(sentence, call)
    for fact in (
        "Dad works at the office",
        "the desk lamp was a gift",
        "the desk lamp cost 30 euros",
        "the kitchen is painted green",
        "Mia is afraid of bright lights",
        "my usual brightness is 30 percent",
        DESK,
    ):
        await home.call("remember", text=fact)
    for sentence in commands:
        await home.later()
        assert (await home.say(sentence)).by == "eve", sentence


@pytest.mark.parametrize(
    ("language", "sentence", "fact"),
    [
        ("en", "reading light on", "my reading glasses are in the blue case"),
        ("en", "movie time", "the movie tickets are in the red folder"),
        ("en", "movie time", "the movie club has 12 members"),
        ("de", "großes Licht an", "der große Koffer im Keller ist blau"),
    ],
)
async def test_another_things_colour_or_number_leaves_nobody_in_the_dark(
    home, language, sentence, fact
):
    await home.learn(sentence, on("Floor Lamp"), language=language)
    await home.call("remember", text=fact)
    home.llm.before = refuse
    said = await home.say(sentence, language=language)
    assert (said.by, len(said.did)) == ("eve", 1)


async def test_a_faint_doubt_costs_one_answer_and_never_the_light(home):
    await home.learn("ignite the desk lamp", on("Desk Lamp"))
    await home.call("remember", text="the desk lamp is red")
    home.llm.before = refuse
    said = await home.say("ignite the desk lamp")
    assert (said.by, len(said.did)) == ("eve", 1)
    home.llm.before = None
    await home.later()
    assert (await home.say("ignite the desk lamp", on("Desk Lamp"))).by == "llm"
    await home.reload()
    assert (await home.say("ignite the desk lamp")).by == "eve"


@pytest.mark.parametrize(
    ("order", "then"),
    [("Never dim the Desk Lamp", "eve"), ("Never use the Desk Lamp after midnight", "llm")],
)
async def test_one_answer_settles_an_instruction_without_a_condition(home, anna, order, then):
    await home.learn("ignite the desk lamp", on("Desk Lamp"), user=anna)
    await home.say(f"Remember: {order}", user=anna)
    assert (await home.say("ignite the desk lamp", on("Desk Lamp"), user=anna)).by == "llm"
    assert (await home.say("ignite the desk lamp", on("Desk Lamp"), user=anna)).by == then


async def test_a_taught_phrase_yields_until_it_is_taught_again(home):
    lamp = {"entity_id": "light.floor_lamp"}
    await home.teach(READING, "light.turn_on", lamp)
    await home.call("remember", text=DESK)
    assert (await home.say(READING, on("Desk Lamp"))).by == "llm"
    assert "light.turn_on" in home.llm.prompt
    await home.teach(READING, "light.turn_on", lamp)
    assert (await home.say(READING)).by == "eve"


@pytest.mark.parametrize(
    ("language", "name", "request_", "nickname"),
    [
        ("de", "Stehlampe", "Merk dir, mit Sofalicht meine ich die Stehlampe", "Sofalicht"),
        ("de", "Stehlampe", "merk dir mit dem Sofalicht meine ich die Stehlampe", "Sofalicht"),
        ("de", "Stehlampe", "Merk dir, dass ich mit Funzel die Stehlampe meine.", "Funzel"),
        ("en", "Uplighter", "Remember that by sofa light I mean the uplighter", "sofa light"),
        ("en", "Uplighter", "Remember, we call the uplighter the beacon", "beacon"),
        ("nl", "Staande lamp", "Onthoud, met banklicht bedoel ik de staande lamp", "banklicht"),
        ("fr", "Lampadaire", "Retiens que par liseuse je veux dire le lampadaire", "liseuse"),
        (
            "es",
            "Lámpara de pie",
            "Recuerda que con farolito me refiero a la lámpara de pie",
            "farolito",
        ),
        (
            "it",
            "Piantana",
            "Ricorda che con luce del divano intendo la piantana",
            "luce del divano",
        ),
        ("pt", "Candeeiro", "Lembra-te que com luz do sofá quero dizer o candeeiro", "luz do sofá"),
        (
            "pl",
            "Lampa stojąca",
            "Zapamiętaj, że mówiąc żyrafa mam na myśli lampę stojącą",
            "żyrafa",
        ),
        ("sv", "Golvlampa", "Kom ihåg att med soffljuset menar jag golvlampan", "soffljuset"),
        ("da", "Standerlampe", "Husk, med sofalys mener jeg standerlampen", "sofalys"),
    ],
)
async def test_a_nickname_is_given_without_the_llm(home, ben, language, name, request_, nickname):
    await home.add("light.tall", name, "office")
    home.llm.before = refuse
    assert (await home.say(request_, language=language, user=ben)).by == "eve"
    learner = await home.eve.commands.async_learner(language)
    (meant,) = learner.hear(nickname, home.eve.home).tokens[0].names
    assert meant.id == home.eve.home.key_of("light.tall")


async def test_a_nickname_works_at_once_and_goes_with_its_claim(home, hass_ws_client):
    pipeline = await Pipeline.create(home, hass_ws_client, EVE, prefer_local=False)
    for name in ("Lantern", "Pendant", "Desk Lamp", "Floor Lamp"):
        await home.learn(f"turn on the {name}", on(name))
        await home.learn(f"turn off the {name}", off(name))
    await home.learn("turn on the beacon", on("Lantern"))
    home.llm.before = refuse
    for name, entity_id in (("floor lamp", "light.floor_lamp"), ("pendant", "light.kitchen")):
        await home.later(on=False)
        await pipeline.speak(f"Remember that by beacon I mean the {name}", "hall")
        await home.reload()
        said = await home.say("turn on the beacon")
        assert (said.by, [did[0] for did in said.did]) == ("eve", [entity_id])
    for claim in await home.claims():
        await home.call("forget", id=claim["id"])
    await home.later(on=False)
    assert (await home.say("turn on the beacon")).did[0][0] == "light.hall"


async def test_a_sentence_with_a_nickname_is_learned(home):
    await home.say("Remember that by beacon I mean the floor lamp")
    await home.learn("ignite the beacon", on("Floor Lamp"))
    assert (await home.say("ignite the beacon")).by == "eve"


@pytest.mark.parametrize("words", ["my reading light", "light", "desk lamp"])
async def test_what_is_no_nickname_stays_the_speakers_own(home, ben, words):
    await home.say(f"Remember that by {words} I mean the floor lamp", user=ben)
    assert [claim["scope"] for claim in await home.claims(ben)] == ["user"]
