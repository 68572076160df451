"""Knows which turns go back to one utterance that several satellites heard."""

import asyncio
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import partial

from homeassistant.components import conversation
from homeassistant.helpers import chat_session

from ..home.matcher_turns import are_simultaneous
from ..language.text import MAX_SENTENCE_LENGTH, read
from ..model.plan import Plan
from .turn import Turn

_WORDS_PER_SLIP = 4
_SAME_BEGINNING = 4


@dataclass(eq=False)
class Hearing:
    """A satellite's turn, and what became of it."""

    turn: Turn
    satellites: set[str | None]
    """All that have heard this utterance. If one of them hears the words again, they are new."""
    result: conversation.ConversationResult | None = None
    plan: Plan | None = None
    """What was done, as far as it was seen. None if nothing was."""
    by_matcher: bool = False
    ended: asyncio.Event = field(default_factory=asyncio.Event)


def _sound_alike(one: Turn, other: Turn) -> bool:
    """Return whether two transcripts differ by no more than a lost word or an ending."""
    ours, theirs = (read(t.utterance.text[:MAX_SENTENCE_LENGTH]).words for t in (one, other))
    if "".join(ours) == "".join(theirs):
        return True
    slips = 0
    edits = SequenceMatcher(None, ours, theirs).get_opcodes()
    for tag, start, end, their_start, their_end in edits:
        if tag == "equal":
            continue
        # "On" for "off" is another sentence.
        if tag == "replace" and (
            ours[start][:_SAME_BEGINNING] != theirs[their_start][:_SAME_BEGINNING]
        ):
            return False
        slips += max(end - start, their_end - their_start)
    return bool(ours and theirs) and slips <= max(1, len(ours) // _WORDS_PER_SLIP)


class Hearings:
    """What the satellites have heard in the last seconds."""

    def __init__(self) -> None:
        self._recent: list[Hearing] = []

    def add(self, turn: Turn) -> tuple[Hearing, list[Hearing]]:
        """Note a turn, and return with it the earlier ones that may be the same utterance."""
        at = turn.utterance.at
        hearing = Hearing(turn, {turn.speaker})
        self._recent = [h for h in self._recent if are_simultaneous(h.turn.utterance.at, at)]
        if turn.automated or not (turn.user_input.satellite_id or turn.user_input.device_id):
            return hearing, []
        alike = [
            other
            for other in self._recent
            if turn.speaker not in other.satellites
            and other.turn.user_id == turn.user_id
            and _sound_alike(other.turn, turn)
        ]
        if alike:
            hearing.satellites = alike[0].satellites
            hearing.satellites.add(turn.speaker)
        if session := chat_session.current_session.get():
            self._recent.append(hearing)
            # Its words are kept no longer than the chat log keeps them.
            session.async_on_cleanup(partial(self._drop, turn.id))
        return hearing, [other for other in alike if other.satellites is hearing.satellites]

    def _drop(self, turn_id: str) -> None:
        self._recent = [other for other in self._recent if other.turn.id != turn_id]
