"""What counts as an objection to the last action, and what is only talk."""

from pathlib import Path

import pytest
import yaml

from custom_components.eve_assist.commands.learner.objections import (
    Objection,
    Occasion,
    is_undo,
    objection_in,
    objection_shown,
)
from custom_components.eve_assist.model.decision import Utterance

from .house import House, do, off, on

SENTENCES = yaml.safe_load(Path(__file__).with_name("objections.yaml").read_text(encoding="utf-8"))
LAMP = on("light.steh")
OTHER_LAMP = on("light.buero")


def cases(key):
    return [(code, text) for code, groups in SENTENCES.items() for text in groups[key]]


def situate(code, text):
    house = House(code)
    return house.learner.situate(Utterance(text, code, house.now), house)


def objection(code, text, step=LAMP, **occasion):
    now = situate(code, text)
    return objection_in(now.heard, Occasion((now.resolve(step),), **occasion))


@pytest.mark.parametrize(("code", "text"), cases("clear"))
def test_clear_objection(code, text):
    assert objection(code, text) is Objection.CLEAR


@pytest.mark.parametrize(("code", "text"), cases("heard"))
def test_objection_that_spares_a_taught_phrase(code, text):
    assert objection(code, text) in (Objection.HALT, Objection.LIKELY)


@pytest.mark.parametrize(("code", "text"), cases("talk"))
def test_talk_is_no_objection(code, text):
    assert objection(code, text) <= Objection.HINT


@pytest.mark.parametrize(("code", "text"), cases("undo"))
def test_undo_beside_an_objection(code, text):
    assert is_undo(situate(code, text).heard)


@pytest.mark.parametrize(("code", "text"), cases("no_undo"))
def test_sentence_that_wants_more_or_less_than_an_undo(code, text):
    assert not is_undo(situate(code, text).heard)


@pytest.mark.parametrize(
    ("code", "text"), [("en", "stop"), ("de", "halt"), ("fr", "arrête"), ("sv", "stopp")]
)
def test_stopping_a_blind_is_no_objection(code, text):
    assert objection(code, text, do("cover.close_cover", "cover.buero")) is Objection.NONE


@pytest.mark.parametrize(
    ("code", "text"), [("en", "no"), ("de", "nein"), ("nl", "nee"), ("es", "no")]
)
@pytest.mark.parametrize(
    "occasion", [{"was_asked": True}, {"after_talk": True}, {"promptly": False}]
)
def test_bare_no_may_be_about_something_else(code, text, occasion):
    assert objection(code, text, **occasion) <= Objection.HINT


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("no, that's wrong", Objection.HINT),
        ("I meant the Flur", Objection.HINT),
        ("that was the wrong lamp", Objection.LIKELY),
        ("that's wrong, undo", Objection.CLEAR),
    ],
)
def test_after_a_question_the_answer_may_be_what_is_wrong(text, expected):
    assert objection("en", text, after_talk=True, after_question=True) is expected


@pytest.mark.parametrize(
    ("text", "said", "steps", "expected"),
    [
        ("by the sofa", Objection.NONE, [off("light.steh"), OTHER_LAMP], Objection.LIKELY),
        ("oops, by the sofa", Objection.HINT, [off("light.steh"), OTHER_LAMP], Objection.CLEAR),
        ("oops", Objection.HINT, [off("light.steh")], Objection.LIKELY),
        ("the Strahler", Objection.NONE, [OTHER_LAMP], Objection.LIKELY),
        ("and the Strahler", Objection.NONE, [OTHER_LAMP], Objection.NONE),
        ("oops, the Flur is dark", Objection.HINT, [on("flur")], Objection.NONE),
        ("I don't need light now", Objection.NONE, [off("light.steh")], Objection.NONE),
    ],
)
def test_what_the_llm_does_next_shows_an_objection(text, said, steps, expected):
    now = situate("en", text)
    done = tuple(map(now.resolve, steps))
    shown = objection_shown(done, (now.resolve(LAMP),), now.heard, said, may_replace=True)
    assert shown is expected
