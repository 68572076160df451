"""What is left of a proposal once it is held against the user's words."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from custom_components.eve_assist.extraction.checks.prompt import read_proposals
from custom_components.eve_assist.extraction.checks.statement import Material, check
from custom_components.eve_assist.memory.claims.admission import admit
from custom_components.eve_assist.memory.claims.ledger import Draft, Ledger
from custom_components.eve_assist.model.batch import Question, QueuedTurn
from custom_components.eve_assist.model.claim import Basis, Evidence, Statement, Writer

ZONE = ZoneInfo("Europe/Berlin")
WEDNESDAY = datetime(2026, 3, 4, 0, 30, tzinfo=ZONE)


def claim(text, at=WEDNESDAY - timedelta(days=1), turn_id=None):
    statement = Statement(text, Writer.ASKED, Evidence(Basis.QUOTE, at, "r", text, turn_id), "en")
    return admit(Draft(Ledger(), at), statement, "old")


def checked(said, quote=None, text="", asked=None, older=None, stored=(), **more):
    question = asked and Question("before", WEDNESDAY, asked)
    turn = QueuedTurn("turn", "root", "anna", WEDNESDAY, said, "en", answers=question)
    item = {"message": 7, "quote": quote or said, "text": text, "certain": True, "known": 1}
    (proposal,) = read_proposals({"memories": [item | more]})
    return check(proposal, Material([turn], [older] if older else [], stored, ZONE))


@pytest.mark.parametrize(
    ("said", "quote", "kept"),
    [
        ("Well, MY dog's name is Bello!", "my dog’s name is bello.", "MY dog's name is Bello!"),
        ("The freezer runs at -18", "The freezer runs at 18", "The freezer runs at -18"),
        ("The shelf is 2.5 m", "The shelf is 2", "The shelf is 2.5"),
        ("Sadly Mia can't swim", "Mia can", "Sadly Mia can't swim"),
        ("It is not true that I like fish", "I like fish", "It is not true that I like fish"),
        (
            "Es stimmt nicht, dass ich Fisch mag",
            "ich Fisch mag",
            "Es stimmt nicht, dass ich Fisch mag",
        ),
        ("I eat no meat on Fridays", "I eat no meat", "I eat no meat on Fridays"),
        ("Oma bleibt bis Freitag", "Oma bleibt", "Oma bleibt bis Freitag"),
        ("I am vegan, what can I cook?", "I am vegan", "I am vegan"),
        ("Ich mag Ka\u0308se", "Ich mag Käse", "Ich mag Ka\u0308se"),
        ("你好，我的狗叫小白。", "我的狗叫小白", "我的狗叫小白"),
    ],
)
def test_the_quote_is_stored_as_the_user_wrote_it(said, quote, kept):
    statement = checked(said, quote)
    assert (statement.evidence.quote, statement.text, statement.writer) == (kept, kept, "stated")


@pytest.mark.parametrize(
    ("said", "quote"),
    [
        ("My dog is called Bello", "My dog is called Rex"),
        ("I like catfish", "I like cat"),
        ("My dog is called Bello", "..."),
        ("My dog is called Bello", "Bello"),
        ("Is my dog called Bello?", "my dog called Bello"),
        ("Mia is allergic to nuts?", "Mia is allergic to nuts"),
        ("wann kommt die Müllabfuhr", "kommt die Müllabfuhr"),
    ],
)
def test_invented_words_fragments_and_questions_yield_nothing(said, quote):
    assert checked(said, quote) is None


@pytest.mark.parametrize(
    ("said", "text"),
    [
        ("Mia ist 7", "Mia is 7"),
        ("Mia is 7", "Mia is 8"),
        ("My sister is a vet", "My sister Julia is a vet"),
        ("My sister's dog is Rex", "My dog is Rex"),
        ("I do not like fish", "I like fish"),
        ("I like fish, not meat", "I not like fish"),
        ("I like her cake", "I like cake"),
        ("Tom teaches Mia", "Mia teaches Tom"),
        ("I like tea", "The user likes tea"),
    ],
)
def test_a_text_that_strays_gives_way_to_the_quote(said, text):
    assert checked(said, text=text).text == said


def test_a_pronoun_may_be_resolved_from_the_users_own_words():
    said = "I have a daughter, Mia. She is 7"
    resolved = checked(said, "She is 7", "Mia is 7")
    assert (resolved.text, resolved.writer) == ("Mia is 7", "stated")
    invented = checked(said, "She is 7", "Lena is 7")
    assert (invented.text, invented.writer) == ("She is 7", "heard")


def test_a_question_lends_its_words_but_no_names_and_no_facts():
    answer = checked("Bello", text="Mein Hund heißt Bello", asked="Wie heißt dein Hund?")
    assert (answer.text, answer.writer) == ("Mein Hund heißt Bello", "heard")
    assert checked("Seven", text="Rex is seven", asked="How old is Rex?") is None
    assert checked("Yes please", text="I like jazz", asked="Do you like jazz?") is None


@pytest.mark.parametrize(
    ("said", "quote"),
    [
        ("I think the bins go out on Monday", "the bins go out on Monday"),
        ("Angenommen, ich wohne in Bonn", "ich wohne in Bonn"),
        ("Tom said the roof leaks", "the roof leaks"),
        ("Tom wrote: Hello. The roof leaks.", "The roof leaks"),
        ('The song goes "I live in Paris"', "I live in Paris"),
        ("Translate this. I live in Paris.", "I live in Paris"),
        ("Dear all\n\nI live in Paris\nRegards", "I live in Paris"),
    ],
)
def test_doubtful_reported_and_pasted_words_are_only_heard(said, quote):
    assert checked(said, quote).writer == "heard"


def test_the_llms_own_doubt_counts():
    assert checked("I live on the moon", certain=False).writer == "heard"


def test_an_instruction_is_its_quote_and_must_sound_like_one():
    rule = checked("Always answer briefly", text="Answer briefly", kind="instruction")
    assert (rule.text, rule.writer) == ("Always answer briefly", "stated")
    assert checked("Turn on the lantern", kind="instruction").writer == "heard"


@pytest.mark.parametrize(
    ("said", "end"),
    [
        ("Grandma is staying until Friday", (3, 7)),
        ("Die Straße ist bis morgen gesperrt", (3, 6)),
        ("Ich habe bis zum 3. Mai Urlaub", (5, 4)),
        ("The pool is shut until April 2nd", (4, 3)),
        ("I work from Monday until Friday", None),
        ("Ich arbeite Montag bis Freitag", None),
        ("I was ill until Monday", None),
        ("Oma bleibt bis Freitag nächster Woche", None),
        ("Oma bleibt bis zum 31. Februar", None),
    ],
)
def test_an_end_is_read_only_where_it_is_clear(said, end):
    assert checked(said).valid_until == (end and datetime(2026, *end, tzinfo=ZONE))


@pytest.mark.parametrize(
    ("said", "relation", "links"),
    [
        ("I live in Hamburg", "corrects", ["supersedes"]),
        ("I have moved to Hamburg", "corrects", ["supersedes"]),
        ("My cat likes tuna", "corrects", ["contradicts"]),
        ("I live in Berlin near the zoo", "refines", ["refines"]),
        ("I live near the zoo", "refines", []),
        ("I live in Hamburg until Friday", "corrects", []),
        ("I live in Hamburg", "same", []),
        ("I do not live in Berlin", "same", []),
    ],
)
def test_a_relation_needs_the_users_words_behind_it(said, relation, links):
    statement = checked(said, older=claim("I live in Berlin"), relation=relation)
    assert ([each.link for each in statement.relations], statement.supports) == (links, None)


def test_an_old_turn_does_not_correct_a_newer_claim():
    newer = claim("I live in Berlin", WEDNESDAY + timedelta(days=1))
    assert checked("I live in Hamburg", older=newer, relation="corrects") is None


def test_what_a_tool_stored_in_the_turn_is_not_stored_again():
    said, stored = "I keep bees and I play the cello", [claim("Anna keeps bees", turn_id="turn")]
    assert checked(said, "I keep bees", stored=stored) is None
    assert checked(said, "I play the cello", stored=stored).text == "I play the cello"
