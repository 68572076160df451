"""Tells the rest of EVE, and Home Assistant, how a turn ended."""

import time
from typing import Any

from homeassistant.components import conversation

from ..commands.serialize import decision_summary, decision_view
from ..const import EVENT_DECISION, LOGGER
from ..language.secrets import holds_secret
from ..language.talk import answers_with_secret
from ..model.decision import Decision, Tell
from ..model.event import EventType
from ..runtime import TURN_FINISHED, FinishedTurn
from .agent import Agent
from .forward import Handler
from .questions import speech_of
from .turn import Turn

LONGEST_KEPT = 10_000
"""Characters of a sentence. Beyond them nothing of the turn is stored."""


def tells_secret(turn: Turn) -> bool:
    """Return whether a sentence gives a secret away, alone or as the answer to a question."""
    said = turn.utterance.text[:LONGEST_KEPT]
    return holds_secret(said) or answers_with_secret(turn.asked or "", said)


class TurnFinisher:
    """Made when a turn starts, so that it knows how long the turn took."""

    def __init__(self, agent: Agent, turn: Turn) -> None:
        self._agent = agent
        self._turn = turn
        self._started = time.monotonic()

    def finish(
        self, decision: Decision, handler: Handler, result: conversation.ConversationResult | None
    ) -> None:
        """Fire the event and hand the turn on. Without a result, the turn was cancelled."""
        summary = decision_summary(decision) | {"handled_by": handler.value}
        summary["llm_agent"] = self._turn.llm_agent if handler is Handler.LLM else None
        LOGGER.debug("Turn %s: %s", self._turn.id, summary)
        try:
            if result:
                self._agent.questions.note(self._turn, result)
                self._announce(decision, summary)
            self._agent.runtime.send(TURN_FINISHED, self._finished(decision, handler, result))
        except Exception:  # noqa: BLE001 - the reply stands whatever happens here
            LOGGER.exception("Could not finish a turn")
            self._agent.runtime.live_turns.remove(self._turn.id)

    def _announce(self, decision: Decision, summary: dict[str, Any]) -> None:
        runtime = self._agent.runtime
        turn = self._turn
        entity_ids = [member.entity_id for step in decision.plan for member in step.members]
        data = {
            "config_entry_id": runtime.entry.entry_id,
            "turn_id": turn.id,
            **summary,
            "area_id": turn.utterance.room,
            "entity_ids": list(decision.entity_ids) if isinstance(decision, Tell) else entity_ids,
        }
        runtime.hass.bus.async_fire(EVENT_DECISION, data, context=turn.context)
        seconds = round(time.monotonic() - self._started, 4)
        runtime.record(EventType.TURN, turn.trace, derived=False, seconds=seconds, **summary)

    def _finished(
        self, decision: Decision, handler: Handler, result: conversation.ConversationResult | None
    ) -> FinishedTurn:
        turn = self._turn
        utterance = turn.utterance
        reply = speech_of(result)
        on_record = turn.on_record and not self._agent.runtime.paused
        kept = result is not None and on_record and len(utterance.text) <= LONGEST_KEPT
        return FinishedTurn(
            id=turn.id,
            root=turn.chat_log.conversation_id,
            at=utterance.at,
            text=utterance.text,
            reply=reply.strip(),
            language=utterance.language,
            user_id=turn.user_id,
            speaker=turn.owner,
            area_id=utterance.room,
            automated=turn.automated,
            handled_by=handler.value,
            on_record=kept and not (tells_secret(turn) or holds_secret(reply[:LONGEST_KEPT])),
            asks_to_remember=turn.request is not None,
            listens=result is not None and result.continue_conversation,
            may_echo=turn.may_echo,
            decision=decision_view(decision, self._agent.home),
            content=turn.chat_log.content[turn.start - 1 :],
            claim_ids=tuple(dict.fromkeys(c.id for c in (*turn.recalled, *turn.stored))),
        )
