"""Remembers each conversation's last turn."""

from datetime import timedelta

from homeassistant.components import conversation
from homeassistant.util import dt as dt_util
from homeassistant.util.limited_size_dict import LimitedSizeDict
from msgspec import Struct

from ..home.aftermath import Aftermath
from ..model.experience import Experience
from ..model.forgetting import ForgetRequest
from ..transcripts.compaction import failed_match_length
from .turn import Turn

_REMEMBERED = 200
# A satellite may start a new conversation for the very next sentence.
_SAME_SPEAKER_WITHIN = timedelta(minutes=2)


class PastTurn(Struct, frozen=True):
    """What a turn did."""

    experience: Experience | None = None
    aftermath: Aftermath | None = None
    """Set if EVE acted."""


class History:
    """The last turn of each conversation and of each speaker."""

    def __init__(self) -> None:
        self._last: LimitedSizeDict[str, PastTurn] = LimitedSizeDict(size_limit=_REMEMBERED)
        self._offers: LimitedSizeDict[str, tuple[str | None, ForgetRequest]] = LimitedSizeDict(
            size_limit=_REMEMBERED
        )

    def await_confirmation(self, turn: Turn, request: ForgetRequest) -> None:
        """Let the conversation's next turn, and no other, confirm what is to be forgotten."""
        self._offers[turn.chat_log.conversation_id] = turn.owner, request

    def take_offer(self, turn: Turn) -> ForgetRequest | None:
        """Return what this turn may confirm."""
        owner, request = self._offers.pop(turn.chat_log.conversation_id, (None, None))
        return request if owner == turn.owner else None

    def add(self, conversation_id: str, speaker: str | None, past: PastTurn) -> None:
        """Note a turn."""
        for key in filter(None, (conversation_id, speaker)):
            self._last.pop(key, None)
            self._last[key] = past

    def in_conversation(self, conversation_id: str) -> PastTurn | None:
        """Return a conversation's last turn."""
        return self._last.get(conversation_id)

    def before(self, turn: Turn) -> PastTurn | None:
        """Return the turn that a correction or an undo refers to."""
        if past := self.in_conversation(turn.chat_log.conversation_id):
            return past
        past = self._last.get(turn.speaker or "")
        if past and past.experience and dt_util.now() - past.experience.at < _SAME_SPEAKER_WITHIN:
            return past
        return None


def earlier_content(chat_log: conversation.ChatLog) -> list[conversation.Content]:
    """Return what was said before the current sentence."""
    earlier = chat_log.content[1:-1]
    return earlier[: len(earlier) - failed_match_length(chat_log)]


def awaits_answer(earlier: list[conversation.Content]) -> bool:
    """Return whether the last reply asked something, or Assist itself opened the conversation."""
    if not earlier or earlier[-1].role != "assistant":
        return False
    asks = (earlier[-1].content or "").strip().endswith(("?", "？", "\u037e", ";", "؟"))
    return asks or all(content.role != "user" for content in earlier)
