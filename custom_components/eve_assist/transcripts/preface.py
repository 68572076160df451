"""What EVE puts before a sentence on its way to the LLM.

It is part of the user's message and not of the system prompt, so that a conversation only grows:
the provider's prefix cache holds, and so do the signatures of a model's thinking.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
import json
import re

from homeassistant.components import conversation

OPENING = "<eve_assist note='not from the user'>"
CLOSING = "</eve_assist>"
_COPIED = re.compile(
    r'<eve_assist\b.*?(?:</eve_assist>|\Z)|\{"id": "\w+", "text": [^\n]*', re.DOTALL
)
_CLAIM_TEXT = re.compile(r'"text": ("(?:[^"\\\n]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*")')
_TAG = re.compile(r"</?\w+>")


@dataclass(frozen=True)
class PrefacedSentence(conversation.UserContent):
    """A user's message that remembers what EVE added to it."""

    said: str = ""
    claims: Mapping[str, str | None] = field(default_factory=dict)
    """By claim id, the line that was given, or None where a claim was taken back."""
    briefs: bool = False
    """It tells of a long task's earlier turns."""


def with_preface(preface: str, said: str) -> str:
    """Return the text of a message. The sentence comes last, as what is to be answered."""
    return f"{OPENING}\n{preface}\n{CLOSING}\n{said}"


def without_copies(reply: str) -> str:
    """Replace what a small model has copied from a preface by the words of its claims."""

    def words(copy: re.Match[str]) -> str:
        return " ".join(json.loads(text, strict=False) for text in _CLAIM_TEXT.findall(copy[0]))

    plain, copies = _COPIED.subn(words, reply)
    return _TAG.sub("", plain).strip() if copies else reply


def as_said(message: conversation.UserContent) -> str:
    """Return the user's own words."""
    return message.said if isinstance(message, PrefacedSentence) else message.content


def prefaced_in(chat_log: conversation.ChatLog) -> Iterator[PrefacedSentence]:
    """Go through the messages that have a preface, oldest first."""
    return (each for each in chat_log.content if isinstance(each, PrefacedSentence))


def claims_in(chat_log: conversation.ChatLog) -> dict[str, str | None]:
    """Return what the LLM was last told about each claim."""
    told: dict[str, str | None] = {}
    for sentence in prefaced_in(chat_log):
        told |= sentence.claims
    return told
