"""Questions are learned and answered in every language that has a file."""

from pathlib import Path
from string import Formatter

from homeassistant.util import dt as dt_util
import pytest
import yaml

from custom_components.eve_assist.language.loader import LANGUAGES, by_language
from custom_components.eve_assist.language.text import read
from custom_components.eve_assist.model.experience import Experience, Source
from custom_components.eve_assist.model.question import Asked, Asks, Clue, Query, Where
from custom_components.eve_assist.questions.learner.words import OPPOSITE, question_words

from ..household import LOOK
from .test_answers import learn_warmth, put

SENTENCES = yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_text())
REPORTS = by_language("reports")


@pytest.mark.parametrize("code", sorted(LANGUAGES))
async def test_a_value_and_a_state_are_learned_and_the_past_is_not(flat, code):
    sentences = SENTENCES[code]
    value, reply = sentences["value"]
    state, if_open, if_closed = sentences["state"]
    await learn_warmth(flat, value, reply, language=code)
    await learn_warmth(flat, sentences["past"], reply, language=code)
    for is_open, says in ((True, if_open), (False, if_closed)):
        put(flat, "binary_sensor.kitchen", is_open)
        await flat.say(state.format("kitchen"), LOOK, says=says, language=code)
    put(flat, "binary_sensor.bedroom", True)
    answers = [await flat.say(text.format("bedroom"), language=code) for text in (value, state)]
    assert [each.speech for each in answers] == sentences["answers"]
    assert (await flat.say(sentences["past"].format("bedroom"), language=code)).by == "llm"


@pytest.mark.parametrize("code", sorted(LANGUAGES))
def test_every_answer_has_its_placeholders_and_its_own_state(code):
    def placeholders(text):
        return {name for _, name, _, _ in Formatter().parse(text) if name}

    for key, english in REPORTS["en"].items():
        assert placeholders(REPORTS[code][key]) == placeholders(english), key
    words = question_words(code)
    for state, opposite in OPPOSITE.items():
        for key in (f"is_{state}", f"all_{state}"):
            said = REPORTS[code][key].replace("ö", "oe").replace("ä", "ae")
            assert words.states_in(said, (state, opposite)) == [state], key


async def test_a_wording_can_be_given_as_proven(flat):
    clue = Clue(Query(Asks.VALUE, Where.ROOM, "sensor", "temperature"))
    asked = Asked("how it toasty {room} ?", (clue,), is_proven=True)
    text = "How toasty is it in the {room}?"
    given = Experience("given", "given", dt_util.now(), text, "en", Source.LLM, asked=asked)
    await flat.eve.commands.async_observe(given)
    assert (await flat.say("How toasty is it in the bedroom?")).speech.endswith(" 20 °C.")


@pytest.mark.parametrize(
    ("code", "advice", "about_the_list"),
    [
        ("da", "Skal vi lufte ud i køkkenet?", "Skal vi købe mælk?"),
        ("de", "Muss ich in der Küche lüften?", "Muss ich noch Milch kaufen?"),
        ("en", "Do I need to air the kitchen?", "Do I need to buy milk?"),
        ("es", "¿Hay que ventilar la cocina?", "¿Hay que comprar leche?"),
        ("fr", "Faut-il aérer la cuisine ?", "Faut-il acheter du lait ?"),
        ("it", "Devo arieggiare la cucina?", "Devo comprare il latte?"),
        ("nl", "Moet ik luchten in de keuken?", "Moet ik nog melk kopen?"),
        ("pl", "Czy trzeba wywietrzyć kuchnię?", "Czy trzeba kupić mleko?"),
        ("pt", "Preciso de arejar a cozinha?", "Preciso de comprar leite?"),
        ("sv", "Måste jag vädra i köket?", "Måste jag köpa mjölk?"),
    ],
)
def test_asking_what_has_to_be_done_is_asking_for_advice(code, advice, about_the_list):
    words = question_words(code)
    assert words.finds("beyond", " ".join(read(advice).words))
    assert not words.finds("beyond", " ".join(read(about_the_list).words))
