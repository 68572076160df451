"""The exposed entities, their devices and the rooms, as subjects of claims."""

import asyncio
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from itertools import batched
from typing import Any

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_listen_entity_updates
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
)

from ..model.claim import Subject
from .catalogue import AREA, DEVICE, ENTITY, Thing, look_up, survey
from .naming import Names, is_part_of, words_of

_REGISTRY_EVENTS: tuple[Any, ...] = (
    ar.EVENT_AREA_REGISTRY_UPDATED,
    dr.EVENT_DEVICE_REGISTRY_UPDATED,
    er.EVENT_ENTITY_REGISTRY_UPDATED,
    fr.EVENT_FLOOR_REGISTRY_UPDATED,
)
_AT_ONCE = 100


@callback
def _is_news(hass: HomeAssistant, data: EventStateChangedData) -> bool:
    """Tell the changes that no registry reports: those of an entity without an entry."""
    old, new = data["old_state"], data["new_state"]
    if old and new and (old.attributes is new.attributes or old.name == new.name):
        return False
    return not er.async_get(hass).async_is_registered(data["entity_id"])


@callback
def async_on_change(hass: HomeAssistant, changed: Callable[..., None]) -> list[Callable[[], None]]:
    """Call back when things may have come, gone, moved or been renamed. Returns what stops it."""
    return [
        *(hass.bus.async_listen(event, changed) for event in _REGISTRY_EVENTS),
        hass.bus.async_listen(EVENT_STATE_CHANGED, changed, partial(_is_news, hass)),
        async_listen_entity_updates(hass, conversation.DOMAIN, changed),
    ]


def _enter(names: Names[Thing], things: Iterable[Thing]) -> None:
    for thing in things:
        for name in thing.names:
            # "2" or "A" in a sentence is hardly ever the thing of that name.
            if any(map(str.isalpha, name)) and (len(name) > 1 or not name.isascii()):
                names.add(name, thing)


def _the_one(bearers: Sequence[Thing]) -> Thing | None:
    """Pick among namesakes, where all but one are merely named after that one."""
    of = {kind: [t for t in bearers if t.registry == kind] for kind in (AREA, DEVICE, ENTITY)}
    if rooms := of[AREA]:
        return rooms[0] if all(t.area_id in (rooms[0].id, None) for t in bearers) else None
    if len({thing.device_id or thing.id for thing in bearers}) != 1:
        return None
    return next((of[kind][0] for kind in (ENTITY, DEVICE) if len(of[kind]) == 1), None)


def _meant(bearers: Sequence[Thing], rooms: Collection[str]) -> Thing | None:
    return _the_one(bearers) or _the_one([t for t in bearers if t.area_id in rooms])


class Things:
    """Finds what a text names. Its index is rebuilt when it is needed after a change."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._cached: Names[Thing] | None = None
        self._changes = 0

    @callback
    def async_start(self) -> list[Callable[[], None]]:
        """Follow the registries. Returns what stops that."""
        return async_on_change(self._hass, self._drop_index)

    @callback
    def _drop_index(self, *_: object) -> None:
        self._cached = None
        self._changes += 1

    @property
    def _names(self) -> Names[Thing]:
        if self._cached is None:
            names: Names[Thing] = Names()
            _enter(names, filter(None, survey(self._hass)))
            self._cached = names
        return self._cached

    async def async_survey(self) -> list[Thing]:
        """Return all things, rooms first. This rebuilds the index without holding the loop."""
        changes = self._changes
        names: Names[Thing] = Names()
        things: list[Thing] = []
        for batch in batched(survey(self._hass), _AT_ONCE, strict=False):
            found = list(filter(None, batch))
            _enter(names, found)
            things += found
            await asyncio.sleep(0)
        if changes == self._changes:
            self._cached = names
        return things

    async def async_prepare(self) -> None:
        """Rebuild the index if that is due, so that a look-up need not hold the loop for it."""
        if self._cached is None:
            await self.async_survey()

    def named_in(self, text: str) -> tuple[Subject, ...]:
        """Return the things that a text names beyond doubt."""
        mentions = self._names.find(text)
        certain = filter(None, (_the_one(mention.bearers) for mention in mentions))
        rooms = {thing.id for thing in certain if thing.registry == AREA}
        subjects: dict[object, Subject] = {}
        for mention in mentions:
            if thing := _meant(mention.bearers, rooms):
                name = text[mention.start : mention.end]
                subjects.setdefault(words_of(name), Subject(thing.registry, thing.id, name))
        return tuple(subjects.values())

    def name_now(self, subject: Subject) -> str | None:
        """Return what a subject is called today, or None if it is gone.

        That is `subject.name` itself for as long as it still fits: as the name in any spelling,
        as an alias, or as a part of the name that nothing else is called.
        """
        if (thing := look_up(self._hass, subject.registry, subject.id)) is None:
            return None
        fits = words_of(subject.name) in map(words_of, thing.names) or (
            is_part_of(subject.name, thing.name)
            and all(
                other.device_id and other.device_id == thing.device_id
                for other in self._names.bearers_of(subject.name)
            )
        )
        return subject.name if fits else thing.name or subject.name
