"""Turns an action with Home Assistant's kinds of target into steps."""

from collections.abc import Iterator
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID, ENTITY_MATCH_ALL
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..model.plan import Data, Scope, Step, Target
from .calls import async_referenced, runs_a_script_by_name
from .view import HomeView

_GENERIC = ("turn_on", "turn_off", "toggle")


@callback
def async_script_entity(hass: HomeAssistant, action: str) -> str | None:
    """Return the script that an action such as `script.breakfast` runs."""
    if not runs_a_script_by_name(action):
        return None
    domain, _, service = action.partition(".")
    return er.async_get(hass).async_get_entity_id(domain, domain, service) or action


def _targets(view: HomeView, domain: str, target: dict[str, list[str]]) -> Iterator[Target]:
    for field, ids in target.items():
        for id_ in ids:
            if field == ATTR_ENTITY_ID and id_ == ENTITY_MATCH_ALL:
                yield Target(Scope.EVERYWHERE, domain=domain)
            elif field == ATTR_ENTITY_ID:
                yield Target(Scope.ENTITY, view.key_of(id_), id_.partition(".")[0])
            elif domain == "homeassistant":
                found = async_referenced(view.hass, domain, {field: [id_]})
                for each in dict.fromkeys(state.domain for state in found):
                    yield Target(Scope(field.removesuffix("_id")), id_, each)
            else:
                yield Target(Scope(field.removesuffix("_id")), id_, domain)


def steps_of(
    view: HomeView, action: str, target: dict[str, list[str]], data: dict[str, Any]
) -> list[Step]:
    """Return a step for each part of the target, not yet resolved."""
    if script := async_script_entity(view.hass, action):
        action, target = "script.turn_on", {ATTR_ENTITY_ID: [script]}
        data = {"variables": data} if data else {}
    domain, _, service = action.partition(".")
    if not target:
        return [Step(action, Target(Scope.NONE), Data(data))]
    steps = []
    for each in _targets(view, domain, target):
        if domain != "homeassistant" or service not in _GENERIC or each.domain == "group":
            steps.append(Step(action, each, Data(data)))
        elif view.hass.services.has_service(each.domain, service):
            steps.append(Step(f"{each.domain}.{service}", each, Data(data)))
    return steps
