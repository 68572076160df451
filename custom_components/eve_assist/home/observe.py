"""Reconstructs the plan of a turn from its tools and its service calls."""

from collections.abc import Iterator
from copy import replace

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import State
from homeassistant.helpers import (
    area_registry as ar,
    config_validation as cv,
    floor_registry as fr,
    intent,
)
from msgspec import Struct, field

from ..model.experience import Dependence
from ..model.plan import PLAY_BEST_HIT, Data, Scope, Step, Target
from .attempts import Attempt, leaves_something_undone, was_decided_before
from .broadcast import ANNOUNCE, BROADCAST
from .callless import HUMIDIFIER_INTENTS, INTENT_PREFIX, callless_step, without_level
from .calls import Call, CallWindow
from .groups import async_behind
from .script_answers import is_query
from .searches import (
    QUERY,
    SEARCH,
    SEARCH_AND_PLAY,
    Played,
    best_hits_played,
    is_search,
    played_by_intent,
)
from .targets import async_script_entity, steps_of
from .tool_use import ToolUse
from .view import HomeView

_CLOCKS = ("GetDateTime", intent.INTENT_GET_CURRENT_DATE, intent.INTENT_GET_CURRENT_TIME)
_QUERIES = (intent.INTENT_GET_STATE, intent.INTENT_GET_TEMPERATURE, intent.INTENT_TIMER_STATUS)
_SWITCHING = {
    intent.INTENT_TURN_ON: ("turn_on", "open_cover", "open_valve", "lock", "press"),
    intent.INTENT_TURN_OFF: ("turn_off", "close_cover", "close_valve", "unlock"),
}
_NOT_VALUES = ("name", "area", "floor", "domain", "device_class")
_SECRET_FIELDS = frozenset({"code", "password", "pin", "token", "api_key"})


class Observation(Struct):
    """What a turn did, before the devices have had their say."""

    steps: list[Step] = field(default_factory=list)
    depends_on: set[Dependence] = field(default_factory=set)
    failed: bool = False
    holds_secret: bool = False


def has_secret_field(data: object) -> bool:
    """Return whether service data holds a code or a password, however deep."""
    return isinstance(data, dict) and any(
        name in _SECRET_FIELDS or has_secret_field(value) for name, value in data.items()
    )


def _fits(call: Call, use: ToolUse) -> bool:
    """Return whether a call can be an intent's own, rather than a scene's or a group's."""
    if use.name in _SWITCHING:
        return call.service in _SWITCHING[use.name] and not call.data
    values = [use.arg(name) for name in use.args if name not in _NOT_VALUES]
    numbers = [value for value in values if isinstance(value, int | float)]
    given = list(call.data.values())
    return all(number in given or number / 100 in given for number in numbers) and (
        bool(given) or not any(values)
    )


def _is_for(call: Call, use: ToolUse, entity_id: str) -> bool:
    """Return whether a call can be the one that an intent made for one entity."""
    domain = entity_id.partition(".")[0]
    caller = "homeassistant" if domain == "group" else domain
    return call.domain == caller and list(call.before) == [entity_id] and _fits(call, use)


def _names_its_entity(use: ToolUse) -> bool:
    """Return whether a tool's arguments pick one entity. A vacuum's area is where it is to go."""
    return bool(use.arg("name")) or use.name == "HassVacuumCleanArea"


