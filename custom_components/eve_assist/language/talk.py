"""Reads an assistant's reply: whether it asks something, and which of its words are manners."""

from dataclasses import dataclass
from functools import cache
import re

from .loader import LANGUAGES, by_language, whole_words
from .secrets import holds_secret
from .text import fold, read

_TALK = by_language("talk")
_LONGEST_END = 2000
_LONGEST_QUESTION = 500
_NEVER = "(?!)"
_LINK = re.compile(r"\w{1,10}://\S+")
# The title in: Playing "Where Is My Mind?" by the Pixies.
_QUOTED_MARK = re.compile(r"[?？](?=[\"”“»«] \w)")
_GREEK_MARK = re.compile(r"\u037e|(?<=[\u0386-\u03ce]);|;\s*$")
_SENTENCE = re.compile(r"(?:[^.!?。！？؟\n]|\.(?=\w))+[.!?。！？؟]*")
_MARK = re.compile(r"[?？؟]")


@dataclass(frozen=True, slots=True)
class Talk:
    """One language's words for manners, and for asking to be told something. All are folded."""

    offer: re.Pattern[str]
    offer_words: frozenset[str]
    declining: frozenset[str]
    pleasantries: frozenset[str]
    wishes: re.Pattern[str]
    telling: re.Pattern[str]


@cache
def _talk(code: str) -> Talk:
    lists = _TALK.get(code, {})

    def pattern(key: str) -> re.Pattern[str]:
        return re.compile(whole_words(map(fold, lists.get(key, [_NEVER]))))

    def words(key: str) -> frozenset[str]:
        return frozenset(fold(lists.get(key, "")).split())

    return Talk(
        offer=pattern("offer"),
        offer_words=words("offer_words"),
        declining=words("declining"),
        pleasantries=words("pleasantries"),
        wishes=pattern("wishes"),
        telling=pattern("telling"),
    )


def talk_of(code: str) -> Talk:
    """Return a language's lists. They are empty if it has no file."""
    return _talk(code if code in LANGUAGES else "")


def _words(text: str) -> list[str]:
    return [word for word in read(text).words if word[-1].isalnum()]


def sentences_of(reply: str) -> list[str]:
    """Split a reply into sentences, each with its closing marks."""
    text = _GREEK_MARK.sub("?", _QUOTED_MARK.sub("", _LINK.sub("", reply)))
    return [each.strip() for each in _SENTENCE.findall(text) if re.search(r"\w", each)]


def is_offer(sentence: str, code: str) -> bool:
    """Return whether a sentence offers more help and names nothing: "Anything else?"."""
    words = _words(sentence)
    # An LLM may fall back into English.
    for talk in (talk_of(code), talk_of("en")):
        named = set(words) - talk.offer_words - talk.pleasantries
        if not named and talk.offer.search(" ".join(words)):
            return True
    return False


def _ends_in_offer(sentence: str, code: str) -> bool:
    """Also know "The lamp is off, anything else?", but not "Milk, eggs, or anything else?"."""
    *before, last = re.split(r"[,;:–—]| - ", sentence)
    return is_offer(sentence, code) or (len(before) == 1 and is_offer(last, code))


def last_question(reply: str, code: str, *, listens: bool = False) -> str:
    """Return the last sentence of a reply that waits for an answer, if there is one.

    `listens`: the agent wants the conversation continued, so its question needs no mark.
    """
    sentences = sentences_of(reply[-_LONGEST_END:])
    marked = [sentence for sentence in sentences if _MARK.search(sentence)]
    for sentence in reversed(marked or (sentences[-1:] if listens else [])):
        if not _ends_in_offer(sentence, code):
            return sentence[-_LONGEST_QUESTION:]
    return ""


def answers_offer(reply: str, said: str, code: str) -> bool:
    """Return whether a sentence is a mere yes or no to "Anything else?"."""
    if not talk_of(code).declining.issuperset(_words(said)):
        return False
    return any(_ends_in_offer(each, code) for each in sentences_of(reply[-_LONGEST_END:]))


def answers_with_secret(reply: str, said: str) -> bool:
    """Return whether a sentence is a secret for what was asked: "What is the code?" - "4711"."""
    asked = ""
    for sentence in sentences_of(reply[-_LONGEST_QUESTION:]):
        asked = f"{asked} {sentence}"
        if holds_secret(f"{asked.strip(' .!?。！？؟')}: {said}"):
            return True
    return False
