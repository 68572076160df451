"""What the joined lists make of sentences in each language."""

from datetime import UTC, datetime
from pathlib import Path

import pytest
import yaml

from custom_components.eve_assist.extraction.checks.quote import find_quote
from custom_components.eve_assist.extraction.checks.statement import valid_until
from custom_components.eve_assist.language.consent import answer_in
from custom_components.eve_assist.language.loader import LANGUAGES
from custom_components.eve_assist.language.secrets import holds_secret
from custom_components.eve_assist.memory.claims import phrases

SENTENCES = yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_bytes())
THURSDAY = datetime(2026, 4, 30, 12, tzinfo=UTC)


def each(key):
    texts = [text for groups in SENTENCES.values() for text in groups[key]]
    return pytest.mark.parametrize("text", texts)


def test_every_language_has_sentences():
    assert SENTENCES.keys() == LANGUAGES


@each("secrets")
def test_a_secret_is_found(text):
    assert holds_secret(text)


@each("no_secrets")
def test_talk_about_a_secret_is_none(text):
    assert not holds_secret(text)


@pytest.mark.parametrize("code", SENTENCES)
def test_a_request_gives_its_statement(code):
    for sentence, statement in SENTENCES[code]["requests"].items():
        assert phrases.request_in(sentence).text == statement
        assert not phrases.is_instruction(statement)
        assert not phrases.leans_on_talk(statement)
        assert not phrases.mentions_forgetting(sentence)
        assert phrases.mentions_keeping(sentence)


@each("no_requests")
def test_an_errand_is_left_to_the_llm(text):
    assert phrases.request_in(text) is None


@each("instructions")
def test_an_instruction_is_known(text):
    assert phrases.is_instruction(text)


@each("states")
def test_a_passing_state_is_known(text):
    assert phrases.reports_state(text)


@pytest.mark.parametrize("code", SENTENCES)
def test_a_yes_agrees_unless_it_has_a_but(code):
    assert all(answer_in(text, code) for text in SENTENCES[code]["agreeing"])
    assert not any(answer_in(text, code) for text in SENTENCES[code]["refusing"])


@each("doubted")
def test_a_guess_is_no_plain_statement(text):
    assert not find_quote(text, text).is_plain


@each("plain")
def test_a_statement_is_plain(text):
    quote = find_quote(text, text)
    assert quote.is_plain
    assert not quote.asks
    assert not phrases.is_instruction(text)
    assert not phrases.reports_state(text)


@each("until")
def test_until_names_the_last_day(text):
    assert valid_until(text, THURSDAY) == datetime(2026, 5, 2, tzinfo=UTC)


@each("no_end")
def test_a_habit_has_no_end(text):
    assert valid_until(text, THURSDAY) is None
