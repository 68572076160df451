"""EVE's tokenizers against the libraries that the models were trained with."""

from hypothesis import given, settings, strategies as st
import pytest
from sentencepiece import SentencePieceProcessor
from tokenizers import Tokenizer

from custom_components.eve_assist.embedding.engine.unigram import Unigram
from custom_components.eve_assist.embedding.engine.wordpiece import WordPiece
from tests.models import english_folder, english_onnx_folder, multilingual_folder

from .sentences import SENTENCES


@pytest.fixture(scope="module")
def unigram():
    path = multilingual_folder() / "sentencepiece.bpe.model"
    ours, reference = Unigram(path), SentencePieceProcessor(model_file=str(path))
    # The model's ids lie one above sentencepiece's, and its unknown piece is 3.
    return lambda text: (
        list(ours.tokens(text)),
        [token + 1 if token else 3 for token in reference.encode(text)],
    )


@pytest.fixture(scope="module")
def wordpiece():
    ours = WordPiece(english_folder() / "vocab.txt")
    reference = Tokenizer.from_file(str(english_onnx_folder() / "tokenizer.json")).compile()
    options = {"encode_special_tokens": True, "padding": None, "truncation": None}
    return lambda text: (list(ours.tokens(text)), reference.encode(text, **options).ids[1:-1])


@pytest.mark.parametrize("text", SENTENCES)
def test_both_agree_with_their_reference(unigram, wordpiece, text):
    for ours, reference in (unigram(text), wordpiece(text)):
        assert ours == reference


@settings(deadline=None, derandomize=True, database=None, max_examples=300)
@given(st.text())
def test_unigram_agrees_on_any_text(unigram, text):
    ours, reference = unigram(text)
    assert ours == reference
