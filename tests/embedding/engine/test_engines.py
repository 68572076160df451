"""Both engines on real models."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
import subprocess
import sys

import numpy as np
import pytest
from threadpoolctl import threadpool_info

from custom_components.eve_assist.embedding.engine import ModelError, load_embedder
from custom_components.eve_assist.embedding.engine.numpy_engine import NumpyEngine, one_core
from custom_components.eve_assist.embedding.engine.onnx_engine import OnnxEngine
from tests.models import english_folder, english_onnx_folder, multilingual_folder

from .sentences import SENTENCES

LONG = "The dog sleeps in the hall. " * 5000


@pytest.fixture(scope="module")
def multilingual():
    with closing(load_embedder(multilingual_folder())) as embedder:
        yield embedder


@pytest.fixture(params=[english_folder, english_onnx_folder])
def either(request):
    with closing(load_embedder(request.param())) as embedder:
        yield embedder


@pytest.fixture
def both_formats(tmp_path):
    for path in (*english_folder().iterdir(), *english_onnx_folder().iterdir()):
        (tmp_path / path.name).symlink_to(path)
    return tmp_path


def test_the_engines_agree(multilingual):
    with (
        closing(load_embedder(english_folder())) as plain,
        closing(load_embedder(english_onnx_folder())) as onnx,
    ):
        assert (type(plain.engine), type(onnx.engine)) == (NumpyEngine, OnnxEngine)
        texts = [*SENTENCES, LONG]
        np.testing.assert_allclose(plain.embed(texts), onnx.embed(texts), atol=1e-5)
        assert plain.model_id == onnx.model_id != multilingual.model_id


def test_the_default_model_keeps_its_id(multilingual):
    """A new id has every household embed all its claims again."""
    assert multilingual.model_id == "384-ebd111d5ff1c12e8"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What is our dog called?", 0),
        ("Как зовут нашу собаку?", 0),
        ("Où est la clé de secours ?", 1),
        ("备用钥匙在哪里？", 1),
        ("¿Cuándo recogen la basura?", 2),
        ("Who must not eat peanuts?", 3),
    ],
)
def test_a_german_fact_is_found_in_another_language(multilingual, question, answer):
    facts = [
        "Unser Hund heißt Bello.",
        "Der Ersatzschlüssel liegt unter dem Blumentopf.",
        "Der Müll wird dienstags abgeholt.",
        "Anna ist gegen Erdnüsse allergisch.",
    ]
    assert np.argmax(multilingual.embed(facts) @ multilingual.embed([question])[0]) == answer


def test_any_text_gives_a_unit_row(either):
    vectors = either.embed(["", " \n", "half \ud83d a pair", LONG, LONG + "And a cat."])
    assert (vectors.shape, vectors.dtype) == ((5, 384), np.float32)
    np.testing.assert_allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-5)
    np.testing.assert_allclose(vectors[3], vectors[4], atol=1e-6)
    assert either.embed([]).shape == (0, 384)


def test_neither_a_batch_nor_another_thread_changes_a_vector(either):
    with ThreadPoolExecutor(3) as pool:
        batch = pool.submit(either.embed, SENTENCES)
        single = np.concatenate(list(pool.map(lambda text: either.embed([text]), SENTENCES)))
    np.testing.assert_allclose(batch.result(), single, atol=1e-5)


def test_a_closed_model_says_so(either):
    either.close()
    with pytest.raises(ModelError, match="closed"):
        either.embed(["hello"])


def test_other_integrations_get_their_blas_threads_back():
    def threads():
        return {each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"}

    def one_pass():
        with one_core():
            return threads()

    before = threads()
    # Each pass may come from another of the executor's threads.
    for _ in range(2):
        with ThreadPoolExecutor(1) as pool:
            assert pool.submit(one_pass).result() <= {1}
        assert threads() == before


def test_onnx_is_preferred_and_numpy_stands_in(both_formats, monkeypatch, caplog):
    with closing(load_embedder(both_formats)) as embedder:
        assert isinstance(embedder.engine, OnnxEngine)
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with closing(load_embedder(both_formats)) as embedder:
        assert isinstance(embedder.engine, NumpyEngine)
    assert not caplog.records
    with pytest.raises(ModelError, match="needs onnxruntime"):
        load_embedder(english_onnx_folder())


def test_a_broken_onnx_file_falls_back_or_is_named(both_formats, caplog):
    (both_formats / "onnx").unlink()
    (both_formats / "model.onnx").write_text("not a model")
    with closing(load_embedder(both_formats)) as embedder:
        assert isinstance(embedder.engine, NumpyEngine)
    assert "no ONNX model" in caplog.text
    (both_formats / "model.safetensors").unlink()
    with pytest.raises(ModelError, match="no ONNX model"):
        load_embedder(both_formats)
    (both_formats / "tokenizer.json").unlink()
    with pytest.raises(ModelError, match=r"tokenizer\.json is missing"):
        load_embedder(both_formats)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_numpy_engine_stays_within_its_memory(request):
    command = [sys.executable, "-m", "benchmarks.embedding", multilingual_folder()]
    subprocess.run(command, check=True, cwd=request.config.rootpath)  # noqa: S603
