"""Withholds the turns that were stored before EVE knew them for secrets."""

from copy import replace
import sys
from typing import Any

from ..language.redaction import WITHHELD, Redactor
from ..store.archive import ArchivedTurn


def any_secret(*texts: str) -> bool:
    """Return whether one of some texts, of any length, gives a secret away."""
    redactor = Redactor(sys.maxsize)
    redactor.copy(texts)
    return redactor.withheld > 0


def gives_secret_away(text: str, reply: str) -> bool:
    """Return whether a message or its reply holds a secret."""
    # "What is the key safe?" - "4821." gives it away only together.
    together = f"{text.strip(' .!?')}: {reply}" if any(map(str.isdigit, reply)) else ""
    return any_secret(text, reply, together)


def screened_turn(turn: ArchivedTurn) -> ArchivedTurn:
    """Return an archived turn, without its words if they hold a secret."""
    if gives_secret_away(turn.text, turn.reply):
        return replace(turn, text=WITHHELD, reply=WITHHELD)
    return turn


def screened_entry(entry: dict[str, Any]) -> dict[str, Any]:
    """Return a journal entry without its secrets. Slow for large results."""
    if gives_secret_away(entry["text"], entry["reply"]):
        return entry | {"text": WITHHELD, "calls": [], "remarks": [], "reply": WITHHELD}
    redactor = Redactor(sys.maxsize)
    return entry | {key: redactor.copy(entry[key]) for key in ("calls", "remarks")}


def screened_messages(messages: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Return turns' ids with their messages, of which those with a secret are withheld."""
    return [(turn_id, WITHHELD if any_secret(text) else text) for turn_id, text in messages]
