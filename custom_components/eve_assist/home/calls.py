"""Collects the service calls that are made while a turn is open."""

from dataclasses import dataclass
from typing import Any

from homeassistant.const import (
    ATTR_DOMAIN,
    ATTR_ENTITY_ID,
    ATTR_SERVICE,
    ATTR_SERVICE_DATA,
    ENTITY_MATCH_ALL,
    EVENT_CALL_SERVICE,
)
from homeassistant.core import Context, Event, HomeAssistant, State, callback
from homeassistant.helpers import config_validation as cv, target as target_helper
from homeassistant.helpers.script import script_stack_cv

TARGET_FIELDS = ("entity_id", "device_id", "area_id", "floor_id", "label_id")
_SCRIPT_SERVICES = ("turn_on", "turn_off", "toggle", "reload")
_MOST_CALLS = 2000


@dataclass(frozen=True, slots=True, eq=False)
class Call:
    """An attempt at a service call, and the states that it found."""

    domain: str
    service: str
    target: dict[str, list[str]]
    data: dict[str, Any]
    context: Context
    before: dict[str, State]

    @property
    def action(self) -> str:
        """The call's full name."""
        return f"{self.domain}.{self.service}"


def runs_a_script_by_name(action: str) -> bool:
    """Return whether an action is a script's own, such as `script.breakfast`."""
    domain, _, service = action.partition(".")
    return domain == "script" and service not in _SCRIPT_SERVICES


def split_target(
    action: str, values: dict[str, Any]
) -> tuple[dict[str, list[str]], dict[str, Any]]:
    """Separate service data into its target, as lists, and the rest."""
    if runs_a_script_by_name(action):
        # It takes no target, so an `area_id` is one of its fields.
        return {}, dict(values)
    target = {
        name: [str(id_) for id_ in cv.ensure_list_csv(values[name])]
        for name in TARGET_FIELDS
        if name in values
    }
    return target, {name: value for name, value in values.items() if name not in TARGET_FIELDS}


@callback
def async_referenced(hass: HomeAssistant, domain: str, target: dict[str, list[str]]) -> list[State]:
    """Return the states of the entities that a call in a domain reaches."""
    if ENTITY_MATCH_ALL in target.get(ATTR_ENTITY_ID, ()):
        return hass.states.async_all(None if domain == "homeassistant" else domain)
    found = target_helper.async_extract_referenced_entity_ids(
        hass, target_helper.TargetSelection(target), expand_group=False
    )
    indirect = {
        entity_id
        for entity_id in found.indirectly_referenced
        if domain in ("homeassistant", entity_id.partition(".")[0])
    }
    return [state for id_ in sorted(found.referenced | indirect) if (state := hass.states.get(id_))]


@callback
def async_read_call(hass: HomeAssistant, event: Event) -> Call:
    """Read a call's event. It fires before the call runs, so the states are still the old ones."""
    domain = event.data[ATTR_DOMAIN]
    service = event.data[ATTR_SERVICE]
    target, data = split_target(f"{domain}.{service}", event.data[ATTR_SERVICE_DATA])
    before = {state.entity_id: state for state in async_referenced(hass, domain, target)}
    return Call(domain, service, target, data, event.context, before)


class CallWindow:
    """The calls of one turn, without those that scripts and automations make on its behalf."""

    def __init__(self, hass: HomeAssistant, context: Context | None) -> None:
        self._hass, self._context = hass, context
        self.own: list[Call] = []
        self.unsigned: list[Call] = []
        """Calls that may be anyone's. Core's thermostat tool, for one, drops the context."""
        # A script shares its caller's context, so only the script stack tells its steps apart.
        self._scripts = set(script_stack_cv.get() or ())
        self.close = hass.bus.async_listen(EVENT_CALL_SERVICE, self._take)

    @callback
    def _take(self, event: Event) -> None:
        if not self._scripts.issuperset(script_stack_cv.get() or ()):
            return
        context = event.context
        if self._context and context.id == self._context.id:
            self.own.append(async_read_call(self._hass, event))
        elif len(self.unsigned) < _MOST_CALLS and not (
            self._context and (context.user_id or context.parent_id)
        ):
            self.unsigned.append(async_read_call(self._hass, event))
