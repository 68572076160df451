"""The registries and states, as the learner sees them."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from copy import replace
from dataclasses import dataclass, field
from itertools import batched
from typing import Any

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import (
    async_listen_entity_updates,
    async_should_expose,
)
from homeassistant.const import ATTR_DEVICE_CLASS, EVENT_STATE_CHANGED
from homeassistant.core import EventStateChangedData, HomeAssistant, State, callback
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
    target as target_helper,
)
from homeassistant.helpers.start import async_at_started

from ..const import DOMAIN
from ..language.text import name_words
from ..model.home import Name
from ..model.plan import Member, Scope, Step, Target
from .abilities import can_take, level_of, those_heard, within_limits
from .calls import TARGET_FIELDS
from .entrances import is_entrance
from .fields import fits_fields, has_maximum, script_fields, takes_an_id
from .listings import Listings
from .pauses import RESUME, Pauses

_REGISTRY_EVENTS: tuple[Any, ...] = (
    ar.EVENT_AREA_REGISTRY_UPDATED,
    dr.EVENT_DEVICE_REGISTRY_UPDATED,
    er.EVENT_ENTITY_REGISTRY_UPDATED,
    fr.EVENT_FLOOR_REGISTRY_UPDATED,
)
# A sensor called "Kitchen temperature" must not hide the kitchen in a command.
_READ_ONLY = frozenset({"binary_sensor", "sensor", "weather", "person", "conversation", "calendar"})
_AT_ONCE = 100


@dataclass(slots=True)
class _Index:
    names: list[Name] = field(default_factory=list)
    by_domain: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    by_area: defaultdict[str | None, list[str]] = field(default_factory=lambda: defaultdict(list))


@callback
def _appears_or_goes(data: EventStateChangedData) -> bool:
    return data["old_state"] is None or data["new_state"] is None


def key_of(hass: HomeAssistant, entity_id: str) -> str:
    """Return an entity's registry id, or its entity id if it has none."""
    entry = er.async_get(hass).async_get(entity_id)
    return entry.id if entry else entity_id


