"""Tells whether a statement can be understood only with the name of who made it."""

import re
import unicodedata

from ...language.language import language_code
from ...language.loader import all_joined, by_language, whole_words

# In other languages the verb alone can say "I", as in "mam alergię", and no list has all verbs.
_ALWAYS_WITH_PRONOUN = ("da", "de", "en", "fr", "nl", "sv")


def _first_person(code: str) -> re.Pattern[str]:
    words = [
        *by_language("extraction")[code]["first_person"],
        *by_language("commands")[code]["first_person"],
        # An action's text need not be in the language that it is filed under.
        *all_joined("requests")["speaker"],
    ]
    return re.compile(whole_words(words), re.IGNORECASE)


_FIRST_PERSON = {code: _first_person(code) for code in _ALWAYS_WITH_PRONOUN}


def needs_speaker(text: str, language: str) -> bool:
    """Return whether a text may speak of whoever said it."""
    pattern = _FIRST_PERSON.get(language_code(language))
    return pattern is None or pattern.search(unicodedata.normalize("NFC", text)) is not None
