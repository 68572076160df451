"""Holds each language's function words against sentences in that language."""

from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from homeassistant.util.color import color_name_to_rgb
import pytest
import yaml

from custom_components.eve_assist.commands.learner.objections import is_undo
from custom_components.eve_assist.commands.learner.sentence import ParsedSentence
from custom_components.eve_assist.commands.learner.tokens import Gazetteer, TokenKind, parses
from custom_components.eve_assist.commands.learner.vetoes import Vetoes
from custom_components.eve_assist.language.language import load_language
from custom_components.eve_assist.language.loader import LANGUAGES
from custom_components.eve_assist.language.text import read
from custom_components.eve_assist.model.decision import Reason, Utterance
from custom_components.eve_assist.model.home import Name
from custom_components.eve_assist.model.plan import Scope


def read_folder(folder):
    return {
        path.stem: yaml.safe_load(path.read_text(encoding="utf-8"))
        for path in sorted(folder.glob("*.yaml"))
    }


SENTENCES = read_folder(Path(__file__).parent / "sentences")
NOW = datetime(2026, 1, 1, tzinfo=UTC)
VETOES = ("negation", "exception", "delay", "condition", "question", "correction", "secret")


def cases(key):
    return [(code, text) for code, groups in SENTENCES.items() for text in groups[key]]


@cache
def language(code):
    return load_language(code, color_name_to_rgb)


def tokens(code, text):
    rooms = Gazetteer(Name(room, Scope.AREA, room) for room in SENTENCES[code]["rooms"])
    return parses(read(text), rooms, language(code))[0]


def heard(code, text):
    return ParsedSentence(read(text), language(code), tokens(code, text))


def screen(code, text):
    return Vetoes(read(text), tokens(code, text), language(code))


def veto(code, text, *, follows=False):
    return screen(code, text).veto(Utterance(text, code, NOW, follows=follows))


@pytest.mark.parametrize("code", sorted(LANGUAGES))
def test_language_has_its_sentences(code):
    assert SENTENCES[code].keys() == SENTENCES["en"].keys()


@pytest.mark.parametrize(("code", "text"), cases("commands"))
def test_ordinary_command_passes(code, text):
    screened = screen(code, text)
    assert veto(code, text) is None
    assert not screened.is_statement
    assert not is_undo(heard(code, text))
    assert not screened.unknown_places


@pytest.mark.parametrize(
    ("reason", "code", "text"), [(reason, *case) for reason in VETOES for case in cases(reason)]
)
def test_sentence_is_vetoed(reason, code, text):
    assert veto(code, text) is Reason(reason)


@pytest.mark.parametrize(("code", "text"), cases("statement"))
def test_report_is_a_statement(code, text):
    assert screen(code, text).is_statement


@pytest.mark.parametrize(("code", "text"), cases("previous_turn"))
def test_follow_up_is_vetoed(code, text):
    assert veto(code, text, follows=True) is Reason.PREVIOUS_TURN


@pytest.mark.parametrize(("code", "text"), cases("self_contained"))
def test_article_is_not_taken_for_a_pronoun(code, text):
    assert veto(code, text, follows=True) is None


@pytest.mark.parametrize(("code", "text"), cases("unknown_place"))
def test_room_that_the_home_lacks_is_noticed(code, text):
    assert screen(code, text).unknown_places


@pytest.mark.parametrize(("code", "text"), cases("undo"))
def test_undo_is_recognised(code, text):
    assert is_undo(heard(code, text))


@pytest.mark.parametrize(("code", "text"), cases("numbers"))
def test_number_words_are_one_token(code, text):
    (token,) = tokens(code, text)
    assert (token.kind, token.number) == (TokenKind.NUMBER, SENTENCES[code]["numbers"][text])


@pytest.mark.parametrize(("code", "text"), cases("colors"))
def test_colour_is_one_token(code, text):
    (token,) = tokens(code, text)
    assert token.color == color_name_to_rgb(SENTENCES[code]["colors"][text])


@pytest.mark.parametrize(("code", "word"), cases("distinct_words"))
def test_ending_that_changes_the_meaning_is_kept(code, word):
    other = SENTENCES[code]["distinct_words"][word]
    first, second = (language(code).base(read(text).key) for text in (word, other))
    assert first != second
