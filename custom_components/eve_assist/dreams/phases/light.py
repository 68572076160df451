"""Light sleep: merges duplicates, and stages the searches that came back to a claim."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
import re
from typing import NamedTuple

from ...embedding.engine.embedder import Floats
from ...language.language import language_code
from ...language.loader import by_language, languages_with
from ...language.text import fold, read
from ...memory.claims.lifecycle import is_suspended
from ...model.claim import ORDINARY_KINDS, Claim, Kind, Lifecycle, Review
from ...model.dream import Merge
from .signals import Pause, paced, stage

type Words = tuple[str, ...]

_VERB_SECOND = languages_with("verb_second")
_LONGEST_PHRASE = 4
_ENDING = re.compile(r"(?<=[^\W\d]{3})(?:e?[ns]|e)$")
_LETTERS = re.compile(r"[^\W\d_]+")

__all__ = ["VectorOf", "merges", "stage"]

type VectorOf = Callable[[str], Floats | None]

MOST_MERGED = 100
"""A night. The rest wait, so that carrying a dream out stays quick."""
_SAME_MEANING = 0.9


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
    for code, lists in by_language("duplicates").items()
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
        phrase = words[:length]
        rest = words[length:]
        if language not in _VERB_SECOND:
            yield *rest, *phrase
            continue
        for end in range(2, min(_LONGEST_PHRASE, len(rest)) + 1):
            yield *rest[1:end], rest[0], *rest[end:], *phrase


def uninflected(claim: Claim, words: Words) -> Words:
    """Return a wording without plural endings. Capitals keep theirs: Andreas is not Andrea."""
    small = {fold(word) for word in _LETTERS.findall(claim.text) if word.islower()}
    return tuple(_ENDING.sub("", word) if word in small else word for word in words)


def _may_go(claim: Claim) -> bool:
    """Return whether retiring a claim as a duplicate touches no other and ends no dispute."""
    return (
        claim.lifecycle is Lifecycle.CANDIDATE
        and not (claim.flag or claim.relations or is_suspended(claim))
        and claim.review in (Review.DREAM, Review.APPROVAL)
    )


def _setting(claim: Claim) -> object:
    kind = Kind.FACT if claim.kind is Kind.PREFERENCE else claim.kind
    return claim.scope, kind, claim.valid_from, claim.valid_until


def _mean_the_same(one: Claim, other: Claim, vector_of: VectorOf) -> bool:
    first = vector_of(one.id)
    second = vector_of(other.id)
    if first is None or second is None or first.shape != second.shape:
        return False
    return float((first * second).sum()) >= _SAME_MEANING


def merges(claims: Iterable[Claim], vector_of: VectorOf, pause: Pause) -> list[Merge]:
    """Find the candidates that repeat an active claim or an older candidate."""
    alive = [
        claim
        for claim in claims
        if claim.kind in ORDINARY_KINDS
        and (claim.lifecycle is Lifecycle.ACTIVE or _may_go(claim) or claim.relations)
        and claim.lifecycle in (Lifecycle.ACTIVE, Lifecycle.CANDIDATE)
    ]
    alive.sort(key=lambda c: (c.lifecycle is not Lifecycle.ACTIVE, _may_go(c), c.created_at))
    exact: dict[object, Claim] = {}
    loose: dict[object, Claim] = {}
    found: defaultdict[str, list[str]] = defaultdict(list)
    room = MOST_MERGED
    for claim in paced(alive, pause):
        words = wording(claim)
        setting = _setting(claim)
        keys = [(setting, order) for order in word_orders(claim, words)]
        loose_key = (setting, uninflected(claim, words))
        twin = next(filter(None, map(exact.get, keys)), None)
        if twin is None and (near := loose.get(loose_key)):
            twin = near if _mean_the_same(near, claim, vector_of) else None
        # A candidate that waits for a person neither takes in nor joins one that does not.
        fits = twin and (twin.lifecycle is Lifecycle.ACTIVE or twin.review is claim.review)
        if twin and fits and room and _may_go(claim):
            found[twin.id].append(claim.id)
            room -= 1
            continue
        for key in keys:
            exact.setdefault(key, claim)
        loose.setdefault(loose_key, claim)
    return [Merge(kept, tuple(merged)) for kept, merged in found.items()]
