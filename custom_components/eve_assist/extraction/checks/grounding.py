"""Lets the LLM's wording stand only where it says what the quote says, in the same words.

It may leave out whole clauses, name what a pronoun stands for, and complete a short answer.
"""

from dataclasses import dataclass
from itertools import pairwise
import re

from ...language.text import read
from ...memory.claims import cues

_MOST_BORROWED = 7
_SHORTEST_STEM = 4
_FEWEST_WORDS = 2
_FEWEST_IN_ANSWER = 3
_LONG_UNSPACED = 5


@dataclass(frozen=True, slots=True)
class Wording:
    """The text of a claim."""

    text: str
    stands_alone: bool = True
    """If not, it leans on the assistant's question, or does not say whom it is about."""


def _words(text: str) -> tuple[str, ...]:
    return read(text).words


def _inflects(word: str, other: str) -> bool:
    """Return whether two words differ only in their last letters, as "wohnst" and "wohne" do."""
    stem = max(len(word), len(other)) - 2
    return word == other or (stem >= _SHORTEST_STEM and word[:stem] == other[:stem])


def _lendable(question: str) -> list[str]:
    """Return the assistant's words, without its names."""
    return [
        word
        for before, token in pairwise(["", *question.split()])
        if not (before and token[0].isupper()) or cues.has("determiner", before)
        for word in _words(token)
    ]


def _added(text: str, quote: str) -> list[str] | None:
    """Return the words that a text adds to clauses of a quote. None if it keeps no clause whole."""
    words, kept, position = _words(text), list[str](), 0
    for clause in re.split(r"[,;](?!\d)|[.!] ", quote):
        needed = _words(cues.without(clause, "aside", "person", "thing"))
        rest = iter(enumerate(words[position:], position + 1))
        places = [next((place for place, word in rest if word == each), 0) for each in needed]
        if places and all(places):
            kept.append(clause)
            position = places[-1]
    if not kept or cues.count("negation", text) != cues.count("negation", ", ".join(kept)):
        return None
    said = set(_words(" ".join(kept)))
    added = [word for word in words if word not in said]
    # A pronoun may be replaced, but "I like her cake" is not "I like cake".
    dropped = " ".join(said.difference(words))
    return None if cues.has("person", dropped) and not added else added


def _faithful(text: str, quote: str, before: str, question: str) -> Wording | None:
    added = _added(text, quote)
    if added is None or len(added) > _MOST_BORROWED or any(re.search(r"\d", w) for w in added):
        return None
    leans = cues.has("person", quote) or cues.has("thing", quote)
    own = {*_words(before), "s"} if leans or question else set()
    foreign = [word for word in added if word not in own]
    if not foreign:
        return Wording(text)
    lent = _lendable(question)
    if lent and all(
        cues.has("first_person", word) or any(_inflects(word, each) for each in lent)
        for word in foreign
    ):
        return Wording(text, stands_alone=False)
    return None


def ground(proposed: str, quote: str, before: str = "", question: str = "") -> Wording | None:
    """Return the proposed text, or else the quote. None if that says nothing by itself.

    `before` is what the user said earlier in the conversation, `question` what the quote answers.
    """
    wording = _faithful(proposed.strip(), quote, before, question) or Wording(quote)
    words = _words(cues.without(wording.text, "aside"))
    unspaced = any(len(word) >= _LONG_UNSPACED and min(word) > "\u0e00" for word in words)
    if len(words) < (_FEWEST_IN_ANSWER if question else _FEWEST_WORDS) and not unspaced:
        return None
    return Wording(wording.text, wording.stands_alone and not cues.opens("person", wording.text))
