"""A command for a running timer is composed from known words, and never from "timer" alone."""

import pytest

from custom_components.eve_assist.model.decision import Forward
from custom_components.eve_assist.model.plan import Scope, Step, Target

from .house import House, do, off, on

CANCEL = Step("intent.HassCancelTimer", Target(Scope.NONE))
PAUSE = Step("intent.HassPauseTimer", Target(Scope.NONE))


@pytest.fixture
def house():
    house = House()
    for text, step in (
        ("mach mal das Licht in der Küche an", on("kueche")),
        ("mach jetzt das Licht im Flur aus", off("flur")),
        ("mach mal das Licht im Büro aus", off("buero")),
        (
            "mach jetzt das Licht im Büro auf 20 Prozent",
            do("light.turn_on", "buero", brightness_pct=20),
        ),
        ("lösch den Timer", CANCEL),
        ("lösch mal den Timer", CANCEL),
        ("mach den Timer weg", CANCEL),
        ("pausier den Timer", PAUSE),
        ("pausier jetzt den Timer", PAUSE),
        ("mach mal den Timer auf Pause", PAUSE),
    ):
        house.llm(text, step, room="kueche")
    return house


@pytest.mark.parametrize(
    ("text", "step"), [("den Timer löschen", CANCEL), ("pausier bitte mal den Timer", PAUSE)]
)
def test_known_words_make_a_new_command(house, text, step):
    assert house.decide(text, "flur").plan == (step,)


def test_one_answer_is_enough_if_other_sentences_predict_it(house):
    house.llm("lösch doch den Timer", CANCEL, room="kueche")
    assert house.decide("lösch doch den Timer", "flur").plan == (CANCEL,)


def test_one_slip_of_the_llm_is_not_seconded(house):
    house.llm("stell den Timer", CANCEL, room="kueche")
    assert isinstance(house.decide("stell den Timer", "kueche"), Forward)


@pytest.mark.parametrize(
    "text",
    [
        "Timer",
        "mach den Timer",
        "mach den Timer an",
        "lösch den",
        "lösch das Licht",
        "lösch den Timer in der Küche",
        "lösch den Nudeltimer",
        "lösch alle Timer",
        "lösch den Timer nicht",
        "lösch den Timer in 5",
    ],
)
def test_anything_else_is_left_to_the_llm(house, text):
    assert isinstance(house.decide(text, "kueche"), Forward)


@pytest.mark.parametrize(
    ("text", "is_learned"),
    [
        ("halt den Timer an", True),
        ("halt bitte meinen Timer kurz an", True),
        ("halt, den anderen Timer", False),
        ("halt, Timer an", False),
    ],
)
def test_the_german_halt_is_a_verb_only_with_its_particle(house, text, is_learned):
    house.llm(text, PAUSE, room="kueche", times=2)
    assert house.decide(text, "kueche").plan == ((PAUSE,) if is_learned else ())
