"""Reads what can be asked about from the registries, the states, the lists and the timers."""

from collections import Counter
from collections.abc import Iterator
from copy import replace
from typing import Any, cast

from homeassistant.components.sensor import async_rounded_state
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT, STATE_UNKNOWN
from homeassistant.core import Context, HomeAssistant, State
from homeassistant.helpers import area_registry as ar, entity_registry as er, intent

from ..const import DOMAIN
from ..home.view import HomeView
from ..model.plan import Scope
from .learner.survey import NO_READING, TARGET, Live, RunningTimer, Subject, Survey
from .learner.words import STATE_PAIRS

_ON_OFF, _OPEN_CLOSED, _LOCKS = STATE_PAIRS
_STATES = {
    "light": _ON_OFF,
    "switch": _ON_OFF,
    "fan": _ON_OFF,
    "input_boolean": _ON_OFF,
    "cover": _OPEN_CLOSED,
    "valve": _OPEN_CLOSED,
    "lock": _LOCKS,
}
_OPENINGS = ("window", "door", "garage_door", "opening")
_AS_SENSOR = {"window": "window", "door": "door", "garage": "garage_door"}
_OF_A_THERMOSTAT = {
    "temperature": "current_temperature",
    "humidity": "current_humidity",
    TARGET: "temperature",
}
_DOMAINS = (*_STATES, "binary_sensor", "sensor", "climate", "media_player", "todo")


def kind_of(domain: str, device_class: str) -> tuple[str, str]:
    """Return the kind under which entities are asked about. A window is one, motor or not."""
    if domain == "cover" and device_class in _AS_SENSOR:
        return "binary_sensor", _AS_SENSOR[device_class]
    return domain, device_class if domain in ("binary_sensor", "sensor", "cover") else ""


def _subjects(view: HomeView, state: State) -> Iterator[Subject]:
    hass = view.hass
    entity_id = state.entity_id
    area = ar.async_get(hass).async_get_area(view.area_of(entity_id) or "")
    entry = er.async_get(hass).async_get(entity_id)
    domain, device_class = kind_of(state.domain, str(state.attributes.get(ATTR_DEVICE_CLASS) or ""))
    states: tuple[str, ...] = _STATES.get(domain, ())
    if domain == "binary_sensor" and device_class in (*_OPENINGS, "running", "power"):
        states = _OPEN_CLOSED if device_class in _OPENINGS else _ON_OFF
    chosen = (area.temperature_entity_id, area.humidity_entity_id) if area else ()
    names = tuple(intent.async_get_entity_aliases(hass, entry, state=state))
    subject = Subject(
        key=view.key_of(entity_id),
        entity_id=entity_id,
        label=state.name,
        names=names,
        domain=domain,
        device_class=device_class,
        area_id=area.id if area else None,
        area_name=area.name if area else "",
        states=states,
        is_of_the_room=entity_id in chosen,
    )
    if domain != "climate":
        yield subject
        return
    for facet, attribute in _OF_A_THERMOSTAT.items():
        if facet != "humidity" or attribute in state.attributes:
            yield replace(
                subject, key=f"{subject.key}#{facet}", domain="sensor", device_class=facet
            )


def _live(hass: HomeAssistant, subject: Subject) -> Live:
    state = hass.states.get(subject.entity_id)
    if state is None or state.state in NO_READING:
        return Live(state.state if state else STATE_UNKNOWN)
    attributes = state.attributes
    if state.domain == "climate":
        value = attributes.get(_OF_A_THERMOSTAT[subject.device_class])
        unit = "%" if subject.device_class == "humidity" else hass.config.units.temperature_unit
        return Live(state.state, f"{value:g}" if isinstance(value, int | float) else "", unit)
    if state.domain == "sensor":
        number = async_rounded_state(hass, state.entity_id, state)
        return Live(state.state, number, str(attributes.get(ATTR_UNIT_OF_MEASUREMENT) or ""))
    if state.domain == "binary_sensor" and subject.states:
        return Live(subject.states[state.state != "on"])
    title = str(attributes.get("media_title") or "")
    return Live(state.state, title=title, artist=str(attributes.get("media_artist") or ""))


def survey_of(view: HomeView) -> Survey:
    """Return all that is exposed and can be asked about."""
    hass = view.hass
    states = sorted(hass.states.async_all(_DOMAINS), key=lambda state: state.entity_id)
    exposed = [state for state in states if view.is_exposed(state.entity_id)]
    bearers = Counter(state.name for state in exposed)
    subjects = []
    for state in exposed:
        for subject in _subjects(view, state):
            needs_room = bearers[subject.label] > 1 and subject.area_name
            label = f"{subject.label} ({subject.area_name})" if needs_room else subject.label
            subjects.append(replace(subject, label=label))
    places = [name for name in view.names() if name.scope is not Scope.ENTITY]
    areas = ar.async_get(hass)
    floors = {
        place.id: frozenset(area.id for area in ar.async_entries_for_floor(areas, place.id))
        for place in places
        if place.scope is Scope.FLOOR
    }
    return Survey(subjects, places, floors, lambda subject: _live(hass, subject))


async def async_open_items(hass: HomeAssistant, entity_id: str, context: Context) -> list[str]:
    """Return what is still to be done or bought."""
    response = await hass.services.async_call(
        "todo",
        "get_items",
        {"entity_id": entity_id, "status": "needs_action"},
        blocking=True,
        context=context,
        return_response=True,
    )
    items = cast("dict[str, Any]", response)[entity_id]["items"]
    return [str(item["summary"]) for item in items if item.get("summary")]


async def async_running_timers(hass: HomeAssistant, device_id: str | None) -> list[RunningTimer]:
    """Return the timers that Assist would tell a satellite of."""
    response = await intent.async_handle(
        hass, DOMAIN, intent.INTENT_TIMER_STATUS, device_id=device_id
    )
    return [
        RunningTimer(each["total_seconds_left"], each["name"], is_paused=not each["is_active"])
        for each in response.speech_slots["timers"]
    ]
