"""Real embedding models, downloaded once into a cache outside the repository."""

import fcntl
import os
from pathlib import Path
import subprocess
import sys

MULTILINGUAL = (
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
)
# One model in two formats, so that each engine checks the other.
ENGLISH = ("sentence-transformers/all-MiniLM-L6-v2", "main")
ENGLISH_ONNX = ("Xenova/all-MiniLM-L6-v2", "main")

# Found on import, because a test may move the home folder.
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "eve_assist/models"

FETCH = """
import shutil, sys, tempfile
from huggingface_hub import hf_hub_download
repo, revision, name, target, cache = sys.argv[1:]
with tempfile.TemporaryDirectory(dir=cache) as scratch:
    shutil.move(hf_hub_download(repo, name, revision=revision, local_dir=scratch), target)
"""


def multilingual_folder() -> Path:
    """EVE's default model, as just the two files that it needs. Do not write into it."""
    return _folder("multilingual", *MULTILINGUAL, "model.safetensors", "sentencepiece.bpe.model")


def english_folder() -> Path:
    return _folder("english", *ENGLISH, "model.safetensors", "vocab.txt")


def english_onnx_folder() -> Path:
    return _folder("english-onnx", *ENGLISH_ONNX, "onnx/model.onnx", "tokenizer.json")


def _folder(label: str, repo: str, revision: str, *names: str) -> Path:
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / f"{label}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for name in names:
            target = CACHE / label / name
            if not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                # Tests may not open sockets. The child inherits the HF_HUB_* variables.
                command = [sys.executable, "-c", FETCH, repo, revision, name, target, CACHE]
                subprocess.run(command, check=True)  # noqa: S603
    return CACHE / label


if __name__ == "__main__":
    for fetch in (multilingual_folder, english_folder, english_onnx_folder):
        print(fetch())  # noqa: T201
