"""Tells the rest of EVE, and Home Assistant, how a turn ended."""

import time
from typing import Any

from homeassistant.components import conversation
from msgspec.structs import replace

from ..commands.serialize import decision_summary, decision_view
from ..const import EVENT_DECISION
from ..eve import Eve
from ..language.secrets import holds_secret
from ..model.decision import Decision
from ..model.event import EventType
from ..runtime import FinishedTurn
from .forward import Handler
from .turn import Turn

LONGEST_KEPT = 10_000
"""Characters of a sentence. Beyond them nothing of the turn is stored."""
_LONGEST_QUESTION = 500


def tells_secret(turn: Turn) -> bool:
    """Return whether a sentence gives a secret away, alone or as the answer to a question."""
    said = turn.utterance.text[:LONGEST_KEPT]
    if turn.utterance.answers and turn.earlier[-1].role == "assistant":
        # "What is the code?" - "4711"
        question = (turn.earlier[-1].content or "").rstrip(" ?")
        said = f"{question[-_LONGEST_QUESTION:]}: {said}"
    return holds_secret(said)


class TurnFinisher:
    """Made when a turn starts, so that it knows how long the turn took."""

    def __init__(self, eve: Eve, turn: Turn) -> None:
        self._eve, self._turn, self._started = eve, turn, time.monotonic()

    def announce(
        self, decision: Decision, handler: Handler, result: conversation.ConversationResult | None
    ) -> None:
        """Fire the event and hand the turn on. Without a result, the turn was cancelled."""
        eve, turn, utterance = self._eve, self._turn, self._turn.utterance
        summary = decision_summary(decision) | {"handled_by": handler.value}
        if result:
            members = (member for step in decision.plan for member in step.members)
            data = {"config_entry_id": eve.entry.entry_id, "turn_id": turn.id, **summary}
            data |= {"area_id": utterance.room, "entity_ids": [m.entity_id for m in members]}
            eve.hass.bus.async_fire(EVENT_DECISION, data, context=turn.context)
        seconds = round(time.monotonic() - self._started, 4)
        reply = (result.response.speech.get("plain", {}).get("speech") or "") if result else None
        content = turn.chat_log.content[turn.start - 1 :]
        eve.runtime.backlog.add(lambda: self._hand_on(decision, summary, reply, content, seconds))

    def _hand_on(
        self,
        decision: Decision,
        summary: dict[str, Any],
        reply: str | None,
        content: list[conversation.Content],
        seconds: float,
    ) -> None:
        eve, turn, utterance = self._eve, self._turn, self._turn.utterance
        if reply is not None:
            eve.runtime.record(
                EventType.TURN, turn.trace, derived=False, seconds=seconds, **summary
            )
        kept = reply is not None and turn.on_record and len(utterance.text) <= LONGEST_KEPT
        kept = kept and not (tells_secret(turn) or holds_secret((reply or "")[:LONGEST_KEPT]))
        eve.runtime.turn_finished.send(
            FinishedTurn(
                *(turn.id, turn.chat_log.conversation_id, utterance.at, utterance.text),
                *((reply or "").strip(), utterance.language, turn.user_id),
                speaker=turn.owner,
                area_id=utterance.room,
                automated=turn.automated,
                handled_by=summary["handled_by"],
                on_record=kept,
                decision=decision_view(replace(decision, roles=tuple(turn.roles)), eve.home),
                content=content,
                claim_ids=tuple(dict.fromkeys(c.id for c in (*turn.recalled, *turn.stored))),
            )
        )
