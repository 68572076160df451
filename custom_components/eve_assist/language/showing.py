"""The words of "remember this as reading time", and EVE's replies to it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
import re
import unicodedata

from .language import language_code
from .loader import by_language, whole_words
from .text import MAX_SENTENCE_LENGTH, fold, read

ROOM = "@"
"""Stands for a room's name in the words that say what to keep."""

_WORDS = by_language("showing")
_REQUESTS = by_language("requests")
_REPLIES: dict[str, dict[str, str]] = by_language("shown")
_EDGES = " .,;:!?¿¡\"'„“”‘’«»"
_LONGEST_PHRASE = 9
_SHORTEST_CLAUSE = 3


class Shown(StrEnum):
    """What EVE can say to it."""

    KEPT = auto()
    REPLACED = auto()
    LEFT_OUT = auto()
    MANY_LIGHTS = auto()
    MANY_BLINDS = auto()
    NO_ROOM = auto()
    NOTHING = auto()
    TAKEN = auto()
    UNUSABLE = auto()


class Meant(StrEnum):
    """What the words between the verb and the phrase stand for."""

    THIS = auto()
    LIGHTS = auto()
    LIGHTS_ELSEWHERE = auto()
    """In a place that is no room of the home."""


@dataclass(frozen=True, slots=True)
class ShowingWords:
    """The parts of a sentence that has the form of the request, as they were said."""

    what: str
    phrase: str
    saves: bool
    """Its verb is as common for a text or a song."""
    code: str


def say_shown(reply: Shown, language: str, **fields: object) -> str:
    """Return a reply, in English if the language has no file."""
    return _REPLIES.get(language_code(language), _REPLIES["en"])[reply].format(**fields)


@cache
def _forms(code: str) -> list[re.Pattern[str]]:
    words = _WORDS[code]
    filler = whole_words(_REQUESTS[code]["filler"])
    parts = {
        "verb": f"(?:{'|'.join(words['remember'])}|(?P<saves>{'|'.join(words['save'])}))",
        # Greedy, for "the lights as they are now as dusk".
        "what": "(?P<what>[^:;.]+)",
        "phrase": "(?P<phrase>.+?)",
    }
    return [
        re.compile(rf"(?:{filler}[ ,]*+)*+{form.format(**parts)}", re.IGNORECASE)
        for form in words["forms"]
    ]


@cache
def _pattern(code: str, key: str) -> re.Pattern[str]:
    return re.compile(whole_words(map(fold, _WORDS[code][key])))


def _is_a_phrase(what: str, phrase: str, code: str) -> bool:
    words = read(phrase).words
    # "Remember that as a child I lived in Rome" is a statement.
    opens_a_clause = re.fullmatch("|".join(_REQUESTS[code]["that"]), what, re.IGNORECASE)
    longest = _SHORTEST_CLAUSE - 1 if opens_a_clause else _LONGEST_PHRASE
    return 0 < len(words) <= longest and not _pattern(code, "no_phrase").fullmatch(" ".join(words))


def bare(text: str) -> str:
    """Drop the punctuation and the quotation marks around some words."""
    return text.strip(_EDGES)


def showing_in(sentence: str, code: str) -> ShowingWords | None:
    """Split a sentence such as "remember … as …"."""
    if len(sentence) > MAX_SENTENCE_LENGTH or code not in _WORDS:
        return None
    text = bare(" ".join(unicodedata.normalize("NFC", sentence).split()))
    for form in _forms(code):
        if match := form.fullmatch(text):
            what = bare(match["what"] or "")
            phrase = bare(match["phrase"])
            if _is_a_phrase(what, phrase, code):
                return ShowingWords(what, phrase, match["saves"] is not None, code)
    return None


def meant_by(words: str, code: str) -> Meant | None:
    """Return what some folded words stand for, if that can be the state of a room."""
    names_lights = _pattern(code, "lights").search(words) is not None
    is_placed = _pattern(code, "locative").search(words) is not None
    # "Remember the office as the cave" gives a name.
    if ROOM in words and not (names_lights or is_placed):
        return None
    rest = _pattern(code, "beside").sub(" ", words)
    points = not words or _pattern(code, "this").search(rest) is not None
    place = _pattern(code, "locative").search(rest)
    after = rest[place.end() :] if place else ""
    for key in ("lights", "locative", "this"):
        rest = _pattern(code, key).sub(" ", rest)
    unknown = rest.replace(ROOM, " ").split()
    if unknown:
        is_elsewhere = names_lights and ROOM not in words and set(unknown) <= set(after.split())
        return Meant.LIGHTS_ELSEWHERE if is_elsewhere else None
    if names_lights:
        return Meant.LIGHTS
    return Meant.THIS if points else None


def is_a_place(words: str, code: str) -> bool:
    """Return whether some folded words say "in the @", and nothing else."""
    before, room, after = words.partition(ROOM)
    return bool(room and not after and _pattern(code, "locative").fullmatch(before.strip()))
