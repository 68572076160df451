"""Reads the LLM's answer. Nothing in it is trusted yet."""

from dataclasses import dataclass
import json
from typing import Any

from ...language.redaction import Redactor
from ...model.claim import Kind, Link

KINDS = {kind.value: kind for kind in (Kind.FACT, Kind.PREFERENCE, Kind.INSTRUCTION)}
RELATIONS = {
    "new": None,
    "same": Link.DUPLICATES,
    "corrects": Link.SUPERSEDES,
    "refines": Link.REFINES,
    "contradicts": Link.CONTRADICTS,
}
_MOST_PROPOSALS = 40
_LONGEST_KEPT = 6000


class ShapeError(Exception):
    """The answer is not what was asked for. The message holds none of it."""


@dataclass(frozen=True, slots=True)
class Proposal:
    """One thing that the LLM would remember."""

    message: int
    quote: str
    text: str
    kind: Kind
    certain: bool
    link: Link | None
    known: int


def _number(value: object) -> int:
    return int(str(value)) if str(value).isdecimal() and len(str(value)) < 4 else 0  # noqa: PLR2004


def _proposal(item: dict[str, Any]) -> Proposal:
    return Proposal(
        _number(item.get("message")),
        item["quote"],
        text if isinstance(text := item.get("text"), str) else "",
        KINDS.get(str(item.get("kind")), Kind.FACT),
        item.get("certain") is True,
        RELATIONS.get(str(item.get("relation"))),
        _number(item.get("known")),
    )


def read_proposals(answer: object) -> list[Proposal]:
    """Return the proposals in an answer. Raises `ShapeError`."""
    items = answer.get("memories") if isinstance(answer, dict) else None
    if not isinstance(items, list):
        raise ShapeError('The answer has no list named "memories".')
    usable = [i for i in items if isinstance(i, dict) and isinstance(i.get("quote"), str)]
    if items and not usable:
        raise ShapeError('No entry of "memories" has a "quote".')
    return list(dict.fromkeys(map(_proposal, usable)))[:_MOST_PROPOSALS]


def keepable(answer: object) -> str | None:
    """Return an answer or an error's text as it may be stored: short, and without a secret."""
    text = (
        answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False, default=str)
    )
    text = text[:_LONGEST_KEPT].encode(errors="replace").decode()
    # In JSON, escapes and closing quotation marks would hide a secret from the check.
    plain = text.replace("\\n", " ").replace("\\", "")
    redactor = Redactor(10 * _LONGEST_KEPT)
    redactor.copy([plain, *plain.split('"')])
    return None if redactor.withheld else text or None
