"""The engine that runs wherever Home Assistant does."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from threading import Lock

from ...model.blas import one_blas_thread
from .bert import Bert
from .embedder import MAX_TOKENS, Floats, ModelError, read_settings
from .unigram import Unigram
from .weights import WEIGHTS_FILE, Weights
from .wordpiece import WordPiece

_NEXT = Lock()
_RUNNING = Lock()

# Short texts share a pass, which is faster. Few do, since a query waits for the pass under way.
PASS_TOKENS = 64
# Models pad their word table to a round size.
MAX_SPARE_ROWS = 128


@contextmanager
def one_core() -> Iterator[None]:
    """Run alone and with one BLAS thread."""
    # Python's locks are not fair. Without the first, a long batch could shut a query out.
    with _NEXT:
        _RUNNING.acquire()
    try:
        with one_blas_thread():
            yield
    finally:
        _RUNNING.release()


class NumpyEngine:
    """Runs a BERT model from its safetensors file."""

    def __init__(self, folder: Path) -> None:
        self._weights = Weights(folder / WEIGHTS_FILE)
        try:
            self._tokenizer = _load_tokenizer(folder)
            self._bert: Bert | None = self._load_bert(folder)
        except BaseException:
            self._weights.close()
            raise

    def states(self, texts: Sequence[str]) -> list[Floats]:
        """Return the last layer for each text."""
        states = []
        for group in _passes(map(self._tokens, texts)):
            with one_core():
                if self._bert is None:
                    raise ModelError("The model is closed.")
                states += self._bert.encode(group)
        return states

    def close(self) -> None:
        """Free the model, once the pass under way has ended."""
        with one_core():
            self._bert = None
            self._weights.close()

    def _load_bert(self, folder: Path) -> Bert:
        bert = Bert(self._weights, read_settings(folder / "config.json"))
        if not 0 <= bert.vocabulary_size - self._tokenizer.size <= MAX_SPARE_ROWS:
            raise ModelError(
                f"The vocabulary in {folder} is cut off or belongs to another model: it has "
                f"{self._tokenizer.size:,} entries, and {WEIGHTS_FILE} {bert.vocabulary_size:,}."
            )
        return bert

    def _tokens(self, text: str) -> list[int]:
        tokenizer = self._tokenizer
        return [tokenizer.start, *islice(tokenizer.tokens(text), MAX_TOKENS - 2), tokenizer.end]


def _load_tokenizer(folder: Path) -> Unigram | WordPiece:
    if (path := folder / "sentencepiece.bpe.model").is_file():
        return Unigram(path)
    if (path := folder / "vocab.txt").is_file():
        return WordPiece(path)
    raise ModelError(
        f"The vocabulary is missing in {folder}: sentencepiece.bpe.model or vocab.txt."
    )


def _passes(texts: Iterable[list[int]]) -> Iterator[list[list[int]]]:
    group: list[list[int]] = []
    for tokens in texts:
        if group and sum(map(len, group)) + len(tokens) > PASS_TOKENS:
            yield group
            group = []
        group.append(tokens)
    if group:
        yield group
