"""Teaching by showing: a room's lights and blinds, as they are now, become a phrase's plan."""

from collections.abc import Iterable
from copy import replace
from dataclasses import dataclass

from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.components.cover import CoverDeviceClass
from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import area_registry as ar

from ..errors import invalid
from ..home.groups import async_behind
from ..home.present_state import commands_to
from ..home.view import HomeView
from ..model.plan import SHOWN_DOMAINS, Data, Plan, Scope, Step, Target
from .manager import Commands
from .serialize import plan_view
from .teach import Taught, Teacher

_NO_BLINDS = (CoverDeviceClass.WINDOW, CoverDeviceClass.DAMPER)


@dataclass(frozen=True, slots=True)
class RoomState:
    """What would be kept of a room."""

    room_name: str
    plan: Plan
    left_out: tuple[str, ...]
    """The entities whose state cannot be told."""

    def view(self, home: HomeView) -> dict[str, object]:
        """Describe it for a response."""
        left_out = [{"entity_id": id_, "name": home.name_of(id_)} for id_ in self.left_out]
        return {"plan": plan_view(self.plan, home), "left_out": left_out}


async def async_permitted(
    hass: HomeAssistant, entity_ids: Iterable[str], user_id: str | None
) -> list[str]:
    """Return those of some entities that someone may both see and control."""
    if user_id is None:
        return list(entity_ids)
    user = await hass.auth.async_get_user(user_id)
    return [
        entity_id
        for entity_id in entity_ids
        if user
        and user.permissions.check_entity(entity_id, POLICY_READ)
        and user.permissions.check_entity(entity_id, POLICY_CONTROL)
        and all(
            user.permissions.check_entity(member, POLICY_CONTROL)
            for member in async_behind(hass, entity_id)
        )
    ]


def _step(home: HomeView, state: State, service: str, data: Data) -> Step:
    target = Target(Scope.ENTITY, home.key_of(state.entity_id), state.domain)
    step = Step(f"{state.domain}.{service}", target, data)
    return replace(step, members=home.members(step, None))


def _is_harmless(commands: Commands, state: State) -> bool:
    """Leave out whatever could let someone in, even while it is shut."""
    step = Step(f"{state.domain}.toggle", Target(Scope.ENTITY, domain=state.domain))
    step = replace(step, members=(commands.home.member(state, step),))
    is_no_blind = state.attributes.get(ATTR_DEVICE_CLASS) in _NO_BLINDS
    return not (is_no_blind or commands.approvals.is_sensitive((step,)))


async def async_room_state(commands: Commands, room: str, user_id: str | None) -> RoomState:
    """Read the exposed lights and blinds of a room that someone may control."""
    home = commands.home
    hass = home.hass
    area = ar.async_get(hass).async_get_area(room)
    if area is None:
        raise invalid("unknown_area", area=room)
    in_room = [
        member.entity_id
        for domain in SHOWN_DOMAINS
        for member in home.members(Step(f"{domain}.toggle", Target(Scope.AREA, room, domain)), None)
    ]
    steps: list[Step] = []
    left_out = []
    for state in filter(None, map(hass.states.get, await async_permitted(hass, in_room, user_id))):
        # A group's members may differ, so they are kept in its place.
        has_members_here = not async_behind(hass, state.entity_id).isdisjoint(in_room)
        if has_members_here or not _is_harmless(commands, state):
            continue
        own = [_step(home, state, service, Data(data)) for service, data in commands_to(state)]
        if own and all(step.members and home.accepts(step) for step in own):
            steps += own
        else:
            left_out.append(state.entity_id)
    return RoomState(area.name, tuple(steps), tuple(left_out))


async def async_keep_room(
    teacher: Teacher, text: str, room: str, user_id: str | None
) -> tuple[Taught, RoomState]:
    """Give a phrase a room's present state, in place of whatever it had."""
    state = await async_room_state(teacher.commands, room, user_id)
    if not state.plan:
        raise invalid("nothing_to_keep", area=state.room_name)
    return await teacher.async_teach(text, state.plan), state
