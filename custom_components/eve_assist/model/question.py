"""Questions about the home: what a wording asks for, and what one turn showed of that."""

from enum import StrEnum

from msgspec import Struct


class Asks(StrEnum):
    """What a question wants to know."""

    VALUE = "value"
    STATE = "state"
    """Of one entity, or which of several are in it."""
    ITEMS = "items"
    HAS_ITEM = "has_item"
    TIME_LEFT = "time_left"
    PLAYING = "playing"


class Where(StrEnum):
    """How a question picks its entities."""

    NAMED = "named"
    """The entity in the slot `{thing}`."""
    ROOM = "room"
    """Those of the room or floor in the slot `{room}`."""
    HERE = "here"
    EVERYWHERE = "everywhere"
    ENTITY = "entity"
    """Always the same one."""


class Query(Struct, frozen=True, gc=False, order=True):
    """One reading of a wording."""

    asks: Asks
    where: Where
    domain: str = ""
    device_class: str = ""
    state: str = ""
    """Of several entities, those in this state are named."""
    key: str = ""
    """The entity, if it is always the same."""


class YesIf(Struct, frozen=True, gc=False):
    """When the answer is yes: if any of the entities is in a state, or if all are."""

    state: str
    of_all: bool = False


class Clue(Struct, frozen=True, gc=False):
    """A reading whose value the reply told."""

    query: Query
    mark: int = 0
    """A keyed digest of what was told, which shows only whether two turns differed."""
    key: str = ""
    """The entity that it was told of, if there was just one."""
    yes_if: tuple[YesIf, ...] = ()
    """All that fit the reply's yes or no."""


class Asked(Struct, frozen=True, gc=False):
    """What a turn showed about a wording. Without clues, it speaks against every reading."""

    wording: str
    """Its words and slots in alphabetical order, and how it shows that it asks."""
    clues: tuple[Clue, ...] = ()
    is_proven: bool = False
    """It needs no second turn."""
    marked_by: int = 0
    """Tells the keys of the marks apart. Those of an import cannot be compared with the own."""
