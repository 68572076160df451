"""Recognises a command that comes from a timer, as in "turn off the lights in ten minutes"."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from homeassistant.util.limited_size_dict import LimitedSizeDict

from ..language.text import MAX_SENTENCE_LENGTH, read
from ..model.decision import Utterance

_REMEMBERED = 50
_SLACK = timedelta(seconds=1)


class Deferred:
    """Core hands such a command to the agent when it is due, looking like any other sentence.

    It is still a delayed command: nobody waits for it, and nobody is there to correct it.
    """

    def __init__(self) -> None:
        self._due: LimitedSizeDict[str, datetime] = LimitedSizeDict(size_limit=_REMEMBERED)

    def note(self, args: Mapping[str, Any], now: datetime) -> None:
        """Take the arguments of an intent, which may have started such a timer."""
        if command := args.get("conversation_command"):
            wait = {unit: float(args.get(unit, 0)) for unit in ("hours", "minutes", "seconds")}
            self._due[read(command).key] = now + timedelta(**wait) - _SLACK

    def take(self, utterance: Utterance) -> bool:
        """Return, once, whether a sentence is a command that has come due."""
        if not self._due:
            return False
        key = read(utterance.text[:MAX_SENTENCE_LENGTH]).key
        if key not in self._due or utterance.at < self._due[key]:
            return False
        del self._due[key]
        return True
