"""Which actions may be handed words of a sentence, and how a taught phrase marks them."""

import re

from .plan import PLAY_BEST_HIT, Step

DURATION = "duration"
NUMBER = "number"
ROOM = "room"
"""The names of the taught slots that are no free text."""

SLOT = re.compile(r"\{(\w+)\}")

LIST_ACTIONS = frozenset(
    {
        "todo.add_item",
        "todo.remove_item",
        "shopping_list.add_item",
        "shopping_list.remove_item",
        "shopping_list.complete_item",
        "intent.HassListAddItem",
        "intent.HassListCompleteItem",
        "intent.HassListRemoveItem",
    }
)
ANNOUNCEMENTS = frozenset({"intent.HassBroadcast", "assist_satellite.announce", "tts.speak"})
_TEXT_FIELDS = {
    PLAY_BEST_HIT: ("search_query",),
    "music_assistant.play_media": ("media_id", "artist", "album"),
    **dict.fromkeys(LIST_ACTIONS, ("item", "name", "description")),
    **dict.fromkeys(ANNOUNCEMENTS, ("message",)),
}


def is_timer(step: Step) -> bool:
    """Return whether a step starts or changes one of a satellite's timers."""
    return step.domain == "intent" and "Timer" in step.service


def takes_free_text(step: Step, field: str) -> bool:
    """Return whether any words are harmless in a field. A script must also not be sensitive."""
    if is_timer(step):
        return field == "name"
    return step.domain == "script" or field in _TEXT_FIELDS.get(step.action, ())


def slot_names(text: str) -> list[str]:
    """Return the slots of a taught phrase, such as the `item` of "jot down {item}"."""
    return SLOT.findall(text)