class _Observer:
    def __init__(self, view: HomeView, window: CallWindow, room: str | None) -> None:
        self._view, self._hass, self._room = view, view.hass, room
        self._own, self._unsigned = list(window.own), list(window.unsigned)
        self.seen = Observation()
        self.unknown_tools = 0

    def _add(self, step: Step, states: list[State]) -> None:
        ordered = sorted(states, key=lambda state: state.entity_id)
        members = tuple(self._view.member(state, step) for state in ordered)
        self.seen.steps.append(replace(step, members=members))

    def _claim(self, use: ToolUse, entity_id: str) -> Call | None:
        """Take the call that an intent made for one entity."""
        for calls in (self._own, self._unsigned):
            found = [call for call in calls if _is_for(call, use, entity_id)]
            if found:
                # A scene sets more fields than the intent that follows it.
                call = min(found, key=lambda call: len(call.data))
                calls.remove(call)
                return call
        return None

    def _ways_to_choose(self, use: ToolUse, domain: str) -> Iterator[Target]:
        classes = tuple(sorted(cv.ensure_list(use.arg("device_class"))))
        if _names_its_entity(use):
            return
        if name := use.arg("area"):
            for area in intent.find_areas(name, ar.async_get(self._hass)):
                yield Target(Scope.AREA, area.id, domain, classes)
        elif name := use.arg("floor"):
            for floor in intent.find_floors(name, fr.async_get(self._hass)):
                yield Target(Scope.FLOOR, floor.floor_id, domain, classes)
        else:
            yield Target(Scope.EVERYWHERE, "", domain, classes)
            if self._room:
                yield Target(Scope.AREA, self._room, domain, classes)

    def _reached(self, step: Step) -> set[str]:
        return {member.entity_id for member in self._view.members(step, None)}

    def _add_as_chosen(self, use: ToolUse, step: Step, states: list[State]) -> None:
        """Keep the rule behind the entities, if it still gives exactly these."""
        domain, touched = states[0].domain, {state.entity_id for state in states}
        for target in self._ways_to_choose(use, domain):
            ruled = replace(step, target=target)
            # The call has changed who is playing, so only those that it left alone can be asked.
            if self._reached(ruled) <= touched <= self._reached(replace(ruled, action=_kind(step))):
                self._add(ruled, states)
                return
        if not _names_its_entity(use) and not self._view.is_alone(domain):
            self.seen.depends_on.add(Dependence.STATE_PICKED)
        for state in states:
            target = Target(Scope.ENTITY, self._view.key_of(state.entity_id), domain)
            self._add(replace(step, target=target), [state])

    def _take_intent(self, use: ToolUse) -> None:
        """Add the steps of an Assist intent."""
        if found := callless_step(self._hass, use):
            step, states = found
            first = len(self.seen.steps)
            if states:
                self._add_as_chosen(use, step, states)
            elif step.action.startswith(INTENT_PREFIX):
                self.seen.steps.append(step)
            else:
                self.seen.depends_on.add(Dependence.UNSEEN)
            if step.action == BROADCAST:
                self._own = [call for call in self._own if call.action != ANNOUNCE]
            self.seen.steps[first:] = map(without_level, self.seen.steps[first:])
            return
        if use.name == SEARCH_AND_PLAY:
            self._take_search_and_play(use)
            return
        if use.name in HUMIDIFIER_INTENTS:
            self._take_humidifier(use)
            return
        groups: dict[tuple[str, Step], list[State]] = {}
        calls = [self._claim(use, entity_id) for entity_id in use.entity_ids]
        for call in filter(None, calls):
            (state,) = call.before.values()
            step = Step(call.action, Target(Scope.NONE), Data(call.data))
            groups.setdefault((state.domain, step), []).append(state)
        for (_, step), states in groups.items():
            self._add_as_chosen(use, step, states)
        # Switching a whole room is also tried on its sensors, which get no call.
        if not any(calls) or not (all(calls) or use.name in _SWITCHING):
            self.seen.depends_on.add(Dependence.UNSEEN)

    def take_played(self, played: Played) -> Attempt:
        """Add the one step that stands for a search and the playing of its best hit."""
        for calls in (self._own, self._unsigned):
            if played.call in calls:
                calls.remove(played.call)
        player = played.player
        target = Target(Scope.ENTITY, self._view.key_of(player.entity_id), player.domain)
        self._add(Step(PLAY_BEST_HIT, target, Data({QUERY: played.query})), [player])
        return Attempt(played.use, self.seen.steps[-1:])

    def _take_search_and_play(self, use: ToolUse) -> None:
        played = played_by_intent(use, [*self._own, *self._unsigned])
        if played:
            self.take_played(played)
        else:
            self.seen.depends_on.add(Dependence.UNSEEN)

    def _take_humidifier(self, use: ToolUse) -> None:
        """Add the intent itself, which also switches the device on if it is off."""
        service = HUMIDIFIER_INTENTS[use.name]
        call = next((call for call in self._own if call.action == f"humidifier.{service}"), None)
        if call is None or len(call.before) != 1:
            self.seen.depends_on.add(Dependence.UNSEEN)
            return
        for earlier in self._own[: self._own.index(call)][-1:]:
            if earlier.action == "humidifier.turn_on" and earlier.target == call.target:
                self._own.remove(earlier)
        self._own.remove(call)
        step = Step(INTENT_PREFIX + use.name, Target(Scope.NONE), Data(call.data))
        self._add_as_chosen(use, step, list(call.before.values()))

    def _take_refused(self, use: ToolUse, uses: list[ToolUse]) -> list[Call]:
        """Set the calls of a failed tool aside, so that they are not taken for another's."""
        if use.is_script:
            wanted = f"script.{use.name}"
            runs = [c for c in self._own if async_script_entity(self._hass, c.action) == wanted]
            worked = sum(each.name == use.name and not each.failed for each in uses)
            return runs[: max(len(runs) - worked, 0)]
        # An intent's error names the entities whose calls raised.
        error = str(use.result.get("error_text", ""))
        refused: dict[str, Call] = {}
        for call in self._own:
            for entity_id in call.before:
                has_failed = entity_id in use.entity_ids or repr(entity_id) in error
                if has_failed and _is_for(call, use, entity_id):
                    refused.setdefault(entity_id, call)
        self._own = [call for call in self._own if call not in refused.values()]
        return list(refused.values())

    def _add_call(self, call: Call) -> None:
        self._own.remove(call)
        for step in steps_of(self._view, call.action, call.target, call.data):
            members = self._view.members(step, None)
            states = [
                call.before.get(member.entity_id) or self._hass.states.get(member.entity_id)
                for member in members
            ]
            if members or step.target.scope is Scope.NONE:
                self._add(step, list(filter(None, states)))
            elif step.target.scope is Scope.ENTITY:
                self.seen.depends_on.add(Dependence.UNSEEN)

    def _take_script(self, use: ToolUse) -> None:
        """Add the step of a script tool. A script that reports is a query, and needs the LLM."""
        wanted = f"script.{use.name}"
        call = next(
            (c for c in self._own if async_script_entity(self._hass, c.action) == wanted), None
        )
        if call:
            self._add_call(call)
        if not call or is_query(self._hass, wanted, use.result.get("result")):
            self.seen.depends_on.add(Dependence.UNSEEN)

    def take(self, use: ToolUse, uses: list[ToolUse]) -> Attempt:
        """Add the steps of one of a turn's tools."""
        if use.came_to_nothing:
            return Attempt(use, refused=self._take_refused(use, uses))
        first = len(self.seen.steps)
        if use.is_script:
            self._take_script(use)
        elif any(handler.intent_type == use.name for handler in intent.async_get(self._hass)):
            self._take_intent(use)
        else:
            self.unknown_tools += 1
        return Attempt(use, self.seen.steps[first:])

    def _touched(self) -> set[str]:
        return {member.entity_id for step in self.seen.steps for member in step.members}

    def _behind(self) -> set[str]:
        return set().union(*(async_behind(self._hass, id_) for id_ in self._touched()))

    def has_calls_left(self) -> bool:
        """Return whether a device got more than its step, as a humidifier does when it is off."""
        direct = self._touched() - self._behind()
        return any(
            call.domain != "homeassistant"
            and call.action != SEARCH
            and not direct.isdisjoint(call.before)
            for call in self._own
        )

    def take_other_calls(self) -> int:
        """Add the calls of tools that EVE does not know, and return how many there were."""
        passed_on = self._behind()
        taken = 0
        for call in [call for call in self._own if call.action != SEARCH]:
            relayed = self._touched() if call.domain == "homeassistant" else set()
            if call.before and (passed_on | relayed).issuperset(call.before):
                continue
            self._add_call(call)
            taken += 1
            for entity_id in call.before:
                passed_on |= async_behind(self._hass, entity_id)
            if call.domain == "homeassistant":
                passed_on.update(call.before)
        return taken


