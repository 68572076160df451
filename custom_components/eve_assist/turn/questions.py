"""Knows whether a sentence answers something."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from homeassistant.components import conversation
from homeassistant.helpers import chat_session
from msgspec import Struct

from ..home.openings import Openings
from ..language.talk import answers_offer, last_question
from .turn import Turn


class _Reply(Struct, frozen=True):
    """A result that kept the conversation going. Not every agent writes that into the chat log."""

    speech: str
    listens: bool
    last_logged: datetime | None
    """Tells whether Home Assistant's matcher has replied since."""


def _last_logged(content: Sequence[conversation.Content]) -> datetime | None:
    return next((each.created for each in reversed(content) if each.role == "assistant"), None)


def speech_of(result: conversation.ConversationResult | None) -> str:
    """Return what a result says."""
    return (result.response.speech.get("plain", {}).get("speech") or "") if result else ""


class Questions:
    """What each conversation waits for."""

    def __init__(self) -> None:
        self.openings = Openings()
        self._replies: dict[str, _Reply] = {}

    def note(self, turn: Turn, result: conversation.ConversationResult) -> None:
        """Keep a reply that asks, until the next turn or the end of its conversation."""
        speech = speech_of(result)
        session = chat_session.current_session.get()
        listens = result.continue_conversation
        if session and (listens or last_question(speech, turn.utterance.language)):
            conversation_id = turn.chat_log.conversation_id
            last_logged = _last_logged(turn.chat_log.content)
            self._replies[conversation_id] = _Reply(speech, listens, last_logged)
            session.async_on_cleanup(partial(self._drop, conversation_id))

    def _drop(self, conversation_id: str) -> None:
        self._replies.pop(conversation_id, None)

    def _was_opened(self, turn: Turn, earlier: Sequence[conversation.Content]) -> bool:
        """Return whether Assist began the conversation, and this is the first sentence in it."""
        user_input = turn.user_input
        by_sound = self.openings.take(turn.chat_log.conversation_id)
        is_spoken = bool(user_input.satellite_id or user_input.device_id)
        if any(each.role == "user" for each in earlier):
            return False
        return bool(earlier or (is_spoken and (by_sound or user_input.extra_system_prompt)))

    def answered_by(self, turn: Turn, earlier: Sequence[conversation.Content]) -> str | None:
        """Return the reply that a sentence answers, which may have had no words, or else None."""
        reply = self._replies.pop(turn.chat_log.conversation_id, None)
        if reply is None or reply.last_logged != _last_logged(earlier):
            logged = earlier[-1].content if earlier and earlier[-1].role == "assistant" else ""
            reply = _Reply(logged or "", listens=False, last_logged=None)
        code = turn.utterance.language
        answers = (
            self._was_opened(turn, earlier)
            or last_question(reply.speech, code, listens=reply.listens)
            or answers_offer(reply.speech, turn.utterance.text, code)
        )
        return reply.speech if answers else None
