"""The promises, for households made up from a fixed seed."""

import unicodedata

from hypothesis import HealthCheck, given, settings, strategies as st

from custom_components.eve_assist.commands.learner.learner import Learner
from custom_components.eve_assist.model.decision import Forward
from custom_components.eve_assist.model.experience import Feedback, Verdict
from custom_components.eve_assist.store.codec import decode_experience, encode

from .house import AREAS, House, off, on

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
FORMS = ("Licht {} {}", "mach {} {}", "schalte das Licht im {} {}", "{} Funzel {}")
WAYS = {"an": on, "ein": on, "aus": off}
VETOES = ("nicht", "nie", "morgen", "später", "außer", "wenn", "falls", "warum", "in 5 Minuten")


@st.composite
def commands(draw):
    form, area, way = (draw(st.sampled_from(list(each))) for each in (FORMS, AREAS, WAYS))
    return form.format(AREAS[area], way), WAYS[way](area)


histories = st.lists(commands(), min_size=8, max_size=40)


def lived(history):
    house = House()
    for text, step in history:
        house.llm(text, step)
    return house


def inserted(text, word, at):
    words = text.split()
    return " ".join([*words[:at], word, *words[at:]])


@seeded
@given(
    histories,
    commands(),
    st.sampled_from(
        [
            str.upper,
            str.lower,
            lambda t: f" {t}!",
            lambda t: t.replace("ü", "ue").replace(" ", "-"),
            lambda t: unicodedata.normalize("NFD", t),
        ]
    ),
)
def test_third_time_is_local_in_any_spelling(history, command, respell):
    house = lived([*history, command, command])
    assert house.does(respell(command[0])) == house.effects(command[1])


@seeded
@given(histories, commands())
def test_what_is_composed_is_what_the_llm_would_do(history, command):
    house = lived(history)
    assert not house.acts(command[0]) or house.does(command[0]) == house.effects(command[1])


@seeded
@given(histories, commands(), st.text("qxyzj", min_size=3, max_size=9), st.integers(0, 6))
def test_sentence_with_an_unknown_word_is_never_composed(history, command, word, at):
    assert not lived(history).acts(inserted(command[0], word, at))


@seeded
@given(histories, commands(), st.sampled_from(VETOES), st.integers(0, 6))
def test_vetoed_sentence_never_runs_however_often_the_llm_acted(history, command, word, at):
    house, text = lived(history), inserted(command[0], word, at)
    house.llm(text, command[1], times=4)
    assert not house.acts(text)


@seeded
@given(histories, commands(), st.sampled_from([Verdict.SUSPEND, Verdict.REFUTE]))
def test_corrected_plan_is_not_used_whatever_else_backs_it(history, command, verdict):
    house = lived([*history, command])
    last = house.experiences[-1]
    house.learner.judge(last, Feedback(last.id, verdict, last.at))
    assert not house.acts(command[0])


@seeded
@given(
    st.lists(st.tuples(commands(), commands(), st.integers(0, 9)), min_size=8, max_size=40),
    st.lists(commands(), min_size=10, max_size=10),
    st.randoms(use_true_random=False),
)
def test_rebuilding_from_the_store_gives_the_same_decisions(history, probes, random):
    house, verdicts = House(), []
    for (text, step), (_, mistake), luck in history:
        house.llm(text, step if luck else mistake)
        house.decide(text)
        if luck > 7:
            last = house.experiences[-1]
            verdicts.append((last, Feedback(last.id, random.choice(list(Verdict)), last.at)))
            house.learner.judge(*verdicts[-1])
    now, live = house.now, [house.decide(text) for text, _ in probes]

    house.now, house.learner = now, Learner(house.learner.language)
    for experience in random.sample(house.experiences, len(house.experiences)):
        stored = decode_experience(encode(experience))
        assert stored == experience
        house.learner.add(stored)
    for verdict in verdicts:
        house.learner.judge(*verdict)
    assert [house.decide(text) for text, _ in probes] == live


@seeded
@given(histories, st.text(max_size=400))
def test_any_text_gets_a_decision(history, text):
    house = lived(history)
    house.llm(text)
    assert isinstance(house.decide(text), Forward)