def _kind(step: Step) -> str:
    return "" if step.service.startswith("media_") else step.action


def observe(
    view: HomeView, window: CallWindow, uses: list[ToolUse], room: str | None
) -> Observation:
    """Return the plan behind a turn, without the fan-out of scripts, scenes and groups."""
    if not (uses or window.own):
        return Observation()
    observer = _Observer(view, window, room)
    seen = observer.seen
    attempts: list[Attempt] = []
    looks: list[int] = []
    played = {id(each.use): each for each in best_hits_played(uses, window.own)}
    # A search whose best hit was played is part of that step, and no look at the devices.
    for use in [use for use in uses if not (played and is_search(use))]:
        if use.name in _CLOCKS:
            seen.depends_on.add(Dependence.TIME)
        elif id(use) in played:
            attempts.append(observer.take_played(played[id(use)]))
        elif use.reads_only or use.name in _QUERIES:
            looks.append(len(attempts))
        else:
            attempts.append(observer.take(use, uses))
    seen.failed = leaves_something_undone(view.hass, attempts)
    if not all(was_decided_before(view.hass, attempts, look) for look in looks):
        seen.depends_on.add(Dependence.STATE_READ)
    unknown_tools = observer.unknown_tools
    if unknown_tools or not uses:
        whole = observer.take_other_calls() >= unknown_tools
    else:
        whole = not observer.has_calls_left()
    if not whole:
        seen.depends_on.add(Dependence.UNSEEN)
    if seen.steps and not played and any(map(is_search, uses)):
        seen.depends_on.add(Dependence.STATE_PICKED)
    seen.holds_secret = any(has_secret_field(call.data) for call in window.own)
    seen.failed |= any(
        step.members and all(member.state == STATE_UNAVAILABLE for member in step.members)
        for step in seen.steps
    )
    return seen
