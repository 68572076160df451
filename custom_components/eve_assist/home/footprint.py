"""What a local action changed, and the way back from there."""

from copy import replace

from homeassistant.core import State
from msgspec import Struct, field

from ..model.plan import RUNNERS, Data, Plan, Scope, Step, Target
from .groups import async_behind
from .inverse import can_go_back, commands_back_to
from .view import HomeView

_ONE_WAY = frozenset(
    f"media_player.{service}"
    for service in (
        "media_next_track",
        "media_previous_track",
        "play_best_hit",
        "play_media",
        "select_source",
    )
)


class Footprint(Struct):
    """It holds no part of an entry, so that it can outlast a reload."""

    plan: Plan
    before: dict[str, State] = field(default_factory=dict)
    sent_away: set[str] = field(default_factory=set)
    """The blinds that were told to move, also by a script or a group. They may not show it."""

    def way_back(self, view: HomeView) -> Plan | None:
        """Return the plan that puts everything back, or None if it would be partial or empty."""
        steps = []
        if any(
            step.domain not in RUNNERS
            and (not can_go_back(step.target.domain) or step.action in _ONE_WAY)
            for step in self.plan
        ):
            return None
        for entity_id, before in self.before.items():
            now = view.hass.states.get(entity_id)
            # A group follows its members.
            is_group = not async_behind(view.hass, entity_id).isdisjoint(self.before)
            if now is None or is_group or not can_go_back(now.domain):
                continue
            underway = entity_id in self.sent_away
            if (commands := commands_back_to(before, now, underway=underway)) is None:
                return None
            target = Target(Scope.ENTITY, view.key_of(entity_id), now.domain)
            for service, data in commands:
                step = Step(f"{now.domain}.{service}", target, Data(data))
                steps.append(replace(step, members=(view.member(now, step),)))
        return tuple(steps) or None
