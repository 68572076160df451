"""Knows whether a context goes back to a person, an automation or a conversation."""

from collections.abc import Callable
from enum import Enum, auto

from homeassistant.core import Context, Event, HomeAssistant, callback
from homeassistant.util.limited_size_dict import LimitedSizeDict

_REMEMBERED = 4096


class Origin(Enum):
    """Who is behind a context."""

    PERSON = auto()
    """Someone at a dashboard or a wall switch."""
    AUTOMATION = auto()
    COMMAND = auto()
    """A sentence that stands for itself."""
    REACTION = auto()
    """A sentence that refers to the last turn, such as "turn it off again"."""


class Origins:
    """The origins of the latest contexts."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._known: LimitedSizeDict[str, Origin] = LimitedSizeDict(size_limit=_REMEMBERED)

    @callback
    def async_start(self) -> list[Callable[[], None]]:
        """Note every automation and script that starts. Returns what stops that."""

        @callback
        def note(event: Event) -> None:
            self._known.setdefault(event.context.id, Origin.AUTOMATION)

        events = ("automation_triggered", "script_started")
        return [self._hass.bus.async_listen(event, note) for event in events]

    def child_of(self, context: Context) -> Context:
        """Return a fresh context for a turn's actions, which keeps its user."""
        child = Context(user_id=context.user_id, parent_id=context.id)
        automated = self._known.get(context.id) is Origin.AUTOMATION
        self._known[child.id] = Origin.AUTOMATION if automated else Origin.COMMAND
        return child

    def note_reaction(self, context: Context) -> None:
        """Mark a person's turn as one that refers to the last."""
        if self._known.get(context.id) is Origin.COMMAND:
            self._known[context.id] = Origin.REACTION

    def of(self, context: Context) -> Origin:
        """Return who is behind a context."""
        caused = context.parent_id is not None and context.user_id is None
        return self._known.get(context.id, Origin.AUTOMATION if caused else Origin.PERSON)
