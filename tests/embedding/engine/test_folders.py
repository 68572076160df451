"""What an owner may put into a model folder."""

from contextlib import closing
import json

import numpy as np
import pytest

from custom_components.eve_assist.embedding.engine import ModelError, load_embedder
from tests.models import english_folder, multilingual_folder

WEIGHTS = "model.safetensors"
PIECES = "sentencepiece.bpe.model"
VOCABULARY = "[PAD]\n[UNK]\n[CLS]\n[SEP]\ndog\nthe\n"
WIDTH = 64


def tiny_model():
    shapes = {
        "embeddings.word_embeddings.weight": (6, WIDTH),
        "embeddings.position_embeddings.weight": (128, WIDTH),
        "embeddings.token_type_embeddings.weight": (2, WIDTH),
    }
    dense = ["attention.output.dense", "intermediate.dense", "output.dense"]
    dense += [f"attention.self.{part}" for part in ("query", "key", "value")]
    norms = ["attention.output.LayerNorm", "output.LayerNorm"]
    for name in ["embeddings.LayerNorm", *(f"encoder.layer.0.{name}" for name in dense + norms)]:
        shapes[f"{name}.weight"] = (WIDTH,) if name.endswith("Norm") else (WIDTH, WIDTH)
        shapes[f"{name}.bias"] = (WIDTH,)
    random = np.random.default_rng(1)
    return {name: random.normal(0, 0.3, shape).astype("f2") for name, shape in shapes.items()}


def save(folder, tensors, dtype="f4", prefix=""):
    header, data = {}, b""
    for name, values in tensors.items():
        raw = values.astype(dtype).tobytes()
        header[prefix + name] = {
            "dtype": f"F{np.dtype(dtype).itemsize * 8}",
            "shape": values.shape,
            "data_offsets": [len(data), len(data) + len(raw)],
        }
        data += raw
    text = json.dumps(header).encode()
    (folder / WEIGHTS).write_bytes(len(text).to_bytes(8, "little") + text + data)


def model_id(folder):
    with closing(load_embedder(folder)) as embedder:
        return embedder.model_id


@pytest.fixture
def folder(tmp_path):
    save(tmp_path, tiny_model())
    (tmp_path / "vocab.txt").write_text(VOCABULARY)
    (tmp_path / "1_Pooling").mkdir()
    return tmp_path


def test_the_id_follows_the_vectors_and_not_the_file(folder):
    ids = [model_id(folder)]
    save(folder, tiny_model(), dtype="f2", prefix="bert.")
    assert model_id(folder) == ids[0]
    for name, text in {
        "config.json": '{"num_attention_heads": 4}',
        "1_Pooling/config.json": '{"pooling_mode_cls_token": true}',
        "vocab.txt": VOCABULARY.replace("dog\nthe", "the\ndog"),
    }.items():
        (folder / name).write_text(text)
        ids.append(model_id(folder))
    save(folder, tiny_model() | {"embeddings.LayerNorm.bias": np.zeros(WIDTH)})
    assert len({*ids, model_id(folder)}) == 5


def test_what_is_missing_is_named(folder):
    with pytest.raises(ModelError, match="does not exist"):
        load_embedder(folder / "typo")
    (folder / "vocab.txt").unlink()
    with pytest.raises(ModelError, match=PIECES):
        load_embedder(folder)
    (folder / WEIGHTS).unlink()
    with pytest.raises(ModelError, match=f"{WEIGHTS} is missing"):
        load_embedder(folder)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (WEIGHTS, b"version https://git-lfs", "no safetensors file"),
        (WEIGHTS, b"\x02\0\0\0\0\0\0\0[]", "no safetensors file"),
        (PIECES, b"<html>Not found</html>", "no sentencepiece file"),
        (PIECES, b"", "no sentencepiece file"),
        ("vocab.txt", b"\xff\xfe", "no WordPiece vocabulary"),
        ("vocab.txt", VOCABULARY.encode() + b"cat\n", "another model"),
        ("config.json", b"{", "not valid JSON"),
        ("config.json", b"[]", "no settings"),
        ("config.json", b'{"model_type": "mpnet"}', "model_type is mpnet"),
        ("config.json", b'{"num_attention_heads": 7}', "num_attention_heads"),
        ("1_Pooling/config.json", b'{"pooling_mode_max_tokens": true}', "not supported"),
    ],
)
def test_a_wrong_file_is_named(folder, name, content, message):
    (folder / name).write_bytes(content)
    with pytest.raises(ModelError, match=message):
        load_embedder(folder)


@pytest.mark.parametrize("length", [0, 5, 100, -1])
@pytest.mark.parametrize("name", [WEIGHTS, PIECES])
def test_a_cut_off_file_is_named(folder, name, length):
    source = folder if name == WEIGHTS else multilingual_folder()
    (folder / name).write_bytes((source / name).read_bytes()[:length])
    with pytest.raises(ModelError, match=f"{name} is cut off"):
        load_embedder(folder)


def test_the_vocabulary_of_another_model_is_refused(tmp_path):
    (tmp_path / WEIGHTS).symlink_to(multilingual_folder() / WEIGHTS)
    (tmp_path / "vocab.txt").symlink_to(english_folder() / "vocab.txt")
    with pytest.raises(ModelError, match="another model"):
        load_embedder(tmp_path)


@pytest.mark.parametrize(
    ("name", "values", "message"),
    [
        ("embeddings.token_type_embeddings.weight", np.ones((1, WIDTH)), "not supported"),
        ("embeddings.position_embeddings.weight", np.ones((16, WIDTH)), "positions"),
        ("encoder.layer.0.attention.self.key.weight", None, "it lacks"),
        ("encoder.layer.0.output.dense.weight", None, "no encoder layers"),
        ("embeddings.LayerNorm.bias", np.full(WIDTH, np.nan), "damaged"),
    ],
)
def test_another_architecture_or_damaged_weights_are_refused(folder, name, values, message):
    tensors = tiny_model() | {name: values}
    save(folder, {key: value for key, value in tensors.items() if value is not None})
    with pytest.raises(ModelError, match=message):
        load_embedder(folder)


def test_an_unknown_number_format_is_refused(folder):
    save(folder, tiny_model(), dtype="f8")
    with pytest.raises(ModelError, match="F64"):
        load_embedder(folder)


@pytest.mark.parametrize("content", [b"", bytes(1_000_000)], ids=["shorter", "longer"])
def test_a_model_overwritten_in_use_gives_an_error_and_no_vectors(folder, content):
    with closing(load_embedder(folder)) as embedder:
        (folder / WEIGHTS).write_bytes(content)
        with pytest.raises(ModelError, match="changed"):
            embedder.embed(["the dog"])
