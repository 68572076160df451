"""BERT's WordPiece tokenizer."""

from collections.abc import Iterator
from pathlib import Path
import re
import string
import unicodedata

from .embedder import ModelError

MAX_WORD_LENGTH = 100
IDEOGRAPH = re.compile(
    r"[\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff"
    r"\U00020000-\U0002a6df\U0002a700-\U0002ceaf\U0002f800-\U0002fa1f]"
)


class WordPiece:
    """Splits each word into the longest pieces that `vocab.txt` lists."""

    def __init__(self, path: Path) -> None:
        try:
            pieces = path.read_text("utf-8").removesuffix("\n").split("\n")
            self._ids = {piece: number for number, piece in enumerate(pieces)}
            self.start, self.end = self._ids["[CLS]"], self._ids["[SEP]"]
            self._unknown = self._ids["[UNK]"]
        except (KeyError, ValueError) as error:
            raise ModelError(f"{path} is no WordPiece vocabulary. Download it again.") from error
        self.size = len(pieces)
        self._uncased = "A" not in self._ids

    def tokens(self, text: str) -> Iterator[int]:
        """Yield the ids of a text, without the marks around it."""
        if self._uncased:
            # Letter by letter, as the reference does: a final sigma gets no form of its own.
            letters = unicodedata.normalize("NFD", text)
            text = "".join(each.lower() for each in letters if unicodedata.category(each) != "Mn")
        for word in "".join(map(_spaced, text)).split():
            yield from self._split(word)

    def _split(self, word: str) -> list[int]:
        if len(word) > MAX_WORD_LENGTH:
            return [self._unknown]
        tokens: list[int] = []
        while word:
            prefix = "##" if tokens else ""
            for end in range(len(word), 0, -1):
                if (token := self._ids.get(prefix + word[:end])) is not None:
                    break
            else:
                return [self._unknown]
            tokens.append(token)
            word = word[end:]
        return tokens


def _spaced(character: str) -> str:
    """Drop control characters, and make a word of each punctuation mark and ideograph."""
    category = unicodedata.category(character)
    if character == "\ufffd" or (category in {"Cc", "Cf", "Co"} and character not in "\t\n\r"):
        return ""
    if category[0] == "P" or character in string.punctuation or IDEOGRAPH.match(character):
        return f" {character} "
    return character
