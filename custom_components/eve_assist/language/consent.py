"""Asks whether to forget, and tells a yes from everything else."""

from functools import cache
from pathlib import Path
import re
import unicodedata

import yaml

from .language import language_code
from .loader import LANGUAGES, by_language, whole_words
from .replies import Reply, say
from .text import read

_LONGEST_ANSWER = 80
_REQUESTS = by_language("requests")
_OTHERS: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())


def knows_yes(code: str) -> bool:
    """Return whether EVE can recognise a yes in a language."""
    return code in LANGUAGES or code in _OTHERS


def ask_to_forget(language: str, names: list[str]) -> str:
    """Return the question that names what would be lost."""
    if other := _OTHERS.get(language_code(language)):
        return other[1].format(names=", ".join(names))
    return say(Reply.ASK_TO_FORGET, language, names)


@cache
def _pattern(code: str, *keys: str) -> re.Pattern[str]:
    # Not all languages at once: the Polish yes is the Danish thanks.
    lists = (_REQUESTS[each][key] for each in (code, "en") for key in keys)
    return re.compile(whole_words(entry for entries in lists for entry in entries), re.IGNORECASE)


def answer_in(sentence: str, code: str) -> bool | None:
    """Return whether a bare answer is a clear yes, or None if the sentence says something else.

    "Forget it" is no yes, since it also means "never mind".
    """
    if len(sentence) > _LONGEST_ANSWER or not read(sentence).words:
        return None
    if code not in LANGUAGES:
        words = _OTHERS[code][0].split("|") if code in _OTHERS else []
        return read(sentence).key in [read(word).key for word in words] or None
    text = unicodedata.normalize("NFC", sentence).strip()
    beside_yes = _pattern(code, "agreement").sub(" ", text)
    rest = _pattern(code, "beside_answer", "forget").sub(" ", beside_yes)
    if not read(rest).words:
        return beside_yes != text and not read(text).asks
    return None if read(_pattern(code, "refusal").sub(" ", rest)).words else False


def consent_in(sentence: str, code: str) -> bool | None:
    """Like `answer_in`, for an action. "Yeah, forget it" is a no, and a bare "please" neither."""
    if (agrees := answer_in(sentence, code)) is None:
        return None
    if _pattern(code, "refusal", "forget").search(unicodedata.normalize("NFC", sentence)):
        return False
    return agrees or None
