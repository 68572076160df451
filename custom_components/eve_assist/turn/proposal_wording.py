"""Words a plan as a question. What cannot be said wholly and briefly is not said at all."""

import re

from homeassistant.helpers import area_registry as ar

from ..commands.learner.situation import Situation
from ..home.list_items import items_of
from ..home.view import HomeView
from ..language.loader import by_language
from ..language.replies import Reply
from ..language.spoken import enumeration, spoken_duration
from ..model import timers
from ..model.levels import LEVELS
from ..model.plan import PLAY_BEST_HIT, Member, Plan, Scope, Step, plainly
from .confirmations import called, spoken_items

_TEMPLATES: dict[str, dict[str, str]] = by_language("proposals")
_MOST_STEPS = 3
_MOST_NAMES = 4
_FIRST_LETTER = re.compile(r"\w")

_SWITCHED = ("light", "switch", "fan", "media_player", "climate", "humidifier", "input_boolean")
_WITHOUT_DATA = {
    **{f"{domain}.turn_on": "switch_on" for domain in _SWITCHED},
    **{f"{domain}.turn_off": "switch_off" for domain in _SWITCHED},
    "cover.open_cover": "open",
    "cover.close_cover": "close",
    "media_player.volume_up": "louder",
    "media_player.volume_down": "quieter",
    "media_player.media_pause": "pause",
    "media_player.media_play": "resume",
    "media_player.media_next_track": "next",
    "media_player.media_previous_track": "previous",
    "scene.turn_on": "activate",
    "script.turn_on": "start",
    "vacuum.start": "start",
    "vacuum.return_to_base": "dock",
}
_TO_A_LEVEL = {
    ("light.turn_on", "brightness_pct"): "percent",
    ("light.turn_on", "brightness"): "percent",
    ("fan.turn_on", "percentage"): "percent",
    ("fan.set_percentage", "percentage"): "percent",
    ("cover.set_cover_position", "position"): "position",
    ("media_player.volume_set", "volume_level"): "volume",
    ("climate.set_temperature", "temperature"): "degrees",
}
_DOWN_AND_UP = {
    "light.turn_on": ("darker", "brighter"),
    "climate.set_temperature": ("cooler", "warmer"),
    "media_player.volume_set": ("quieter", "louder"),
}
_ON_A_LIST = {
    "todo.add_item": "add_item",
    "todo.remove_item": "remove_item",
    "intent.HassListAddItem": "add_item",
    "intent.HassListRemoveItem": "remove_item",
    "intent.HassListCompleteItem": "tick_item",
}


class _Wording:
    """The steps of one sentence, in its language. An empty string: there are no words for it."""

    def __init__(self, home: HomeView, now: Situation) -> None:
        self._home = home
        self._now = now
        self._code = now.utterance.language
        self._templates = _TEMPLATES[self._code]

    def _room(self, area_id: str | None) -> str:
        area = ar.async_get(self._home.hass).async_get_area(area_id or "")
        return area.name if area else ""

    def _name(self, member: Member) -> str:
        name = self._home.name_of(member.entity_id)
        room = self._room(member.area_id)
        is_clear = member.area_id == self._now.room or room.casefold() in name.casefold()
        return name if is_clear else f"{name} ({room})"

    def _what(self, step: Step) -> str:
        target = step.target
        if target.domain == "light" and not target.device_classes:
            if target.scope in (Scope.AREA, Scope.HERE):
                room = self._room(target.id or self._now.room)
                return self._templates["room_lights"].format(room=room)
            if target.scope is Scope.EVERYWHERE and len(step.members) > 1:
                return self._templates["all_lights"]
        if len(step.members) > _MOST_NAMES:
            return ""
        return enumeration([self._name(member) for member in step.members], self._code)

    def _clause(self, key: str | None, what: str, value: str = "") -> str:
        return self._templates[key].format(what=what, value=value) if key and what else ""

    def _timer(self, step: Step) -> str:
        name = str(step.data.get("name", "")).strip()
        timer = called(name, Reply.TIMER, Reply.NAMED_TIMER, self._code)
        fields = step.data.keys() - {"name"}
        if step.action == timers.CANCEL_TIMER and not fields:
            return self._clause("cancel_timer", timer)
        seconds = timers.seconds_of(step.data)
        if step.action != timers.START_TIMER or not seconds or not fields <= timers.UNITS.keys():
            return ""
        return self._clause("start_timer", timer, spoken_duration(seconds, self._code))

    def _items(self, step: Step) -> str:
        if set(step.data) != {"item"} or len(step.members) != 1:
            return ""
        name = self._home.name_of(step.members[0].entity_id)
        the_list = called(name, Reply.LIST, Reply.NAMED_LIST, self._code)
        items = spoken_items(items_of(step), self._code)
        return self._clause(_ON_A_LIST[step.action], the_list, items)

    def _setting(self, step: Step, field: str) -> str:
        value = step.data[field]
        what = self._what(step)
        if (step.action, field) == (PLAY_BEST_HIT, "search_query"):
            return self._clause("play", what, str(value))
        if (step.action, field) == ("light.turn_on", "rgb_color"):
            said = [t.text for t in self._now.heard.tokens if t.color and list(t.color) == value]
            return self._clause("colour", what, said[0]) if said else ""
        if (step.action, field) == ("media_player.volume_mute", "is_volume_muted"):
            return self._clause("mute" if value else "unmute", what)
        key = _TO_A_LEVEL.get((step.action, field))
        if key is None or not isinstance(value, int | float):
            return ""
        spoken = value / LEVELS[step.domain, field].per_spoken
        number = f"{spoken:g}" if key == "degrees" else str(round(spoken))
        return self._clause(key, what, number if self._code == "en" else number.replace(".", ","))

    def of(self, step: Step) -> str:
        """Return the clause for a step."""
        if step.action in timers.TIMER_ACTIONS:
            return self._timer(step)
        if step.action in _ON_A_LIST:
            return self._items(step)
        if step.change:
            keys = _DOWN_AND_UP.get(step.action)
            # An amount that was said would have to be read back.
            if keys is None or step.data or self._now.heard.numbers:
                return ""
            return self._clause(keys[step.change.amount > 0], self._what(step))
        if not step.data:
            return self._clause(_WITHOUT_DATA.get(step.action), self._what(step))
        return self._setting(step, *step.data) if len(step.data) == 1 else ""


def question_for(home: HomeView, plan: Plan, now: Situation) -> str:
    """Return "Switch off the Kitchen lights?", or "" if a part of the plan would go unsaid."""
    wording = _Wording(home, now)
    clauses = [wording.of(plainly(step)) for step in plan]
    if not all(clauses) or len(clauses) > _MOST_STEPS:
        return ""
    code = now.utterance.language
    question = _TEMPLATES[code]["ask"].format(steps=enumeration(clauses, code))
    return _FIRST_LETTER.sub(lambda letter: letter.group().upper(), question, count=1)
