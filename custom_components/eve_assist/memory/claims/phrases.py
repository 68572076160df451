"""Set phrases about memory, in all of EVE's languages at once: people mix them."""

from dataclasses import dataclass
import re
import unicodedata

from ...language.loader import all_joined, whole_words
from ...language.text import read
from ...model.claim import MAX_CLAIM_LENGTH
from .naming import may_give_a_nickname

_CHUNK = re.compile(r"\S+")
_EDGES = ' \t\n,;:"„“”«»'
_LISTS = all_joined("requests")


def as_said(quote: str, said: str) -> str | None:
    """Return a quote in the user's own spelling, or None if the user did not say these words."""
    wanted = list(read(quote).words)
    if not wanted:
        return None
    words = [(word, chunk) for chunk in _CHUNK.finditer(said) for word in read(chunk[0]).words]
    plain = [word for word, _ in words]
    for start in range(len(plain) - len(wanted) + 1):
        if plain[start] == wanted[0] and plain[start : start + len(wanted)] == wanted:
            first = words[start][1]
            last = words[start + len(wanted) - 1][1]
            return said[first.start() : last.end()].strip(_EDGES)
    # An unspaced script has no words to compare.
    bare = quote.strip()
    return bare if bare in said and len(wanted) == 1 and not _is_spaced(bare) else None


def _is_spaced(text: str) -> bool:
    return max(text) < "\u0e00"


def _any(name: str) -> str:
    return whole_words(_LISTS[name])


_REQUEST = re.compile(
    rf"\W*+(?:{_any('filler')}[\s,]*+)*+(?:(?P<polite>{_any('polite')})|{_any('remember')})"
    rf"(?P<manner>(?:[\s,]*+(?:{_any('filler')}|{_any('everyone')}))*+)"
    rf"(?P<joint>\s*+[:,;.–-]\s*+|\s++)(?P<that>{_any('that')}[\s:,]++)?(?P<text>.+)",
    re.IGNORECASE | re.DOTALL,
)
_PATTERNS = {name: re.compile(_any(name), re.IGNORECASE) for name in _LISTS}
_FEWEST_WORDS = 3


def _finds(name: str, text: str) -> bool:
    return _PATTERNS[name].search(unicodedata.normalize("NFC", text)) is not None


def _without(name: str, text: str) -> str:
    return _PATTERNS[name].sub("_", unicodedata.normalize("NFC", text))


@dataclass(frozen=True, slots=True)
class RememberRequest:
    """A sentence that asks EVE to remember something."""

    text: str
    """What to remember, as it was said."""
    for_everyone: bool


def request_in(sentence: str) -> RememberRequest | None:
    """Return what a sentence such as "remember that ..." wants remembered."""
    if len(sentence) > MAX_CLAIM_LENGTH:
        return None
    match = _REQUEST.fullmatch(unicodedata.normalize("NFC", sentence).strip())
    if match is None:
        return None
    text = match["text"].strip()
    marked = match["that"] or match["joint"].strip()
    if match["polite"] and marked:
        text = text.removesuffix("?").rstrip()
    said = read(text)
    if said.asks or _PATTERNS["no_fact"].match(text):
        return None
    if _finds("errand", text) and not _PATTERNS["instruction"].match(text):
        return None
    if len(said.words) < (_FEWEST_WORDS - 1 if ":" in match["joint"] else _FEWEST_WORDS):
        return None
    # Speech recognition drops the colon, but "remember this song" is no statement.
    is_clause = _PATTERNS["speaker"].match(text) or _finds("verb", text)
    if not (marked or is_clause or is_instruction(text) or may_give_a_nickname(text)):
        return None
    return RememberRequest(text, _finds("everyone", match["manner"]))


def is_instruction(text: str) -> bool:
    """Return whether a text tells the assistant how to behave."""
    return _finds("instruction", text)


def means_this_room(text: str) -> bool:
    """Return whether a text is about the room that it is said in."""
    return _finds("here", text)


def leans_on_talk(text: str) -> bool:
    """Return whether a text needs what was said before it."""
    return _finds("pronoun", text)


def speaks_of_habit(text: str) -> bool:
    """Return whether a text says how something always is, or should be."""
    return _finds("habit", text)


def reports_state(text: str) -> bool:
    """Return whether a text says what state something is in, rather than how it always is."""
    return _finds("state", text) and not _finds("habit", text)


def mentions_forgetting(sentence: str) -> bool:
    """Return whether a sentence has a word for forgetting or deleting."""
    return _finds("forget", _without("not_forgetting", sentence))


def is_forget_request(sentence: str) -> bool:
    """Return whether a sentence is about the memory beyond doubt, as "delete ..." is not."""
    return _finds("forget_that", sentence)


def mentions_keeping(sentence: str) -> bool:
    """Return whether a sentence has a word for remembering or noting."""
    return _finds("keeping", _without("not_keeping", sentence))
