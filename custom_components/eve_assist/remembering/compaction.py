"""The only code that replaces entries of a chat log, which is beyond core's public API.

A turn is touched only if the very objects that were saved still stand there as they did.
"""

from collections.abc import Mapping, Sequence
from copy import replace
from dataclasses import dataclass
from weakref import ReferenceType

from homeassistant.components import conversation

from ..store.journal import Owner
from .references import stand_in

BUDGET = 24_000
"""Characters of history, after large results have become references."""
_STAND_IN_SIZE = 250


@dataclass(frozen=True, slots=True)
class SavedTurn:
    """Where a turn of the journal stands in its chat log. It holds none of its words."""

    id: str
    owner: Owner
    first: ReferenceType[conversation.Content]
    """What followed the user's message."""
    roles: Sequence[str]
    large: Mapping[int, str | None]
    whole: bool
    size: int


type Places = Sequence[tuple[SavedTurn, int]]


def locate(chat_log: conversation.ChatLog, saved: Sequence[SavedTurn]) -> Places:
    """Return the turns that are in a log, each with the index after its user's message."""
    content = chat_log.content
    indexes = {id(each): index for index, each in enumerate(content)}
    return [
        (turn, start)
        for turn in saved
        if (start := indexes.get(id(turn.first())))
        and [each.role for each in content[start - 1 : start + len(turn.roles) + 1]]
        == ["user", *turn.roles, "user"]
    ]


def beyond_budget(places: Places) -> set[str]:
    """Return the ids of the oldest turns, if the history is too long. The last turn stays."""
    sizes = [turn.size + _STAND_IN_SIZE * len(turn.large) for turn, _ in places]
    total, leaving = sum(sizes), set[str]()
    if total > BUDGET:
        for (turn, _), size in zip(places[:-1], sizes, strict=False):
            # Down to half, because every change to the history voids the LLM's prefix cache.
            if turn.whole and total > BUDGET // 2:
                leaving.add(turn.id)
                total -= size
    return leaving


def start_afresh(chat_log: conversation.ChatLog) -> None:
    """Take out everything between the system prompt and the current sentence."""
    del chat_log.content[1:-1]


def compact(chat_log: conversation.ChatLog, saved: Sequence[SavedTurn], leaving: set[str]) -> None:
    """Replace large results by references and take whole turns out, all at once or not at all."""
    content = list(chat_log.content)
    for turn, start in sorted(locate(chat_log, saved), key=lambda place: -place[1]):
        if turn.id in leaving:
            del content[start - 1 : start + len(turn.roles)]
            continue
        for place, pointer in turn.large.items():
            if (each := content[start + place]).role == "tool_result":
                result = replace(each.result, data=stand_in(turn.id, pointer))
                content[start + place] = replace(each, result=result)
    chat_log.content[:] = content
