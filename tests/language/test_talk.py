"""Which replies wait for an answer."""

import pytest

from custom_components.eve_assist.language.loader import LANGUAGES
from custom_components.eve_assist.language.talk import (
    answers_offer,
    answers_with_secret,
    last_question,
)

# Offers; a question that only looks like one; a way to decline.
OFFERS = {
    "en": (
        (
            "Anything else?|Is there anything else you'd like me to help you with?|How can I help?"
            "|Will that be all?|What else can I do for you today?|Done, anything else? 😊"
        ),
        "Anything else for the shopping list?",
        "No thanks, that's all.",
    ),
    "de": (
        (
            "Sonst noch etwas?|Kann ich sonst noch etwas für dich tun?|Wie kann ich dir helfen?"
            "|Gibt es noch etwas, wobei ich Ihnen behilflich sein kann?|Noch was?|War das alles?"
        ),
        "Soll ich noch etwas ausschalten?",
        "Nein danke, das war's.",
    ),
    "fr": (
        (
            "Autre chose ?|Puis-je faire autre chose pour vous ?|Comment puis-je vous aider ?"
            "|Y a-t-il autre chose que je puisse faire ?|Avez-vous besoin d'autre chose ?"
        ),
        "La lampe ou autre chose ?",
        "Non merci, c'est tout.",
    ),
    "es": (
        "¿Algo más?|¿Hay algo más en lo que pueda ayudarte?|¿En qué puedo ayudarte?",
        "¿Añado algo más a la lista?",
        "No, gracias.",
    ),
    "it": (
        "Serve altro?|C'è qualcos'altro che posso fare per te?|Come posso aiutarti?",
        "Quale altra luce?",
        "No grazie, basta così.",
    ),
    "nl": (
        "Nog iets?|Kan ik nog ergens anders mee helpen?|Anders nog iets?",
        "Moet er nog iets op de lijst?",
        "Nee, dank je.",
    ),
    "pl": (
        "Coś jeszcze?|Czy mogę jeszcze w czymś pomóc?|W czym mogę pomóc?",
        "Dodać coś jeszcze do listy?",
        "Nie, dziękuję.",
    ),
    "pt": (
        "Mais alguma coisa?|Posso ajudar em algo mais?|Como posso ajudar?",
        "Mais alguma luz?",
        "Não, obrigado.",
    ),
    "sv": (
        "Något mer?|Finns det något annat jag kan hjälpa dig med?",
        "Ska jag släcka något mer?",
        "Nej tack.",
    ),
    "da": (
        "Ellers andet?|Er der andet, jeg kan hjælpe med?",
        "Skal jeg slukke andet?",
        "Nej tak.",
    ),
}


@pytest.mark.parametrize("code", sorted(LANGUAGES))
def test_anything_else_asks_for_nothing(code):
    offers, question, declined = OFFERS[code]
    for offer in offers.split("|"):
        assert not last_question(f"OK. {offer}", code, listens=True), offer
        assert last_question(f"{question} {offer}", code) == question
        assert answers_offer(offer, declined, code)
    assert not answers_offer(question, declined, code)


@pytest.mark.parametrize(
    ("code", "reply", "question"),
    [
        ("en", "Sure. Which lamp? Please name one.", "Which lamp?"),
        ("en", "**Which lamp?**\n- Desk\n- Floor", "**Which lamp?"),
        ("en", "Is 21.5 right? 🙂", "Is 21.5 right?"),
        ("en", "Milk, eggs, or anything else?", "Milk, eggs, or anything else?"),
        ("en", "The lamp, or something else?", "The lamp, or something else?"),
        ("de", "Welche Lampe? Ich kenne zwei.", "Welche Lampe?"),
        ("fr", "Dans quelle pièce ? 😊", "Dans quelle pièce ?"),
        ("es", "Vale. ¿Cuál? Hay dos.", "¿Cuál?"),
        ("el", "Ποιο φως; Έχω δύο.", "Ποιο φως?"),
        ("zh", "哪个灯？请告诉我。", "哪个灯？"),
        ("en", "See https://example.org/?a=1 for more.", ""),
        ("en", 'Playing "Where Is My Mind?" by the Pixies.', ""),
        ("en", "The lamp is off; the fan is on.", ""),
        ("de", "Erledigt. Anything else?", ""),
    ],
)
def test_a_question_counts_wherever_it_stands(code, reply, question):
    assert last_question(reply, code) == question


def test_an_agent_that_listens_needs_no_mark():
    assert last_question("Sure. Name the room.", "en", listens=True) == "Name the room."
    assert not last_question("Sure. Name the room.", "en")


def test_an_objection_is_no_answer_to_an_offer():
    assert not answers_offer("Anything else?", "No, the desk lamp", "en")


@pytest.mark.parametrize(
    "reply",
    ["What is the PIN? Say it slowly.", "Wie lautet der Code? 🔒", "Quel est le code ? Merci."],
)
def test_the_answer_to_a_question_for_a_code_is_a_secret(reply):
    assert answers_with_secret(reply, "4711")
    assert not answers_with_secret("How many steps? Just guess.", "4711")
