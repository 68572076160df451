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
    assert (await home.call("propose", text=READING, area_id="office"))[
        "reason"
    ] == "missing_evidence"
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
