"""Tells why a step reaches nothing that it could act on."""

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er, target as target_helper
from msgspec import Struct

from ..model.decision import Detail
from ..model.plan import Scope, Step, Target
from .abilities import ONLY_WHILE_PLAYING, can_take
from .broadcast import BROADCAST
from .pauses import RESUME
from .removed import async_is_removed
from .view import HomeView


class Unreached(Struct, frozen=True):
    """What is in the way, and the entities that it is about."""

    detail: Detail
    entity_ids: tuple[str, ...] = ()


def _entity_ids(hass: HomeAssistant, target: Target, room: str | None) -> list[str]:
    if target.scope is Scope.ENTITY:
        return [er.async_resolve_entity_id(er.async_get(hass), target.id) or target.id]
    if target.scope is Scope.EVERYWHERE:
        return hass.states.async_entity_ids(target.domain)
    fields = {"area_id": room} if target.scope is Scope.HERE else {f"{target.scope}_id": target.id}
    selection = target_helper.TargetSelection(fields)
    found = target_helper.async_extract_referenced_entity_ids(hass, selection)
    return sorted(found.indirectly_referenced)


def _of_its_kind(hass: HomeAssistant, target: Target, room: str | None) -> list[State]:
    """Return what a target stands for, whether that is exposed or not."""
    states = []
    for state in filter(None, map(hass.states.get, _entity_ids(hass, target, room))):
        classes = target.device_classes
        is_of_class = not classes or state.attributes.get("device_class") in classes
        if state.domain == target.domain and is_of_class:
            states.append(state)
    return states


def _among(view: HomeView, step: Step, states: list[State]) -> Unreached:
    hidden = [state for state in states if not view.is_exposed(state.entity_id)]
    exposed = [state for state in states if state not in hidden]
    if wanted := [state for state in hidden if not exposed or can_take(state, step)]:
        return Unreached(Detail.NOT_EXPOSED, tuple(state.entity_id for state in wanted))
    if exposed and all(state.state == STATE_UNAVAILABLE for state in exposed):
        return Unreached(Detail.UNAVAILABLE, tuple(state.entity_id for state in exposed))
    goes_by_playing = step.action in ONLY_WHILE_PLAYING and step.target.scope is not Scope.ENTITY
    if exposed and (goes_by_playing or step.action == RESUME):
        return Unreached(Detail.NOTHING_PLAYING)
    if not states and step.target.scope is Scope.ENTITY:
        # It is disabled, or its integration is not loaded.
        return Unreached(Detail.UNAVAILABLE)
    return Unreached(Detail.NO_DEVICE)


def why_unreached(view: HomeView, step: Step, room: str | None) -> Unreached | None:
    """Return what keeps a resolved step from its devices, or None if it reaches one."""
    hass = view.hass
    target = step.target
    if step.members:
        entity_ids = tuple(member.entity_id for member in step.members)
        if hidden := tuple(id_ for id_ in entity_ids if not view.is_exposed(id_)):
            return Unreached(Detail.NOT_EXPOSED, hidden)
        are_dead = all(member.state == STATE_UNAVAILABLE for member in step.members)
        return Unreached(Detail.UNAVAILABLE, entity_ids) if are_dead else None
    if target.scope is Scope.NONE:
        return Unreached(Detail.NO_DEVICE) if step.action == BROADCAST else None
    if target.scope is Scope.HERE and room is None:
        return Unreached(Detail.NO_ROOM)
    if async_is_removed(hass, target):
        return Unreached(Detail.DELETED)
    return _among(view, step, _of_its_kind(hass, target, room))