class HomeView:
    """Resolves names and targets. Its index of exposed entities is rebuilt after any change."""

    def __init__(self, hass: HomeAssistant) -> None:
        self.hass = hass
        self.revision = 0
        """It rises with each change to what exists or is exposed."""
        self._cached: _Index | None = None
        self._names: Sequence[Name] = ()
        self._listings = Listings(hass)
        self._pauses = Pauses(hass)
        self._reading: asyncio.Task[None] | None = None

    @callback
    def async_start(self) -> list[Callable[[], None]]:
        """Follow the registries. Returns what stops that."""
        bus = self.hass.bus
        return [
            *self._listings.async_start(),
            self._pauses.async_start(),
            async_at_started(self.hass, self._started),
            self._stop_reading,
            *(bus.async_listen(event, self.async_refresh) for event in _REGISTRY_EVENTS),
            bus.async_listen(EVENT_STATE_CHANGED, self.async_refresh, _appears_or_goes),
            async_listen_entity_updates(self.hass, conversation.DOMAIN, self.async_refresh),
        ]

    @callback
    def async_refresh(self, *_: object) -> None:
        """Drop the index."""
        self._cached = None
        self.revision += 1

    @property
    def _index(self) -> _Index:
        if self._cached is None:
            self._cached = self._build()
            if self._cached.names != self._names:
                self._names = self._cached.names
        return self._cached

    def _is_listed(self, entity_id: str) -> bool:
        return entity_id.partition(".")[0] not in _READ_ONLY and self.is_exposed(entity_id)

    async def _async_read_ahead(self) -> None:
        """Spare the first turn the reading of every name, without holding the loop."""
        for some in batched(self.hass.states.async_entity_ids(), _AT_ONCE, strict=False):
            await asyncio.sleep(0)
            for entity_id in filter(self._is_listed, some):
                for name in self._listings.get(entity_id).names:
                    name_words(name.text)
                # "All lights off" asks this of hundreds of entities at once.
                if state := self.hass.states.get(entity_id):
                    is_entrance(self.hass, state)

    @callback
    def _started(self, hass: HomeAssistant) -> None:
        self._reading = hass.async_create_background_task(self._async_read_ahead(), DOMAIN)

    @callback
    def _stop_reading(self) -> None:
        if self._reading:
            self._reading.cancel()

    def _build(self) -> _Index:
        hass, index = self.hass, _Index()
        entity_ids = [id_ for id_ in sorted(hass.states.async_entity_ids()) if self._is_listed(id_)]
        for entity_id in entity_ids:
            index.by_domain[entity_id.partition(".")[0]].append(entity_id)
        for entity_id, listing in self._listings.of(entity_ids).items():
            index.by_area[listing.area_id].append(entity_id)
            if len(index.by_domain[entity_id.partition(".")[0]]) == 1:
                index.names += [replace(name, only_one=True) for name in listing.names]
            else:
                index.names += listing.names
        for area in ar.async_get(hass).async_list_areas():
            index.names += [
                Name(n, Scope.AREA, area.id) for n in (area.name, *sorted(area.aliases))
            ]
        for floor in fr.async_get(hass).async_list_floors():
            texts = (floor.name, *sorted(floor.aliases))
            index.names += [Name(text, Scope.FLOOR, floor.floor_id) for text in texts]
        return index

    def is_exposed(self, entity_id: str) -> bool:
        """Return whether an entity exists and Assist may use it, at this very moment."""
        return self.hass.states.get(entity_id) is not None and async_should_expose(
            self.hass, conversation.DOMAIN, entity_id
        )

    def key_of(self, entity_id: str) -> str:
        """Return the id that stays with an entity."""
        return key_of(self.hass, entity_id)

    def area_of(self, entity_id: str) -> str | None:
        """Return an entity's own area, or its device's."""
        entry = er.async_get(self.hass).async_get(entity_id)
        return er.async_get_effective_area_id(self.hass, entry) if entry else None

    def room_of(self, satellite_id: str | None, device_id: str | None) -> str | None:
        """Return the area that a satellite stands in."""
        if satellite_id and (area_id := self.area_of(satellite_id)):
            return area_id
        device = dr.async_get(self.hass).async_get(device_id) if device_id else None
        return dr.async_get_effective_area_id(self.hass, device) if device else None

    def name_of(self, entity_id: str) -> str:
        """Return what to call an entity in a reply."""
        state = self.hass.states.get(entity_id)
        return state.name if state else entity_id

    def names(self) -> Sequence[Name]:
        """Return the names and aliases of exposed entities, areas and floors."""
        _ = self._index
        return self._names

    def is_alone(self, domain: str) -> bool:
        """Return whether there is no choice of exposed entities in a domain."""
        return len(self._index.by_domain.get(domain, ())) <= 1

    def _entity_ids(self, target: Target, room: str | None) -> list[str]:
        index = self._index
        match target.scope:
            case Scope.ENTITY:
                entity_id = er.async_resolve_entity_id(er.async_get(self.hass), target.id)
                return [entity_id] if entity_id else []
            case Scope.EVERYWHERE:
                return index.by_domain.get(target.domain, [])
            case Scope.HERE:
                return index.by_area.get(room, []) if room else []
            case Scope.AREA:
                return index.by_area.get(target.id, [])
            case Scope.FLOOR:
                areas = ar.async_entries_for_floor(ar.async_get(self.hass), target.id)
                return [id_ for area in areas for id_ in index.by_area.get(area.id, [])]
            case Scope.DEVICE | Scope.LABEL:
                selection = target_helper.TargetSelection({f"{target.scope}_id": target.id})
                found = target_helper.async_extract_referenced_entity_ids(self.hass, selection)
                return sorted(found.indirectly_referenced)
        return []

    def member(self, state: State, step: Step) -> Member:
        """Describe an entity in a given state as a member of a step."""
        entity_id = state.entity_id
        return Member(
            self.key_of(entity_id),
            entity_id,
            self.area_of(entity_id),
            state.state,
            level_of(state, step),
            state.attributes.get(ATTR_DEVICE_CLASS),
        )

    def members(self, step: Step, room: str | None) -> tuple[Member, ...]:
        """Return the exposed entities that a step reaches when it is said in a room."""
        target = step.target
        states: Sequence[State] = [
            state
            for entity_id in self._entity_ids(target, room)
            if (state := self.hass.states.get(entity_id))
            and state.domain == target.domain
            and (
                not target.device_classes
                or state.attributes.get(ATTR_DEVICE_CLASS) in target.device_classes
            )
            and self.is_exposed(entity_id)
            and can_take(state, step)
        ]
        if step.action == RESUME:
            states = self._pauses.to_resume(states)
        return those_heard(tuple(self.member(state, step) for state in states), step)

    def may_lack_a_field(self, step: Step) -> bool:
        """Return whether a step leaves out a field of its script that is named like a target."""
        left_out = set(script_fields(self.hass, step)) - {*step.data.get("variables", ())}
        return not left_out.isdisjoint(TARGET_FIELDS)

    def accepts(self, step: Step) -> bool:
        """Return whether the values of a resolved step are within its members' limits."""
        states = (self.hass.states.get(member.entity_id) for member in step.members)
        are_within = all(within_limits(state, step) for state in states if state)
        return are_within and fits_fields(self.hass, step)

    def takes_an_id(self, step: Step, path: Sequence[str | int]) -> bool:
        """Return whether a place in a step's data is known to take a room or a floor by its id."""
        return takes_an_id(self.hass, step, path)

    def has_maximum(self, step: Step, path: Sequence[str | int]) -> bool:
        """Return whether a script says how large a number may be at a place in a step's data."""
        return has_maximum(self.hass, step, path)
