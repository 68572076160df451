"""What a sentence finds, and whether that is enough for a place in the prompt."""

import pickle

import numpy as np
import pytest

from custom_components.eve_assist.embedding.engine import load_embedder
from custom_components.eve_assist.model.claim import Kind
from tests.models import multilingual_folder

from .claims import claim, found, index_of, relevant
from .facts import ACROSS, ENGLISH, GERMAN, TOO_FAR, UNRELATED

FACTS = [*map(claim, GERMAN), *(claim(text, "en") for text in ENGLISH)]
NEEDS = [(query, fact) for fact, queries in (GERMAN | ENGLISH).items() for query in queries]


@pytest.fixture(scope="module")
def crowded():
    boxes = (claim(f"Die Kiste {number + 100} steht im Keller.") for number in range(10_000))
    return index_of(*FACTS, *boxes)


@pytest.fixture(scope="module")
def by_meaning():
    embedder, index = load_embedder(multilingual_folder()), index_of(*FACTS)
    for fact, vector in zip(FACTS, embedder.embed([fact.text for fact in FACTS]), strict=True):
        index.put_vector(fact, vector)
    yield lambda query: relevant(index, query, embedder.embed([query])[0])
    embedder.close()


@pytest.mark.parametrize(("query", "fact"), NEEDS)
def test_a_needed_fact_is_relevant_alone_and_among_thousands(crowded, by_meaning, query, fact):
    assert relevant(index_of(*(each for each in FACTS if each.text == fact)), query) == [fact]
    assert fact in relevant(crowded, query)[:2]
    assert fact in by_meaning(query)[:2]


@pytest.mark.parametrize("query", UNRELATED)
def test_other_matters_bring_up_nothing(crowded, by_meaning, query):
    assert not any(relevant(index_of(fact), query) for fact in FACTS)
    assert relevant(crowded, query) == by_meaning(query) == []


@pytest.mark.parametrize(("query", "fact"), ACROSS.items())
def test_an_english_question_finds_a_german_fact(by_meaning, query, fact):
    assert fact in by_meaning(query)[:2]


@pytest.mark.xfail(reason="The default model sees little likeness", strict=True)
@pytest.mark.parametrize(("query", "fact"), TOO_FAR.items())
def test_a_loose_translation_finds_a_german_fact(by_meaning, query, fact):
    assert fact in by_meaning(query)


def test_a_word_that_every_claim_has_is_no_match(crowded):
    assert relevant(crowded, "Was ist im Keller?") == []
    assert relevant(crowded, "Wo steht Kiste 4711?") == ["Die Kiste 4711 steht im Keller."]


@pytest.mark.parametrize(
    ("language", "fact", "other", "query"),
    [
        ("de", "Ich heiße Tom.", "Der Tee ist alle.", "Wie heiße ich?"),
        ("de", "Meine Uhr liegt im Safe.", "Der Tee ist alle.", "Wo ist meine Uhr?"),
        ("en", "My name is Tom.", "The tea is gone.", "What's my name?"),
        ("en", "Das Futter des Hundes ist alle.", "The tea is gone.", "Hund"),
        ("de", "The batteries are in the drawer.", "Der Tee ist alle.", "battery"),
        ("fr", "Les clés sont dans l'entrée.", "Le thé est fini.", "où est la cle ?"),
        ("es", "Los perros comen a las ocho.", "No queda té.", "¿Cuándo come el perro?"),
        ("nl", "De fietssleutel ligt in de la.", "De thee is op.", "Waar is de sleutel?"),
        ("sv", "Hundarna äter klockan åtta.", "Teet är slut.", "När äter hunden?"),
        ("pl", "Klucze są w szufladzie.", "Herbata się skończyła.", "Gdzie jest klucz?"),
        ("ru", "Собаку зовут Шарик.", "Чай закончился.", "собака"),
        ("hi", "कुत्ते का नाम मोती है", "चाय खत्म", "मोती"),
        ("zh", "我的狗叫旺财。", "我的茶喝完了。", "我的狗在哪里"),
        ("ja", "犬の名前はポチです。", "お茶がなくなりました。", "ポチはどこ"),
        ("ko", "강아지는 마당에 있어요", "차가 떨어졌습니다", "강아지 어디"),
        ("th", "กุญแจอยู่ในลิ้นชัก", "ชาหมดแล้ว", "กุญแจ"),
        ("xx", "Bello 🐕", "Tee 🍵", "🐕"),
    ],
)
def test_it_works_in_many_languages(language, fact, other, query):
    assert relevant(index_of(claim(fact, language), claim(other, language)), query) == [fact]


def test_stop_words_are_found_when_nothing_else_is_asked():
    index = index_of(claim("Will is my brother.", "en"), claim("The tea ran out.", "en"))
    assert list(found(index, "Will")) == ["Will is my brother."]


@pytest.mark.parametrize("noise", ["", "\x00\ud83d", '" OR * NEAR(', "{{ 1/0 }}", "x" * 3000])
def test_odd_text_is_plain_text(noise):
    index = index_of(claim(f"Hund {noise}"), claim("Katze"))
    assert relevant(index, f"{noise} Hund") == [f"Hund {noise}"]
    assert "Katze" not in found(index, noise)
    assert found(index_of(), noise) == {}


def test_the_inventory_changes_no_weight_and_is_not_embedded():
    fact = claim("Die Lampe flackert.")
    lamps = [claim(f"Lampe {number}", kind=Kind.INVENTORY) for number in range(500)]
    index = index_of(fact, *lamps)
    assert found(index, "Lampe")[fact.text] == found(index_of(fact), "Lampe")[fact.text]
    assert next(iter(found(index, "Lampe 321"))) == "Lampe 321"
    assert index.next_to_embed(10) == [fact]


def test_an_edited_claim_loses_its_old_words_and_vector():
    old, new = claim("Bello schläft", id_="1"), claim("Rex bellt", id_="1")
    index = index_of(old)
    index.put_vector(old, np.ones(1, np.float32))
    index.put(new)
    index.put_vector(old, np.ones(1, np.float32))
    assert (index.vector_of("1"), index.unembedded) == (None, 1)
    assert (relevant(index, "schläft"), relevant(index, "Rex")) == ([], ["Rex bellt"])


def test_a_removed_claim_leaves_no_trace():
    secret = claim("Xylophon zum Geburtstag")
    index = index_of(secret, claim("Katze"))
    index.put_vector(secret, np.ones(1, np.float32))
    assert relevant(index, "Xylophon")
    index.remove(secret.id)
    index.catch_up()
    held = pickle.dumps({name: part for name, part in vars(index).items() if name != "_reading"})
    assert b"katz" in held
    assert b"xyl" not in held.lower()
    index.put(claim("Maus"))
    assert found(index, "Xylophon", np.ones(1, np.float32)) == {}


def test_a_new_claim_does_not_inherit_the_hit_of_one_removed_during_the_search():
    index = index_of(claim("Hund"))
    asked, evidence = index.arrivals, index.evidence("Hund", None)
    index.remove("Hund")
    index.put(claim("Katze"))
    assert list(index.best(asked, evidence)) == []
