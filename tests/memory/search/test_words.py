"""Which words of a sentence are worth a search."""

import pytest

from custom_components.eve_assist.memory.search import content_forms, content_words, words


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Ja", "de"),
        ("Nein, danke!", "de-CH"),
        ("OK, vielen Dank", "de"),
        ("Guten Morgen", "de"),
        ("Wie viel Uhr ist es?", "de"),
        ("thanks", "de"),
        ("yes please", "de"),
        ("Hello, thank you", "en"),
        ("what time is it", "en"),
        ("oui, merci beaucoup", "fr"),
        ("sí, gracias", "es"),
        ("tak, dziękuję", "pl"),
        ("好的，谢谢", "zh-CN"),
        ("ok", "xx"),
        ("", ""),
        ("?! \x00 \ud83d", "*"),
    ],
)
def test_small_talk_starts_no_search(text, code):
    assert content_words(text, code) == []


def test_inflections_and_spellings_share_a_stem():
    assert content_words("des Hundes Bücher", "de") == content_words("HUND, Buecher", "de-AT")


def test_a_sentence_is_read_alike_with_and_without_a_full_stop():
    for sign in map(chr, range(256)):
        for text in (f"{sign} Hund{sign} {sign}tür ", sign * 200):
            assert words.read_words(text, ("de",)) == words.read_words(f"{text}.", ("de",))


def test_a_theme_is_shown_as_it_was_written():
    assert content_forms("Die Hunde und der Hund im Gärtchen", "de") == {
        "hund": "Hunde",
        "gartch": "Gärtchen",
    }


def test_a_stop_word_of_another_language_is_a_word():
    assert content_words("red hat", "en") == ["red", "hat"]
    assert content_words("where is my hat", "de") == ["hat"]
