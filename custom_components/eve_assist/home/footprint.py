"""What an action changed, and the way back from there."""

from copy import replace

from homeassistant.const import (
    STATE_BUFFERING,
    STATE_IDLE,
    STATE_ON,
    STATE_PLAYING,
    STATE_STANDBY,
    STATE_UNAVAILABLE,
)
from homeassistant.core import HomeAssistant, State
from msgspec import Struct, field

from ..model.plan import PLAY_BEST_HIT, RUNNERS, Data, Plan, Scope, Step, Target
from ..model.timers import START_TIMER
from .calls import Call
from .groups import async_behind
from .inverse import ServiceAndData, can_go_back, commands_back_to
from .list_changes import Items, async_copy_lists, items_back_to
from .outcome import SET_TILT, has_obeyed
from .started_timers import async_cancelling, async_timer_ids
from .view import HomeView

_ONE_WAY = frozenset(
    {
        "media_player.media_next_track",
        "media_player.media_previous_track",
        "media_player.select_source",
        "remote.send_command",
        "vacuum.send_command",
    }
)
_STARTS_MUSIC = (PLAY_BEST_HIT, "media_player.play_media", "music_assistant.play_media")
_PLAYS = (STATE_PLAYING, STATE_BUFFERING)
_WAITS = (STATE_IDLE, STATE_ON, STATE_STANDBY)


class Footprint(Struct):
    """It holds no part of an entry, so that it can outlast a reload."""

    plan: Plan
    before: dict[str, State] = field(default_factory=dict)
    sent_away: set[str] = field(default_factory=set)
    """The blinds that were told to move, also by a script or a group. They may not show it."""
    lists: dict[str, Items] = field(default_factory=dict)
    """What was on the plan's lists."""
    timer_ids: frozenset[str] = frozenset()
    """The timers that began while it ran."""

    @classmethod
    def ahead_of(cls, hass: HomeAssistant, plan: Plan) -> Footprint:
        """Note how a plan finds its entities, before it runs."""
        entity_ids = [member.entity_id for step in plan for member in step.members]
        before = {id_: state for id_ in entity_ids if (state := hass.states.get(id_))}
        return cls(plan, before, lists=async_copy_lists(hass, before))

    def note_move(self, view: HomeView, call: Call) -> None:
        """Take a call to blinds or valves."""
        step = Step(call.action, Target(Scope.NONE), Data(call.data))
        for entity_id, state in call.before.items():
            member = view.member(state, step)
            if "tilt" not in call.service and not has_obeyed(state, step, member):
                self.before.setdefault(entity_id, state)
                self.sent_away.add(entity_id)

    def note_timers(self, hass: HomeAssistant, earlier: frozenset[str]) -> None:
        """Take the timers that are new, once the plan has run."""
        if any(step.action == START_TIMER for step in self.plan):
            self.timer_ids = async_timer_ids(hass) - earlier

    def _steps_on(self, entity_id: str) -> list[Step]:
        return [s for s in self.plan if any(m.entity_id == entity_id for m in s.members)]

    def _tilt_before(self, entity_id: str) -> int | None:
        state = self.before.get(entity_id)
        return state.attributes.get("current_tilt_position") if state else None

    def _has_a_way_back(self, step: Step) -> bool:
        if step.domain in RUNNERS or step.action == START_TIMER or step.target.domain == "todo":
            return True
        if step.action == SET_TILT:
            reachable = (m for m in step.members if m.state != STATE_UNAVAILABLE)
            return all(self._tilt_before(m.entity_id) is not None for m in reachable)
        is_one_way = step.action in _ONE_WAY or "tilt" in step.service
        return can_go_back(step.target.domain) and not is_one_way

    def _back_for(self, view: HomeView, before: State, now: State) -> list[ServiceAndData] | None:
        entity_id = now.entity_id
        steps = self._steps_on(entity_id)
        if now.domain == "todo" and steps:
            items = async_copy_lists(view.hass, [entity_id]).get(entity_id, ())
            return items_back_to(self.lists.get(entity_id, ()), items, steps)
        if not can_go_back(now.domain):
            return []
        was_started = any(step.action in _STARTS_MUSIC for step in steps)
        if was_started and (before.state in _PLAYS or now.state not in _PLAYS):
            # What played before is gone.
            return None
        if now.state in _PLAYS and (was_started or before.state in _WAITS):
            volume = commands_back_to(State(entity_id, now.state, before.attributes), now)
            return [("media_pause", {}), *(volume or ())]
        commands = commands_back_to(before, now, underway=entity_id in self.sent_away)
        tilts = [step.data["tilt_position"] for step in steps if step.action == SET_TILT]
        tilt = self._tilt_before(entity_id)
        # Travelling turns the slats too.
        if commands is not None and tilts and (commands or tilts[-1] != tilt):
            commands.append(("set_cover_tilt_position", {"tilt_position": tilt}))
        return commands

    def _cancelled_timers(self, hass: HomeAssistant, device_id: str | None) -> list[Step] | None:
        found = (async_cancelling(hass, id_, device_id) for id_ in sorted(self.timer_ids))
        steps = [step for step in found if step]
        started = sum(step.action == START_TIMER for step in self.plan)
        return steps if len(steps) == started else None

    def way_back(self, view: HomeView, device_id: str | None = None) -> Plan | None:
        """Return the plan that puts everything back, or None if it would be partial or empty."""
        steps = self._cancelled_timers(view.hass, device_id)
        if steps is None or not all(map(self._has_a_way_back, self.plan)):
            return None
        for entity_id, before in self.before.items():
            now = view.hass.states.get(entity_id)
            # A group follows its members.
            is_group = not async_behind(view.hass, entity_id).isdisjoint(self.before)
            if now is None or is_group or before.state == now.state == STATE_UNAVAILABLE:
                continue
            if (commands := self._back_for(view, before, now)) is None:
                return None
            target = Target(Scope.ENTITY, view.key_of(entity_id), now.domain)
            for service, data in commands:
                step = Step(f"{now.domain}.{service}", target, Data(data))
                steps.append(replace(step, members=(view.member(now, step),)))
        return tuple(steps) or None
