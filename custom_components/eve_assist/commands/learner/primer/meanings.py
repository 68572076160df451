"""What each key of a primer's file stands for."""

from collections.abc import Iterator
from copy import replace

from msgspec import Struct

from ....model.levels import LEVELS
from ....model.plan import NO_DATA, PLAY_BEST_HIT, Change, Data, Step, Target
from ....model.timers import (
    CANCEL_TIMER,
    EXTEND_TIMER,
    PAUSE_TIMER,
    RESUME_TIMER,
    SHORTEN_TIMER,
    START_TIMER,
)

COFFEE = "coffee"
PLUG = "plug"
SHOPPING = "shopping"
TASKS = "tasks"
ROLES = {COFFEE: "switch", PLUG: "switch", SHOPPING: "todo", TASKS: "todo"}
"""The things that a sentence calls by their kind, and their domains."""

COLOR_FIELD = "rgb_color"
ROOMS_FIELD = "cleaning_area_id"
_SWITCHED_BY_NAME = ("switch", "light", "fan", "media_player", "climate", "input_boolean")


class Meaning(Struct, frozen=True):
    """An action, and where a sentence's value goes."""

    action: str
    data: Data = NO_DATA
    change: Change | None = None
    field: str = ""
    role: str = ""
    """It acts on the home's thing of this kind, unless the sentence has a slot for a name."""
    is_everywhere: bool = False

    @property
    def domain(self) -> str:
        """That of the entities it acts on. A timer has none."""
        domain = ROLES.get(self.role) or self.action.partition(".")[0]
        return "" if domain == "intent" else domain

    def step(self, target: Target, value: object = None) -> Step:
        """Return the step for a target and what was said for its field."""
        if (level := LEVELS.get((self.domain, self.field))) and isinstance(value, int | float):
            value *= level.per_spoken
        data = self.data.plus(self.field, value) if self.field else self.data
        return Step(self.action, target, data, self.change)


MEANINGS = {
    "light.turn_on": Meaning("light.turn_on"),
    "light.turn_off": Meaning("light.turn_off"),
    "light.all_on": Meaning("light.turn_on", is_everywhere=True),
    "light.all_off": Meaning("light.turn_off", is_everywhere=True),
    "light.brighter": Meaning("light.turn_on", change=Change("brightness_pct", 20)),
    "light.dimmer": Meaning("light.turn_on", change=Change("brightness_pct", -20)),
    "light.level": Meaning("light.turn_on", field="brightness_pct"),
    "light.full": Meaning("light.turn_on", Data({"brightness_pct": 100})),
    "light.color": Meaning("light.turn_on", field=COLOR_FIELD),
    "cover.open": Meaning("cover.open_cover"),
    "cover.close": Meaning("cover.close_cover"),
    "cover.position": Meaning("cover.set_cover_position", field="position"),
    "climate.set": Meaning("climate.set_temperature", field="temperature"),
    "climate.warmer": Meaning("climate.set_temperature", change=Change("temperature", 1)),
    "climate.cooler": Meaning("climate.set_temperature", change=Change("temperature", -1)),
    "fan.turn_on": Meaning("fan.turn_on"),
    "fan.turn_off": Meaning("fan.turn_off"),
    "fan.speed": Meaning("fan.set_percentage", field="percentage"),
    "media.louder": Meaning("media_player.volume_up"),
    "media.quieter": Meaning("media_player.volume_down"),
    "media.volume": Meaning("media_player.volume_set", field="volume_level"),
    "media.mute": Meaning("media_player.volume_mute", Data({"is_volume_muted": True})),
    "media.unmute": Meaning("media_player.volume_mute", Data({"is_volume_muted": False})),
    "media.pause": Meaning("media_player.media_pause"),
    "media.resume": Meaning("media_player.media_play"),
    "media.next": Meaning("media_player.media_next_track"),
    "media.previous": Meaning("media_player.media_previous_track"),
    "media.play": Meaning(PLAY_BEST_HIT, field="search_query"),
    "vacuum.start": Meaning("vacuum.start"),
    "vacuum.dock": Meaning("vacuum.return_to_base"),
    "switch.turn_on": Meaning("switch.turn_on"),
    "switch.turn_off": Meaning("switch.turn_off"),
    "plug.turn_on": Meaning("switch.turn_on", role=PLUG),
    "plug.turn_off": Meaning("switch.turn_off", role=PLUG),
    "coffee.turn_on": Meaning("switch.turn_on", role=COFFEE),
    "coffee.turn_off": Meaning("switch.turn_off", role=COFFEE),
    "scene.turn_on": Meaning("scene.turn_on"),
    "lock.lock": Meaning("lock.lock"),
    "lock.unlock": Meaning("lock.unlock"),
    "timer.start": Meaning(START_TIMER, field="minutes"),
    "timer.extend": Meaning(EXTEND_TIMER, field="minutes"),
    "timer.shorten": Meaning(SHORTEN_TIMER, field="minutes"),
    "timer.cancel": Meaning(CANCEL_TIMER),
    "timer.pause": Meaning(PAUSE_TIMER),
    "timer.resume": Meaning(RESUME_TIMER),
    "list.add": Meaning("todo.add_item", field="item", role=SHOPPING),
    "list.remove": Meaning("intent.HassListRemoveItem", field="item", role=SHOPPING),
    "list.add_task": Meaning("todo.add_item", field="item", role=TASKS),
}


def meanings_of(key: str, sentence: str) -> Iterator[Meaning]:
    """Yield what a sentence of a key means. "Turn off {name}" does so for each kind of device."""
    meaning = MEANINGS[key]
    if key.startswith("switch."):
        service = meaning.action.partition(".")[2]
        yield from (replace(meaning, action=f"{domain}.{service}") for domain in _SWITCHED_BY_NAME)
        # A vacuum that is to be off may be meant to stop or to dock.
        if service == "turn_on":
            yield MEANINGS["vacuum.start"]
    elif key == "vacuum.start" and "{room}" in sentence:
        yield Meaning("vacuum.clean_area", field=ROOMS_FIELD)
    else:
        yield meaning
