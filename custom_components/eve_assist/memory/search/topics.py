"""The words of a text that name a topic."""

from ...language.language import language_code
from .words import WEAK, read_words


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
