"""Checks what the LLM says about a statement and an older claim."""

from ...language.text import read
from ...memory.search import content_words
from ...model.claim import Claim, Lifecycle, Link
from . import cues


def _content(text: str, language: str) -> set[str]:
    numbers = (word for word in read(text).words if word[-1].isdigit())
    return {*content_words(cues.without(text, "naming", "aside"), language), *numbers}


def overlaps(text: str, other: str, language: str) -> bool:
    """Return whether two texts share most of the shorter one's words."""
    mine, theirs = _content(text, language), _content(other, language)
    return 2 * len(mine & theirs) > min(len(mine), len(theirs))


def repeats(text: str, claim: Claim) -> bool:
    """Return whether a text adds nothing to a claim. To confirm one, it must say all of it."""
    mine, theirs = _content(text, claim.language), _content(claim.text, claim.language)
    covered = mine <= theirs if claim.lifecycle is Lifecycle.ACTIVE else mine == theirs
    return bool(mine) and covered and cues.has("negation", text) == cues.has("negation", claim.text)


def checked_link(link: Link, text: str, sentence: str, claim: Claim) -> Link | None:
    """Weaken a link that nothing in the user's words backs, so that a slip retires no claim."""
    if link is Link.REFINES:
        return (
            link if _content(claim.text, claim.language) <= _content(text, claim.language) else None
        )
    shared = _content(sentence, claim.language) & _content(claim.text, claim.language)
    return link if shared or cues.has("change", sentence) else Link.CONTRADICTS
