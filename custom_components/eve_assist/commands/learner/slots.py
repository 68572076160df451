"""Slots: where in a step's data a name, number or colour of the sentence turns up."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from msgspec import Struct

from ...language.text import name_words
from ...model.levels import LEVELS, Level
from ...model.plan import Data, Step
from .tokens import Token, TokenKind

type Path = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""


class Slot(Struct, frozen=True, gc=False):
    """A place in an action's data that the sentence's token of one kind fills."""

    kind: TokenKind
    path: Path


def level_at(domain: str, path: Path) -> Level | None:
    """Return the level that a path sets, if it sets one."""
    return LEVELS.get((domain, str(path[0]))) if len(path) == 1 else None


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def leaves(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Yield each value with its path. A row of numbers, such as a colour, is one value."""
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from leaves(item, (*path, key))
    elif isinstance(value, list) and not (len(value) > 1 and all(map(_is_number, value))):
        for at, item in enumerate(value):
            yield from leaves(item, (*path, at))
    else:
        yield path, value


def with_value(data: Data, path: Path, value: object) -> Data:
    """Return the data with the value at a path replaced."""
    values = data.as_dict()
    holder: Any = values
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return Data(values)


def is_spoken_as(number: float, value: Any, level: Level | None) -> bool:
    """Return whether a spoken number gives this value."""
    if not _is_number(value):
        return False
    if level is None:
        return bool(value == number)
    return bool(abs(value - number * level.per_spoken) <= 0.4 * level.per_spoken)


def _gives_number(token: Token, value: Any, level: Level | None) -> bool:
    return is_spoken_as(token.number, value, level)


def _gives_color(token: Token, value: Any, _level: Level | None) -> bool:
    return bool(value == list(token.color or ()))


def _gives_name(token: Token, value: Any, _level: Level | None) -> bool:
    if not isinstance(value, str):
        return False
    # Only the home knows an entity's id. That it is this entity's is checked when the slot is used.
    return any(
        value == name.id
        or name_words(value) == name_words(name.text)
        or (name.domain and value.startswith(f"{name.domain}."))
        for name in token.names
    )


_GIVES: dict[TokenKind, Callable[[Token, Any, Level | None], bool]] = {
    TokenKind.NUMBER: _gives_number,
    TokenKind.COLOR: _gives_color,
    TokenKind.PLACE: _gives_name,
    TokenKind.ENTITY: _gives_name,
}


def slots_of(token: Token, step: Step) -> list[Slot]:
    """Return every place of a step at which a token's value stands. A change counts by its size."""
    values = list(leaves(step.data))
    if step.change:
        values.append(((step.change.field,), abs(step.change.amount)))
    gives = _GIVES[token.kind]
    return [
        Slot(token.kind, path)
        for path, value in values
        if gives(token, value, level_at(step.domain, path))
    ]
