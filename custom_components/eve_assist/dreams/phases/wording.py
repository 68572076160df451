"""Tells when two claims say the same. In doubt they do not: a wrong merge loses a fact."""

from collections.abc import Iterator, Mapping
from pathlib import Path
import re
from typing import NamedTuple

import yaml

from ...language.language import language_code
from ...language.text import fold, read
from ...model.claim import Claim

type Words = tuple[str, ...]

_VERB_SECOND = frozenset({"da", "de", "nl", "sv"})
_LONGEST_PHRASE = 4
_ENDING = re.compile(r"(?<=[^\W\d]{3})(?:e?[ns]|e)$")
_LETTERS = re.compile(r"[^\W\d_]+")


class _Rules(NamedTuple):
    idle: frozenset[str] = frozenset()
    same: Mapping[str, str] = {}
    fronted: frozenset[str] = frozenset()


_RULES = {
    code: _Rules(
        frozenset(fold(lists["idle"]).split()),
        {word: group.split()[0] for group in map(fold, lists["same"]) for word in group.split()},
        frozenset(fold(lists["fronted"]).split()),
    )
    for code, lists in yaml.safe_load(
        Path(__file__).with_name("wording.yaml").read_text(encoding="utf-8")
    ).items()
}


def wording(claim: Claim) -> Words:
    """Return a claim's words in their order, without those that say nothing."""
    rules = _RULES.get(language_code(claim.language), _Rules())
    words = read(claim.text).words
    # The last word is no article, but may be a name or a letter.
    kept = (*(word for word in words[:-1] if word not in rules.idle), *words[-1:])
    return tuple(rules.same.get(word, word) for word in kept) or (claim.text,)


def word_orders(claim: Claim, words: Words) -> Iterator[Words]:
    """Yield a wording, and its forms with an opening phrase such as "on Monday" moved last."""
    yield words
    language = language_code(claim.language)
    if words[0] not in _RULES.get(language, _Rules()).fronted:
        return
    for length in range(2, min(_LONGEST_PHRASE + 1, len(words) - 1)):
        phrase, rest = words[:length], words[length:]
        if language not in _VERB_SECOND:
            yield *rest, *phrase
            continue
        for end in range(2, min(_LONGEST_PHRASE, len(rest)) + 1):
            yield *rest[1:end], rest[0], *rest[end:], *phrase


def uninflected(claim: Claim, words: Words) -> Words:
    """Return a wording without plural endings. Capitals keep theirs: Andreas is not Andrea."""
    small = {fold(word) for word in _LETTERS.findall(claim.text) if word.islower()}
    return tuple(_ENDING.sub("", word) if word in small else word for word in words)
