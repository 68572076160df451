"""Decides which turns are worth a call to the LLM."""

import re

from homeassistant.util.limited_size_dict import LimitedSizeDict

from ..language.talk import answers_with_secret, last_question
from ..memory.claims import cues
from ..memory.search import content_words
from ..model.batch import Question, QueuedTurn
from ..runtime import FinishedTurn

LONGEST_TEXT = 1500
"""Characters of a turn that the LLM reads, so that eight fit a small model's context."""
_LONGEST_QUESTION = 200
_OPEN_CONVERSATIONS = 50


def _storable(text: str) -> str:
    """Replace lone surrogates, and not by the question mark that `encode` would use."""
    return re.sub(r"[\ud800-\udfff]", "\ufffd", text)


class Intake:
    """Sees every turn, and remembers the question that each conversation ended on."""

    def __init__(self) -> None:
        self._questions: LimitedSizeDict[tuple[str, str | None], Question] = LimitedSizeDict(
            size_limit=_OPEN_CONVERSATIONS
        )

    def forget(self) -> None:
        """Drop the words that are held here."""
        self._questions.clear()

    def take(self, turn: FinishedTurn, *, paused: bool) -> QueuedTurn | None:
        """Return what should wait for the LLM."""
        asked = self._questions.pop((turn.root, turn.user_id), None)
        if paused or turn.automated or not turn.on_record:
            return None
        # "4711" is harmless, but not after "What is the PIN?".
        if asked and answers_with_secret(asked.text, turn.text[:LONGEST_TEXT]):
            return None
        if asks := last_question(turn.reply, turn.language, listens=turn.listens):
            question = Question(turn.id, turn.at, _storable(asks[-_LONGEST_QUESTION:]))
            self._questions[turn.root, turn.user_id] = question
        if turn.may_echo:
            return None
        text = _storable(turn.text[:LONGEST_TEXT])
        # A request that may correct a claim is forwarded, and stored all the same.
        requested = turn.asks_to_remember and (turn.handled_by == "eve" or bool(turn.claim_ids))
        command = turn.handled_by in ("eve", "matcher")
        # A bare "yes" has no word that a claim could quote.
        answers = asked and re.search(r"\w", cues.without(text, "aside"))
        if not requested and (command or not (answers or content_words(text, turn.language))):
            return None
        return QueuedTurn(
            *(turn.id, turn.root, turn.user_id, turn.at, text, turn.language, turn.area_id),
            requested=requested,
            claim_ids=tuple(turn.claim_ids),
            answers=asked,
        )
