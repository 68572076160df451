"""Makes plain JSON without secrets out of whatever a tool was given or returned."""

from collections.abc import Iterator, Mapping
from datetime import date, time
import math
import re
from typing import Any

from .secrets import holds_secret

WITHHELD = "[not stored]"

_DEEPEST = 30
# A regular expression holds the GIL, and with it the event loop, so long texts go in windows.
_WINDOW, _OVERLAP = 1500, 250
_SHORTEST_SECRET = 3
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])|[\W_]+")
_SECRET_KEY = re.compile(
    r"(?:^|_)(?:(?:user|pass|pin|alarm)?code|kode|pin|puk|cvv|otp|pwd|psk|pass(?:wd|phrase)?"
    r"|[a-z]*(?:password|passwort|kennwort|token|secret)|credential|authorization|cookie"
    r"|(?:api|access|private|secret|encryption|network)_?key)s?$"
)
_HARMLESS_KEY = re.compile(
    r"(?:status|error|exit|return|country|postal|post|zip|area|language|currency|weather|condition)"
    r"_codes?$"
)
_CONTAINERS = (Mapping, list, tuple, set, frozenset)


class TooLargeError(Exception):
    """A value does not fit into the room that is left."""


def _is_secret_field(key: str, value: object) -> bool:
    if value is None or value == "" or isinstance(value, bool):
        return False
    name = _WORD_START.sub("_", key[-60:]).lower()
    return bool(_SECRET_KEY.search(name)) and not _HARMLESS_KEY.search(name)


def secret_values(value: object, depth: int = 0) -> Iterator[str]:
    """Yield what stands under keys such as `code` or `password`."""
    if depth > _DEEPEST or not isinstance(value, _CONTAINERS):
        return
    for key, each in value.items() if isinstance(value, Mapping) else enumerate(value):
        if isinstance(each, _CONTAINERS):
            yield from secret_values(each, depth + 1)
        elif _is_secret_field(str(key), each) and len(str(each)) >= _SHORTEST_SECRET:
            yield str(each)


class Redactor:
    """Copies values up to a total size, and counts what it withholds."""

    def __init__(self, room: int) -> None:
        self.room = room
        """In characters."""
        self.withheld = 0
        self._judged: dict[str, bool] = {}

    def _is_secret(self, text: str) -> bool:
        if text not in self._judged:
            starts = range(0, max(len(text) - _OVERLAP, 1), _WINDOW - _OVERLAP)
            self._judged[text] = any(holds_secret(text[at : at + _WINDOW]) for at in starts)
        return self._judged[text]

    def _withhold(self) -> str:
        self.withheld += 1
        return WITHHELD

    def _spend(self, characters: int) -> None:
        self.room -= characters
        if self.room < 0:
            raise TooLargeError

    def _text(self, text: str) -> str:
        self._spend(len(text))
        return self._withhold() if self._is_secret(text) else text

    def _mapping(self, mapping: Mapping[Any, Any], depth: int) -> dict[str, Any]:
        copy = {
            self._text(str(key)): self._withhold()
            if _is_secret_field(str(key), value)
            else self._copy(value, depth + 1)
            for key, value in mapping.items()
        }
        # {"name": "Door code", "state": "4711"} gives a secret away, though neither value does.
        plain = [key for key, value in copy.items() if type(value) in (str, int)]
        if len(plain) > 1 and self._is_secret(" ".join(str(copy[key])[:_OVERLAP] for key in plain)):
            copy.update(dict.fromkeys(plain, self._withhold()))
        return copy

    def _copy(self, value: object, depth: int) -> Any:
        self._spend(4)
        if value is None or isinstance(value, int):
            return value
        if isinstance(value, float):
            return value if math.isfinite(value) else None
        if not isinstance(value, _CONTAINERS):
            return self._text(value.isoformat() if isinstance(value, date | time) else str(value))
        if depth > _DEEPEST:
            return self._withhold()
        if isinstance(value, Mapping):
            return self._mapping(value, depth)
        return [self._copy(each, depth + 1) for each in value]

    def copy(self, value: object) -> Any:
        """Return a value as JSON without its secrets, or nothing of it if it does not fit."""
        room = self.room
        try:
            return self._copy(value, 0)
        except TooLargeError:
            self.room = room
            return self._withhold()
