"""Puts into numbers how a search bears on the claims it found, since its words are not kept."""

from collections.abc import Sequence
import hashlib

from ...language.language import language_code
from ...language.loader import by_language
from ...language.text import Sentence, fold, read
from ...model.search import Hit
from . import content_words
from .kinship import Stems
from .words import WEAK, read_words

_READ = 300
"""Characters of each text. This runs during a turn."""
_ALIKE = 0.5

_ASKING: dict[str, dict[str, frozenset[str]]] = {
    code: {place: frozenset(fold(words).split()) for place, words in lists.items()}
    for code, lists in by_language("question").items()
}


def topics(text: str, language: str) -> dict[str, int]:
    """Map the stems that are neither stop words nor weak to their place in `content_forms`."""
    places: dict[str, int] = {}
    found: dict[str, int] = {}
    for word in read_words(text, (language_code(language),))[0]:
        if word.weight:
            place = places.setdefault(word.stem, len(places))
            if word.weight > WEAK:
                found[word.stem] = place
    return found


def is_question(sentence: Sentence, language: str) -> bool:
    """Return whether a sentence asks for something. Without a word list, any may."""
    lists = _ASKING.get(language_code(language))
    if sentence.asks or lists is None:
        return True
    openers = {word for at, word in enumerate(sentence.words) if not at or at in sentence.breaks}
    return bool(openers & lists["opening"] or lists["anywhere"].intersection(sentence.words))


def _repeats(sentence: Sentence, claim_text: str) -> bool:
    """Return whether a sentence is a claim's own words, a piece of them, or has them in it."""
    said = "".join(sentence.words)
    claimed = "".join(read(claim_text).words)
    return not sentence.asks and (said in claimed or claimed in said)


def digest(text: str, language: str) -> str:
    """Return what is equal for queries with the same content words."""
    words = " ".join(sorted(content_words(text, language)))
    return hashlib.blake2s(words.encode(errors="replace"), digest_size=4).hexdigest()


def overlaps(
    text: str, language: str, hits: Sequence[Hit], *, deliberate: bool
) -> list[dict[str, float]]:
    """Return the details of each hit's event."""
    if not hits:
        return []
    asked = set(topics(text[:_READ], language))
    sentence = read(text[:_READ])
    kinship = Stems()
    asks = is_question(sentence, language)
    for stem in asked:
        kinship.add(stem)
    best = max(hit.relevance for hit in hits)

    def details(hit: Hit) -> dict[str, float]:
        claimed = hit.claim.text[:_READ]
        stems = set[str]()
        for stem in topics(claimed, hit.claim.language):
            alike = kinship.like(stem, compounds=True)
            stems |= {stem, *(kin for kin, likeness in alike.items() if likeness >= _ALIKE)}
        return {
            "asks": deliberate or (asks and not _repeats(sentence, claimed)),
            "lead": round(hit.relevance / best, 2),
            "explained": round(len(asked & stems) / max(len(asked), 1), 2),
        }

    return [details(hit) for hit in hits]
